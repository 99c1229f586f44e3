"""Le mélange de Fisher-Yates, un échange à la fois."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import factorial
from random import Random
from typing import Any

from cartes.affichage.francais import exiger_entier, milliers
from cartes.affichage.html import Html, Morceaux, balise
from cartes.affichage.page import dessin_de
from cartes.melange import fisher_yates
from cartes.paquet import Paquet
from cartes.widgets.ecran import Ecran
from cartes.widgets.elements import bloc, bouton, classes, touches

BOUCLE = "for i in range(len(cartes) - 1, 0, -1):"
CHOIX = "    j = random.randint(0, i)"
ECHANGE = "    cartes[i], cartes[j] = cartes[j], cartes[i]"


@dataclass(frozen=True)
class Photo:
    """L'état du mélange, juste après une ligne du programme."""

    ligne: str
    cartes: Paquet
    i: int
    j: int


class Camera(Random):
    """Un générateur qui photographie la liste à chacun de ses choix : on filme le vrai mélange."""

    def filmer(self, cartes: Paquet) -> Iterator[Photo]:
        """Le résultat d'un échange se lit sur la photo du choix suivant."""
        yield Photo(BOUCLE, cartes[:], len(cartes), len(cartes))
        self.cartes = cartes
        self.photos: list[Photo] = []
        fisher_yates(cartes.contenu, self)
        resultats = [photo.cartes for photo in self.photos[1:]] + [cartes]
        for photo, resultat in zip(self.photos, resultats):
            yield photo
            yield replace(photo, ligne=ECHANGE, cartes=resultat)

    def randrange(self, borne: Any, *autres: Any) -> int:
        choix = super().randrange(borne)
        self.photos.append(Photo(CHOIX, self.cartes[:], borne - 1, choix))
        return choix


class PasAPas(Ecran):
    def __init__(self, nombre: int, graine: int | None) -> None:
        super().__init__()
        self.nombre = exiger_entier(nombre, "Le nombre de cartes", 2, 10)
        self.camera = Camera(graine)
        self.recommencer()

    def recommencer(self) -> None:
        self.film = list(self.camera.filmer(Paquet.complet()[13 : 13 + self.nombre]))
        self.etape = 0

    def avancer(self, pas: int) -> None:
        if 0 <= self.etape + pas < len(self.film):
            self.etape += pas

    @property
    def fini(self) -> bool:
        return self.etape == len(self.film) - 1

    def dessiner(self) -> Morceaux:
        photo = self.film[self.etape]
        suite = "Échanger" if photo.ligne == CHOIX else "Tirer j au hasard"
        yield bloc("tapis grand places", (self._place(photo, k) for k in range(self.nombre)))
        yield self.message(self._commentaire(photo))
        yield bloc(
            "ligne",
            bouton(suite, self.lier(self.avancer, 1), " ", not self.fini, fort=True),
            bouton("Revenir", self.lier(self.avancer, -1), "backspace", self.etape > 0),
            bouton("Recommencer", self.lier(self.recommencer)),
            touches("Espace : avancer"),
        )
        lignes = (
            [balise("mark", ligne) if ligne == photo.ligne else ligne, "\n"]
            for ligne in (BOUCLE, CHOIX, ECHANGE)
        )
        yield balise("pre", lignes)

    def _place(self, photo: Photo, place: int) -> Html:
        noms = []
        classe = None
        if not self.fini:
            noms = [nom for nom, indice in (("i", photo.i), ("j", photo.j)) if indice == place]
            classe = classes(choisie=noms, rangee=place > photo.i)
        return bloc(classe, balise("b", " = ".join(noms)), dessin_de(photo.cartes[place]), place)

    def _commentaire(self, photo: Photo) -> str:
        if self.fini:
            produit = " × ".join(map(str, range(self.nombre, 0, -1)))
            ordres = milliers(factorial(self.nombre))
            return f"Terminé. Il y avait {produit} = {ordres} suites de choix : une par ordre."
        if photo.ligne == BOUCLE:
            return "On remplit les places de la dernière à la première."
        i = photo.i
        if photo.ligne == CHOIX:
            return (
                f"Pour la place i = {i}, le hasard choisit j = {photo.j}, "
                f"parmi les {i + 1} cartes de 0 à {i}."
            )
        geste = f"Les cartes des places {i} et {photo.j} sont échangées"
        if i == photo.j:
            geste = "La carte reste où elle est"
        return f"{geste} : on ne touchera plus à la place {i}."
