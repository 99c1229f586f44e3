"""Les menus du laboratoire : de quoi l'on tire, et ce que l'on demande."""

import json
import operator
from collections import Counter
from typing import Any

from cartes.affichage.grammaire import au_pluriel
from cartes.affichage.html import Html, Morceaux
from cartes.carte import COULEURS
from cartes.paquet import JEUX
from cartes.probabilites import (
    Urne,
    differents,
    en_position,
    identiques,
    nombre_de,
    points_belote,
    somme,
)
from cartes.probabilites.evenements import Evenement
from cartes.probabilites.tirage import en_urne
from cartes.probabilites.variables import Variable
from cartes.probabilites.vocabulaire.cartes import MOTS_DE_COULEUR, MOTS_DE_HAUTEUR, Cartes
from cartes.widgets.champs import NOMS_DES_JEUX, Entier, Menu, Texte
from cartes.widgets.ecran import Ecran

SOURCES = NOMS_DES_JEUX | {"urne": "Une urne", "dés": "Des dés", "dates": "Anniversaires"}
ETIQUETTES = {"urne": "Tirées", "dés": "Dés lancés", "dates": "Personnes"}
TIRAGES_MAXI = 13
PERSONNES_MAXI = 60
BOULES = {"rouge": 3, "bleue": 2, "blanche": 0, "noire": 0}
A_SEUIL = {"==": "exactement", ">=": "au moins", "<=": "au plus", "position": "le tirage n°"}
RESSEMBLANCES = {"doublon": "un doublon", "identiques": "identiques", "differents": "différentes"}
CRITERES = {"couleur": "en couleur", "hauteur": "en hauteur"}
OPERATEURS = {"==": operator.eq, ">=": operator.ge, "<=": operator.le}
LOIS = {"loi": "la loi de", "gain": "le gain"}
NOMS_DE_LA_SOMME = {"loi": "la somme", "gain": "point"}  # « le gain : 5 € par point »
POINTS = {f"points {atout}": f"points à {atout}" for atout in COULEURS.values()}
SORTES = [
    "as",
    *(sorte.nom for sorte in MOTS_DE_COULEUR.values()),
    *(sorte.nom for sorte in reversed(MOTS_DE_HAUTEUR.values())),
    "as de pique",
    "dame de cœur",
]
CARTES = {nom: Cartes().lire(nom) for nom in SORTES}
MAIN_DE_BELOTE = 8
LETTRES_MAXI = 12  # dans le nom d'une boule
Sortes = dict[str, tuple[str, str]]  # ce que l'on peut compter : son singulier et son pluriel


def en_python(valeur: str | dict[str, int]) -> str:
    """Entre guillemets doubles, comme dans les fiches."""
    return json.dumps(valeur, ensure_ascii=False)


def borner(valeur: int, permises: range) -> int:
    return min(max(valeur, permises[0]), permises[-1])


