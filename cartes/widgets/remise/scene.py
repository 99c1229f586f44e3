"""Un seul tirage, au ralenti : chaque objet sort, puis reste dehors ou retourne d'où il vient.

Python place les objets et donne le tempo ; styles/scene.css les fait bouger. Le paquet est à
gauche, les objets tirés à droite ; les longueurs sont en pourcentage de la largeur de la scène.
"""

from collections.abc import Sequence

from cartes.affichage.faces import dos_de_carte
from cartes.affichage.francais import accorder
from cartes.affichage.html import Contenu, Html, Morceaux
from cartes.affichage.objets import image_de_sac
from cartes.probabilites import Tirage
from cartes.probabilites.urne import dessiner
from cartes.widgets.elements import bloc, classes

ETALES = 6  # au-delà, on ne montre du paquet que son dos
MONTRES = 13  # le plus grand tirage que l'on joue au ralenti
LARGEUR_D_UN_OBJET = 13


class Scene:
    def __init__(self, tirage: Tirage) -> None:
        self.urne = urne = tirage.experience
        self.nombre = min(urne.nombre, MONTRES)
        self.duree = min(1.2, 4 / self.nombre)  # en secondes, pour un objet
        self.etales: list[Html] = []
        if urne.taille <= ETALES:
            for numero, effectif in enumerate(urne.effectifs):
                self.etales += [self._image(numero)] * effectif

    def _image(self, numero: int) -> Html:
        return dessiner(self.urne.objets[numero], self.urne.mots.nom, bref=True)

    def dessiner(self, places: Sequence[int], numeros: Sequence[int], issue: Contenu) -> Html:
        """Chaque objet tiré a sa place dans le paquet, et son numéro parmi ceux de l'urne."""
        places = places[:MONTRES]
        legendes = (bloc(classes(ensuite=places), texte) for texte in (self._reste(places), issue))
        return bloc(
            "tapis scene",
            self._paquet(places),
            self._tirage(places, numeros),
            bloc("legendes", legendes),
            style=f"{self._forme()};--duree:{self.duree:.2f}s",
        )

    def _reste(self, places: Sequence[int]) -> str:
        urne = self.urne
        contenu = accorder(urne.taille, urne.mots.nom, urne.mots.pluriel)
        if urne.mots.nom == "dé":
            contenu = accorder(urne.taille, "face")
        if not places:
            return contenu
        if urne.remise:
            return f"toujours {contenu}"
        return f"il en reste {urne.taille - urne.nombre}"

    def _forme(self) -> str:
        """Des cartes peuvent se chevaucher ; des objets ronds rétrécissent pour tenir tous."""
        if self.urne.de_cartes:
            return f"--forme:5/7;--arrondi:.3em;--largeur:{LARGEUR_D_UN_OBJET:.1f}cqw"
        largeur = min(LARGEUR_D_UN_OBJET, 54 / max(len(self.etales), 1))
        return f"--forme:1;--arrondi:40%;--haut:1.4em;--largeur:{largeur:.1f}cqw"

    def _depart(self, place: int) -> str:
        """D'où part l'objet qui est à cette place du paquet."""
        if not self.etales:
            return "4%"
        pas = 56 / len(self.etales)
        if self.urne.de_cartes:
            pas = 41 / max(len(self.etales) - 1, 1)
        return f"{2.5 + min(pas, 13.6) * place:.1f}%"

    def _arrivee(self, rang: int) -> str:
        """Où se pose l'objet tiré à ce rang : le dernier est toujours tout à droite."""
        libre = 21 if self.etales else 55
        pas = min(15, libre / max(self.nombre - 1, 1))
        return f"{83.5 - pas * (self.nombre - 1 - rang):.1f}%"

    def _paquet(self, places: Sequence[int]) -> Contenu:
        if self.etales:
            return self._paquet_etale(places)
        if self.urne.de_cartes:
            dos = dos_de_carte(90)
            return (bloc("objet ", dos, style=f"--x:{x}%") for x in (2.5, 3.25, 4))
        return bloc("objet ", image_de_sac(), style="--x:4%")

    def _paquet_etale(self, places: Sequence[int]) -> Morceaux:
        """Un objet s'absente chaque fois qu'il est tiré ; sans remise, pour de bon."""
        fin = "" if self.urne.remise else " forwards"
        for place, image in enumerate(self.etales):
            absences = ",".join(
                f"absent var(--duree) {self.duree * rang:.2f}s{fin}"
                for rang, tiree in enumerate(places)
                if tiree == place
            )
            position = f"--x:{self._depart(place)}"
            yield bloc("objet vide", style=position)
            style = f"{position};animation:{absences or 'none'}"
            yield bloc("objet", image, style=style, aria_hidden="true")

    def _tirage(self, places: Sequence[int], numeros: Sequence[int]) -> Morceaux:
        """Avec remise, l'objet fait la navette et ne laisse que sa trace."""
        for rang in range(self.nombre):
            yield bloc("objet vide", style=f"--x:{self._arrivee(rang)}")
        for rang, place in enumerate(places):
            image = self._image(numeros[rang])
            debut = self.duree * rang
            trajet = f"--x:{self._arrivee(rang)};--de:{self._depart(place)};--debut:{debut:.2f}s"
            if self.urne.remise:
                yield bloc("objet trace", image, style=trajet)
                yield bloc("objet navette", image, style=trajet, aria_hidden="true")
            else:
                yield bloc("objet dehors", image, style=trajet)
