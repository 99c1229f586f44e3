"""Les arbres pondérés et les tableaux."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import islice, product
from typing import NamedTuple

from cartes.affichage.arbres import ArbreDessine, Chemin, dessiner_l_arbre
from cartes.affichage.francais import accorder, choisir, ecrire_valeur, majuscule
from cartes.affichage.page import Affichage, grille, paragraphe
from cartes.probabilites.ecriture import Ecriture
from cartes.probabilites.evenements import Evenement, Lecture, Nomme, Question
from cartes.probabilites.experience import EnEtapes, Experience
from cartes.probabilites.logique import evaluer
from cartes.probabilites.moteur.exact import repartir
from cartes.probabilites.redaction.calcul import legende
from cartes.probabilites.vocabulaire.sortes import Mot, trier

FEUILLES_MAXI, NIVEAUX_MAXI = 64, 8
A_COMPLETER, AUTRE = "……", "autre"
Noeud = dict[tuple[int, ...], Fraction]  # les débuts de tirage qui y mènent, et leurs probabilités
Feuille = tuple[tuple[tuple[str, str], ...], Fraction]  # des (nom, poids), puis leur produit


class Presentation(NamedTuple):
    a_completer: bool
    chemin: Sequence[object] | None  # les noms des branches à éclairer


def lire_le_chemin(chemin: Sequence[object] | None, feuilles: Sequence[Feuille]) -> list[str]:
    if chemin is None:
        return []
    niveaux = len(feuilles[0][0])
    if not isinstance(chemin, (list, tuple)) or len(chemin) != niveaux:
        raise ValueError(f"Un chemin est une liste de {accorder(niveaux, 'nom')} : un par niveau.")
    branches = dict.fromkeys(nom for etapes, _ in feuilles for nom, _ in etapes)
    noms = map(ecrire_valeur, chemin)
    return [nom if nom in branches else choisir(nom, branches, "La branche") for nom in noms]


def presenter(
    feuilles: Sequence[Feuille], titre: str, ecriture: Ecriture, presentation: Presentation
) -> ArbreDessine:
    a_eclairer, chemins = lire_le_chemin(presentation.chemin, feuilles), []
    for etapes, proba in feuilles:
        noms, resultat = [nom for nom, _ in etapes], ecriture.seul(proba)
        if presentation.a_completer:
            etapes, resultat = tuple((nom, A_COMPLETER) for nom in noms), A_COMPLETER
        elif noms == a_eclairer and len(etapes) > 1:
            resultat = produit(etapes, resultat)
        chemins.append(Chemin(etapes, resultat, noms == a_eclairer))
    return dessiner_l_arbre(chemins, titre)


def produit(etapes: Sequence[tuple[str, str]], resultat: str) -> str:
    """« 2/4 × 1/3 = 1/6 », si rien n'y est arrondi."""
    facteurs = " × ".join(poids for _, poids in etapes)
    return resultat if "≈" in facteurs or resultat.startswith("≈") else f"{facteurs} = {resultat}"


def etiquettes(experience: Experience, mot: Mot) -> list[str]:
    """Le nom de la branche que suit chaque objet."""
    objets = experience.objets
    if mot is None:
        return [ecrire_valeur(objet) for objet in objets]
    if callable(mot) and all(isinstance(mot(objet), str) for objet in objets):
        return [mot(objet) for objet in objets]
    sortes = [experience.mots.lire(un) for un in (mot if isinstance(mot, list) else [mot])]
    colonnes = zip(*(trier(sorte, objets) for sorte in sortes))
    return [next((s.court for s, dedans in zip(sortes, c) if dedans), AUTRE) for c in colonnes]


def noms_par_niveau(experience: Experience, mot: Mot) -> list[list[str]]:
    """Une étape où le mot ne peut pas sortir garde toutes ses branches."""
    groupes, entiers = etiquettes(experience, mot), etiquettes(experience, None)
    places = experience.etapes_de([nom != AUTRE for nom in groupes])
    return [groupes if place in places else entiers for place in range(experience.nombre)]


def ramifier(experience: Experience, noeud: Noeud, noms: list[str]) -> dict[str, Noeud]:
    """Les nœuds qui suivent celui-ci, par nom de branche.

    Dans une urne, les objets d'une branche se valent : le premier les représente. Dans un arbre,
    la suite dépend du dernier objet : il y a un début par objet.
    """
    branches: dict[str, Noeud] = {}
    debuts: dict[object, tuple[int, ...]] = {}
    for debut, proba in noeud.items():
        loterie = experience.loterie(debut)
        total = sum(loterie.values())
        for objet, poids in loterie.items():
            sorte = objet if isinstance(experience, EnEtapes) else noms[objet]
            suite = debuts.setdefault(sorte, (*debut, objet))
            branches.setdefault(noms[objet], defaultdict(Fraction))[suite] += proba * poids / total
    return dict(sorted(branches.items(), key=lambda branche: branche[0] == AUTRE))


