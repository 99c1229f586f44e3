"""Whatever the class and its layout: nobody vanishes, and no two pupils share a row."""

from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.enseignant.correction.outils import GOOD, moodle, notebook, sort_out

# Few names, which overlap: that is where rows get mixed up.
FIRST = ["Léa", "Lucas", "Jean", "Jean-Baptiste", "Thomas", "Simon", "Zoé"]
LAST = ["Martin", "Martin-Roux", "Roux", "Simon", "Thomas", "de la Tour"]
SPELLINGS = ["{first} {last}", "{upper}_{first}", "{first}", "{first} {initial}", "{last} {first}"]
LAYOUTS = [
    "{name}.{kind}",
    "belote - {name}.{kind}",
    "{name}/belote.{kind}",
    "{name}/Version 2/mon devoir.{kind}",
    "TG1/{name}/carnets-cartes/exercises/belote.{kind}",
    "Salle Curie/{name}.{kind}",
    "belote ({number}).{kind}",
    moodle("{name}", "{number}", "belote.{kind}"),
]
STATES = ["signed", "blank", "truncated", "pdf"]

pupils = st.lists(
    st.tuples(st.sampled_from(FIRST), st.sampled_from(LAST)), min_size=2, max_size=7, unique=True
)


def hand_in(draw, number, first, last, layout):
    """A path, and a content that ends with its author's number."""
    spelling = draw(st.sampled_from(SPELLINGS))
    name = spelling.format(first=first, last=last, upper=last.upper(), initial=last[0].upper())
    state = draw(st.sampled_from(STATES))
    signature = f"{first} {last}" if state == "signed" else "..."
    content = notebook(f'eleve = "{signature}"', GOOD)
    content = {"truncated": content[:80], "pdf": b"%PDF"}.get(state, content)
    path = layout.format(name=name, number=number, kind="pdf" if state == "pdf" else "ipynb")
    return path, content + b" " * number + b"\n"


def author(piece):
    return len(piece.octets) - len(piece.octets.rstrip()) - 1


@st.composite
def classes(draw):
    """The class list, and each file that was handed in."""
    names, usual = draw(pupils), draw(st.sampled_from(LAYOUTS))
    files = {}
    for number, (first, last) in enumerate(names, start=1):
        layout = draw(st.sampled_from([usual, usual, usual, *LAYOUTS]))
        path, content = hand_in(draw, number, first, last, layout)
        if number == 1 or draw(st.integers(0, 5)):
            files.setdefault(path, content)
    return [f"{last.upper()} {first}" for first, last in names], files


def sorted_out(files, names=()):
    with TemporaryDirectory() as folder:
        return sort_out(Path(folder), files, names)


@settings(max_examples=400)
@given(classes())
def test_each_pupil_has_a_row_of_their_own(case):
    _, files = case
    group = sorted_out(files)
    assert not group.orphelins
    assert [len({*map(author, row.pieces)}) for row in group.copies] == [1] * len(files)
    assert len({row.eleve.casefold() for row in group.copies}) == len(files)


@settings(max_examples=400)
@given(classes())
def test_a_class_list_never_gives_a_copy_to_someone_else(case):
    names, files = case
    rows = sorted_out(files, names).copies
    assert sum(len(row.pieces) for row in rows) == len(files)
    for number, (name, row) in enumerate(zip(names, rows), start=1):
        assert row.eleve.startswith(name) and {*map(author, row.pieces)} <= {number}
    assert all(row.doutes for row in rows[len(names) :])
