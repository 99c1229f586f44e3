"""Les arbres pondérés."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import chain, islice
from typing import NamedTuple

from cartes.affichage.arbres import A_COMPLETER, ArbreDessine, Chemin, dessiner_l_arbre
from cartes.affichage.francais import accorder, choisir, ecrire_valeur, majuscule
from cartes.probabilites.ecriture import FRACTION_COURTE, Ecriture
from cartes.probabilites.evenements import Evenement, Position
from cartes.probabilites.experience import DansUneUrne, EnEtapes, Experience
from cartes.probabilites.logique import Tires
from cartes.probabilites.moteur.exact import repartir
from cartes.probabilites.origine import Nature, Origine
from cartes.probabilites.redaction.lettres import avec_des_lettres, sens_des_lettres
from cartes.probabilites.vocabulaire.sortes import Mot, trier

FEUILLES_MAXI = 64
NIVEAUX_MAXI = 8
AUTRE = "autre"
TROP_GRAND = (
    f"Au-delà de {FEUILLES_MAXI} chemins ou de {NIVEAUX_MAXI} niveaux, l'arbre est illisible : ne "
    'suivez qu\'un mot, comme dans arbre("as"), ou demandez plutôt la loi.'
)
Noeud = dict[Tires, Fraction]  # les débuts de tirage qui y mènent, et leurs probabilités
Branches = tuple[tuple[str, str], ...]  # le nom et le poids de chacune, depuis la racine


class Feuille(NamedTuple):
    branches: Branches
    proba: Fraction


class Presentation(NamedTuple):
    a_completer: bool
    chemin: Sequence[object] | None  # les noms des branches à éclairer


def arbre_des_tirages(
    experience: Experience, mot: Mot, ecriture: Ecriture, presentation: Presentation
) -> ArbreDessine:
    """Un niveau par tirage."""
    if experience.nombre > NIVEAUX_MAXI:
        raise ValueError(TROP_GRAND)
    noms = noms_par_niveau(experience, mot)

    def pousser(noeud: Noeud, branches: Branches) -> Iterator[Feuille]:
        proba = Fraction(sum(noeud.values()))
        finis = [debut for debut in noeud if experience.est_fini(debut)]
        if len(finis) == len(noeud):
            yield Feuille(branches, proba)
            return
        if finis:
            raise ValueError(
                f"Après « {', '.join(nom for nom, _ in branches)} », l'expérience s'arrête ou "
                "continue selon l'objet sorti : suivez d'autres mots, ou écrivez arbre()."
            )
        for nom, suivant in ramifier(experience, noeud, noms[len(branches)]).items():
            poids = ecrire_le_poids(experience, noeud, sum(suivant.values()) / proba, ecriture)
            yield from pousser(suivant, (*branches, (nom, poids)))

    feuilles = list(islice(pousser({(): Fraction(1)}, ()), FEUILLES_MAXI + 1))
    if len(feuilles) > FEUILLES_MAXI:
        raise ValueError(TROP_GRAND)
    titre = f"{majuscule(str(experience))}." if isinstance(experience, DansUneUrne) else ""
    arbre = mettre_en_page(feuilles, titre, ecriture, presentation)

    def evenement(niveau: int, nom: str) -> Evenement:
        objets = {un for un, sien in zip(experience.objets, noms[niveau]) if sien == nom}
        return Position(niveau + 1, objets.__contains__)

    en_ordre = experience if experience.ordre else replace(experience, ordre=True)
    arbre.origines = origines_des_branches(en_ordre, feuilles, cache(evenement))
    return arbre


def origines_des_branches(
    experience: Experience, feuilles: Sequence[Feuille], evenement: Callable[[int, str], Evenement]
) -> dict[tuple[str, ...], Origine]:
    """Le poids d'une branche est la probabilité de son nom, sachant ceux qui précèdent."""
    origines = {}
    for branches, _ in feuilles:
        chemin: tuple[str, ...] = ()
        sachant = None
        for nom, _ in branches:
            suite = evenement(len(chemin), nom)
            chemin += (nom,)
            origines[chemin] = Origine(Nature.PROBABILITE, experience, suite, sachant)
            sachant = suite if sachant is None else sachant & suite
    return origines


def noms_des_branches(experience: Experience, mot: Mot) -> list[str]:
    """Le nom de la branche que suit chaque objet."""
    objets = experience.objets
    if mot is None:
        return [ecrire_valeur(objet) for objet in objets]
    if callable(mot) and all(isinstance(mot(objet), str) for objet in objets):
        return [mot(objet) for objet in objets]
    mots = mot if isinstance(mot, list) else [mot]
    sortes = [experience.mots.lire(un) for un in mots]
    noms = [AUTRE] * len(objets)
    for sorte in reversed(sortes):  # le premier mot l'emporte
        for numero, designe in enumerate(trier(sorte, objets)):
            if designe:
                noms[numero] = sorte.court
    return noms


def noms_par_niveau(experience: Experience, mot: Mot) -> list[list[str]]:
    """Une étape où le mot ne peut pas sortir garde toutes ses branches."""
    groupes = noms_des_branches(experience, mot)
    niveaux = [noms_des_branches(experience, None)] * experience.nombre
    for place in experience.etapes_de(tuple(nom != AUTRE for nom in groupes)):
        niveaux[place] = groupes
    return niveaux


