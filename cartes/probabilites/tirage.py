"""Les deux sortes d'expériences : tirer dans un paquet ou une urne, et passer par des étapes."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, islice
from typing import Any

from cartes.affichage.francais import accorder, exiger_entier, simplifier
from cartes.carte import Carte
from cartes.paquet import Paquet
from cartes.probabilites.aleatoire import Aleatoire
from cartes.probabilites.etapes import ETAPES_MAXI, lire_les_etapes, numeroter_l_etape
from cartes.probabilites.experience import DansUneUrne, EnChemins, EnEtapes
from cartes.probabilites.exploration import Exploration
from cartes.probabilites.urne import Urne
from cartes.probabilites.vocabulaire.noms import lexique_de
from cartes.probabilites.vocabulaire.sortes import Lexique

TIRAGES_MAXI = 100_000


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
        nombre = exiger_entier(nombre, "Le nombre de tirages", 1, TIRAGES_MAXI)
        if remise not in (True, False) or ordre not in (True, False):
            raise TypeError("remise et ordre valent True ou False, sans guillemets.")
        objets = list(urne)
        effectifs = urne.effectifs()
        mots = lexique_de(objets, urne.objet, nombre)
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
            virgule=urne.virgule,
            equiprobable=not urne.probabilites,
            effectifs=effectifs,
            remise=bool(remise),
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

    Ou bien une seule fonction reçoit les issues déjà sorties, et renvoie l'étape suivante, ou None
    pour s'arrêter. `len` est le nombre de tirages.

    >>> def jusqu_a_pile(lancers):
    ...     if "pile" not in lancers and len(lancers) < 3:
    ...         return {"pile": 0.5, "face": 0.5}
    >>> Arbre(jusqu_a_pile).loi(len).esperance
    Fraction(7, 4)
    """

    def __init__(self, *etapes: Any) -> None:
        if not 0 < len(etapes) <= ETAPES_MAXI:
            raise ValueError('Donnez de 1 à 1 000 étapes : Arbre({"pile": 0.5, "face": 0.5}, …).')
        if not any(map(callable, etapes)):
            self.experience = en_etapes(etapes)
        elif len(etapes) == 1:
            self.experience = en_chemins(etapes[0])
        else:
            raise ValueError(
                "Une fonction donne toutes les étapes : écrivez Arbre(fonction), seule."
            )


def en_etapes(etapes: Sequence[Any]) -> EnEtapes:
    lues = lire_les_etapes(etapes)
    urnes = [urne for etape in lues for urne in etape.values()]
    annonces = [set(chain(*etape.values())) for etape in lues]
    numeros = {objet: numero for numero, objet in enumerate(dict.fromkeys(chain(*urnes)))}
    numerotees = [numeroter_l_etape(etape, numeros) for etape in lues]
    return EnEtapes(*decrire_l_arbre(list(numeros), urnes, annonces), numerotees)


def en_chemins(fonction: Callable[[Any], Any]) -> EnChemins:
    vu = Exploration(fonction)
    urnes = [urne for urne, _ in vu.lois.values()]
    description = decrire_l_arbre(list(vu.numeros), urnes, list(vu.annonces.values()))
    return EnChemins(*description, vu.loteries, vu.denominateur, len(vu.denominateurs) == 1)


def decrire_l_arbre(
    objets: list[Any], urnes: list[Urne], annonces: list[set[Any]]
) -> tuple[list[Any], Lexique, int, bool, bool]:
    """Les champs d'une `Experience`. Une étape annonce ses issues, même de probabilité nulle."""
    noms = {urne.objet for urne in urnes}
    nom_commun = noms.pop() if len(noms) == 1 else ""
    mots = lexique_de(objets, nom_commun, len(annonces), annonces, urnes)
    virgules = {urne.virgule for urne in urnes if urne.probabilites}
    return objets, mots, len(annonces), virgules == {True}, not virgules
