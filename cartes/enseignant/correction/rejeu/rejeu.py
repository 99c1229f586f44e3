"""Rejouer une copie comme son noyau l'a vécue, en notant chaque réponse au passage.

Une réponse est un appel à `verifier`, ou la simple définition du nom d'une question. Le rejeu ne
fait que les proposer : c'est tentatives.py qui choisit celle qui compte.
"""

import ast
import builtins
import itertools
import random
import re
from types import FunctionType
from typing import Protocol

import cartes
from cartes.carnet.code import DEFINITIONS, creations, verifications_de
from cartes.carnet.modele import Cellule
from cartes.enseignant.correction.copie import Correction, Travail
from cartes.enseignant.correction.rejeu.accidents import Accident, decrire_l_accident
from cartes.enseignant.correction.rejeu.conclusion import Conclusion
from cartes.enseignant.correction.rejeu.devoir import choisir_la_graine, version_a_juger
from cartes.enseignant.correction.rejeu.noyau import Lancer, NoyauDeCorrection
from cartes.enseignant.correction.rejeu.ordre import Ordre
from cartes.enseignant.correction.rejeu.tentatives import Lieu, Tentative, Tentatives
from cartes.enseignant.correction.rejeu.variables import Variables, lus, modifies
from cartes.execution.memoire import ABSENT, remplacer
from cartes.verification.catalogue import Exercice
from cartes.verification.correcteur import ARBITRE
from cartes.verification.verdict import REUSSI, Resultat

FOURNIS = ["COULEURS", "HAUTEURS", "VALEURS", "Carte", "Nim", "Paquet"]
FOURNIS += ["avancement", "essayer", "indice", "solution", "sujet", "verifier"]
DEBUT_DE_BLOC = r"(?m)^(?=(?:def|class|from|import)\s|\w+\s*[=(])"
ACCIDENTS_CITES = 3


class Surveillance(Protocol):
    def commencer(self, etape: str, suspecte: bool = False) -> Accident | None:
        """Annonce une étape, et dit s'il a déjà fallu arrêter le processus à cet endroit."""

    def saturer(self) -> None:
        """La mémoire est pleine : mieux vaut tout recommencer, sans cette étape."""


