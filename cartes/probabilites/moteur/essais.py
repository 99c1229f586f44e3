"""Répéter un tirage, et tenir les comptes."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from importlib.util import find_spec
from itertools import accumulate
from random import Random
from typing import Any

from cartes.affichage.francais import accorder, ecrire_valeur, milliers, pourcent
from cartes.affichage.options import SANS_MATPLOTLIB, exiger
from cartes.affichage.page import Affichage, grille, paragraphe
from cartes.affichage.progression import Progression
from cartes.probabilites.evenements import Evenement, Lecture, Question, conditionner
from cartes.probabilites.experience import DansUneUrne, Experience
from cartes.probabilites.logique import Formule, Mesure, Valeur, est_opaque, evaluer
from cartes.probabilites.loi import Loi, exiger_des_nombres, ranger, tracer_des_barres
from cartes.probabilites.moteur.denombrement import TropLong
from cartes.probabilites.moteur.exact import loi_de


class UnParUn:
    """Fait les essais un à un. Il le faut pour une fonction du tirage, et quand numpy manque."""

    def __init__(
        self, experience: Experience, mesures: Sequence[Mesure], graine: int | None
    ) -> None:
        self.experience, self.mesures, self.hasard = experience, mesures, Random(graine)
        self.bloc = 1 + 20_000 // experience.nombre
        self.cumuls = list(accumulate(getattr(experience, "effectifs", ())))

    def tirer(self) -> tuple[list[int], list[int]]:
        """Le rang de chaque objet tiré parmi tous ceux de son urne, puis son numéro."""
        experience, n = self.experience, self.experience.nombre
        if isinstance(experience, DansUneUrne):
            if experience.remise:
                rangs = [self.hasard.randrange(experience.taille) for _ in range(n)]
            else:
                rangs = self.hasard.sample(range(experience.taille), n)
            return rangs, [bisect(self.cumuls, rang) for rang in rangs]
        rangs, tires = [], list[int]()
        for _ in range(n):
            loterie = experience.loterie(tires)
            cumuls = list(accumulate(loterie.values()))
            rangs.append(self.hasard.randrange(cumuls[-1]))
            tires.append(list(loterie)[bisect(cumuls, rangs[-1])])
        return rangs, tires

    def repondre(self, tires: Sequence[int], question: Formule, sachant: Formule) -> Any:
        """None si la condition ne se réalise pas ; pour une variable, sa mesure."""
        releve = [mesure.relever(tires) for mesure in self.mesures]
        if not evaluer(sachant, releve, tires):
            return None
        return (
            releve[question.mesure]
            if isinstance(question, Valeur)
            else evaluer(question, releve, tires)
        )

    def jouer(self, essais: int, question: Formule, sachant: Formule) -> list[Any]:
        """La réponse de chaque essai où la condition se réalise."""
        reponses = (self.repondre(self.tirer()[1], question, sachant) for _ in range(essais))
        return [reponse for reponse in reponses if reponse is not None]

    compter = Counter


class Simulation:
    """Le résultat de `simuler`. Avec `sachant`, seuls comptent les essais `retenus`."""

    def __init__(
        self,
        experience: Experience,
        question: Question,
        sachant: Evenement | None,
        graine: int | None,
    ) -> None:
        self.essais = self.retenus = 0
        self._experience, self._question, self._sachant = experience, question, sachant
        self._effectifs: Counter[Any] = Counter()
        self._courbe: list[tuple[int, int]] = []  # (essais retenus, succès), de loin en loin
        self._jalon = 1 if isinstance(question, Evenement) else float("inf")
        self.lecture = lecture = Lecture(experience)
        self._formules = question.traduire(lecture), sachant is None or sachant.traduire(lecture)
        self._lent = UnParUn(experience, lecture.mesures, graine)
        self._urne: Any = self._lent
        if not est_opaque(*self._formules) and find_spec("numpy"):
            from cartes.probabilites.moteur.rapide import hasard_rapide

            self._urne = hasard_rapide(experience, lecture.mesures, graine) or self._lent

    def _lire(self, reponse: Any) -> Any:
        formule = self._formules[0]
        return (
            formule.lire(reponse)
            if isinstance(formule, Valeur) and reponse is not None
            else reponse
        )

    def prolonger(self, essais: int, patience: float = 1) -> None:
        """Ajoute des essais, bloc par bloc : la mémoire ne dépend pas de leur nombre."""
        with Progression(essais, "essais", patience) as progression:
            try:
                for faits in range(0, essais, self._urne.bloc):
                    progression.avancer(faits)
                    self._ajouter(min(self._urne.bloc, essais - faits))
            except KeyboardInterrupt:
                if not progression.ligne:
                    raise
                progression.conclure(
                    f"Simulation interrompue après {accorder(self.essais, 'essai')}."
                )

    def un_essai(self) -> tuple[list[int], list[int], Any]:
        """Ajoute un essai que l'on peut montrer : ses rangs, ses objets, et sa réponse."""
        rangs, tires = self._lent.tirer()
        reponse = self._lent.repondre(tires, *self._formules)
        self._compter(1, [] if reponse is None else [reponse], Counter)
        return rangs, tires, self._lire(reponse)

    def _ajouter(self, essais: int) -> None:
        self._compter(essais, self._urne.jouer(essais, *self._formules), self._urne.compter)

    def _compter(self, essais: int, valeurs: Any, compter: Any) -> None:
        # On ne change les comptes qu'à la fin : une interruption ne les laisse pas à moitié faits.
        effectifs, retenus, jalon, points = dict(self._effectifs), self.retenus, self._jalon, []
        while len(valeurs):
            coupe = int(min(len(valeurs), jalon - retenus))
            for valeur, nombre in compter(valeurs[:coupe]).items():
                effectifs[valeur] = effectifs.get(valeur, 0) + nombre
            valeurs, retenus = valeurs[coupe:], retenus + coupe
            if retenus == jalon:
                points.append((retenus, effectifs.get(True, 0)))
                jalon += 1 + jalon // 16
        self._effectifs, self.retenus, self._jalon = +Counter(effectifs), retenus, jalon
        self.essais += essais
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

    def trajectoire(self) -> list[tuple[int, float]]:
        """La fréquence au fil des essais."""
        points = dict([*self._courbe, (self.retenus, self.succes)])
        return [(n, succes / n) for n, succes in points.items() if n]

    def _titre(self) -> str:
        return conditionner(self._experience, self._question, self._sachant)

    def _part(self, effectif: int) -> str:
        juste = 10_000 * effectif % self.retenus == 0
        return f"{'' if juste else '≈ '}{pourcent(effectif / self.retenus)}"

    def _afficher(self) -> Affichage:
        base = accorder(self.essais, "essai")
        if self._sachant is not None:
            base = accorder(self.retenus, "essai retenu", "essais retenus")
            base += f" (sur {milliers(self.essais)})"
        if self._oui_ou_non():
            fois = f"{milliers(self.succes)} fois en {base}"
            return Affichage(f"« {self._titre()} » : {fois}, soit {self._part(self.succes)}.")
        lignes = [
            (ecrire_valeur(valeur), self._part(round(f * self.retenus)))
            for valeur, f in self.frequences.items()
        ]
        colonnes = [(self._titre(), "fréquence"), *lignes]
        table = grille(list(zip(*colonnes)) if len(lignes) <= 6 else colonnes)
        return Affichage(f"{table}\nEn {base}.", table.html, paragraphe(f"En {base}."))

    def __repr__(self) -> str:
        return str(self._afficher())

    def _repr_html_(self) -> str:
        return str(self._afficher().html)