class MenusDuTirage:
    """Un jeu de cartes, une urne que l'on compose, des dés, ou des dates d'anniversaire."""

    def __init__(self, ecran: Ecran) -> None:
        self.jeu = ecran.suivre(Menu("jeu", "52"))
        self.nombre = ecran.suivre(Menu("nombre", 2))
        self.faces = ecran.suivre(Menu("faces", 6))
        self.boules = [
            (
                ecran.suivre(Entier(f"effectif{k}", str(n), "Un nombre de boules", 0, 99)),
                ecran.suivre(Texte(f"nom{k}", nom)),
            )
            for k, (nom, n) in enumerate(BOULES.items())
        ]

    def contenu(self) -> dict[str, int]:
        """Le nombre de boules de chaque nom."""
        contenu: Counter[str] = Counter()
        for effectif, nom in self.boules:
            if effectif.valeur and not nom.saisie.strip():
                raise ValueError("Donnez un nom à chaque sorte de boules, comme « verte ».")
            contenu[" ".join(nom.saisie.split())] += effectif.valeur
        return dict(+contenu)

    def lire(self) -> tuple[Urne, str]:
        """Ce dont on tire, et la façon de l'écrire en Python."""
        if self.lance_des_des:
            faces = range(1, self.faces.valeur + 1)
            return Urne(faces, objet="dé"), f'Urne({faces}, objet="dé")'
        if self.jeu.valeur == "dates":
            jours = range(1, 366)
            return Urne(jours, objet="date"), f'Urne({jours}, objet="date")'
        if self.jeu.valeur == "urne":
            return Urne(self.contenu()), f"Urne({en_python(self.contenu())})"
        return en_urne(self.jeu.valeur), f'"{self.jeu.valeur}"'

    @property
    def lance_des_des(self) -> bool:
        return self.jeu.valeur == "dés"

    @property
    def de_dates(self) -> bool:
        """On ne fait que les comparer : il n'y a ni loi, ni second événement, ni condition."""
        return self.jeu.valeur == "dates"

    @property
    def nombres(self) -> range:
        if self.de_dates:
            return range(2, PERSONNES_MAXI + 1)
        return range(1, TIRAGES_MAXI + 1)

    def adapter(self) -> None:
        self.nombre.valeur = borner(self.nombre.valeur, self.nombres)

    def remises(self) -> list[bool]:
        """Les façons de tirer qui ont un sens."""
        if self.lance_des_des or self.de_dates or self.manque_de_boules():
            return [True]
        return [False, True]

    def evenements(self) -> dict[str, str]:
        """Les formes qu'ils peuvent prendre, et leur nom."""
        if self.de_dates:
            return RESSEMBLANCES
        if self.lance_des_des:
            return A_SEUIL | RESSEMBLANCES | {"differents": "différents"}
        return A_SEUIL | RESSEMBLANCES

    def manque_de_boules(self) -> bool:
        """Vrai si l'urne n'en a pas assez pour un tirage sans remise."""
        return self.jeu.valeur == "urne" and self.nombre.valeur > sum(self.contenu().values())

    def sortes(self) -> Sortes:
        if self.lance_des_des:
            faces = [*map(str, range(self.faces.valeur, 0, -1)), "pair", "impair"]
            return {face: (f"fois {face}",) * 2 for face in faces}
        if self.jeu.valeur == "urne":
            return {nom: (nom, au_pluriel(nom)) for nom in self.contenu()}
        jeu = JEUX[self.jeu.valeur]
        return {nom: (nom, s.pluriel) for nom, s in CARTES.items() if any(map(s.accepte, jeu))}

    def totaux(self) -> dict[str, str]:
        """Ce que l'on peut additionner, et son nom."""
        if self.lance_des_des:
            return {"somme": "au total"}
        if self.jeu.valeur == "32" and self.nombre.valeur <= MAIN_DE_BELOTE:
            return POINTS
        return {}

    def valeurs_du_total(self) -> range:
        if self.lance_des_des:
            return range(self.nombre.valeur, self.nombre.valeur * self.faces.valeur + 1)
        return range(101)

    def dessiner(self) -> Morceaux:
        jeu = self.jeu.valeur
        yield self.jeu.dessiner("Jeu", SOURCES)
        yield self.nombre.dessiner(ETIQUETTES.get(jeu, "Cartes tirées"), self.nombres)
        if jeu == "dés":
            yield self.faces.dessiner("Faces", (4, 6, 8, 10, 12, 20))
        if jeu == "urne":
            for k, (effectif, nom) in enumerate(self.boules, start=1):
                yield effectif.dessiner("", aria_label=f"Sorte {k} : nombre de boules")
                yield nom.dessiner("", aria_label=f"Sorte {k} : nom", maxlength=LETTRES_MAXI)


