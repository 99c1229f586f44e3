"""Les deux sortes d'expériences : tirer dans un paquet ou une urne, et passer par des étapes."""

from collections.abc import Collection, Iterable, Sequence
from itertools import islice
from typing import Any

from cartes.affichage.francais import accorder, exiger_entier, ordinal, simplifier
from cartes.carte import Carte
from cartes.paquet import Paquet
from cartes.probabilites.experience import DansUneUrne, EnEtapes, Loterie
from cartes.probabilites.questions import Aleatoire
from cartes.probabilites.urne import Urne
from cartes.probabilites.vocabulaire.cartes import Cartes
from cartes.probabilites.vocabulaire.noms import Noms
from cartes.probabilites.vocabulaire.sortes import Vocabulaire, trier

MEMOIRE = (
    "Une étape ne dépend que de la précédente. Pour tenir compte de tout un chemin, donnez à ses "
    'issues des noms qui le rappellent, comme "rouge puis verte".'
)


def vocabulaire(
    objets: list[Any],
    objet: str,
    nombre: int = 1,
    etapes: Sequence[Collection[Any]] = (),
    urnes: Sequence[Urne] = (),
) -> Vocabulaire:
    if all(isinstance(un, Carte) for un in objets):
        return Cartes(objets, nombre)
    return Noms(objets, objet, etapes, urnes)


def exiger_une_remise(urne: Urne) -> None:
    """Sans remise, un dé ne donnerait jamais deux fois la même face."""
    noms = {*map(simplifier, islice(urne, 3))}
    if urne.probabilites:
        raison = "Cette urne est donnée par des probabilités"
    elif simplifier(urne.nom).split()[0] in ("de", "des"):
        raison = "Un dé garde ses faces"
    elif noms == {"pile", "face"} or (noms == {"p", "f"} and urne.nom == "pièce"):
        raison = "Une pièce garde ses deux côtés"
    else:
        return
    raise ValueError(f"{raison} : pour plusieurs tirages, ajoutez remise=True.")


class Tirage(Aleatoire):
    """On tire des cartes d'un paquet bien mélangé, ou des objets d'une urne, l'un après l'autre.

    `ordre=False` annonce que l'ordre ne compte pas : les probabilités sont les mêmes, mais on
    compte des mains, et une fonction du tirage en a bien moins à voir.

    >>> from cartes import nombre_de
    >>> Tirage("32", 2).proba(nombre_de("as") == 2)
    Fraction(3, 248)
    """

    experience: DansUneUrne

    def __init__(
        self,
        paquet: str | int | Urne | Iterable[Carte],
        nombre: int,
        remise: bool = False,
        ordre: bool = True,
    ) -> None:
        urne = en_urne(paquet)
        nombre = exiger_entier(nombre, "Le nombre de tirages", 1, 100_000)
        if remise not in (True, False) or ordre not in (True, False):
            raise TypeError("remise et ordre valent True ou False, sans guillemets.")
        objets, effectifs = list(urne), urne.effectifs()
        mots = vocabulaire(objets, urne.objet, nombre)
        if nombre > 1 and not remise:
            exiger_une_remise(urne)
        if nombre > sum(effectifs) and not remise:
            raise ValueError(
                f"Impossible de tirer {accorder(nombre, mots.nom, mots.pluriel)} sans remise : "
                f"il y en a {sum(effectifs)}. Tirez-en moins, ou tirez avec remise."
            )
        self.experience = DansUneUrne(
            objets,
            mots,
            nombre,
            urne.virgule,
            not urne.probabilites,
            effectifs,
            bool(remise),
            ordre=bool(ordre),
        )


def en_urne(paquet: Any) -> Urne:
    if isinstance(paquet, Urne):
        return paquet
    if isinstance(paquet, (str, int)):
        return Urne(Paquet.complet(paquet), "carte")
    if isinstance(paquet, Paquet) and not paquet:
        raise ValueError("Le paquet est vide : ajoutez-lui des cartes.")
    return Urne(paquet)


