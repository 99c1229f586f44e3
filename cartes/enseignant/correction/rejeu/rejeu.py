"""Rejouer une copie comme son noyau l'a vécue, en notant chaque réponse au passage."""

import ast
import builtins
import itertools
import random
import re
from types import FunctionType
from typing import Protocol

import cartes
from cartes.carnet import historique as cellules
from cartes.enseignant.correction.copie import Cellule, Correction
from cartes.enseignant.correction.rejeu.accidents import Accident, decrire
from cartes.enseignant.correction.rejeu.flux import Flux, crees, lus, modifies
from cartes.enseignant.correction.rejeu.noyau import Lancer, Noyau
from cartes.enseignant.correction.rejeu.ordre import Ordre
from cartes.enseignant.correction.rejeu.tentatives import Jury, Lieu, Question, Tentative
from cartes.execution.memoire import ABSENT, remplacer
from cartes.verification import correcteur
from cartes.verification.catalogue import Exercice
from cartes.verification.verdict import REUSSI, Resultat

FOURNIS = ["COULEURS", "HAUTEURS", "VALEURS", "Carte", "Nim", "Paquet"]
FOURNIS += ["avancement", "essayer", "indice", "solution", "verifier"]
DEBUT_DE_BLOC = r"(?m)^(?=(?:def|class|from|import)\s|\w+\s*[=(])"


class Temoin(Protocol):
    def commencer(self, etape: str, suspecte: bool = False) -> Accident | None:
        """Annonce une étape, et dit s'il a déjà fallu arrêter le processus à cet endroit."""

    def saturer(self) -> None:
        """La mémoire est pleine : mieux vaut tout recommencer, sans cette étape."""


