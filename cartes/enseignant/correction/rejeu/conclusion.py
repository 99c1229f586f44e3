"""Une fois tout le carnet rejoué, donner son verdict à chaque question."""

from typing import Any

from cartes.enseignant.correction.copie import Correction, Verdict
from cartes.enseignant.correction.rejeu.accidents import INTERROMPU, Accident
from cartes.enseignant.correction.rejeu.tentatives import Tentative, Tentatives
from cartes.execution.appel import CELLULE_OUBLIEE
from cartes.verification.catalogue import Exercice
from cartes.verification.jugement import Explication
from cartes.verification.verdict import NON_FAIT, Resultat

NOM_MANQUANT = (CELLULE_OUBLIEE, "erreur NameError")


class Conclusion:
    """`espace` contient les variables du carnet."""

    def __init__(self, espace: dict[str, Any], correction: Correction, ordre_certain: bool) -> None:
        self.espace = espace
        self.correction = correction
        self.ordre_certain = ordre_certain
        self.rates: list[Exercice] = []  # ceux dont la réponse fausse n'a pas encore été remplacée

    def conclure(self, questions: list[Tentatives]) -> None:
        retenues = {question: question.retenue(self.ordre_certain) for question in questions}
        for question, tentative in retenues.items():
            if tentative and not isinstance(tentative.reponse, Accident):
                self.espace[question.exercice.nom] = tentative.reponse
        for question, tentative in retenues.items():
            self.rendre_le_verdict(question, tentative)

    def rendre_le_verdict(self, question: Tentatives, tentative: Tentative | None) -> None:
        nom = question.exercice.nom
        verdict = Verdict(Resultat(nom, NON_FAIT, ""))
        if tentative:
            resultat = tentative.resultat or self.rejuger(question, tentative)
            verdict = Verdict(resultat, *tentative.lieu, tentative.donnee)
        self.correction.verdicts[nom] = verdict
        if not verdict.resultat:
            self.rates.append(question.exercice)
            self.commenter_l_echec(question, verdict.resultat)
        elif not self.ordre_certain and tentative is not question.retenue(ordre_certain=True):
            self.correction.remarques.append(
                f"`{nom}` : on ne sait pas quel essai est le dernier. "
                f"Celui qui réussit est retenu, {verdict.cellule.lieu}."
            )

    def commenter_l_echec(self, question: Tentatives, echec: Resultat) -> None:
        remarques = self.correction.remarques
        if echec.cause == INTERROMPU and echec.message not in remarques:
            remarques.append(echec.message)
        justes = [tentative for tentative in question.tentatives if tentative.resultat]
        if justes:
            remarques.append(
                f"`{echec.nom}` : un autre essai était juste, {justes[-1].lieu.cellule.lieu}. "
                "D'après les numéros des cellules il est plus ancien, sauf si le noyau a redémarré "
                "entre-temps."
            )

    def rejuger(self, question: Tentatives, tentative: Tentative) -> Resultat:
        """Ce qui lui manquait a pu venir plus tard ; et une erreur ne se paie qu'une fois."""
        maintenant = question.juger(tentative)
        if maintenant:
            return maintenant
        alors = tentative.resultat
        if self.rates:
            self.remplacer_les_reponses_fausses()
        elif (
            alors is not None
            and alors.cause not in NOM_MANQUANT
            and (alors.cause, alors.ligne) != (maintenant.cause, maintenant.ligne)
        ):
            return alors  # la suite du carnet a changé l'erreur : la première est la vraie
        return question.juger(tentative, Explication.BREVE)

    def remplacer_les_reponses_fausses(self) -> None:
        for rate in self.rates:
            fausse = self.espace.get(rate.nom)
            self.espace[rate.nom] = rate.secours(fausse) if rate.secours else rate.corrige
        self.rates.clear()
