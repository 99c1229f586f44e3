"""Un vote à main levée, puis la vérité à côté."""

from collections.abc import Sequence

from cartes.affichage.francais import accorder, choisir, pourcent
from cartes.affichage.html import Html, Morceaux, balise, prose
from cartes.affichage.page import paragraphe
from cartes.widgets.champs import Champ, Entier
from cartes.widgets.ecran import Ecran, bloc, bouton

HORS_DU_PARCOURS = {"tabindex": "-1"}  # la touche Tab va d'un champ au suivant


class Vote(Ecran):
    def __init__(self, question: str, choix: Sequence[str], juste: str | None = None) -> None:
        super().__init__()
        if not isinstance(choix, (list, tuple)) or not 2 <= len({*choix}) == len(choix) <= 5:
            raise ValueError('Donnez de 2 à 5 choix différents, dans une liste : ["Oui", "Non"].')
        self.question, self.choix = str(question), [str(texte) for texte in choix]
        self.juste = "" if juste is None else choisir(juste, self.choix, "Le choix")
        self.devoile = False
        self.voix = [0] * len(choix)
        self.champs = [
            self.suivre(Entier(f"voix{k}", 0, "Le nombre de mains levées", 0, 999))
            for k in range(len(choix))
        ]

    def regler(self, champ: Champ) -> None:
        self.voix = [champ.valeur if champ.saisie else 0 for champ in self.champs]

    def compter(self, rang: int, pas: int) -> None:
        self.voix[rang] = min(max(self.voix[rang] + pas, 0), 999)
        self.champs[rang].saisie = str(self.voix[rang])

    def devoiler(self) -> None:
        self.devoile = not self.devoile

    def apercu(self) -> Html:
        cases = (f"☐ {texte}".replace(" ", "\u00a0") for texte in self.choix)
        return balise("p", balise("b", prose(self.question))) + paragraphe("     ".join(cases))

    def dessiner(self) -> Morceaux:
        total = sum(self.voix)
        yield bloc("annonce", prose(self.question))
        yield bloc("urne", map(self._choix, range(len(self.choix))))
        bilan = "Comptez les mains levées pour chaque choix."
        if self.devoile:
            justes = self.voix[self.choix.index(self.juste)]
            bilan = (
                f"{accorder(justes, 'bonne réponse', 'bonnes réponses')} sur {total}."
                if total
                else ""
            )
        reponse = bloc("droite", self.bouton_de_reponse(self.devoiler, self.devoile))
        if not self.juste:
            reponse = Html()
        yield bloc("ligne", self.avis() or bloc(None, bilan, role="status"), reponse)

    def _choix(self, rang: int) -> Html:
        texte, total = self.choix[rang], sum(self.voix)
        part, juste = self.voix[rang] / max(total, 1), self.devoile and texte == self.juste
        return bloc(
            "choix juste" if juste else "choix",
            bloc("annonce", prose(f"✔ {texte}" if juste else texte)),
            bloc(
                "ligne",
                bouton(
                    "−",
                    self.lier(self.compter, rang, -1) | HORS_DU_PARCOURS,
                    actif=self.voix[rang] > 0,
                ),
                self.champs[rang].dessiner(
                    "", aria_label=f"Mains levées pour « {texte} »", data_direct=""
                ),
                bouton(
                    "+", self.lier(self.compter, rang, 1) | HORS_DU_PARCOURS, touche=str(rang + 1)
                ),
            ),
            bloc("vedette", pourcent(part, 0) if total else ""),
            bloc("jauge", style=f"--part:{part:.1%}"),
        )
