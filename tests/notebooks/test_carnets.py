import ast
import inspect
import re

import nbformat
import pytest
from nbclient import NotebookClient

import cartes
import cartes.graphiques
from cartes.carnet.code import definit
from cartes.enseignant.commun.ipynb import charger, instructions
from cartes.enseignant.fiches.commande import deriver
from cartes.exercices import fiches
from outils.figures import est_une_figure, nom_de_la_figure
from outils.solutions import remplir
from tests.outils import ROOT

LESSONS = sorted(ROOT.glob("notebooks/*.ipynb"))
SHEETS = sorted(ROOT.glob("exercises/*.ipynb"))
ANSWERS = sorted(ROOT.glob("exercises/corriges/*.ipynb"))
REFERENCE = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
PUBLIC = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`]+)`", REFERENCE))))
MODULES = {
    "cartes": cartes.__all__,
    "cartes.nim": cartes.nim.__all__,
    "cartes.widgets": cartes.widgets.__all__,
    "cartes.graphiques": cartes.graphiques.__all__,
}


def label(path):
    return f"{path.parent.name}/{path.stem}"


def cells(path, kind):
    return [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == kind]


def text(path, kind):
    return "\n".join(cell.source for cell in cells(path, kind)).replace("\u00a0", " ")


@pytest.mark.parametrize("path", ANSWERS, ids=label)
def test_the_answers_hold_the_kits_solutions(path):
    answers = charger(path)
    remplir(answers)
    assert answers == nbformat.read(path, 4), "run outils/carnets.py"


def test_stale_answers_are_filled_again():
    def stale(source):
        source = re.sub(r"(?s)(# début de la solution\n)( +).*?(?=\n +# fin)", r"\1\2pass", source)
        return re.sub(r"(?m)(?<=[:=] ).*?(?=,?  # à trouver)", "0", source)

    for path in ANSWERS:
        answers = charger(path)
        for cell in answers.cells:
            if "verifier(" in cell.source:  # the kit holds no answer to an unmarked task
                cell.source = stale(cell.source)
        assert answers != charger(path)
        remplir(answers)
        assert answers == charger(path)


@pytest.mark.parametrize("path", ANSWERS, ids=label)
def test_the_answers_pass_and_give_the_worksheet(path):
    """Deriving runs the answers, and refuses an error or any verdict but « réussi »."""
    sheet, _ = deriver(charger(path), path)
    shipped = nbformat.read(ROOT / "exercises" / path.name, 4)
    assert shipped.metadata == sheet.metadata
    for old, new in zip(shipped.cells, sheet.cells, strict=True):
        if est_une_figure(new):
            assert list(old.attachments) == [nom_de_la_figure(new.source)], "run outils/carnets.py"
        else:
            assert old == new, "run outils/carnets.py"


@pytest.mark.parametrize("path", SHEETS, ids=label)
def test_a_text_cell_opens_on_a_few_lines(path):
    assert "base64" not in text(path, "markdown")
    assert max(len(cell.source) for cell in cells(path, "markdown")) < 1500


def test_belote_opens_on_its_hand_and_brings_the_classes_in_later():
    sources = [cell.source for cell in nbformat.read(ROOT / "exercises/belote.ipynb", 4).cells]
    page = "".join(sources)
    assert "= 22 points" in sources[1] and "= 54 points" in sources[2]
    assert re.findall(r"<mark[^>]*><big>\D*(\d+)", page) == ["14", "20"]
    assert page.index('verifier("VALEURS_ATOUT"') < page.index("Diagramme de classes")


@pytest.mark.parametrize("path", SHEETS + ANSWERS, ids=label)
def test_a_worksheets_layout(path):
    notebook = nbformat.read(path, 4)
    last = notebook.cells[-1]
    place = next(i for i, cell in enumerate(notebook.cells) if "Mode d'emploi" in cell.source)
    manual, first = notebook.cells[place : place + 2]
    assert notebook.metadata.cartes == {"format": 1, "fiche": path.stem}
    assert all(words in manual.source for words in ("toutes les cellules", "■", "Ctrl + S"))
    homework = fiches()[path.stem][0].versions
    name = "Camille Exemple" if homework and path in ANSWERS else "..."
    seed = ", graine=eleve" if homework else ""
    assert first.source.endswith(f'eleve = "{name}"  # votre prénom et votre nom')
    assert last.source == f'avancement("{path.stem}")'
    assert "solution(" not in text(path, "code") + text(path, "markdown")
    assert not any(cell.outputs or cell.execution_count for cell in cells(path, "code"))
    questions = [cell for cell in cells(path, "code") if "verifier(" in cell.source]
    for cell, exercise in zip(questions, fiches()[path.stem], strict=True):
        *_, answer, check = instructions(cell)
        assert definit(answer, exercise.nom)
        assert ast.unparse(check) == f"verifier('{exercise.nom}', {exercise.nom}{seed})"


@pytest.mark.parametrize("path", SHEETS, ids=label)
def test_only_the_guard_calls_a_pupils_code(path):
    pupils = {exercise.nom for exercise in fiches()[path.stem]}
    harmless = ("verifier", "essayer", "tournoi", "print", "ecrire")
    for node in ast.walk(ast.parse(text(path, "code"))):
        if isinstance(node, ast.Call):
            used = {name.id for name in ast.walk(node) if isinstance(name, ast.Name)} & pupils
            assert not used or ast.unparse(node.func) in harmless
            assert ast.unparse(node.func) not in pupils


@pytest.mark.parametrize("path", SHEETS, ids=label)
@pytest.mark.slow
def test_an_untouched_worksheet_runs_and_says_not_attempted(path):
    sheet = NotebookClient(nbformat.read(path, 4), timeout=120).execute()
    shown = [o.data["text/plain"] for c in sheet.cells for o in c.get("outputs", []) if "data" in o]
    assert shown[-1].startswith("0 question réussie")
    for exercise in fiches()[path.stem]:
        assert any(verdict.startswith(f"{exercise.nom} : non fait") for verdict in shown)


@pytest.mark.parametrize("path", LESSONS + SHEETS + ANSWERS, ids=label)
def test_notebooks_use_only_public_names(path):
    deck, event = cartes.Paquet.complet(), cartes.nombre_de("as")
    draw = cartes.Tirage(deck, 1)
    objects = [
        deck,
        deck[0],
        cartes.Nim(),
        draw,
        event,
        draw.loi(event),
        draw.simuler(event, 1),
        cartes.verifier("Carte", ...),
    ]
    ours = {name for thing in objects for name in dir(thing)} - {*dir({}), *dir([])}
    for node in ast.walk(ast.parse(text(path, "code"))):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("cartes"):
            assert {alias.name for alias in node.names} <= set(MODULES[node.module])
        if isinstance(node, ast.Attribute) and node.attr in ours:
            assert node.attr in PUBLIC


def test_the_reference_lists_every_public_name_and_argument():
    for module, names in MODULES.items():
        for name in names:
            thing = getattr(__import__(module, fromlist=[name]), name)
            arguments = inspect.signature(thing).parameters if callable(thing) else ()
            assert {name, *arguments} <= PUBLIC


@pytest.mark.parametrize("path", LESSONS + SHEETS + ANSWERS, ids=label)
def test_no_dead_widget_no_execution_count_and_no_dead_link(path):
    assert "jupyter.widget" not in path.read_text(encoding="utf-8")
    assert not re.search(r'"execution_count": \d', path.read_text(encoding="utf-8"))
    for link in re.findall(r"\]\((\S+\.ipynb)\)", text(path, "markdown")):
        assert (path.parent / link).exists()
