"""Un seul tirage, au ralenti : chaque objet sort, puis reste dehors ou retourne d'où il vient.

Python place les objets et donne le tempo ; styles/scene.css les fait bouger.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from cartes.affichage.html import Contenu, Html, Morceaux, balise
from cartes.widgets.ecran import bloc

ETALES = 6  # au-delà, on ne montre du paquet que son dos


@dataclass(frozen=True)
class Scene:
    images: Sequence[Html]  # de chaque objet, s'ils sont assez peu pour être étalés
    dos: Html
    nombre: int  # d'objets tirés
    remise: bool
    rond: bool = False

    @property
    def duree(self) -> float:
        """Le temps de tirer un objet, en secondes."""
        return min(1.2, 4 / self.nombre)

    def dessiner(self, tires: Sequence[tuple[int, Html]], reste: Contenu, issue: Contenu) -> Html:
        """`tires` donne la place et l'image de chaque objet tiré."""
        forme = (
            "--forme:1;--arrondi:40%;--haut:1.4em" if self.rond else "--forme:5/7;--arrondi:.3em"
        )
        # Peu d'objets ronds se montrent tous en entier ; des cartes peuvent se chevaucher.
        largeur = min(13, 54 / len(self.images)) if self.rond and self.images else 13
        legendes = bloc("legendes", (bloc("ensuite" if tires else None, t) for t in (reste, issue)))
        return bloc(
            "tapis scene",
            self._paquet([place for place, _ in tires]),
            self._tirage(tires),
            legendes,
            style=f"{forme};--largeur:{largeur:.1f}cqw;--duree:{self.duree:.2f}s",
        )

    def _depart(self, place: int) -> str:
        pas = min(
            13.6,
            56 / len(self.images)
            if self.rond and self.images
            else 41 / max(len(self.images) - 1, 1),
        )
        return f"{2.5 + pas * place:.1f}%" if self.images else "4%"

    def _arrivee(self, rang: int) -> str:
        libre = 21 if self.images else 55
        pas = min(15, libre / max(self.nombre - 1, 1))
        return f"{83.5 - pas * (self.nombre - 1 - rang):.1f}%"

    def _paquet(self, places: Sequence[int]) -> Morceaux:
        if not self.images:
            yield (objet("", self.dos, x=f"{x}%") for x in ((4,) if self.rond else (2.5, 3.25, 4)))
        for place, image in enumerate(self.images):
            debuts = [self.duree * rang for rang, tiree in enumerate(places) if tiree == place]
            fin = "" if self.remise else " forwards"
            absences = ",".join(f"absent var(--duree) {debut:.2f}s{fin}" for debut in debuts)
            yield objet("vide", None, x=self._depart(place))
            style = f"--x:{self._depart(place)};animation:{absences or 'none'}"
            yield bloc("objet", image, style=style, aria_hidden="true")

    def _tirage(self, tires: Sequence[tuple[int, Html]]) -> Morceaux:
        yield (objet("vide", None, x=self._arrivee(rang)) for rang in range(min(self.nombre, 13)))
        for rang, (place, image) in enumerate(tires):
            trajet = {
                "x": self._arrivee(rang),
                "de": self._depart(place),
                "debut": f"{self.duree * rang:.2f}s",
            }
            for classe in ("trace", "navette") if self.remise else ("dehors",):
                yield objet(classe, image, **trajet)


def objet(classe: str, image: Html | None, **variables: str) -> Html:
    style = ";".join(f"--{nom}:{valeur}" for nom, valeur in variables.items())
    double = "true" if classe == "navette" else None
    return balise("div", image, classe=f"objet {classe}", style=style, aria_hidden=double)
