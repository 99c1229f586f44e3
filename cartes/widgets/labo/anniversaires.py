"""Un essai du problème des anniversaires : trop de dates pour les tirer une à une, on les écrit."""

from collections.abc import Sequence
from datetime import date, timedelta

from cartes.affichage.html import Contenu, Html, balise
from cartes.probabilites import Tirage
from cartes.widgets.elements import bloc
from cartes.widgets.remise.scene import Scene

JOUR_DE_L_AN = date(2001, 1, 1)  # d'une année de 365 jours


class SceneDesAnniversaires(Scene):
    def __init__(self, tirage: Tirage) -> None:
        super().__init__(tirage)
        self.duree = 0

    def dessiner(self, places: Sequence[int], numeros: Sequence[int], issue: Contenu) -> Html:
        """Dans l'ordre du calendrier, où les doublons se suivent."""
        dates = []
        for numero in sorted(numeros):
            jour = JOUR_DE_L_AN + timedelta(days=int(numero))
            genre = "mark" if numeros.count(numero) > 1 else "span"
            dates.append(balise(genre, f"{jour:%d/%m}"))
        legendes = bloc("legendes", bloc(None, "365 dates équiprobables"), bloc(None, issue))
        return bloc("tapis scene", bloc("dates", dates), legendes)
