"""Ce qui se passe dans le processus d'une copie : exécuter son code, puis juger ses réponses.

Chaque étape est annoncée dans un journal. Si le processus meurt, on sait donc où, et on peut le
relancer en sautant cette étape.
"""

import ast
import itertools
import json
import linecache
import random
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any

import cartes
from cartes.exercices import fiches
from cartes.exercices.belote.q1_table import AVEC_ATOUT, TABLE_DE_L_ATOUT
from cartes.verification.aide import PAS_D_UN_ESSAI
from cartes.verification.appel import Echec, Essai
from cartes.verification.catalogue import DECLARES, Exercice
from cartes.verification.correcteur import est_vierge, juger
from cartes.verification.erreurs import expliquer
from cartes.verification.verdict import A_REVOIR, REUSSI, Resultat

MEMOIRE, TAILLE_DES_FICHIERS, SECONDES_DE_CALCUL = 2_000_000_000, 50_000_000, 120


def motif_de_definition(nom: str) -> str:
    """Reconnaît, dans un code, la ligne qui définit ce nom."""
    return rf"(?m)^(?:(?:def|class)\s+{nom}\b|{nom}\s*(?::[^=\n]*)?=)"


def instructions(cellule: str) -> Iterator[tuple[str, ast.stmt | SyntaxError]]:
    """Découpe une cellule, pour qu'un accident ne coûte qu'une instruction."""
    blocs = [cellule]
    if isinstance(analyser(cellule), SyntaxError):
        sans_magie = re.sub(r"(?m)^([ \t]*)(?:[%!]+[a-z].*|[\w.]+\?+)$", r"\1pass", cellule)
        blocs = [sans_magie]
        if isinstance(analyser(sans_magie), SyntaxError):
            blocs = re.split(r"(?m)^(?=(?:def|class|from|import)\s|\w+\s*[=(])", sans_magie)
    lignes = 0
    for bloc in blocs:
        arbre = analyser("\n" * lignes + bloc)
        lignes += bloc.count("\n")
        if isinstance(arbre, SyntaxError):
            yield bloc, arbre
        else:
            yield from ((cellule.split("\n")[i.lineno - 1], i) for i in arbre.body)


def analyser(code: str) -> ast.Module | SyntaxError:
    try:
        return ast.parse(code)
    except SyntaxError as erreur:
        return erreur
    except (ValueError, RecursionError, MemoryError):
        return SyntaxError()


def charger_le_module(chemin: str | Path) -> list[str]:
    """Importe le fichier d'un enseignant, et renvoie les fiches où il déclare des exercices."""
    fichier, avant = Path(chemin), dict(DECLARES)
    description = spec_from_file_location(fichier.stem, fichier)
    if not fichier.is_file() or description is None or description.loader is None:
        raise ValueError(f"{fichier} n'existe pas : donnez le fichier .py de vos exercices.")
    sys.path.append(str(fichier.parent))
    module = sys.modules[fichier.stem] = module_from_spec(description)
    try:
        description.loader.exec_module(module)
    except Exception as erreur:
        raise ValueError(f"{fichier} ne se charge pas : {expliquer(erreur)} ({erreur}).") from None
    nouveaux = [e for nom, e in DECLARES.items() if avant.get(nom) is not e]
    if not nouveaux:
        raise ValueError(f"{fichier} ne déclare aucun exercice : employez @exercice ou question.")
    return list(dict.fromkeys(exercice.fiche for exercice in nouveaux))


