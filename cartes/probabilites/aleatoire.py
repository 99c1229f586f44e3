"""Tout ce que l'on peut demander à une expérience aléatoire."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any

from cartes.affichage.arbres import ArbreDessine
from cartes.affichage.calcul import Calcul
from cartes.affichage.francais import exiger_entier, milliers
from cartes.affichage.page import Affichage
from cartes.probabilites.ecriture import FRACTION_MOYENNE, Ecriture
from cartes.probabilites.evenements import Evenement, en_evenement, en_question
from cartes.probabilites.experience import Experience
from cartes.probabilites.lois.loi import Loi
from cartes.probabilites.lois.variable import loi_de
from cartes.probabilites.moteur.exact import poids_retenus, proba_de
from cartes.probabilites.moteur.limites import TropLong
from cartes.probabilites.question import Question
from cartes.probabilites.redaction.arbres import Presentation, arbre_d_evenements, arbre_des_tirages
from cartes.probabilites.redaction.calcul import rediger_le_calcul, rediger_le_denombrement
from cartes.probabilites.redaction.independance import Independance, etudier_l_independance
from cartes.probabilites.redaction.tableaux import (
    est_fait_de_couples,
    tableau_croise,
    tableau_des_couples,
    tableau_des_issues,
)
from cartes.probabilites.simulation import Simulation
from cartes.probabilites.variables import somme

PREMIERS_ESSAIS = 2**16


def en_condition(sachant: Any) -> Evenement | None:
    return None if sachant is None else en_evenement(sachant)


class Aleatoire:
    """Ce que `Tirage` et `Arbre` ont en commun."""

    experience: Experience

    def proba(self, evenement: Any, *, sachant: Any = None) -> Fraction:
        """La probabilité exacte de l'événement."""
        return proba_de(self.experience, en_evenement(evenement), en_condition(sachant))

    def loi(self, variable: Any, *, sachant: Any = None) -> Loi:
        """Les valeurs que peut prendre la variable, avec leurs probabilités exactes."""
        return loi_de(self.experience, en_question(variable), en_condition(sachant))

    def compter(self, evenement: Any = None) -> int:
        """Le nombre d'issues, ou de celles qui réalisent l'événement."""
        issues = self.experience.issues()
        if issues is None:
            raise ValueError(
                "Ces issues ne sont pas équiprobables : demandez plutôt proba. Pour compter, "
                "donnez des effectifs et, avec remise, gardez l'ordre."
            )
        if evenement is None:
            return issues
        return int(issues * self.proba(evenement))

    def denombrer(self, evenement: Any = None) -> Calcul:
        """Le calcul de ce que renvoie `compter`, rédigé comme au tableau."""
        self.compter()  # il refuse des issues qui ne sont pas équiprobables
        return rediger_le_denombrement(self.experience, en_condition(evenement))

    def independants(self, a: Any, b: Any, *, decimales: int | None = None) -> Independance:
        """Vrai ou faux, avec le calcul qui le prouve."""
        ecriture = Ecriture(self.experience.virgule, decimales)
        return etudier_l_independance(self.experience, en_evenement(a), en_evenement(b), ecriture)

    def simuler(
        self,
        question: Any,
        essais: float = 100_000,
        *,
        sachant: Any = None,
        graine: int | None = None,
    ) -> Simulation:
        """Fait vraiment l'expérience, `essais` fois. La même graine donne le même résultat."""
        if isinstance(essais, float) and essais.is_integer():  # 1e6, par exemple
            essais = int(essais)
        essais = exiger_entier(essais, "Le nombre d'essais", 1)
        if graine is not None:
            graine = exiger_entier(graine, "La graine")
        condition = en_condition(sachant)
        simulation = Simulation(self.experience, en_question(question), condition, graine)
        if condition is not None:
            simulation.prolonger(min(essais, PREMIERS_ESSAIS))
            if not simulation.retenus:
                with suppress(TropLong):  # inutile d'insister si la condition est impossible
                    proba_de(self.experience, condition, condition)
        simulation.prolonger(essais - simulation.essais)
        if simulation.traduction.texte_suspect():
            with suppress(TropLong):  # le calcul exact dira si c'est seulement rare
                poids_retenus(self.experience, en_question(question), condition)
        if condition is not None and not simulation.retenus:
            raise ValueError(
                f"La condition « {condition.dire(self.experience).texte} » ne s'est pas réalisée "
                f"une fois sur {milliers(essais)} : "
                "elle est impossible, ou assez rare pour demander plus d'essais."
            )
        return simulation

    def calcul(
        self, evenement: Any, *, sachant: Any = None, decimales: int | None = None
    ) -> Calcul:
        """Le calcul de la probabilité, rédigé comme au tableau."""
        ecriture = Ecriture(self.experience.virgule, decimales)
        return rediger_le_calcul(
            self.experience, en_evenement(evenement), en_condition(sachant), ecriture
        )

    def arbre(
        self,
        premier: Any = None,
        second: Any = None,
        *,
        a_completer: bool = False,
        decimales: int | None = None,
        chemin: Sequence[object] | None = None,
    ) -> ArbreDessine:
        """L'arbre pondéré : de toutes les issues, d'un mot, ou de deux événements.

        Un `chemin`, donné par les noms de ses branches, y est éclairé.
        """
        presentation = Presentation(a_completer, chemin)
        ecriture = Ecriture(self.experience.virgule, decimales, FRACTION_MOYENNE)
        if second is not None:
            a = en_evenement(premier)
            b = en_evenement(second)
            return arbre_d_evenements(self.experience, a, b, ecriture, presentation)
        if isinstance(premier, Question):
            raise TypeError('Donnez un mot, comme arbre("as"), ou deux événements : arbre(a, b).')
        return arbre_des_tirages(self.experience, premier, ecriture, presentation)

    def tableau(self, a: Any = None, b: Any = None, *, decimales: int | None = None) -> Affichage:
        """Le tableau croisé de deux événements, de deux listes de mots, ou d'une urne de couples.

        Pour deux tirages, c'est la valeur d'une variable dans chaque issue.
        """
        experience = self.experience
        ecriture = Ecriture(experience.virgule, decimales)
        if b is not None:
            return tableau_croise(experience, a, b, ecriture)
        if a is not None:
            return tableau_des_issues(experience, en_question(a))
        if experience.nombre == 1 and est_fait_de_couples(experience):
            return tableau_des_couples(experience, ecriture)
        if all(isinstance(objet, str) for objet in experience.objets):
            raise TypeError("Dites ce qu'il faut croiser : tableau(a, b), ou tableau(variable).")
        return tableau_des_issues(experience, somme())

    def __repr__(self) -> str:
        return str(self.experience)
