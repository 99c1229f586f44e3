"""Répéter un tirage, et tenir les comptes."""

from collections import Counter
from importlib.util import find_spec
from random import Random
from typing import Any

from cartes.affichage.francais import accorder, ecrire_valeur, milliers, pourcent
from cartes.affichage.options import SANS_MATPLOTLIB, exiger
from cartes.affichage.page import Affichage, grille, paragraphe
from cartes.affichage.progression import Progression
from cartes.probabilites.denombrement import TropLong
from cartes.probabilites.evenements import Evenement, Expression, Variable, conditionner
from cartes.probabilites.experience import Experience
from cartes.probabilites.loi import Loi, moyenne_ponderee, ranger, tracer_des_barres
from cartes.probabilites.mesures import Mesure, sans_fonction


class UrneLente:
    """Tire les mains une à une. Elle sert aux fonctions de la main, et quand numpy manque."""

    def __init__(self, tirage: Experience, mesures: list[Mesure], graine: int | None) -> None:
        self.tirage, self.mesures, self.hasard = tirage, mesures, Random(graine)
        self.bloc = 1 + 20_000 // tirage.nombre

    def jouer(self, essais: int, question: Expression, sachant: Evenement | None) -> list[Any]:
        """La valeur de la question, pour chaque essai où la condition se réalise."""
        valeurs = (self.evaluer(self.tirer(), question, sachant) for _ in range(essais))
        return [valeur for valeur in valeurs if valeur is not None]

    def tirer(self) -> list[int]:
        """Les places des cartes tirées."""
        choisir: Any = self.hasard.choices if self.tirage.remise else self.hasard.sample
        places = choisir(range(len(self.tirage.cartes)), k=self.tirage.nombre)
        return list(places) if self.tirage.ordre else sorted(places)

    def evaluer(self, places: list[int], question: Expression, sachant: Evenement | None) -> Any:
        """None si la condition ne se réalise pas."""
        main = [self.tirage.cartes[i] for i in places]
        releve = {mesure: mesure.relever(main) for mesure in self.mesures}
        return question.valeur(releve) if sachant is None or sachant.valeur(releve) else None

    compter = Counter


class Simulation:
    """Le résultat de `Tirage.simuler`. Avec `sachant`, seuls comptent les essais `retenus`."""

    def __init__(
        self,
        tirage: Experience,
        question: Expression,
        sachant: Evenement | None,
        graine: int | None,
    ) -> None:
        self.essais = self.retenus = 0
        self._tirage, self._question, self._sachant = tirage, question, sachant
        self._effectifs: Counter[Any] = Counter()
        self._courbe: list[tuple[int, int]] = []  # (essais retenus, succès), de loin en loin
        self._jalon = float("inf") if isinstance(question, Variable) else 1
        mesures = tirage.mesures(question, sachant)
        self._lente = UrneLente(tirage, mesures, graine)
        self._urne: Any = self._lente
        if (simples := sans_fonction(mesures)) is not None and find_spec("numpy"):
            from cartes.probabilites.rapide import Urne

            self._urne = Urne(tirage.cartes, tirage.nombre, tirage.remise, simples, graine)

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

    def un_essai(self) -> tuple[list[int], Any]:
        """Ajoute un essai que l'on peut montrer : les places des cartes tirées, et son issue."""
        places = self._lente.tirer()
        valeur = self._lente.evaluer(places, self._question, self._sachant)
        self._compter(1, [] if valeur is None else [valeur], Counter)
        return places, valeur

    def _ajouter(self, essais: int) -> None:
        valeurs = self._urne.jouer(essais, self._question, self._sachant)
        self._compter(essais, valeurs, self._urne.compter)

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
        return {valeur: n / self.retenus for valeur, n in ranger(self._effectifs).items()}

    @property
    def frequence(self) -> float:
        """La proportion des essais où l'événement s'est réalisé."""
        if not self._oui_ou_non():
            raise TypeError(
                f"« {self._question} » est une variable : lisez frequences, ou moyenne."
            )
        return self.succes / self.retenus

    @property
    def moyenne(self) -> float:
        """La moyenne des valeurs obtenues."""
        return float(moyenne_ponderee(self.frequences))

    def tracer(self, ax: Any = None) -> Any:
        """Pour un événement, sa fréquence qui se stabilise ; pour une variable, sa loi."""
        exiger("matplotlib", SANS_MATPLOTLIB)
        from cartes.affichage.figures import tracer_la_convergence

        try:
            loi: Loi | None = self._tirage.loi(self._question, sachant=self._sachant)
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
        return conditionner(self._question, self._sachant)

    def _afficher(self) -> Affichage:
        base = accorder(self.essais, "essai")
        if self._sachant is not None:
            base = accorder(self.retenus, "essai retenu", "essais retenus")
            base += f" (sur {milliers(self.essais)})"
        if self._oui_ou_non():
            fois = f"{milliers(self.succes)} fois en {base}"
            return Affichage(f"« {self._titre()} » : {fois}, soit {pourcent(self.frequence)}.")
        lignes = [(ecrire_valeur(valeur), pourcent(f)) for valeur, f in self.frequences.items()]
        table = grille([(self._titre(), "fréquence"), *lignes])
        return Affichage(f"{table}\nEn {base}.", table.html, paragraphe(f"En {base}."))

    def __repr__(self) -> str:
        return str(self._afficher())

    def _repr_html_(self) -> str:
        return str(self._afficher().html)
