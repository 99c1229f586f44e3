"""Une urne : des objets, chacun en un certain nombre, ou avec une certaine probabilité."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import islice
from math import lcm
from typing import Any

from cartes.affichage.francais import ecrire_valeur, milliers
from cartes.affichage.grammaire import lire_le_nom
from cartes.affichage.html import Html
from cartes.affichage.objets import image_d_objet
from cartes.affichage.page import dessin_de, legender, rangee
from cartes.probabilites.ecriture import Ecriture, Nombre, en_nombre
from cartes.probabilites.vocabulaire.mots import est_un_numero, traits

OBJETS_MAXI = 100_000
DESSINS_MAXI = 40


class Urne(Mapping[Any, Nombre]):
    """Donnez les effectifs, les probabilités, ou la liste des objets.

    >>> Urne({"blanche": 3, "rouge": 2}), Urne([1, 1, 2], objet="jeton")
    (Urne({'blanche': 3, 'rouge': 2}), Urne({1: 2, 2: 1}, objet='jeton'))
    """

    def __init__(
        self,
        contenu: Mapping[Any, Any] | Iterable[Any] = (),
        objet: str = "boule",
        **effectifs: int,
    ) -> None:
        if effectifs:
            raise TypeError(f"Donnez le contenu de l'urne entre accolades : Urne({effectifs}).")
        if not isinstance(objet, str) or not objet.strip():
            raise TypeError('Donnez le nom des objets, entre guillemets : objet="jeton".')
        if not isinstance(contenu, Mapping):
            contenu = inventaire(contenu)
        self.objet = objet
        self.nom = lire_le_nom(objet)[0]
        self._poids = {
            un: en_nombre(poids, f"Le poids de « {un} »") for un, poids in contenu.items()
        }
        self.probabilites = any(isinstance(poids, Fraction) for poids in self._poids.values())
        # Donnés avec une virgule, les poids sont aussi montrés avec une virgule.
        self.virgule = self.probabilites and all(
            not isinstance(poids, Fraction) and "/" not in str(poids) for poids in contenu.values()
        )
        self._verifier_les_poids()

    def _verifier_les_poids(self) -> None:
        for un, poids in self._poids.items():
            if poids < 0:
                raise ValueError(
                    f"Le poids de « {un} » est négatif : donnez un effectif ou une probabilité."
                )
        total = sum(self._poids.values())
        if not total:
            raise ValueError("L'urne est vide : mettez-y au moins un objet.")
        if self.probabilites and total != 1:
            raise ValueError(
                "Des poids non entiers sont des probabilités : leur total doit faire 1, "
                f"et non {Ecriture(self.virgule).exact(total)}. Pour un tiers, écrivez 1/3."
            )

    def effectifs(self) -> list[int]:
        """Des entiers proportionnels aux poids."""
        commun = lcm(*(poids.denominator for poids in self._poids.values()))
        return [int(poids * commun) for poids in self._poids.values()]

    def __getitem__(self, objet: Any) -> Nombre:
        return self._poids[objet]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._poids)

    def __len__(self) -> int:
        return len(self._poids)

    def __repr__(self) -> str:
        if self.nom == "boule":
            return f"Urne({self._poids})"
        return f"Urne({self._poids}, objet={self.objet!r})"

    def _repr_html_(self) -> str:
        """Tous les objets s'ils sont peu nombreux, et sinon un de chaque, avec son poids."""
        if not self.probabilites and sum(self.values()) <= DESSINS_MAXI:
            return str(rangee(dessiner(un, self.nom) for un in Counter(self).elements()))
        signe = "" if self.probabilites else "× "
        dessins = [
            legender(dessiner(un, self.nom), f"{signe}{Ecriture(self.virgule).exact(poids)}")
            for un, poids in islice(self.items(), DESSINS_MAXI)
        ]
        if len(self) > DESSINS_MAXI:
            dessins.append(Html("…"))
        return str(rangee(dessins))


def inventaire(contenu: Iterable[Any]) -> Counter[Any]:
    if isinstance(contenu, str) and contenu and not (contenu.isalpha() or contenu.isdigit()):
        raise ValueError(
            "Un texte donne une urne de lettres, sans espace ni ponctuation. Pour des effectifs, "
            'écrivez Urne({"rouge": 3, "verte": 2}).'
        )
    try:
        objets = Counter(islice(contenu, OBJETS_MAXI + 1))
    except TypeError:
        raise TypeError(
            'Écrivez Urne({"rouge": 3, "verte": 2}), ou donnez la liste des objets : des mots, des '
            'nombres, ou des couples comme ("rouge", 1).'
        ) from None
    if objets.total() > OBJETS_MAXI:
        conseil = 'donnez plutôt les effectifs, comme dans Urne({"rouge": 500_000, "verte": 2})'
        raise ValueError(f"Cette liste dépasse {milliers(OBJETS_MAXI)} objets : {conseil}.")
    if sont_peut_etre_des_effectifs(list(objets.elements())):
        effectifs = dict(islice(objets, 3))
        numerotes = dict.fromkeys(effectifs.items(), 1)
        raise ValueError(
            f"Ces couples ont deux sens. Pour des effectifs, écrivez Urne({effectifs}) ; "
            f"pour des objets numérotés, Urne({numerotes})."
        )
    return objets


def sont_peut_etre_des_effectifs(objets: list[Any]) -> bool:
    """Vrai pour des couples d'un nom et d'un nombre, si aucun nom ne revient."""
    couples = [un for un in objets if isinstance(un, tuple) and len(un) == 2]
    noms = {nom for nom, nombre in couples if isinstance(nom, str) and est_un_numero(nombre)}
    return 0 < len(noms) == len(objets)


def dessiner(objet: Any, nom: str, bref: bool = False) -> Html:
    """Une carte sait se dessiner ; les autres objets le sont d'après leur nom."""
    return dessin_de(objet) or image_d_objet(nom, tuple(map(ecrire_valeur, traits(objet))), bref)


class Issue(tuple[Any, ...]):
    """Ce qui a été tiré, dans l'ordre. Elle se compare aussi bien à une liste qu'à un tuple."""

    __slots__ = ()
    __hash__ = tuple.__hash__

    def __eq__(self, autre: object) -> bool:
        return isinstance(autre, (list, tuple)) and list(self) == list(autre)

    def __ne__(self, autre: object) -> bool:
        return not self == autre