def ramifier(experience: Experience, noeud: Noeud, noms: list[str]) -> dict[str, Noeud]:
    """Les nœuds qui suivent celui-ci, par nom de branche.

    Dans une urne, les objets d'une branche se valent : le premier les représente. Dans un arbre,
    on garde un début pour chaque chose dont la suite peut dépendre.
    """
    suivants: dict[str, Noeud] = defaultdict(lambda: defaultdict(Fraction))
    representants: dict[object, Tires] = {}
    for debut, proba in noeud.items():
        loterie = experience.loterie(debut)
        total = sum(loterie.values())
        for objet, poids in loterie.items():
            sorte: object = noms[objet]
            if not isinstance(experience, DansUneUrne):
                sorte = objet if isinstance(experience, EnEtapes) else (debut, objet)
            suite = representants.setdefault(sorte, (*debut, objet))
            suivants[noms[objet]][suite] += proba * poids / total
    return dict(sorted(suivants.items(), key=lambda suivant: suivant[0] == AUTRE))


def ecrire_le_poids(
    experience: Experience, noeud: Noeud, proba: Fraction, ecriture: Ecriture
) -> str:
    """Si l'on sait parmi combien d'objets on tire, ce nombre reste au dénominateur."""
    total, *autres = {sum(experience.loterie(debut).values()) for debut in noeud}
    favorables = proba * total
    if experience.equiprobable and not autres and favorables.denominator == 1:
        return ecriture.poids(int(favorables), total).texte
    return ecriture.exact(proba).texte


def arbre_d_evenements(
    experience: Experience,
    a: Evenement,
    b: Evenement,
    ecriture: Ecriture,
    presentation: Presentation,
) -> ArbreDessine:
    """D'abord A ou son contraire, puis B ou son contraire."""
    a, b = avec_des_lettres(experience, a, b)
    bref = Ecriture(ecriture.virgule, ecriture.decimales, FRACTION_COURTE)

    def branche(evenement: Evenement, realise: bool, proba: Fraction) -> tuple[str, str]:
        return evenement.dire(experience, nie=not realise).texte, bref.exact(proba).texte

    poids = repartir(experience, a, b)
    feuilles = []
    for (cas_a, cas_b), n in sorted(poids.items(), reverse=True):
        avec_a = poids[cas_a, True] + poids[cas_a, False]
        premiere = branche(a, cas_a, Fraction(avec_a, poids.total()))
        seconde = branche(b, cas_b, Fraction(n, avec_a))
        feuilles.append(Feuille((premiere, seconde), Fraction(n, poids.total())))
    titre = "\n".join(sens_des_lettres(experience, a, b))
    arbre = mettre_en_page(feuilles, titre, bref, presentation)
    par_nom = [{cas.dire(experience).texte: cas for cas in (un, ~un)} for un in (a, b)]
    arbre.origines = origines_des_branches(experience, feuilles, lambda k, nom: par_nom[k][nom])
    return arbre


def mettre_en_page(
    feuilles: Sequence[Feuille], titre: str, ecriture: Ecriture, presentation: Presentation
) -> ArbreDessine:
    a_eclairer = lire_le_chemin(presentation.chemin, feuilles)
    chemins = []
    for branches, proba in feuilles:
        noms = [nom for nom, _ in branches]
        resultat = ecriture.seul(proba)
        if presentation.a_completer:
            branches = tuple((nom, A_COMPLETER) for nom in noms)
            resultat = A_COMPLETER
        elif noms == a_eclairer and len(branches) > 1:
            resultat = avec_son_produit(branches, resultat)
        chemins.append(Chemin(branches, resultat, noms == a_eclairer))
    arbre = dessiner_l_arbre(chemins, titre)
    arbre.poids = {
        tuple(nom for nom, _ in branches[: k + 1]): poids
        for branches, _ in feuilles
        for k, (_, poids) in enumerate(branches)
    }
    return arbre


def lire_le_chemin(chemin: Sequence[object] | None, feuilles: Sequence[Feuille]) -> list[str]:
    if chemin is None:
        return []
    possibles = [[nom for nom, _ in feuille.branches] for feuille in feuilles]
    niveaux, *autres = {len(possible) for possible in possibles}
    if not isinstance(chemin, (list, tuple)) or (len(chemin) != niveaux and not autres):
        combien = "noms" if autres else accorder(niveaux, "nom")
        raise ValueError(f"Un chemin est une liste de {combien} : un par niveau.")
    connus = dict.fromkeys(chain(*possibles))
    ecrits = map(ecrire_valeur, chemin)
    noms = [nom if nom in connus else choisir(nom, connus, "La branche") for nom in ecrits]
    if autres and noms not in possibles:
        raise ValueError(f"Un chemin va de la racine jusqu'au bout, comme {possibles[0]}.")
    return noms


def avec_son_produit(branches: Branches, resultat: str) -> str:
    """« 2/4 × 1/3 = 1/6 », si rien n'y est arrondi."""
    produit = " × ".join(poids for _, poids in branches)
    if "≈" in produit or resultat.startswith("≈"):
        return resultat
    return f"{produit} = {resultat}"
