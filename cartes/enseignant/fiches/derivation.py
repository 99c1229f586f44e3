"""Effacer les réponses d'un corrigé, sans en laisser une seule."""

import ast
import copy
from collections.abc import Iterator

from nbformat import NotebookNode

from cartes.carnet.balises import (
    A_TROUVER,
    DEBUT,
    FIN,
    effacer_les_reponses,
    lettres,
    lignes_de_la_fiche,
)
from cartes.carnet.code import (
    DEFINITIONS,
    IMPORTS,
    analyser,
    definit,
    fonction_appelee,
    verifications_de,
)
from cartes.carnet.signature import sans_signature
from cartes.enseignant.commun.ipynb import a_l_etiquette, cellule_fautive, instructions


def effacer(corrige: NotebookNode) -> list[NotebookNode]:
    """Les cellules de l'élève. Refuse un corrigé qui y laisserait une réponse."""
    gardees = [cellule for cellule in corrige.cells if not a_l_etiquette(cellule, "corrige")]
    effacees = [effacer_une_cellule(cellule) for cellule in gardees]
    restes = {ast.dump(i) for cellule in effacees for i in instructions(cellule)}
    for reponse, cellule, origine in origines_des_reponses(gardees):
        a_remplir = ast.unparse(origine).endswith((" = []", " = {}"))
        if ast.dump(origine) in restes and not a_remplir:
            raise cellule_fautive(
                cellule,
                f"La réponse `{reponse}` resterait dans la fiche, ou y manquerait. "
                f"Écrivez-la au-dessus de `verifier`, entre « {DEBUT} » et « {FIN} », "
                f"ou finissez sa ligne par « {A_TROUVER} ».",
            )
    return effacees


def origines_des_reponses(
    cellules: list[NotebookNode],
) -> Iterator[tuple[str, NotebookNode, ast.stmt]]:
    """Chaque réponse vérifiée, avec la cellule et l'instruction qui lui donnent sa valeur."""
    passees: list[tuple[NotebookNode, ast.stmt]] = []
    for cellule in cellules:
        for instruction in instructions(cellule):
            for _, reponse in verifications_de(instruction):
                origines = (passee for passee in reversed(passees) if definit(passee[1], reponse))
                yield reponse, *next(origines, (cellule, instruction))
            passees.append((cellule, instruction))


def effacer_une_cellule(cellule: NotebookNode) -> NotebookNode:
    effacee = copy.deepcopy(cellule)
    if cellule.cell_type != "code":
        if lettres(DEBUT) in map(lettres, cellule.source.split("\n")):
            raison = "Dans un texte, une balise n'efface rien : étiquetez « corrige »."
            raise cellule_fautive(cellule, raison)
        return effacee
    try:
        effacee.source = sans_signature(effacer_les_reponses(cellule.source))
    except ValueError as erreur:
        raise cellule_fautive(cellule, erreur) from None
    if instructions(cellule) and not instructions(effacee):
        raise cellule_fautive(cellule, refus_du_code_efface(cellule.source, effacee.source))
    return effacee


def refus_du_code_efface(corrige: str, fiche: str) -> str:
    numeros = list(lignes_de_la_fiche(corrige))
    rang = getattr(analyser(fiche), "lineno", None) or 1
    return (
        f"Ligne {numeros[min(rang, len(numeros)) - 1]}. Sans la réponse, ce code n'est plus du "
        f"Python. Placez des instructions entières entre « {DEBUT} » et « {FIN} », et alignez ces "
        f"balises sur elles ; après « {A_TROUVER} : », écrivez toute la ligne, avec des `...`."
    )


def est_une_instruction_du_kit(instruction: ast.stmt) -> bool:
    if isinstance(instruction, IMPORTS) or ast.unparse(instruction) == "eleve = '...'":
        return True
    return fonction_appelee(instruction) in ("verifier", "avancement", "sujet")


def code_inchange(corrige: NotebookNode, fiche: NotebookNode) -> Iterator[str]:
    """Le début de chaque instruction du corrigé qui est dans la fiche, hormis celles du kit."""
    donnees = {ast.dump(i) for cellule in fiche.cells for i in instructions(cellule)}
    for numero, cellule in enumerate(corrige.cells, start=1):
        for instruction in instructions(cellule):
            if ast.dump(instruction) in donnees and not est_une_instruction_du_kit(instruction):
                debut = ast.unparse(instruction).split("\n")[0]
                yield f"cellule n° {numero} : {debut[:70]}"
        for ligne in cellule.source.split("\n"):
            code, _, commentaire = ligne.rpartition("#")
            if lettres(commentaire) == "acompleter" and code.strip() and "..." not in code:
                yield f"cellule n° {numero} : {ligne.strip()[:70]} (la balise est « {A_TROUVER} »)"


def rapprocher_les_verifications(cellules: list[NotebookNode]) -> list[NotebookNode]:
    """Un `verifier` isolé rejoint sa réponse : il ne jugera jamais un ancien code."""
    gardees: list[NotebookNode] = []
    for cellule in cellules:
        hote = cellule_de_la_reponse(cellule, gardees)
        if hote is None:
            gardees.append(cellule)
            continue
        debut, _, fin = hote.source.rstrip().rpartition("\n")
        if fin.startswith("verifier(") and fin.endswith(")"):
            hote.source = f"{debut}\ndisplay({fin})"  # seul le dernier s'affiche de lui-même
        hote.source = f"{hote.source.rstrip()}\n\n\n{cellule.source.strip()}"
    return gardees


def cellule_de_la_reponse(cellule: NotebookNode, avant: list[NotebookNode]) -> NotebookNode | None:
    """Pour un `verifier` isolé : la dernière qui définit sa réponse, ou ce qui peut lui servir."""
    code = instructions(cellule)
    if [fonction_appelee(instruction) for instruction in code] != ["verifier"]:
        return None
    for _, reponse in verifications_de(code[0]):
        for autre in reversed(avant):
            for instruction in instructions(autre):
                if definit(instruction, reponse) or isinstance(instruction, DEFINITIONS + IMPORTS):
                    return autre
    return None
