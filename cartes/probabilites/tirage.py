"""Une expérience aléatoire : tirer des cartes d'un paquet."""

from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction

from cartes.affichage.francais import exiger_entier, milliers
from cartes.affichage.page import Affichage
from cartes.carte import Carte
from cartes.paquet import Paquet
from cartes.probabilites.calcul import rediger_le_calcul
from cartes.probabilites.denombrement import TropLong
from cartes.probabilites.essais import Simulation
from cartes.probabilites.evenements import (
    Evenement,
    Expression,
    Question,
    en_evenement,
    en_expression,
)
from cartes.probabilites.experience import Experience
from cartes.probabilites.figures import arbre_d_evenements, arbre_des_cartes, tableau_croise
from cartes.probabilites.loi import Loi
from cartes.probabilites.mesures import sans_fonction
from cartes.probabilites.mots import Mot, lire_critere


class Tirage:
    """On tire des cartes d'un paquet bien mélangé, l'une après l'autre.

    `ordre=False` annonce que l'ordre ne compte pas : les probabilités sont les mêmes, mais une
    fonction de la main a bien moins de mains à voir.

    >>> from cartes import nombre_de
    >>> Tirage("32", 2).proba(nombre_de("as") == 2)
    Fraction(3, 248)
    """

    def __init__(
        self,
        paquet: str | int | Iterable[Carte],
        nombre: int,
        remise: bool = False,
        ordre: bool = True,
    ) -> None:
        cartes = Paquet.complet(paquet) if isinstance(paquet, (str, int)) else Paquet(paquet)
        nombre = exiger_entier(nombre, "Le nombre de cartes à tirer", 1, 100_000)
        if remise not in (True, False) or ordre not in (True, False):
            raise TypeError("remise et ordre valent True ou False, sans guillemets.")
        if not cartes:
            raise ValueError("Le paquet est vide : ajoutez-lui des cartes.")
        if nombre > len(cartes) and not remise:
            raise ValueError(
                f"Impossible de tirer {nombre} cartes sans remise : le paquet en a "
                f"{len(cartes)}. Tirez-en moins, ou tirez avec remise."
            )
        self.experience = Experience(tuple(cartes), nombre, remise, ordre)

    def proba(self, evenement: Question, *, sachant: Question | None = None) -> Fraction:
        """La probabilité exacte de l'événement."""
        return self.experience.proba(en_evenement(evenement), en_condition(sachant))

    def loi(self, variable: Question, *, sachant: Question | None = None) -> Loi:
        """Les valeurs que peut prendre la variable, avec leurs probabilités exactes."""
        return self.experience.loi(en_expression(variable), en_condition(sachant))

    def simuler(
        self,
        question: Question,
        essais: float = 100_000,
        *,
        sachant: Question | None = None,
        graine: int | None = None,
    ) -> Simulation:
        """Fait vraiment le tirage, `essais` fois. La même graine donne le même résultat."""
        if isinstance(essais, float) and essais.is_integer():  # 1e6, par exemple
            essais = int(essais)
        essais = exiger_entier(essais, "Le nombre d'essais", 1)
        graine = None if graine is None else exiger_entier(graine, "La graine")
        condition = en_condition(sachant)
        if condition is not None and sans_fonction(condition.mesures):
            with suppress(TropLong):  # une condition impossible est refusée tout de suite
                self.experience.loi(condition, condition)
        simulation = Simulation(self.experience, en_expression(question), condition, graine)
        simulation.prolonger(essais)
        if not simulation.retenus:
            raise ValueError(
                f"La condition « {condition} » ne s'est pas réalisée "
                f"une fois sur {milliers(essais)} : "
                "elle est impossible, ou assez rare pour demander plus d'essais."
            )
        return simulation

    def calcul(self, evenement: Question, *, sachant: Question | None = None) -> Affichage:
        """Le calcul de la probabilité, rédigé comme au tableau."""
        return rediger_le_calcul(self.experience, en_evenement(evenement), en_condition(sachant))

    def arbre(self, premier: Mot | Question, second: Question | None = None) -> Affichage:
        """L'arbre pondéré : carte après carte pour un mot, ou bien celui de deux événements."""
        if second is not None:
            return arbre_d_evenements(self.experience, en_evenement(premier), en_evenement(second))
        if isinstance(premier, Expression):
            raise TypeError('Donnez un mot, comme arbre("as"), ou deux événements : arbre(a, b).')
        return arbre_des_cartes(self.experience, lire_critere(premier))  # type: ignore[arg-type]

    def tableau(self, a: Question, b: Question) -> Affichage:
        """Le tableau croisé de deux événements."""
        return tableau_croise(self.experience, en_evenement(a), en_evenement(b))

    def __repr__(self) -> str:
        return str(self.experience)


def en_condition(sachant: Question | None) -> Evenement | None:
    return None if sachant is None else en_evenement(sachant)