class MenusDeQuestion:
    """Trois menus qui disent un événement : « exactement », « 2 », « as ». Ou bien une loi."""

    def __init__(self, ecran: Ecran, lettre: str, forme: str, seuil: int, sorte: str) -> None:
        self.forme = ecran.suivre(Menu(f"forme_{lettre}", forme))
        self.seuil = ecran.suivre(Menu(f"seuil_{lettre}", seuil))
        self.sorte = ecran.suivre(Menu(f"sorte_{lettre}", sorte))
        self.critere = ecran.suivre(Menu(f"critere_{lettre}", "couleur"))
        self.de_cartes = True  # les autres objets se comparent en entier, sans critère
        self.seuils = range(0)
        self.sortes: dict[str, str] = {}
        self.total = False  # vrai si le seuil porte sur des points, et non sur un nombre d'objets

    def adapter(self, tirage: MenusDuTirage, avec_totaux: bool) -> bool:
        """Les menus ne proposent que ce qui a un sens. Vrai s'il a fallu changer la question."""
        self.de_cartes = tirage.jeu.valeur in NOMS_DES_JEUX
        if self.forme.valeur in RESSEMBLANCES:
            return False
        if tirage.de_dates:
            self.forme.valeur = "doublon"
            return True
        avant = (self.seuil.valeur, self.sorte.valeur)
        sortes = tirage.sortes()
        totaux = {}
        if avec_totaux and self.forme.valeur != "position":
            totaux = tirage.totaux()
        if self.sorte.valeur not in [*sortes, *totaux]:
            self.sorte.valeur = next(iter(sortes))
        self._adapter_le_seuil(tirage, total=self.sorte.valeur in totaux)
        self.sortes = self._nommer(sortes, totaux)
        return avant != (self.seuil.valeur, self.sorte.valeur)

    def _adapter_le_seuil(self, tirage: MenusDuTirage, total: bool) -> None:
        if self.total and not total:  # « 60 points » ne devient pas « 8 as »
            self.seuil.valeur = 1
        self.total = total
        if total:
            self.seuils = tirage.valeurs_du_total()
        else:
            premier = 1 if self.forme.valeur == "position" else 0
            self.seuils = range(premier, tirage.nombre.valeur + 1)
        if self.forme.valeur not in LOIS:
            self.seuil.valeur = borner(self.seuil.valeur, self.seuils)

    def _nommer(self, sortes: Sortes, totaux: dict[str, str]) -> dict[str, str]:
        """Le dernier menu s'accorde avec ceux qui le précèdent."""
        forme = self.forme.valeur
        if forme == "position":
            return {cle: f"donne {cle}" for cle in sortes}
        if forme in LOIS and "somme" in totaux:
            return {cle: cle for cle in sortes} | {"somme": NOMS_DE_LA_SOMME[forme]}
        plusieurs = forme == "loi" or (forme in A_SEUIL and self.seuil.valeur > 1)
        noms = {cle: pluriel if plusieurs else nom for cle, (nom, pluriel) in sortes.items()}
        return noms | totaux

    def sorte_comptee(self) -> str | None:
        """Il n'y en a pas si l'on additionne les objets, ou si on les compare."""
        if self.total or self.forme.valeur in RESSEMBLANCES:
            return None
        return self.sorte.valeur

    def variable(self) -> tuple[Variable, str]:
        sorte = self.sorte.valeur
        if self.total and sorte == "somme":
            return somme(), "somme()"
        if self.total:
            atout = sorte.removeprefix("points ")
            return points_belote(atout), f'points_belote("{atout}")'
        return nombre_de(sorte), f"nombre_de({en_python(sorte)})"

    def ressemblance(self) -> tuple[Evenement, str]:
        critere = self.critere.valeur if self.de_cartes else None
        argument = en_python(critere) if critere else ""
        if self.forme.valeur == "identiques":
            return identiques(critere), f"identiques({argument})"
        if self.forme.valeur == "differents":
            return differents(critere), f"differents({argument})"
        return ~differents(critere), f"~differents({argument})"

    def lire(self) -> tuple[Any, str]:
        """Ce qui est demandé, et la façon de l'écrire en Python."""
        forme = self.forme.valeur
        seuil = self.seuil.valeur
        if forme in RESSEMBLANCES:
            return self.ressemblance()
        if forme == "position":
            sorte = self.sorte.valeur
            return en_position(seuil, sorte), f"en_position({seuil}, {en_python(sorte)})"
        variable, code = self.variable()
        if forme in LOIS:
            return variable, code
        return OPERATEURS[forme](variable, seuil), f"{code} {forme} {seuil}"

    def dessiner(
        self, etiquette: str, formes: dict[str, str], aide: str, milieu: Html | None = None
    ) -> Morceaux:
        yield self.forme.dessiner(etiquette, formes, aide)
        if self.forme.valeur in RESSEMBLANCES:
            if self.de_cartes:
                yield self.critere.dessiner("", CRITERES, f"{aide} : critère")
            return
        if self.forme.valeur in A_SEUIL:
            yield self.seuil.dessiner("", self.seuils, f"{aide} : nombre")
        if self.forme.valeur:
            yield milieu
            yield self.sorte.dessiner("", self.sortes, f"{aide} : sorte")
