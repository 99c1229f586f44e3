"""What `--depuis` would publish, short of building the site."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from cartes.commandes import main
from cartes.enseignant.projection.blocs import bloc_de
from cartes.enseignant.site.accueil import rubriques
from cartes.enseignant.site.annexes import Annexes
from cartes.enseignant.site.sommaire import faire_le_sommaire
from tests.outils import ROOT, write

TRAP = "open('témoin', 'w')"
ANSWER = [
    "from cartes import verifier",
    'un_as_sur_32 = "1/8"\nverifier("un_as_sur_32", un_as_sur_32)',
]


def publish(folder, *lines, answers=False):
    (folder / "a-publier.txt").write_text("\n".join(lines), encoding="utf-8")
    return faire_le_sommaire(folder, answers).pages


def test_with_no_list_nothing_runs_and_one_is_written(tmp_path):
    assert main(["copier", str(tmp_path), "--corriges"]) == 0
    private = ["rendus/DUPONT_Lea", "prive/notes", "Copie de cours", "listes_solutions"]
    for name in private:
        write(tmp_path / f"{name}.ipynb", TRAP, *ANSWER)
    with pytest.raises(ValueError, match="Rien n'a été publié"):
        faire_le_sommaire(tmp_path, corriges=True)
    lines = (tmp_path / "a-publier.txt").read_text(encoding="utf-8").splitlines()
    assert {f"# {name}.ipynb" for name in [*private, "exercises/belote"]} < {*lines}
    lessons = {
        address for address in faire_le_sommaire(None, False).pages if address.startswith("lecons/")
    }
    assert {*faire_le_sommaire(tmp_path, corriges=True).pages} == lessons
    assert not list(tmp_path.rglob("témoin"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_the_list_is_read_as_it_is_typed_and_saved(encoding, tmp_path):
    write(tmp_path / "mes cours/Été.ipynb", "1")
    text = '# un mot\r\n\r\n "mes cours\\Été.ipynb"  # le premier\r\n./mes cours/Été.ipynb\r\n'
    (tmp_path / "a-publier.txt").write_bytes(text.encode(encoding))
    assert [page.adresse for page in faire_le_sommaire(tmp_path, False).pages.values()] == [
        "lecons/Été/"
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("absent.ipynb", "n'est pas dans"),
        ("../dehors.ipynb", "sort de"),
        ("lien.ipynb", "sort de"),
        ("rendus", "un dossier"),
        ("abime.ipynb", "carnet lisible"),
        ("rendus/cours.ipynb", "déjà l'adresse"),
        ("rendus/zoe.ipynb", "porte un nom"),
        ("solutions.ipynb", "donne la réponse de un_as_sur_32"),
    ],
)
def test_a_bad_line_is_refused_by_its_number(line, cause, tmp_path):
    work = tmp_path / "travail"
    for name in ("dehors", "travail/cours", "travail/rendus/cours"):
        write(tmp_path / f"{name}.ipynb", "1")
    write(work / "rendus/zoe.ipynb", 'eleve = "Zoé"')
    write(work / "solutions.ipynb", *ANSWER)
    (work / "lien.ipynb").symlink_to(tmp_path / "dehors.ipynb")
    (work / "abime.ipynb").write_text("{")
    with pytest.raises(ValueError, match=f"ligne 3 .*{cause}"):
        publish(work, "# ma liste", "cours.ipynb", line)


@pytest.mark.slow
def test_answers_need_their_option_and_markers_give_the_sheet(tmp_path):
    write(tmp_path / "solutions.ipynb", *ANSWER)
    write(tmp_path / "as.ipynb", ANSWER[0], ANSWER[1].replace("\n", "  # à trouver\n"))
    assert [*publish(tmp_path, "solutions.ipynb", answers=True)] == ["corriges/solutions/"]
    ((address, page),) = publish(tmp_path, "as.ipynb").items()
    assert address == "fiches/as/" and "1/8" not in nbformat.writes(page.carnet)


@pytest.mark.parametrize("blank", ["...  # à trouver", "pass  #"])
@pytest.mark.slow
def test_ones_own_copy_of_a_sheet_is_published_as_it_is(blank, tmp_path):
    sheet = (ROOT / "exercises/belote.ipynb").read_text("utf-8")
    (tmp_path / "belote.ipynb").write_text(sheet.replace("...  #", blank, 1), "utf-8")
    assert blank in nbformat.writes(publish(tmp_path, "belote.ipynb")["fiches/belote/"].carnet)


def test_a_listed_lesson_is_published_whatever_it_looks_like(tmp_path):
    title = new_markdown_cell("# La correction d'erreurs")
    write(tmp_path / "correction.ipynb", title, 'eleve = {"nom": "Ada"}')
    assert [*publish(tmp_path, "correction.ipynb")] == ["lecons/correction/"]


def test_only_what_a_page_shows_imports_or_lists_goes_with_it(tmp_path):
    for name in ("notes.csv", "pap.pdf", "lien.pdf", "urne.png", "cache.png", "des.csv", "aide.py"):
        (tmp_path / name).write_text("")
    (tmp_path / "outils.py").write_text("import aide")
    write(
        tmp_path / "cours.ipynb",
        new_markdown_cell("![](urne.png) [à lire](lien.pdf) <!-- Tom triche ![](cache.png) -->"),
        new_markdown_cell("[PAP](pap.pdf) ![](cache.png)", metadata={"tags": ["carnet"]}),
        new_code_cell("import outils\n# avant : open('notes.csv')"),
        metadata={"authors": [{"name": "Mme Prof"}]},
    )
    (page,) = publish(tmp_path, "des.csv", "cours.ipynb").values()
    joined = Annexes(
        page, [b for c in page.carnet.cells if (b := bloc_de(c, {})).projete], tmp_path
    )
    assert {*joined.fichiers} == {"urne.png", "outils.py", "aide.py", "des.csv"}
    assert ["lien.pdf" in remark for remark in joined.remarques] == [True]
    assert not any(word in nbformat.writes(page.carnet) for word in ("Prof", "triche"))


def test_a_kit_lesson_given_another_title_has_its_own_card(tmp_path):
    write(tmp_path / "remise.ipynb", new_markdown_cell("# Notre urne"))
    cards = rubriques(publish(tmp_path, "remise.ipynb").values())
    titles = [card.titre for group in cards.values() for card in group.values()]
    assert "Notre urne" in titles and "Avec ou sans remise" not in titles
