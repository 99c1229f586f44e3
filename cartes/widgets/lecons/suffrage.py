"""Un vote à main levée, puis la vérité à côté."""

from collections.abc import Sequence

from cartes.affichage.francais import accorder, choisir, pourcent
from cartes.affichage.html import Html, Morceaux, balise, prose
from cartes.affichage.page import paragraphe
from cartes.widgets.champs import Champ, Entier
from cartes.widgets.ecran import EcranAReponse
from cartes.widgets.elements import bloc, bouton, classes

VOIX_MAXI = 999
HORS_DU_PARCOURS = {"tabindex": "-1"}  # la touche Tab va d'un champ au suivant


class Vote(EcranAReponse):
    def __init__(self, question: str, choix: Sequence[str], juste: str | None) -> None:
        super().__init__()
        if not isinstance(choix, (list, tuple)) or not 2 <= len({*choix}) == len(choix) <= 5:
            raise ValueError('Donnez de 2 à 5 choix différents, dans une liste : ["Oui", "Non"].')
        self.question = str(question)
        self.choix = [str(texte) for texte in choix]
        self.juste = "" if juste is None else choisir(juste, self.choix, "Le choix")
        self.voix = [0] * len(choix)
        self.champs = [
            self.suivre(Entier(f"voix{k}", "0", "Le nombre de mains levées", 0, VOIX_MAXI))
            for k in range(len(choix))
        ]

    def regler(self, champ: Champ) -> None:
        self.voix = [champ.valeur if champ.saisie else 0 for champ in self.champs]

    def compter(self, rang: int, pas: int) -> None:
        self.voix[rang] = min(max(self.voix[rang] + pas, 0), VOIX_MAXI)
        self.champs[rang].saisie = str(self.voix[rang])

    def apercu(self) -> Html:
        cases = (f"☐ {texte}".replace(" ", "\u00a0") for texte in self.choix)
        return balise("p", balise("b", prose(self.question))) + paragraphe("     ".join(cases))

    def dessiner(self) -> Morceaux:
        yield bloc("annonce", prose(self.question))
        yield bloc("urne", map(self._choix, range(len(self.choix))))
        pied = self.avis() or bloc(None, self._bilan(), role="status")
        if self.juste:
            pied += bloc("droite", self.bouton_de_reponse())
        yield bloc("ligne", pied)

    def _bilan(self) -> str:
        if not self.devoile:
            return "Comptez les mains levées : tapez chaque nombre, puis Entrée."
        if not any(self.voix):
            return ""
        justes = self.voix[self.choix.index(self.juste)]
        return f"{accorder(justes, 'bonne réponse', 'bonnes réponses')} sur {sum(self.voix)}."

    def _choix(self, rang: int) -> Html:
        texte = self.choix[rang]
        juste = self.devoile and texte == self.juste
        part = self.voix[rang] / max(sum(self.voix), 1)
        retirer = self.lier(self.compter, rang, -1) | HORS_DU_PARCOURS
        ajouter = self.lier(self.compter, rang, 1) | HORS_DU_PARCOURS
        aide = f"Mains levées pour « {texte} »"
        compteur = bloc(
            "ligne",
            bouton("−", retirer, actif=self.voix[rang] > 0),
            self.champs[rang].dessiner("", aria_label=aide, data_direct=""),
            bouton("+", ajouter),
        )
        return bloc(
            classes("choix", juste=juste),
            bloc("annonce", prose(f"✔ {texte}" if juste else texte)),
            compteur,
            bloc("vedette", pourcent(part, 0) if any(self.voix) else ""),
            bloc("jauge", style=f"--part:{part:.1%}"),
        )
