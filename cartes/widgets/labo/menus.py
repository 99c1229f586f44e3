"""Les menus du laboratoire : de quoi l'on tire, et ce que l'on demande."""

from typing import Any

from cartes.affichage.html import Html, Morceaux
from cartes.carte import COULEURS
from cartes.paquet import JEUX
from cartes.probabilites import Urne, en_position, nombre_de, points_belote, somme
from cartes.probabilites.variables import Variable
from cartes.probabilites.vocabulaire.cartes import MOTS_DE_COULEUR, MOTS_DE_HAUTEUR, Cartes
from cartes.widgets.champs import Entier, Menu
from cartes.widgets.ecran import NOMS_DES_JEUX, Ecran

SOURCES = NOMS_DES_JEUX | {"urne": "Une urne", "dés": "Des dés"}
BOULES = {"rouge": 3, "bleue": 2, "blanche": 0, "noire": 0}
FORMES = {"==": "exactement", ">=": "au moins", "<=": "au plus", "position": "le tirage n°"}
LOIS = {"loi": "la loi de", "gain": "le gain"}
POINTS = {f"points {atout}": f"points à {atout}" for atout in COULEURS.values()}
SORTES = [
    "as",
    *(sorte.nom for sorte in MOTS_DE_COULEUR.values()),
    *(sorte.nom for sorte in reversed(MOTS_DE_HAUTEUR.values())),
    "as de pique",
    "dame de cœur",
]
CARTES = {nom: Cartes().lire(nom) for nom in SORTES}


class Source:
    """Un jeu de cartes, une urne que l'on compose, ou des dés."""

    def __init__(self, ecran: Ecran) -> None:
        self.jeu = ecran.suivre(Menu("jeu", "52"))
        self.nombre = ecran.suivre(Menu("nombre", 2))
        self.faces = ecran.suivre(Menu("faces", 6))
        self.boules = [
            ecran.suivre(Entier(couleur, n, f"Le nombre de boules {couleur}s", 0, 99))
            for couleur, n in BOULES.items()
        ]

    def lire(self) -> tuple[str | Urne, str]:
        """Ce dont on tire, et la façon de l'écrire en Python."""
        if self.jeu.valeur == "dés":
            faces = range(1, self.faces.valeur + 1)
            return Urne(faces, objet="dé"), f'Urne({faces}, objet="dé")'
        if self.jeu.valeur == "urne":
            urne = Urne({champ.nom: champ.valeur for champ in self.boules if champ.valeur})
            return urne, repr(urne).replace("'", '"')
        return self.jeu.valeur, f'"{self.jeu.valeur}"'

    def sortes(self) -> dict[str, tuple[str, str]]:
        """Ce que l'on peut compter : son singulier et son pluriel."""
        if self.jeu.valeur == "dés":
            faces = [*map(str, range(self.faces.valeur, 0, -1)), "pair", "impair"]
            return {face: (f"fois {face}",) * 2 for face in faces}
        if self.jeu.valeur == "urne":
            return {c.nom: (c.nom, f"{c.nom}s") for c in self.boules if c.valeur}
        jeu = JEUX[self.jeu.valeur]
        return {nom: (nom, s.pluriel) for nom, s in CARTES.items() if any(map(s.accepte, jeu))}

    def totaux(self) -> dict[str, tuple[str, range]]:
        """Ce que l'on peut additionner : son nom, et ses valeurs."""
        nombre = self.nombre.valeur
        if self.jeu.valeur == "dés":
            return {"somme": ("au total", range(nombre, nombre * self.faces.valeur + 1))}
        belote = self.jeu.valeur == "32" and nombre <= 8
        return {cle: (nom, range(101)) for cle, nom in POINTS.items() if belote}

    def dessiner(self) -> Morceaux:
        jeu = self.jeu.valeur
        yield self.jeu.dessiner("Jeu", SOURCES)
        etiquette = {"dés": "Dés lancés", "urne": "Tirées"}.get(jeu, "Cartes tirées")
        yield self.nombre.dessiner(etiquette, range(1, 14))
        if jeu == "dés":
            yield self.faces.dessiner("Faces", (4, 6, 8, 10, 12, 20))
        if jeu == "urne":
            yield (champ.dessiner(f"{champ.nom}s") for champ in self.boules)


