"""Une cellule de texte, telle que JupyterLab la montre : le Markdown de GitHub, et du LaTeX."""

import re
from html import escape
from urllib.parse import unquote

from bs4 import BeautifulSoup, Tag
from markdown_it import MarkdownIt
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

from cartes.affichage.html import souder
from cartes.enseignant.commun.sorties import adresse_de

PiecesJointes = dict[str, dict[str, str]]  # par nom, puis par type
CORPS = r"(?: \\. | (?!\n\s*\n) [^\\] )+?"  # une formule ne franchit pas une ligne vide
CODE_OU_FORMULE = re.compile(
    rf"""
    (?P<code> ^[ ]* (?P<cloture> ```+ | ~~~+ ) .*? ^[ ]* (?P=cloture) | (?P<a> `+ ) [^`]+ (?P=a) )
    | \\\$
    | \$\$ {CORPS} \$\$
    | \$ {CORPS} \$
    | \\begin (?P<nom> \{{ \w+ \*? \}} ) {CORPS} \\end (?P=nom)
    | \\ (?P<ouvrant> \\[(\[] {CORPS} ) \\ (?P<fermant> \\[)\]] )
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
DEFINITION = re.compile(r"\\((re)?new(command|environment)|def|let|DeclareMathOperator)\b")


def colorer_le_code(code: str, langage: str, _: str = "") -> str:
    """Rien, si le langage est inconnu."""
    try:
        return highlight(code, get_lexer_by_name(langage), HtmlFormatter(nowrap=True))
    except ClassNotFound:
        return ""


class Markdown(MarkdownIt):
    def __init__(self) -> None:
        super().__init__("gfm-like", {"highlight": colorer_le_code})
        assert self.linkify
        self.linkify.set({"fuzzy_link": False})  # ma_fiche.py n'est pas un site du Paraguay

    def validateLink(self, url: str) -> bool:
        """L'original écarte aussi une image SVG écrite dans son adresse."""
        return not url.lower().startswith("javascript:")


def ecarter_les_formules(source: str) -> tuple[str, list[str]]:
    r"""Sinon, Markdown y lirait des italiques et des colonnes. Chacune laisse son numéro.

    >>> ecarter_les_formules(r"$a*b*c$, `$`, \\(x\\)")
    ('@@0@@, `$`, @@1@@', ['$a*b*c$', '\\(x\\)'])
    """
    formules: list[str] = []

    def ecarter(trouve: re.Match[str]) -> str:
        if trouve["code"]:
            return trouve[0]
        formules.append(trouve.expand(r"\g<ouvrant>\g<fermant>") or trouve[0])
        return f"@@{len(formules) - 1}@@"

    return CODE_OU_FORMULE.sub(ecarter, source), formules


def definitions_de(source: str) -> list[str]:
    """Les formules qui définissent une macro : les cellules suivantes en ont besoin."""
    _, formules = ecarter_les_formules(source)
    return list(filter(DEFINITION.search, formules))


def lire_le_html(html: str) -> BeautifulSoup:
    """Récrit, il a toutes ses balises fermées : une cellule ne peut pas déborder sur les autres."""
    html = re.sub(r"(?i)</br\s*>", "<br>", html)  # comme le lit un navigateur
    # Sans ce retour à la ligne, Beautiful Soup se plaindrait d'un texte qui ressemble à un chemin.
    return BeautifulSoup(f"{html}\n", "html.parser")


def en_prose(source: str, pieces_jointes: PiecesJointes | None = None) -> Markup:
    texte, formules = ecarter_les_formules(source)
    html = Markdown().render(texte)
    html = html.replace("<li>[ ] ", "<li>☐ ")
    html = re.sub(r"<li>\[[xX]\] ", "<li>☑ ", html)
    page = lire_le_html(html)
    for element in page.select("script, style"):
        element.decompose()
    for titre in page.select("h1, h2, h3, h4, h5, h6"):
        titre.attrs.setdefault("id", titre.get_text().strip().replace(" ", "-"))
    for image in page.select("img[src^='attachment:']"):
        joindre_l_image(image, pieces_jointes or {})
    for mots in page.find_all(string=True):
        if not mots.find_parent("code") and souder(mots.text) != mots.text:
            mots.replace_with(souder(mots.text))
    html = str(page)
    for numero, formule in enumerate(formules):
        html = html.replace(f"@@{numero}@@", escape(formule))
    return Markup(html)


def joindre_l_image(image: Tag, pieces_jointes: PiecesJointes) -> None:
    """Selon sa version, Jupyter code ou non les espaces et les accents de son nom."""
    nom = unquote(str(image["src"]).removeprefix("attachment:"))
    formes = {unquote(cle): formes for cle, formes in pieces_jointes.items()}.get(nom)
    if formes:
        image["src"] = adresse_de(*next(iter(formes.items())))
    else:
        image.replace_with(f"[Image introuvable : {nom}]")
