"""Tirer d'un corrigé la fiche de l'élève."""

import ast
import copy
import re
from base64 import b64encode
from collections.abc import Iterator, Mapping

from nbformat import NotebookNode, from_dict

from cartes.affichage.html import balise
from cartes.affichage.page import WIDGET
from cartes.carnet.balises import A_TROUVER, DEBUT, FIN, effacer_les_reponses, lettres
from cartes.enseignant.commun.lecture import (
    DEFINITIONS,
    appelle,
    definit,
    instructions,
    nom_de_l_eleve,
    porte,
    refus,
    reponses_verifiees,
)


def effacer(corrige: NotebookNode) -> list[NotebookNode]:
    """Les cellules de l'élève. Refuse un corrigé qui y laisserait une réponse."""
    gardees = [cellule for cellule in corrige.cells if not porte(cellule, "corrige")]
    effacees = [effacer_une_cellule(cellule) for cellule in gardees]
    restes = {ast.dump(i) for cellule in effacees for i in instructions(cellule)}
    passees: list[tuple[NotebookNode, ast.stmt]] = []
    for cellule in gardees:
        for instruction in instructions(cellule):
            for reponse in map(ast.unparse, reponses_verifiees(instruction)):
                origines = [(c, i) for c, i in passees if definit(i, reponse)]
                lieu, origine = origines[-1] if origines else (cellule, instruction)
                a_remplir = ast.unparse(origine).endswith((" = []", " = {}"))
                if ast.dump(origine) in restes and not a_remplir:
                    raise refus(
                        lieu,
                        f"La réponse `{reponse}` resterait dans la fiche, ou y manquerait. "
                        f"Écrivez-la au-dessus de `verifier`, entre « {DEBUT} » et « {FIN} », "
                        f"ou finissez sa ligne par « {A_TROUVER} ».",
                    )
            passees.append((cellule, instruction))
    return effacees


def effacer_une_cellule(cellule: NotebookNode) -> NotebookNode:
    effacee = copy.deepcopy(cellule)
    if cellule.cell_type != "code":
        if lettres(DEBUT) in map(lettres, cellule.source.split("\n")):
            raise refus(cellule, "Dans un texte, une balise n'efface rien : étiquetez « corrige ».")
        return effacee
    try:
        effacee.source = sans_signature(effacer_les_reponses(cellule.source))
    except ValueError as erreur:
        raise refus(cellule, erreur) from None
    if instructions(cellule) and not instructions(effacee):
        raise refus(
            cellule,
            "Sans la réponse, ce code n'est plus du Python. Placez des instructions entières "
            f"entre « {DEBUT} » et « {FIN} », et alignez ces balises sur elles.",
        )
    return effacee


def sans_signature(source: str) -> str:
    """Le nom de l'enseignant n'a pas sa place sur la fiche de l'élève."""

    def effacer_le_nom(ligne: re.Match[str]) -> str:
        _, diese, commentaire = ligne[0].partition("#")
        vierge = 'eleve = "..."' + (f"  #{commentaire}" if diese else "")
        return vierge if nom_de_l_eleve(ligne[0]) else ligne[0]

    return re.sub(r"(?m)^eleve *=.*", effacer_le_nom, source)


def code_inchange(corrige: NotebookNode, fiche: NotebookNode) -> Iterator[str]:
    """Le début de chaque instruction du corrigé qui est dans la fiche, hormis celles du kit."""
    donnees = {ast.dump(i) for cellule in fiche.cells for i in instructions(cellule)}
    for numero, cellule in enumerate(corrige.cells, start=1):
        for instruction in instructions(cellule):
            debut = ast.unparse(instruction).split("\n")[0]
            du_kit = appelle(instruction, "verifier", "avancement") or debut == "eleve = '...'"
            importe = isinstance(instruction, (ast.Import, ast.ImportFrom))
            if ast.dump(instruction) in donnees and not du_kit and not importe:
                yield f"cellule n° {numero} : {debut[:70]}"


def reunir(cellules: list[NotebookNode]) -> list[NotebookNode]:
    """Un `verifier` isolé rejoint sa réponse : il ne jugera jamais un ancien code."""
    reunies: list[NotebookNode] = []
    for cellule in cellules:
        code = instructions(cellule)
        seul = len(code) == 1 and appelle(code[0], "verifier") and reponses_verifiees(code[0])
        if seul and (hote := cellule_de(ast.unparse(seul[0]), reunies)):
            debut, _, fin = hote.source.rstrip().rpartition("\n")
            if re.fullmatch(
                r"verifier\(.*\)", fin
            ):  # seul le dernier résultat s'affiche de lui-même
                hote.source = f"{debut}\ndisplay({fin})"
            hote.source = f"{hote.source.rstrip()}\n\n\n{cellule.source.strip()}"
        else:
            reunies.append(cellule)
    return reunies


def cellule_de(nom: str, cellules: list[NotebookNode]) -> NotebookNode | None:
    """La dernière cellule qui définit ce nom, ou une fonction dont il peut avoir besoin."""
    for cellule in reversed(cellules):
        if any(definit(i, nom) or isinstance(i, DEFINITIONS) for i in instructions(cellule)):
            return cellule
    return None


def illustrer(
    cellules: list[NotebookNode], sorties: Mapping[str, list[NotebookNode]]
) -> Iterator[NotebookNode]:
    """La sortie d'une « figure » devient une cellule de texte : rien n'a l'air déjà exécuté."""
    for cellule in cellules:
        montrees, code = sorties.get(cellule.id, []), instructions(cellule)
        vivante = any(WIDGET in sortie.get("data", {}) for sortie in montrees)
        if (
            not (porte(cellule, "figure") and montrees)
            or vivante
            or any(map(reponses_verifiees, code))
        ):
            yield cellule
            continue
        resultat = any(sortie.output_type == "execute_result" for sortie in montrees)
        lignes = cellule.source.split("\n")
        while code and (
            appelle(code[-1], "print", "display", "show")
            or (resultat and isinstance(code[-1], ast.Expr))
        ):
            if code[-1].col_offset:  # elle partage sa ligne avec une autre instruction
                break
            lignes, resultat = lignes[: code.pop().lineno - 1], False
        if code:
            yield from_dict({**cellule, "source": "\n".join(lignes).rstrip(), "metadata": {}})
        texte = "\n\n".join(map(en_markdown, montrees))
        figure = {"cell_type": "markdown", "id": f"{cellule.id}-figure", "source": texte}
        # Verrouillée, elle ne s'ouvre pas d'un double clic sur tout un écran de base64.
        yield from_dict({**figure, "metadata": {"editable": False}})


def en_markdown(sortie: NotebookNode) -> str:
    formes = sortie.get("data", {})
    if "text/html" in formes:  # sur une seule ligne, Markdown n'y touche pas
        return (
            "<div>"
            + re.sub(r">\s*\n\s*<", "> <", formes["text/html"]).replace("\n", "&#10;")
            + "</div>"
        )
    if "image/svg+xml" in formes:
        image = b64encode(formes["image/svg+xml"].encode()).decode()
        return str(balise("img", alt="Figure", src=f"data:image/svg+xml;base64,{image}"))
    for genre in ("image/png", "image/jpeg"):
        if genre in formes:
            return str(
                balise("img", alt="Figure", src=f"data:{genre};base64,{formes[genre].strip()}")
            )
    texte = sortie.get("text") or formes.get("text/plain") or sortie.get("evalue", "")
    return str(
        formes.get("text/markdown") or formes.get("text/latex") or f"```text\n{texte.rstrip()}\n```"
    )
