"""Les réponses successives d'un élève, et le verdict de celle qui compte."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from cartes.enseignant.correction.copie import Cellule, Correction, Verdict
from cartes.enseignant.correction.rejeu.accidents import INTERROMPU, Accident
from cartes.execution.appel import CELLULE_OUBLIEE
from cartes.verification.catalogue import Exercice
from cartes.verification.correcteur import est_vierge, juger
from cartes.verification.verdict import A_REVOIR, NON_FAIT, Resultat

NOM_MANQUANT = (CELLULE_OUBLIEE, "erreur NameError")
Lieu = tuple[Cellule, range]


@dataclass
class Tentative:
    reponse: object  # ou l'accident qui l'a empêchée
    lieu: Lieu  # celui de son code
    donnee: Cellule  # celle qui l'a donnée
    # Fausse pour ce qui n'est sans doute pas une réponse : cela ne peut pas en effacer une.
    ferme: bool = True
    resultat: Resultat | None = None  # tel que les choses étaient alors


class Question:
    """`commencer` annonce une étape au surveillant, et dit s'il a déjà fallu l'y arrêter."""

    def __init__(self, exercice: Exercice, commencer: Callable[[str], Accident | None]) -> None:
        self.exercice, self.commencer = exercice, commencer
        self.tentatives: list[Tentative] = []

    def proposer(self, tentative: Tentative) -> None:
        reponse = tentative.reponse
        if not isinstance(reponse, Accident):
            if est_vierge(reponse):
                return
            tentative.ferme &= self.exercice.nature == "valeur" or callable(reponse)
        self.tentatives.append(tentative)

    def juger(self, tentative: Tentative, enquete: bool | None = None) -> Resultat:
        nom, reponse = self.exercice.nom, tentative.reponse
        if not isinstance(reponse, Accident):
            etape = f"pendant la vérification de `{nom}`, {tentative.lieu[0].lieu}"
            reponse = self.commencer(etape) or reponse
        if isinstance(reponse, Accident):
            return Resultat(nom, A_REVOIR, reponse.message, reponse.cause, reponse.ligne)
        return juger(self.exercice, reponse, enquete)

    def trancher(self) -> Resultat:
        """Juge la dernière tentative dans l'état présent du carnet, si ce n'est déjà fait."""
        if not self.tentatives:
            return Resultat(self.exercice.nom, NON_FAIT, "")
        derniere = self.tentatives[-1]
        if derniere.resultat is None:
            derniere.resultat = self.juger(derniere)
        return derniere.resultat

    def retenue(self, ordre_certain: bool) -> Tentative | None:
        """La dernière vraie réponse, sauf si un essai plus douteux a réussi depuis."""
        fermes = [rang for rang, tentative in enumerate(self.tentatives) if tentative.ferme]
        en_lice = self.tentatives[fermes[-1] if fermes and ordre_certain else 0 :]
        reussies = [tentative for tentative in en_lice if tentative.resultat]
        defaut = [self.tentatives[fermes[-1]]] if fermes else self.tentatives
        return next(reversed(reussies or defaut), None)


class Jury:
    """Conclut, une fois tout le carnet exécuté."""

    def __init__(self, espace: dict[str, Any], correction: Correction) -> None:
        self.espace, self.correction = espace, correction
        self.rates: list[Exercice] = []

    def conclure(self, questions: list[Question], ordre_certain: bool) -> None:
        retenues = [question.retenue(ordre_certain) for question in questions]
        for question, tentative in zip(questions, retenues):
            if tentative and not isinstance(tentative.reponse, Accident):
                self.espace[question.exercice.nom] = tentative.reponse
        for question, tentative in zip(questions, retenues):
            verdict = Verdict(Resultat(question.exercice.nom, NON_FAIT, ""))
            if tentative:
                resultat = tentative.resultat or self.rejuger(question, tentative)
                verdict = Verdict(resultat, *tentative.lieu, tentative.donnee)
            self.correction.verdicts[question.exercice.nom] = verdict
            if not verdict.resultat:
                self.rates.append(question.exercice)
                self.remarquer(question, verdict.resultat)
            elif not ordre_certain and tentative is not question.retenue(True):
                self.correction.remarques.append(
                    f"`{question.exercice.nom}` : on ne sait pas quel essai est le dernier. "
                    f"Celui qui réussit est retenu, {verdict.cellule.lieu}."
                )

    def remarquer(self, question: Question, echec: Resultat) -> None:
        remarques = self.correction.remarques
        if echec.cause == INTERROMPU and echec.message not in remarques:
            remarques.append(echec.message)
        for juste in [tentative for tentative in question.tentatives if tentative.resultat][-1:]:
            remarques.append(
                f"`{echec.nom}` : un autre essai était juste, {juste.lieu[0].lieu}. D'après les "
                "numéros des cellules il est plus ancien, sauf si le noyau a redémarré entre-temps."
            )

    def rejuger(self, question: Question, tentative: Tentative) -> Resultat:
        """Ce qui lui manquait a pu venir plus tard ; et une erreur ne se paie qu'une fois."""
        alors = tentative.resultat
        if self.rates and (juste := question.juger(tentative)):
            return juste
        while self.rates:
            rate = self.rates.pop(0)
            fausse, alors = self.espace.get(rate.nom), None
            self.espace[rate.nom] = rate.secours(fausse) if rate.secours else rate.corrige
        final = question.juger(tentative, enquete=False)
        if final or alors is None or alors.cause in NOM_MANQUANT:
            return final
        # Si la suite du carnet a changé l'erreur, la bonne explication est la première.
        return final if final.message.startswith(alors.message.partition(". ")[0]) else alors