class Atelier:
    def __init__(self, fiche: str, a_sauter: dict[str, str]) -> None:
        self.exercices, self.a_sauter = fiches()[fiche], a_sauter
        self.journal = Path("journal").resolve()
        # Ce que fournit la fiche reste là, même si l'élève a effacé la cellule des imports.
        fournis = {"COULEURS", "HAUTEURS", "VALEURS", "Carte", "Paquet", "Nim"}
        fournis -= {exercice.nom for exercice in self.exercices}
        self.espace: dict[str, Any] = {nom: getattr(cartes, nom) for nom in fournis}
        self.espace |= {"__name__": "__main__", "random": random, "itertools": itertools}
        self.accidents = 0
        self.valeurs = dict(cartes.VALEURS)
        self.reponses: dict[str, tuple[int, object]] = {}

    def noter(self, *ligne: str) -> None:
        with self.journal.open("a") as journal:
            print(json.dumps(ligne), file=journal)

    def retenir(self, nom: str, reponse: object, importee: bool = False) -> None:
        """La dernière tentative l'emporte ; un code de départ ou un import ne l'efface pas."""
        rang = 0 if importee or est_vierge(reponse) else 1
        if rang >= self.reponses.get(nom, (0, None))[0]:
            self.reponses[nom] = rang, reponse

    def executer(self, cellule: str, lieu: str) -> None:
        linecache.cache[lieu] = (len(cellule), None, cellule.splitlines(True), lieu)
        for texte, instruction in instructions(cellule):
            avant = dict(self.espace)
            echec = self.tenter(instruction, lieu)
            if echec and not (self.accidents and echec.cause == "erreur NameError"):
                self.accidents += 1  # les NameError qui suivent un accident en découlent
                self.noter("remarque", echec.message)
            importee = isinstance(instruction, ast.ImportFrom)
            for nom in (exercice.nom for exercice in self.exercices):
                if echec and re.search(motif_de_definition(nom), texte):
                    self.retenir(nom, echec)
                elif (
                    self.espace.get(nom, self) is not avant.get(nom, self)
                    and "import *" not in texte
                ):
                    self.retenir(nom, self.espace.get(nom), importee)

    def tenter(self, instruction: ast.stmt | SyntaxError, lieu: str) -> Echec | None:
        etape = f"{lieu}, ligne {instruction.lineno or 1}"
        if isinstance(instruction, SyntaxError):
            ligne = linecache.getline(lieu, instruction.lineno or 1).strip()[:90] or "…"
            return Echec(f"{etape}, `{ligne}` : {expliquer(instruction)}.", "erreur de syntaxe")
        if etape in self.a_sauter:
            return Echec(f"{etape} : {self.a_sauter[etape]}", "processus arrêté")
        self.noter("etape", etape)
        try:
            with Essai(limite=2 * PAS_D_UN_ESSAI) as essai:
                essai.cas = lieu
                exec(compile(ast.Module([instruction], []), lieu, "exec"), self.espace)
        except Echec as echec:
            return echec
        return None

    def corriger(self) -> None:
        self.espace |= {nom: r for nom, (_, r) in self.reponses.items() if not isinstance(r, Echec)}
        rates: list[Exercice] = []
        for exercice in self.exercices:
            resultat = self.verdict(exercice)
            # Une erreur ne se paie qu'une fois : on réessaie avec les bonnes réponses précédentes.
            if resultat.etat == A_REVOIR and rates:
                while rates:
                    self.secourir(rates.pop(0))
                resultat = self.verdict(exercice)
            if not resultat:
                rates.append(exercice)
            self.noter("verdict", exercice.nom, resultat.etat, resultat.message, resultat.cause)

    def verdict(self, exercice: Exercice) -> Resultat:
        nom, (_, reponse) = exercice.nom, self.reponses.get(exercice.nom, (0, ...))
        if nom in self.a_sauter:
            reponse = Echec(f"Pendant la vérification, {self.a_sauter[nom]}", "processus arrêté")
        if isinstance(reponse, Echec):
            return Resultat(nom, A_REVOIR, reponse.message, reponse.cause)
        self.noter("etape", nom)
        return juger(exercice, reponse, enquete=False)

    def secourir(self, exercice: Exercice) -> None:
        """Remplace une réponse fausse par la bonne."""
        if exercice.nom != "VALEURS_ATOUT":
            self.espace[exercice.nom] = exercice.corrige
            return
        # La table peut être lue par noms ou par codes, et avoir abîmé VALEURS au passage.
        table = self.espace.get(exercice.nom)
        if not isinstance(table, dict) or table is cartes.VALEURS:
            table = self.espace[exercice.nom] = {}
        table |= AVEC_ATOUT | TABLE_DE_L_ATOUT
        cartes.VALEURS.update(self.valeurs)


def limiter_le_processus() -> None:
    """Windows n'a pas ces limites, et macOS ignore celle de la mémoire : il y reste la garde."""
    if sys.platform != "win32":
        import resource

        for genre, limite in (
            (resource.RLIMIT_AS, MEMOIRE),
            (resource.RLIMIT_FSIZE, TAILLE_DES_FICHIERS),
            (resource.RLIMIT_CPU, SECONDES_DE_CALCUL),
            (resource.RLIMIT_CORE, 0),
        ):
            with suppress(ValueError, OSError):
                resource.setrlimit(genre, (limite, limite))


def travailler() -> None:
    """Le point d'entrée du processus, lancé dans son dossier de brouillon."""
    limiter_le_processus()
    consigne = json.loads(Path("consigne").read_text())
    if consigne.get("module"):
        charger_le_module(consigne["module"])
    atelier = Atelier(consigne["fiche"], consigne["a_sauter"])
    # Les appels à verifier écrits dans la copie ne comptent pas : inutile de les attendre.
    vars(cartes)["verifier"] = atelier.espace["verifier"] = lambda *_, **__: Resultat(
        "", REUSSI, ""
    )
    random.seed(0)
    for numero, cellule in enumerate(consigne["cellules"], start=1):
        seule = len(consigne["cellules"]) == 1
        atelier.executer(
            cellule, "dans le programme" if seule else f"dans la cellule de code n° {numero}"
        )
    atelier.corriger()
    atelier.noter("fin")
