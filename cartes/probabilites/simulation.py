"""Répéter vraiment l'expérience, et tenir les comptes.

L'idée : un joueur, `moteur/rapide.py` ou à défaut `moteur/un_par_un.py`, fait un bloc d'essais et
rend leurs réponses. On n'en garde que les effectifs, et quelques points de la courbe.

L'invariant : après chaque bloc, les effectifs font ensemble le nombre d'essais `retenus`. La
mémoire ne dépend donc pas du nombre d'essais, et une interruption laisse des comptes justes.

>>> from cartes import Tirage
>>> simulation = Tirage("32", 1).simuler("roi", 1000, sachant="figure", graine=1)
>>> simulation.essais, 300 < simulation.retenus < 450, 0.25 < simulation.frequence < 0.42
(1000, True, True)
"""

from collections import Counter
from collections.abc import Callable
from importlib.util import find_spec
from math import inf
from typing import Any

from cartes.affichage.francais import accorder, ecrire_valeur, milliers, pourcent
from cartes.affichage.options import SANS_MATPLOTLIB, exiger
from cartes.affichage.page import Affichage, grille, paragraphe
from cartes.affichage.progression import Progression
from cartes.probabilites.evenements import Evenement, conditionner
from cartes.probabilites.experience import Experience
from cartes.probabilites.logique import Valeur, est_opaque
from cartes.probabilites.lois.distribution import exiger_des_nombres, ranger
from cartes.probabilites.lois.loi import Loi, tracer_des_barres
from cartes.probabilites.lois.variable import loi_de
from cartes.probabilites.moteur.limites import TropLong
from cartes.probabilites.moteur.un_par_un import UnParUn
from cartes.probabilites.question import Question, Traduction

ESPACEMENT = 16  # un point de la courbe suit le précédent d'un seizième
COLONNES_MAXI = 6


