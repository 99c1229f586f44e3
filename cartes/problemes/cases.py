"""Une réponse est faite de cases : une seule pour un nombre, une par poids ou par probabilité."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from string import ascii_lowercase
from typing import Any

from cartes.affichage.arbres import ArbreDessine
from cartes.affichage.calcul import Calcul, rediger
from cartes.affichage.francais import accorder, ecrire_valeur, enumerer
from cartes.carnet.blancs import est_vierge
from cartes.execution.appel import Echec, Executeur
from cartes.probabilites.ecriture import Ecriture
from cartes.probabilites.evenements import Evenement, Fonction, en_evenement
from cartes.probabilites.lois.loi import Loi
from cartes.probabilites.moteur.exact import proba_de
from cartes.probabilites.origine import Origine
from cartes.probabilites.redaction.calcul import rediger_le_calcul
from cartes.probabilites.variables import FonctionNommee, nommer
from cartes.verification.catalogue import Verificateur
from cartes.verification.nombres import VerificateurDeNombre
from cartes.verification.verdict import A_REVOIR, NON_FAIT, REUSSI, Resultat

CASES_MAXI = 14  # les branches de trois tirages à deux issues


@dataclass
class CaseDeReponse:
    lettre: str
    cle: Any  # une valeur de la loi, ou les noms qui mènent à une branche ; None pour un nombre
    titre: str  # « P(X = 2) », « rouge → verte »
    reponse: object  # un calcul rédigé, ou un simple nombre
    decimales: int | None

    @cached_property
    def verificateur(self) -> VerificateurDeNombre:
        return VerificateurDeNombre(self.titre, self.reponse, {}, self.decimales)

    @property
    def valeur(self) -> Fraction:
        return self.verificateur.exacte

    def juger(self, reponse: object) -> Resultat:
        if est_vierge(reponse):
            return Resultat(self.titre, NON_FAIT, "Cette case est vide.")
        try:
            self.verificateur.eprouver(reponse, None)
        except Echec as echec:
            return Resultat(self.titre, A_REVOIR, echec.message, echec.cause)
        return Resultat(self.titre, REUSSI, self.verificateur.feliciter(reponse))


def calcul_d_une_valeur(loi: Loi, valeur: Any) -> Calcul:
    if loi.origine is None:
        return rediger(loi[valeur], [])
    _, experience, question, sachant = loi.origine
    variable = question.evenement if isinstance(question, FonctionNommee) else question
    if isinstance(variable, Fonction):
        evenement = nommer(loi.lettre, variable.fonction) == valeur
    elif isinstance(variable, Evenement):
        evenement = variable if valeur else ~variable
    else:
        evenement = nommer(loi.lettre, variable) == valeur
    return rediger_le_calcul(experience, evenement, sachant, Ecriture(experience.virgule))


def calcul_d_une_branche(origine: Any) -> Calcul:
    assert isinstance(origine, Origine)
    proba = proba_de(origine.experience, en_evenement(origine.question), origine.sachant)
    return rediger(proba, [], origine)


def cases_de(nom: str, reponse: object, decimales: int | None) -> list[CaseDeReponse]:
    """Les branches d'un arbre se suivent niveau par niveau, de haut en bas."""
    if not isinstance(reponse, (Loi, ArbreDessine)):
        return [CaseDeReponse("", None, nom, reponse, decimales)]
    cles = list(reponse) if isinstance(reponse, Loi) else sorted(reponse.origines, key=len)
    if len(cles) > CASES_MAXI:
        raise ValueError(f"il y aurait {len(cles)} cases à remplir, pour {CASES_MAXI} au plus")
    cases = []
    for lettre, cle in zip(ascii_lowercase, cles):
        if isinstance(reponse, Loi):
            titre = f"P({reponse.lettre} = {ecrire_valeur(cle)})"
            calcul = calcul_d_une_valeur(reponse, cle)
        else:
            titre = " → ".join(cle)
            calcul = calcul_d_une_branche(reponse.origines[cle])
        cases.append(CaseDeReponse(lettre, cle, titre, calcul, decimales))
    return cases


class VerificateurDeCases(Verificateur):
    """Dans un carnet, on répond par une liste, ou par un dictionnaire."""

    def __init__(self, cases: Sequence[CaseDeReponse]) -> None:
        super().__init__(self.eprouver)
        self.cases = cases

    def lire(self, reponse: object) -> list[object]:
        cases = self.cases
        if isinstance(reponse, Mapping):
            for cles in ([case.lettre for case in cases], [case.cle for case in cases]):
                if set(cles) == set(reponse):
                    return [reponse[cle] for cle in cles]
        elif isinstance(reponse, (list, tuple)) and len(reponse) == len(cases):
            return list(reponse)
        lettres = ", ".join(case.lettre for case in cases)
        raise Echec(
            f"Répondez par une liste de {len(cases)} nombres, un par case : `[{lettres}]`. "
            'Un nombre à virgule s\'y écrit entre guillemets, comme `"0,25"`.',
            "réponse illisible",
        )

    def eprouver(self, reponse: Any, executeur: Executeur) -> None:
        verdicts = [(case, case.juger(un)) for case, un in zip(self.cases, self.lire(reponse))]
        fausses = [(case, verdict) for case, verdict in verdicts if not verdict]
        if not fausses:
            return
        justes = accorder(len(verdicts) - len(fausses), "case juste", "cases justes")
        a_revoir = enumerer(case.lettre for case, _ in fausses)
        case, verdict = fausses[0]
        bilan = f"{justes} sur {len(verdicts)} ; à revoir : {a_revoir}."
        raise Echec(f"{bilan}\nCase {case.lettre}, {case.titre}. {verdict.message}", verdict.cause)