class Phrase:
    """Trois menus qui disent un événement : « exactement », « 2 », « as ». Ou bien une loi."""

    def __init__(self, ecran: Ecran, lettre: str, forme: str, seuil: int, sorte: str) -> None:
        self.forme = ecran.suivre(Menu(f"forme_{lettre}", forme))
        self.seuil = ecran.suivre(Menu(f"seuil_{lettre}", seuil))
        self.sorte = ecran.suivre(Menu(f"sorte_{lettre}", sorte))
        self.seuils, self.sortes = range(0), dict[str, str]()
        self.total = False  # vrai si le seuil porte sur des points, et non sur un nombre d'objets

    def adapter(self, source: Source, avec_totaux: bool) -> bool:
        """Les menus ne proposent que ce qui a un sens. Vrai s'il a fallu changer la phrase."""
        avant, forme = (self.seuil.valeur, self.sorte.valeur), self.forme.valeur
        sortes = source.sortes()
        totaux = source.totaux() if avec_totaux and forme != "position" else {}
        if self.sorte.valeur not in [*sortes, *totaux]:
            self.sorte.valeur = next(iter(sortes))
        self.seuils = range(1 if forme == "position" else 0, source.nombre.valeur + 1)
        if self.total and self.sorte.valeur not in totaux:
            self.seuil.valeur = 1
        self.total = self.sorte.valeur in totaux
        if self.total:
            self.seuils = totaux[self.sorte.valeur][1]
        if forme not in LOIS:
            self.seuil.valeur = min(max(self.seuil.valeur, self.seuils[0]), self.seuils[-1])
        pluriel = forme == "loi" or (forme in FORMES and self.seuil.valeur > 1)
        self.sortes = {cle: noms[pluriel] for cle, noms in sortes.items()}
        self.sortes |= {cle: nom for cle, (nom, _) in totaux.items()}
        if forme == "position":
            self.sortes = {cle: f"donne {cle}" for cle in sortes}
        if forme in LOIS and "somme" in totaux:
            self.sortes = {cle: cle for cle in sortes} | {
                "somme": "la somme" if forme == "loi" else "point"
            }
        return avant != (self.seuil.valeur, self.sorte.valeur)

    def variable(self) -> tuple[Variable, str]:
        sorte = self.sorte.valeur
        if sorte == "somme":
            return somme(), "somme()"
        if sorte in POINTS:
            atout = sorte.removeprefix("points ")
            return points_belote(atout), f'points_belote("{atout}")'
        return nombre_de(sorte), f'nombre_de("{sorte}")'

    def lire(self) -> tuple[Any, str]:
        """Ce qui est demandé, et la façon de l'écrire en Python."""
        forme, seuil, sorte = self.forme.valeur, self.seuil.valeur, self.sorte.valeur
        if forme == "position":
            return en_position(seuil, sorte), f'en_position({seuil}, "{sorte}")'
        x, code = self.variable()
        if forme in LOIS:
            return x, code
        return {"==": x == seuil, ">=": x >= seuil, "<=": x <= seuil}[
            forme
        ], f"{code} {forme} {seuil}"

    def dessiner(
        self, etiquette: str, formes: dict[str, str], aide: str, milieu: Html | None = None
    ) -> Morceaux:
        yield self.forme.dessiner(etiquette, formes, aide)
        if self.forme.valeur in FORMES:
            yield self.seuil.dessiner("", self.seuils, f"{aide} : nombre")
        if self.forme.valeur:
            yield milieu
            yield self.sorte.dessiner("", self.sortes, f"{aide} : sorte")