class Atelier:
    def __init__(
        self, noyau: Noyau, exercices: list[Exercice], copie: list[Cellule], temoin: Temoin
    ) -> None:
        self.noyau, self.temoin, self.espace = noyau, temoin, noyau.user_ns
        self.questions = {e.nom: Question(e, temoin.commencer) for e in exercices}
        self.ordre, self.flux, self.correction = Ordre(copie, noyau.lire), Flux(), Correction()
        self.lieux: dict[str, Lieu] = {}  # où chaque nom a été créé
        self.cellule, self.instruction = Cellule(""), ast.stmt()
        self.accident: Accident | None = None  # le premier de cette cellule
        self.en_avance = False  # la cellule reviendra à son tour : ses réponses attendent
        # Ce que fournit la fiche reste là, même si l'élève a effacé la cellule des imports.
        self.espace |= {nom: getattr(cartes, nom) for nom in FOURNIS if nom not in self.questions}
        self.espace |= {"random": random, "itertools": itertools}
        noyau.encadrer = self.encadrer

    def corriger(self) -> Correction:
        random.seed(0)
        with remplacer(correcteur, "conclure", self.verifier):
            while self.ordre.restantes:
                self.executer(self.ordre.restantes.pop(0))
        del self.correction.remarques[3:]
        Jury(self.espace, self.correction).conclure([*self.questions.values()], self.ordre.certain)
        return self.correction

    def executer(self, cellule: Cellule) -> None:
        """Une faute de syntaxe ne coûte que la définition où elle se trouve."""
        code, debut = self.noyau.lire(cellule.source), 1
        if isinstance(code, ast.Module) and self.ordre.connu:
            self.anticiper(code, cellule)
        self.cellule, self.accident, self.noyau.compteur = cellule, None, cellule.compteur
        for bloc in (
            [cellule.source]
            if isinstance(code, ast.Module)
            else re.split(DEBUT_DE_BLOC, cellule.source)
        ):
            if erreur := self.noyau.run_cell("\n" * (debut - 1) + bloc).error_before_exec:
                accident = self.signaler(decrire(erreur, cellule, debut))
                for nom in cellules.Cellule(bloc).noms():
                    self.flux.inachevees[nom] = accident
                    self.lieux[nom] = cellule, range(debut, debut + bloc.rstrip().count("\n") + 1)
                    self.proposer(nom, accident, self.lieux[nom])
            debut += bloc.count("\n")
        for question in self.questions.values():
            question.trancher()
        if cellule.erreur and not cellule.interrompue:
            self.flux.absoudre(self.accident, sauf=self.questions)  # l'élève a eu les mêmes valeurs

    def anticiper(self, code: ast.Module, cellule: Cellule) -> None:
        for nom in sorted(self.flux.prealables(code) - vars(builtins).keys()):
            if nom not in self.espace and (source := self.ordre.avancer(nom, cellule)):
                with remplacer(self, "en_avance", True):
                    self.executer(source)

    def signaler(self, accident: Accident) -> Accident:
        consequence = accident.cause == "erreur NameError" and self.correction.remarques
        if not (self.en_avance or consequence or self.ordre.est_oubliee(self.cellule)):
            self.correction.remarques.append(accident.message)
        self.accident = self.accident or accident
        return accident

    async def encadrer(self, instruction: ast.stmt, lancer: Lancer) -> None:
        """Après une erreur, la cellule continue : une réponse juste peut se trouver plus bas."""
        self.instruction, cellule = instruction, self.cellule
        nouveaux, touches = crees(instruction), modifies(instruction)
        if self.accident and cellule.erreur and (touches & self.espace.keys()) - {*self.questions}:
            return  # le noyau de l'élève n'est pas allé jusque-là : on n'écrase rien
        avant = {nom: self.espace.get(nom, ABSENT) for nom in self.questions}
        suspecte = cellule.interrompue or self.ordre.est_oubliee(cellule)
        accident = self.temoin.commencer(f"{cellule.lieu}, ligne {instruction.lineno}", suspecte)
        if not accident and (erreur := await lancer()):
            if isinstance(erreur, MemoryError):
                self.temoin.saturer()
            accident = decrire(erreur, cellule, instruction.lineno)
        self.flux.noter(instruction, accident and self.signaler(accident))
        nouveaux |= {nom for nom in avant if self.espace.get(nom, ABSENT) is not avant[nom]}
        self.lieux |= dict.fromkeys(nouveaux, self.ici())
        for nom in self.questions:
            if nom in nouveaux | touches:
                self.definir(nom, nom in nouveaux)
        if accident and accident is not self.accident:  # `verifier` n'a pas trouvé sa réponse
            for nom in self.verifications():
                self.proposer(nom, self.accident, self.ici())

    def ici(self) -> Lieu:
        return self.cellule, range(self.instruction.lineno, (self.instruction.end_lineno or 0) + 1)

    def verifications(self) -> dict[str, str]:
        return cellules.Cellule(ast.unparse(self.instruction)).verifications()

    def definir(self, nom: str, en_entier: bool) -> None:
        """Un import, une retouche ou `f = f(jeu)` ne sont pas de nouvelles réponses."""
        instruction = self.instruction
        reponse = self.flux.origine({nom}) or self.espace.get(nom, ABSENT)
        importee = isinstance(instruction, ast.ImportFrom)
        par_l_etoile = (
            importee and nom not in crees(instruction) and reponse is getattr(cartes, nom, None)
        )
        if reponse is ABSENT or par_l_etoile:
            return
        recyclee = not isinstance(instruction, (ast.FunctionDef, ast.ClassDef)) and nom in lus(
            instruction
        )
        self.proposer(
            nom,
            reponse,
            self.lieux.get(nom, self.ici()),
            en_entier and not importee and not recyclee,
        )
        if not re.search(rf"verifier\(.{nom}\b", self.cellule.source):
            self.questions[nom].trancher()

    def proposer(self, nom: str, reponse: object, lieu: Lieu, ferme: bool = True) -> None:
        if nom in self.questions and not self.en_avance:
            ferme = ferme and not self.ordre.est_oubliee(self.cellule)
            if isinstance(reponse, FunctionType):  # melanger = melange_naif
                lieu = self.lieux.get(reponse.__name__, lieu)
            self.questions[nom].proposer(Tentative(reponse, lieu, self.cellule, ferme))

    def verifier(self, exercice: Exercice, reponse: object) -> Resultat:
        """Prend la place du vrai verdict : c'est ici que l'élève donne sa réponse."""
        if exercice.nom not in self.questions or self.en_avance:
            return Resultat(exercice.nom, REUSSI, "")
        variable = self.verifications().get(exercice.nom, exercice.nom)
        lues = (
            self.flux.suivre(lus, self.instruction) if exercice.nature == "valeur" else {variable}
        )
        self.proposer(
            exercice.nom, self.flux.origine(lues) or reponse, self.lieux.get(variable, self.ici())
        )
        return self.questions[exercice.nom].trancher()
