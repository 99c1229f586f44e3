from html.parser import HTMLParser

from hypothesis import given
from hypothesis import strategies as st
from jinja2 import Environment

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
