"""Le mélange de Fisher-Yates, un échange à la fois."""

from math import factorial
from random import Random
from typing import Any

from cartes.affichage.francais import exiger_entier, milliers
from cartes.affichage.html import Html, Morceaux, balise
from cartes.affichage.page import dessin_de
from cartes.melange import fisher_yates
from cartes.paquet import Paquet
from cartes.widgets.ecran import Ecran, bloc, bouton, touches

LIGNES_DU_MELANGE = (
    "for i in range(len(cartes) - 1, 0, -1):",
    "    j = random.randint(0, i)",
    "    cartes[i], cartes[j] = cartes[j], cartes[i]",
)


class Camera(Random):
    """Un générateur qui photographie la liste à chacun de ses choix : on filme le vrai mélange."""

    def filmer(self, cartes: Paquet) -> list[tuple[Paquet, int, int, bool]]:
        """Les images du film : les cartes, i, j, et si l'échange est déjà fait."""
        self.cartes, self.photos = cartes, []
        fisher_yates(cartes.contenu, self)
        suivantes = [photo for photo, _, _ in self.photos[1:]] + [cartes]
        return [
            image
            for (avant, i, j), apres in zip(self.photos, suivantes)
            for image in ((avant, i, j, False), (apres, i, j, True))
        ]

    photos: list[tuple[Paquet, int, int]]

    def randrange(self, borne: Any, *autres: Any) -> int:
        choix = super().randrange(borne)
        self.photos.append((self.cartes[:], borne - 1, choix))
        return choix


class PasAPas(Ecran):
    def __init__(self, nombre: int = 6, graine: int | None = None) -> None:
        super().__init__()
        nombre = exiger_entier(nombre, "Le nombre de cartes", 2, 10)
        self._depart, self._camera = Paquet.complet()[13 : 13 + nombre], Camera(graine)
        self.recommencer()

    def recommencer(self) -> None:
        self._film, self._etape = self._camera.filmer(self._depart[:]), 0

    def avancer(self, pas: int) -> None:
        self._etape = max(0, min(self._etape + pas, len(self._film)))

    def dessiner(self) -> Morceaux:
        n, fini = len(self._depart), self._etape == len(self._film)
        cartes, i, j, fait = (
            self._film[self._etape - 1] if self._etape else (self._depart, n, n, True)
        )

        def place(k: int) -> Html:
            noms = [nom for nom, indice in (("i", i), ("j", j)) if indice == k and not fini]
            classe = "rangee" if k > i and not fini else None
            titre = balise("b", " = ".join(noms))
            return bloc("choisie" if noms else classe, titre, dessin_de(cartes[k]), k)

        active = (2 if fait else 1) if self._etape else 0
        suite = "Tirer j au hasard" if fait else "Échanger"
        yield bloc("tapis grand places", map(place, range(n)))
        yield self.message(self._commentaire(i, j, fait, fini))
        yield bloc(
            "ligne",
            bouton(suite, self.lier(self.avancer, 1), " ", not fini, fort=True),
            bouton("Revenir", self.lier(self.avancer, -1), "backspace", self._etape > 0),
            bouton("Recommencer", self.lier(self.recommencer)),
            touches("Espace : avancer"),
        )
        lignes = (balise("mark", x) if k == active else x for k, x in enumerate(LIGNES_DU_MELANGE))
        yield balise("pre", ([ligne, "\n"] for ligne in lignes))

    def _commentaire(self, i: int, j: int, fait: bool, fini: bool) -> str:
        n = len(self._depart)
        if fini:
            choix = " × ".join(map(str, range(n, 0, -1)))
            return (
                f"Terminé. Il y avait {choix} = "
                f"{milliers(factorial(n))} suites de choix : une par ordre."
            )
        if not self._etape:
            return "On remplit les places de la dernière à la première."
        if not fait:
            return (
                f"Pour la place i = {i}, le hasard choisit j = {j}, "
                f"parmi les {i + 1} cartes de 0 à {i}."
            )
        geste = (
            "La carte reste où elle est"
            if i == j
            else f"Les cartes des places {i} et {j} sont échangées"
        )
        return f"{geste} : on ne touchera plus à la place {i}."