def arbre_des_tirages(
    experience: Experience, mot: Mot, ecriture: Ecriture, presentation: Presentation
) -> ArbreDessine:
    """Un niveau par tirage."""

    def ecrire(proba: Fraction, noeud: Noeud) -> str:
        """Si l'on sait parmi combien d'objets on tire, ce nombre reste au dénominateur."""
        totaux = {sum(experience.loterie(debut).values()) for debut in noeud}
        bas = totaux.pop()
        if experience.equiprobable and not totaux and (proba * bas).denominator == 1:
            return str(ecriture.poids(int(proba * bas), bas))
        return str(ecriture.exact(proba))

    def pousser(noeud: Noeud, etapes: tuple[tuple[str, str], ...]) -> Iterator[Feuille]:
        proba = Fraction(sum(noeud.values()))
        if len(etapes) == experience.nombre:
            yield etapes, proba
            return
        for nom, suivant in ramifier(experience, noeud, noms[len(etapes)]).items():
            poids = ecrire(sum(suivant.values()) / proba, noeud)
            yield from pousser(suivant, (*etapes, (nom, poids)))

    feuilles = []
    if experience.nombre <= NIVEAUX_MAXI:
        noms = noms_par_niveau(experience, mot)
        feuilles = list(islice(pousser({(): Fraction(1)}, ()), FEUILLES_MAXI + 1))
    if not 0 < len(feuilles) <= FEUILLES_MAXI:
        raise ValueError(
            f"Au-delà de {FEUILLES_MAXI} chemins ou de 8 niveaux, l'arbre est illisible : ne "
            'suivez qu\'un mot, comme dans arbre("as"), ou demandez plutôt la loi.'
        )
    titre = "" if isinstance(experience, EnEtapes) else f"{majuscule(str(experience))}."
    return presenter(feuilles, titre, ecriture, presentation)


def loi_du_couple(experience: Experience, a: Evenement, b: Evenement) -> list[list[Fraction]]:
    """Les lignes A, Ā et total, croisées avec les colonnes B, B̄ et total."""
    poids, cas = repartir(experience, a, b), ([True], [False], [True, False])
    return [
        [Fraction(sum(poids[c] for c in product(x, y)), poids.total()) for y in cas] for x in cas
    ]


def arbre_d_evenements(
    experience: Experience,
    a: Evenement,
    b: Evenement,
    ecriture: Ecriture,
    presentation: Presentation,
) -> ArbreDessine:
    """D'abord A ou son contraire, puis B ou son contraire."""
    lettres = [lettre for lettre in "ABCD" if lettre not in a.noms() | b.noms()]
    a, b = (e if e.est_symbolique() else Nomme(lettre, e) for e, lettre in zip((a, b), lettres))
    noms_a, noms_b = ([e.dire(experience, nie).texte for nie in (False, True)] for e in (a, b))
    bref = Ecriture(ecriture.virgule, ecriture.decimales, 10_000)
    feuilles = [
        (((nom_a, str(bref.exact(ligne[2]))), (nom_b, str(bref.exact(proba / ligne[2])))), proba)
        for nom_a, ligne in zip(noms_a, loi_du_couple(experience, a, b))
        for nom_b, proba in zip(noms_b, ligne)
        if proba
    ]
    return presenter(feuilles, "\n".join(legende(experience, a, b)), bref, presentation)


def tableau_croise(
    experience: Experience, a: Evenement, b: Evenement, ecriture: Ecriture
) -> Affichage:
    """Pour un seul objet tiré, on garde leur nombre au dénominateur."""
    total = experience.issues() if experience.nombre == 1 and ecriture.decimales is None else None
    noms_a, noms_b = (
        [*(e.dire(experience, nie).texte for nie in (False, True)), "total"] for e in (a, b)
    )
    lignes = [["", *noms_b]]
    for nom, probas in zip(noms_a, loi_du_couple(experience, a, b)):
        lignes.append(
            [nom, *(f"{p * total}/{total}" if total else ecriture.seul(p) for p in probas)]
        )
    return sous_titrer(grille(lignes), " ".join(legende(experience, a, b)))


def sous_titrer(table: Affichage, texte: str) -> Affichage:
    return Affichage(f"{table}\n{texte}", table.html, paragraphe(texte)) if texte else table


def double_entree(experience: Experience, question: Question) -> Affichage:
    """Une ligne par issue du premier tirage, une colonne par issue du second."""
    if experience.nombre != 2 or len(experience.objets) > 24:
        raise ValueError(
            "Un tableau à double entrée demande deux tirages, parmi 24 objets au plus. "
            "Pour croiser deux événements, écrivez tableau(a, b)."
        )
    lecture, premiers = Lecture(experience), experience.loterie(())
    formule = question.traduire(lecture)
    suites = {premier: experience.loterie([premier]) for premier in premiers}
    seconds = sorted({second for suite in suites.values() for second in suite})

    def case(premier: int, second: int) -> str:
        if second not in suites[premier]:
            return "–"
        tires = premier, second
        valeur = evaluer(formule, [mesure.relever(tires) for mesure in lecture.mesures], tires)
        if isinstance(valeur, bool):
            return "✔" if valeur else ""
        return ecrire_valeur(valeur)

    noms = etiquettes(experience, None)
    lignes = [["", *(noms[second] for second in seconds)]]
    lignes += [
        [noms[premier], *(case(premier, second) for second in seconds)] for premier in premiers
    ]
    chances = {
        Fraction(n * m, sum(suites[p].values()))
        for p, n in premiers.items()
        for m in suites[p].values()
    }
    egales = " équiprobables" if len(chances) == 1 else ", qui ne sont pas équiprobables"
    cases = sum(map(len, suites.values()))
    titre = majuscule(question.dire(experience).texte)
    return sous_titrer(grille(lignes), f"{titre}, pour chacune des {cases} issues{egales}.")
