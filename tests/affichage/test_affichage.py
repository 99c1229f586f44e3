from html.parser import HTMLParser
from itertools import combinations
from xml.etree.ElementTree import fromstring

from hypothesis import given
from hypothesis import strategies as st
from jinja2 import Environment

from cartes import Tirage, Urne, devoiler
from cartes.affichage.html import Html, balise
from tests.outils import ROOT


class Reader(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(str(source))
        self.close()

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, attributes))

    def handle_data(self, data):
        self.text += data


@given(st.text("<>&\"'/=; bamp#3"))
def test_any_text_stays_text(text):
    page = Reader(balise("p", text, [Html(text) + text], title=text))
    assert (page.tags, page.text) == ([("p", [("title", text)])], text * 3)


def test_markup_that_went_through_a_string_is_no_longer_trusted():
    bold = balise("b", "x")
    assert Reader(Html(f"{bold}")).tags == []
    page = Environment(autoescape=True).from_string("{{ a }}{{ b }}").render(a=bold, b="<i>")
    assert page == "<b>x</b>&lt;i&gt;"


def test_the_core_is_the_only_loose_files_and_holds_no_markup():
    loose = {path.stem: path.read_text(encoding="utf-8") for path in ROOT.glob("cartes/[a-z]*.py")}
    assert set(loose) == {"belote", "carte", "melange", "paquet"}
    assert not any(Reader(source).tags or "balise" in source for source in loose.values())


def test_an_infinite_number_can_be_revealed():
    assert devoiler(float("inf"), float("-inf")).split()[2:] == ["∞", "−∞"]


def test_a_blank_tree_has_boxes_that_do_not_overlap():
    tree = Tirage(Urne({"rouge": 3, "verte": 2, "bleue": 2}), 2).arbre(a_completer=True)
    boxes = [box for box in fromstring(str(tree.svg)).iter() if box.get("stroke-dasharray")]
    assert len(boxes) == 3 + 9 + 9
    corners = [(float(box.get("x")), float(box.get("y"))) for box in boxes]
    for (x1, y1), (x2, y2) in combinations(corners, 2):
        assert max(abs(x1 - x2), abs(y1 - y2)) >= 62
