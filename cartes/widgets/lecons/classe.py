"""Mettre en commun les parties que les élèves ont jouées à la main."""

from cartes.affichage.francais import accorder, exiger_entier, pourcent
from cartes.affichage.html import Html, Morceaux, balise, prose
from cartes.widgets.dessins.courbe import Point
from cartes.widgets.ecran import Ecran, bloc, bouton, touches
from cartes.widgets.remise.cote import SIGNES

REGLES = ("sans", "avec")


class MiseEnCommun(Ecran):
    """Chaque groupe annonce ses victoires, sans remise puis avec : un jeton pour chaque annonce."""

    def __init__(self, parties: int = 10) -> None:
        super().__init__()
        self.parties = exiger_entier(parties, "Le nombre de parties par groupe", 1, 20)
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
        return (parties, sum(victoires) / parties) if parties else None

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
            touches("ou tapez-les (sauf 10)") if self.parties <= 10 else None,
            bloc("droite", annuler),
        )

    def _releve(self, regle: str, attendue: bool) -> Html:
        """Les chiffres du clavier vont à la règle `attendue`."""
        victoires, resultat = self.victoires(regle), self.resultat(regle)
        effectifs = [victoires.count(nombre) for nombre in range(self.parties + 1)]
        bilan = Html(bloc("discret", f"victoires en {accorder(self.parties, 'partie')}"))
        if resultat:
            parties, frequence = resultat
            bilan = Html(
                bloc("vedette", pourcent(frequence, 1)),
                bloc("discret", f"{sum(victoires)} sur {accorder(int(parties), 'partie')}"),
                bloc("discret", accorder(len(victoires), "groupe")),
            )
        total = bloc(
            "total",
            bloc("titre", f"{SIGNES[regle]} {regle.capitalize()} remise"),
            bilan,
            role="status",
        )
        piles = (
            balise(
                "button",
                [balise("i")] * effectif,
                balise("b", nombre),
                **self.lier(self.annoncer, regle, nombre),
                data_touche=nombre if attendue and nombre < 10 and self.parties <= 10 else None,
                aria_label=f"{accorder(nombre, 'victoire')} {regle} remise",
            )
            for nombre, effectif in enumerate(effectifs)
        )
        classe = f"releve {regle}" + (" attendu" if attendue else "")
        return bloc(classe, total, bloc("piles", piles, style=f"--jetons:{max(1, *effectifs)}"))