class Arbre(Aleatoire):
    """Une expérience en étapes. Chacune est une urne, des probabilités, ou l'un des deux par issue
    de l'étape précédente.

    >>> test = Arbre({"M": 0.1, "S": 0.9}, {"M": {"+": 1}, "S": {"+": 0.2, "-": 0.8}})
    >>> test.proba("M", sachant="+")
    Fraction(5, 14)
    """

    def __init__(self, *etapes: Any) -> None:
        if not 0 < len(etapes) <= 1000:
            raise ValueError('Donnez de 1 à 1 000 étapes : Arbre({"pile": 0.5, "face": 0.5}, …).')
        numeros: dict[Any, int] = {}
        loteries: list[dict[int | None, Loterie]] = []
        urnes: list[Urne] = []
        issues: list[Any] = []
        annoncees: list[set[Any]] = []  # par étape, même celles de probabilité nulle
        for rang, etape in enumerate(etapes, start=1):
            suites = lire_l_etape(etape, issues, rang)
            urnes += suites
            annoncees.append({un for urne in suites for un in urne})
            issues_d_avant, issues = (
                issues,
                list(dict.fromkeys(un for urne in suites for un in urne if urne[un])),
            )
            for un in (un for urne in suites for un in urne):
                numeros.setdefault(un, len(numeros))
            avants: list[int | None] = [numeros[un] for un in issues_d_avant] or [None]
            lues = {id(u): {numeros[un]: n for un, n in zip(u, u.effectifs()) if n} for u in suites}
            loteries.append({avant: lues[id(urne)] for avant, urne in zip(avants, suites)})
        noms = {urne.objet for urne in urnes}
        donnees = [urne for urne in urnes if urne.probabilites]
        objet = noms.pop() if len(noms) == 1 else ""
        mots = vocabulaire(list(numeros), objet, len(etapes), annoncees, urnes)
        virgule = bool(donnees) and all(urne.virgule for urne in donnees)
        self.experience = EnEtapes(list(numeros), mots, len(etapes), virgule, not donnees, loteries)


def est_une_loi(etape: Any) -> bool:
    """Faux pour un dictionnaire qui donne une loi par issue précédente."""
    suites = etape.values() if isinstance(etape, dict) else ()
    return not any(isinstance(suite, Iterable) and not isinstance(suite, str) for suite in suites)


def lire_une_loi(loi: Any, lieu: str) -> Urne:
    try:
        if isinstance(loi, str) or not isinstance(loi, Iterable) or not est_une_loi(loi):
            raise ValueError('Donnez une Urne, ou des probabilités : {"pile": 0.5, "face": 0.5}.')
        urne = loi if isinstance(loi, Urne) else Urne(loi, "résultat")
    except ValueError as erreur:
        raise ValueError(f"{lieu}, {str(erreur)[0].lower()}{str(erreur)[1:]}") from None
    return urne


def lire_l_etape(etape: Any, issues: list[Any], rang: int) -> list[Urne]:
    """Une urne pour chaque issue de l'étape précédente, et une seule à la première."""
    lieu = f"À la {ordinal(rang, True)} étape"
    if est_une_loi(etape) or not issues:
        return [lire_une_loi(etape, lieu)] * max(len(issues), 1)
    mots, suites = vocabulaire(issues, ""), {}
    for mot, loi in etape.items():
        urne = lire_une_loi(loi, f"{lieu}, après « {mot} »")
        if mot in issues:
            suites[issues.index(mot)] = urne
            continue
        if isinstance(mot, tuple) and rang > 2:  # on ne sait s'il s'agit d'un choix ou d'un chemin
            raise ValueError(f"{lieu}, {mot} n'est pas une issue de l'étape précédente. {MEMOIRE}")
        try:
            designees = trier(mots.lire(list(mot) if isinstance(mot, tuple) else mot), issues)
        except ValueError:
            continue  # cette issue est impossible ; si c'est une faute, il manquera une branche
        suites = {k: urne for k, designee in enumerate(designees) if designee} | suites
    for k, issue in enumerate(issues):
        if k not in suites:
            raise ValueError(
                f"{lieu}, il manque la branche qui suit « {issue} ». "
                f"Si l'expérience s'y arrête, écrivez {issue!r}: {{\"fin\": 1}}."
            )
    return [suites[k] for k in range(len(issues))]