class Rejeu:
    def __init__(
        self,
        noyau: NoyauDeCorrection,
        exercices: list[Exercice],
        travail: Travail,
        surveillance: Surveillance,
    ) -> None:
        self.noyau = noyau
        self.surveillance = surveillance
        self.espace = noyau.user_ns
        self.questions = {e.nom: Tentatives(e, surveillance.commencer) for e in exercices}
        self.travail = travail
        self.ordre = Ordre(travail.cellules)
        self.variables = Variables()
        self.correction = Correction()
        self.lieux: dict[str, Lieu] = {}  # où chaque nom a été créé
        self.cellule = Cellule()
        self.instruction = ast.stmt()
        self.accident: Accident | None = None  # le premier de cette cellule
        self.en_avance = False  # la cellule reviendra à son tour : ses réponses attendent
        # Ce que fournit la fiche reste là, même si l'élève a effacé la cellule des imports.
        self.espace |= {nom: getattr(cartes, nom) for nom in FOURNIS if nom not in self.questions}
        self.espace |= {"random": random, "itertools": itertools}
        noyau.encadrer = self.executer_l_instruction

    def corriger(self) -> Correction:
        random.seed(0)
        ARBITRE.set(self.recevoir)
        while self.ordre.restantes:
            self.executer_la_cellule(self.ordre.restantes.pop(0))
        del self.correction.remarques[ACCIDENTS_CITES:]
        self.fixer_les_nombres()
        conclusion = Conclusion(self.espace, self.correction, self.ordre.certain)
        conclusion.conclure(list(self.questions.values()))
        return self.correction

    def fixer_les_nombres(self) -> None:
        problemes = [question for question in self.questions.values() if question.exercice.versions]
        if problemes:
            graine, remarques = choisir_la_graine(self.espace.get("eleve"), self.travail)
            self.correction.graine = graine
            self.correction.remarques[:0] = remarques
            for question in problemes:
                question.tout_rejuger(version_a_juger(question.exercice, graine))

    def executer_la_cellule(self, cellule: Cellule) -> None:
        """Une faute de syntaxe ne coûte que la définition où elle se trouve."""
        blocs = [cellule.source]
        if not self.noyau.sait_lire(cellule.source):
            blocs = re.split(DEBUT_DE_BLOC, cellule.source)
        elif self.ordre.connu:
            self.executer_les_prealables(cellule)
        self.cellule = cellule
        self.accident = None
        self.noyau.compteur = cellule.compteur
        debut = 1
        for bloc in blocs:
            self.executer_le_bloc(bloc, debut)
            debut += bloc.count("\n")
        for question in self.questions.values():
            question.trancher()
        if cellule.erreur and not cellule.interrompue:  # l'élève a eu les mêmes valeurs que nous
            self.variables.tenir_pour_achevees(self.accident, sauf=self.questions)

    def executer_les_prealables(self, cellule: Cellule) -> None:
        for nom in sorted(self.variables.prealables(cellule.instructions) - vars(builtins).keys()):
            source = nom not in self.espace and self.ordre.avancer(nom, cellule)
            if source:
                with remplacer(self, "en_avance", True):
                    self.executer_la_cellule(source)

    def executer_le_bloc(self, bloc: str, debut: int) -> None:
        faute = self.noyau.run_cell("\n" * (debut - 1) + bloc).error_before_exec
        if faute:
            accident = self.signaler(decrire_l_accident(faute, self.cellule, debut))
            lignes = range(debut, debut + bloc.rstrip().count("\n") + 1)
            for nom in Cellule(bloc).noms:
                self.variables.inachevees[nom] = accident
                self.lieux[nom] = Lieu(self.cellule, lignes)
                self.proposer(nom, accident, self.lieux[nom])

    def signaler(self, accident: Accident) -> Accident:
        consequence = accident.cause == "erreur NameError" and self.correction.remarques
        if not (self.en_avance or consequence or self.ordre.est_oubliee(self.cellule)):
            self.correction.remarques.append(accident.message)
        self.accident = self.accident or accident
        return accident

    async def executer_l_instruction(self, instruction: ast.stmt, lancer: Lancer) -> None:
        """Après une erreur, la cellule continue : une réponse juste peut se trouver plus bas."""
        self.instruction = instruction
        touches = modifies(instruction)
        ecrases = (touches & self.espace.keys()) - self.questions.keys()
        if self.accident and self.cellule.erreur and ecrases:
            return  # le noyau de l'élève n'est pas allé jusque-là : on n'écrase rien
        avant = {nom: self.espace.get(nom, ABSENT) for nom in self.questions}
        accident = await self.tenter(lancer)
        self.variables.noter(instruction, accident and self.signaler(accident))
        nouveaux = {nom for nom in avant if self.espace.get(nom, ABSENT) is not avant[nom]}
        nouveaux.update(creations(instruction))
        self.lieux |= dict.fromkeys(nouveaux, self.ici())
        for nom in self.questions:
            if nom in nouveaux | touches:
                self.definir(nom, nom in nouveaux)
        if accident and accident is not self.accident:  # `verifier` n'a pas trouvé sa réponse
            for nom, _ in verifications_de(instruction):
                self.proposer(nom, self.accident, self.ici())

    async def tenter(self, lancer: Lancer) -> Accident | None:
        ligne = self.instruction.lineno
        suspecte = self.cellule.interrompue or self.ordre.est_oubliee(self.cellule)
        arret = self.surveillance.commencer(f"{self.cellule.lieu}, ligne {ligne}", suspecte)
        if arret:
            return arret
        erreur = await lancer()
        if isinstance(erreur, MemoryError):
            self.surveillance.saturer()
        return decrire_l_accident(erreur, self.cellule, ligne) if erreur else None

    def ici(self) -> Lieu:
        fin = self.instruction.end_lineno or 0
        return Lieu(self.cellule, range(self.instruction.lineno, fin + 1))

    def definir(self, nom: str, en_entier: bool) -> None:
        """Un import, une retouche ou `f = f(jeu)` ne sont pas de nouvelles réponses."""
        instruction = self.instruction
        reponse = self.variables.accident_de({nom}) or self.espace.get(nom, ABSENT)
        importee = isinstance(instruction, ast.ImportFrom)
        par_l_etoile = importee and nom not in creations(instruction)
        if reponse is ABSENT or (par_l_etoile and reponse is getattr(cartes, nom, None)):
            return
        recyclee = not isinstance(instruction, DEFINITIONS) and nom in lus(instruction)
        ferme = en_entier and not importee and not recyclee
        self.proposer(nom, reponse, self.lieux.get(nom, self.ici()), ferme)
        if nom not in self.cellule.reponses:
            self.questions[nom].trancher()

    def proposer(self, nom: str, reponse: object, lieu: Lieu, ferme: bool = True) -> None:
        if nom in self.questions and not self.en_avance:
            ferme = ferme and not self.ordre.est_oubliee(self.cellule)
            if isinstance(reponse, FunctionType):  # melanger = melange_naif
                lieu = self.lieux.get(reponse.__name__, lieu)
            self.questions[nom].proposer(Tentative(reponse, lieu, self.cellule, ferme))

    def recevoir(self, exercice: Exercice, reponse: object) -> Resultat:
        """Répond à `verifier` : c'est ici que l'élève donne sa réponse."""
        nom = exercice.nom
        if nom not in self.questions or self.en_avance:
            return Resultat(nom, REUSSI, "")
        variable = dict(verifications_de(self.instruction)).get(nom, nom)
        lues = {variable}
        if exercice.nature == "valeur":
            lues = self.variables.suivre(lus, self.instruction)
        reponse = self.variables.accident_de(lues) or reponse
        self.proposer(nom, reponse, self.lieux.get(variable, self.ici()))
        if exercice.versions:  # en attendant la fin, le carnet reçoit le verdict qu'a vu l'élève
            self.questions[nom].exercice = exercice
        return self.questions[nom].trancher()
