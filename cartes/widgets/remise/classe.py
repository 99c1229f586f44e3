"""Mettre en commun les parties que les élèves ont jouées à la main."""

from cartes.affichage.francais import accorder, exiger_entier, pourcent
from cartes.affichage.html import Html, Morceaux, balise, prose
from cartes.widgets.dessins.courbe import Point
from cartes.widgets.ecran import Ecran
from cartes.widgets.elements import bloc, bouton, classes, touches
from cartes.widgets.remise.cote import PUCES

REGLES = ("sans", "avec")


class MiseEnCommun(Ecran):
    """Chaque groupe annonce ses victoires, sans remise puis avec : un jeton pour chaque annonce."""

    def __init__(self, parties: int) -> None:
        super().__init__()
        self.parties = exiger_entier(parties, "Le nombre de parties par groupe", 1, 20)
        self.au_clavier = self.parties <= 10  # au-delà, trop de nombres ont deux chiffres
        self.annonces: list[tuple[str, int]] = []

    def annoncer(self, regle: str, victoires: int) -> None:
        self.annonces.append((regle, victoires))

    def annuler(self) -> None:
        del self.annonces[-1:]

    def victoires(self, regle: str) -> list[int]:
        """Celles de chaque groupe."""
        return [victoires for sienne, victoires in self.annonces if sienne == regle]

    def resultat(self, regle: str) -> Point | None:
        """Le nombre de parties de toute la classe, et la fréquence de ses victoires."""
        victoires = self.victoires(regle)
        parties = self.parties * len(victoires)
        if not parties:
            return None
        return parties, sum(victoires) / parties

    def apercu(self) -> Html:
        blancs = f"Victoires sur {self.parties} parties : sans remise ……… ; avec remise ………"
        return balise("p", prose(blancs))

    def dessiner(self) -> Morceaux:
        attendue = min(REGLES, key=lambda regle: len(self.victoires(regle)))
        yield (self._releve(regle, regle == attendue) for regle in REGLES)
        annuler = bouton("Annuler", self.lier(self.annuler), "backspace", bool(self.annonces))
        yield bloc(
            "ligne",
            bloc("petit", "Pour chaque groupe, cliquez sur ses deux nombres de victoires"),
            touches("ou tapez-les (sauf 10)") if self.au_clavier else None,
            bloc("droite", annuler),
        )

    def _bilan(self, regle: str) -> Morceaux:
        yield bloc("titre", f"{PUCES[regle]} {regle.capitalize()} remise")
        resultat = self.resultat(regle)
        if resultat is None:
            yield bloc("discret", f"victoires en {accorder(self.parties, 'partie')}")
            return
        parties, frequence = resultat
        victoires = self.victoires(regle)
        yield bloc("vedette", pourcent(frequence, 1))
        yield bloc("discret", f"{sum(victoires)} sur {accorder(int(parties), 'partie')}")
        yield bloc("discret", accorder(len(victoires), "groupe"))

    def _releve(self, regle: str, attendue: bool) -> Html:
        """Une pile par nombre de victoires. Les chiffres du clavier vont à la règle `attendue`."""
        effectifs = [self.annonces.count((regle, nombre)) for nombre in range(self.parties + 1)]
        piles = (
            balise(
                "button",
                [balise("i")] * effectif,
                balise("b", nombre),
                **self.lier(self.annoncer, regle, nombre),
                data_touche=nombre if attendue and self.au_clavier and nombre < 10 else None,
                aria_label=f"{accorder(nombre, 'victoire')} {regle} remise",
            )
            for nombre, effectif in enumerate(effectifs)
        )
        return bloc(
            classes("releve", regle, attendu=attendue),
            bloc("total", self._bilan(regle), role="status"),
            bloc("piles", piles, style=f"--jetons:{max(1, *effectifs)}"),
        )