class Simulation:
    """Le résultat de `simuler`. Avec `sachant`, seuls comptent les essais `retenus`."""

    def __init__(
        self,
        experience: Experience,
        question: Question,
        sachant: Evenement | None,
        graine: int | None,
    ) -> None:
        self.essais = 0
        self.retenus = 0
        self._experience = experience
        self._question = question
        self._sachant = sachant
        self._effectifs: Counter[Any] = Counter()
        self._courbe: list[tuple[int, int]] = []  # (essais retenus, succès), de loin en loin
        self._prochain_point = 1 if isinstance(question, Evenement) else inf
        self.traduction = Traduction(experience)
        self._expression = question.traduire(self.traduction)
        self._condition = sachant is None or sachant.traduire(self.traduction)
        self._lent = UnParUn(experience, self.traduction.mesures, graine)
        self._joueur: Any = self._lent
        if not est_opaque(self._expression, self._condition) and find_spec("numpy"):
            from cartes.probabilites.moteur.rapide import joueur_rapide

            self._joueur = joueur_rapide(experience, self.traduction.mesures, graine) or self._lent

    def _lire(self, reponse: Any) -> Any:
        if isinstance(self._expression, Valeur) and reponse is not None:
            return self._expression.lire(reponse)
        return reponse

    def prolonger(self, essais: int, patience: float = 1) -> None:
        """Ajoute des essais. Au bout de `patience` secondes, on montre où l'on en est."""
        with Progression(essais, "essais", patience) as progression:
            try:
                for faits in range(0, essais, self._joueur.bloc):
                    progression.avancer(faits)
                    bloc = min(self._joueur.bloc, essais - faits)
                    reponses = self._joueur.jouer(bloc, self._expression, self._condition)
                    self._ajouter(bloc, reponses, self._joueur.compter)
            except KeyboardInterrupt:
                if not progression.ligne:
                    raise
                progression.conclure(
                    f"Simulation interrompue après {accorder(self.essais, 'essai')}."
                )

    def un_essai(self) -> tuple[list[int], list[int], Any]:
        """Ajoute un essai que l'on peut montrer : ses rangs, ses objets, et sa réponse."""
        rangs, tires = self._lent.tirer()
        reponse = self._lent.repondre(tires, self._expression, self._condition)
        self._ajouter(1, [] if reponse is None else [reponse], Counter)
        return rangs, tires, self._lire(reponse)

    def _ajouter(self, essais: int, reponses: Any, compter: Callable[[Any], Any]) -> None:
        """Tout se calcule sur des copies, que l'on n'adopte qu'à la fin."""
        effectifs = self._effectifs.copy()
        retenus = self.retenus
        prochain = self._prochain_point
        points = []
        while len(reponses):
            coupe = int(min(len(reponses), prochain - retenus))
            effectifs.update(compter(reponses[:coupe]))
            reponses = reponses[coupe:]
            retenus += coupe
            if retenus == prochain:
                points.append((retenus, effectifs[True]))
                prochain += 1 + prochain // ESPACEMENT
        self._effectifs = +effectifs  # sans les effectifs nuls
        self.retenus = retenus
        self.essais += essais
        self._prochain_point = prochain
        self._courbe += points

    @property
    def succes(self) -> int:
        """Le nombre d'essais où l'événement s'est réalisé."""
        return self._effectifs[True]

    @property
    def frequences(self) -> dict[Any, float]:
        """La fréquence de chaque valeur obtenue."""
        return {self._lire(v): n / self.retenus for v, n in ranger(self._effectifs).items()}

    @property
    def frequence(self) -> float:
        """La proportion des essais où l'événement s'est réalisé."""
        if not self._oui_ou_non():
            raise TypeError(f"« {self._titre()} » est une variable : lisez frequences, ou moyenne.")
        return self.succes / self.retenus

    @property
    def moyenne(self) -> float:
        """La moyenne des valeurs obtenues."""
        exiger_des_nombres(self._effectifs)
        return float(sum(self._lire(v) * n for v, n in self._effectifs.items()) / self.retenus)

    def trajectoire(self) -> list[tuple[int, float]]:
        """La fréquence au fil des essais."""
        points = dict([*self._courbe, (self.retenus, self.succes)])
        return [(n, succes / n) for n, succes in points.items() if n]

    def tracer(self, ax: Any = None) -> Any:
        """Pour un événement, sa fréquence qui se stabilise ; pour une variable, sa loi."""
        exiger("matplotlib", SANS_MATPLOTLIB)
        from cartes.affichage.figures import tracer_la_convergence

        try:
            loi: Loi | None = loi_de(self._experience, self._question, self._sachant)
        except TropLong:
            loi = None
        if not self._oui_ou_non():
            return tracer_des_barres(loi, self.frequences, self._titre(), ax)
        proba = None if loi is None else float(loi.get(True, 0))
        return tracer_la_convergence(self.trajectoire(), proba, self._titre(), ax)

    def _oui_ou_non(self) -> bool:
        return all(isinstance(valeur, bool) for valeur in self._effectifs)

    def _titre(self) -> str:
        return conditionner(self._experience, self._question, self._sachant)

    def _part(self, effectif: int) -> str:
        texte = pourcent(effectif / self.retenus)
        arrondi = 10_000 * effectif % self.retenus != 0
        return f"≈ {texte}" if arrondi else texte

    def _afficher(self) -> Affichage:
        base = accorder(self.essais, "essai")
        if self._sachant is not None:
            base = accorder(self.retenus, "essai retenu", "essais retenus")
            base += f" (sur {milliers(self.essais)})"
        if self._oui_ou_non():
            fois = f"{milliers(self.succes)} fois en {base}"
            return Affichage(f"« {self._titre()} » : {fois}, soit {self._part(self.succes)}.")
        lignes = [(self._titre(), "fréquence")]
        for reponse, effectif in ranger(self._effectifs).items():
            lignes.append((ecrire_valeur(self._lire(reponse)), self._part(effectif)))
        if len(self._effectifs) <= COLONNES_MAXI:
            lignes = list(zip(*lignes))
        table = grille(lignes)
        return Affichage(f"{table}\nEn {base}.", table.html, paragraphe(f"En {base}."))

    def __repr__(self) -> str:
        return str(self._afficher())

    def _repr_html_(self) -> str:
        return str(self._afficher().html)
