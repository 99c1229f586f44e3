"""Le HTML et le SVG. Tout texte y reste du texte : seul un objet `Html` passe tel quel.

Un prénom ou une réponse d'élève ne peut donc jamais devenir une balise. Cette classe est écrite
ici, et non prise dans Jinja2, car Capytale et Basthon n'offrent que la bibliothèque standard.
"""

import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from html import escape
from typing import TypeAlias

SANS_FIN = ("br", "img", "input")  # les balises que l'on ne referme pas
MACRON = "\u0304"  # placé après une lettre, il la coiffe de la barre d'un événement contraire
Contenu: TypeAlias = "Html | str | int | None | Iterable[Contenu]"
Morceaux: TypeAlias = Iterator[Contenu]  # ce que donne une fonction, `yield` après `yield`


class Html:
    """Des morceaux mis bout à bout.

    >>> print(Html("1 < 2", [balise("b", "<!>"), None, 3]))
    1 &lt; 2<b>&lt;!&gt;</b>3
    """

    def __init__(self, *contenu: Contenu) -> None:
        self._source: str = "".join([self._ecrire(morceau) for morceau in contenu])

    @staticmethod
    def _ecrire(morceau: Contenu) -> str:
        if isinstance(morceau, Html):
            return str(morceau)
        if morceau is None:
            return ""
        if isinstance(morceau, str) or not isinstance(morceau, Iterable):
            return escape(str(morceau), quote=False)
        return str(Html(*morceau))

    @classmethod
    def brut(cls, source: str) -> "Html":
        """Du balisage écrit par nous, jamais par un utilisateur."""
        html = cls()
        html._source = source
        return html

    def __add__(self, suite: Contenu) -> "Html":
        return Html(self, suite)

    def __bool__(self) -> bool:
        return bool(self._source)

    def __str__(self) -> str:
        return self._source

    __html__ = __str__  # c'est ainsi que Jinja2 reconnaît ce qu'il ne doit pas échapper


def balise(nom: str, /, *contenu: Contenu, **attributs: object) -> Html:
    """Un élément. `classe` s'écrit class, et `aria_label` aria-label ; None retire l'attribut.

    >>> print(balise("i", "a", classe="b", title='"', lang=None, data_x=1 / 3))
    <i class="b" title="&quot;" data-x="0.33">a</i>
    """
    ouverture = nom
    for cle, valeur in attributs.items():
        attribut = "class" if cle == "classe" else cle.replace("_", "-")
        if isinstance(valeur, float):
            ouverture += f' {attribut}="{round(valeur, 2):g}"'
        elif valeur is not None:
            ouverture += f' {attribut}="{escape(str(valeur))}"'
    if nom in SANS_FIN:
        return Html.brut(f"<{ouverture}>")
    return Html.brut(f"<{ouverture}>{Html(*contenu)}</{nom}>")


def adresse_de_donnees(genre: str, octets: bytes) -> str:
    """Une adresse qui contient son fichier.

    >>> adresse_de_donnees("text/plain", b"as")
    'data:text/plain;base64,YXM='
    """
    return f"data:{genre};base64,{b64encode(octets).decode()}"


def prose(texte: str) -> Html:
    """Une phrase, avec ses espaces insécables ; ce qui est entre `…` devient du code."""
    morceaux = re.split(r"`([^`]+)`", texte)  # le code est aux rangs impairs
    return Html(
        balise("code", morceau) if i % 2 else tracer_les_barres(souder(morceau))
        for i, morceau in enumerate(morceaux)
    )


def tracer_les_barres(texte: str) -> Contenu:
    """La barre d'un événement contraire : toutes les polices ne savent pas la poser."""
    morceaux = re.split(f"((?:.{MACRON})+)", texte)  # les lettres barrées sont aux rangs impairs
    morceaux = [morceau.replace(MACRON, "") for morceau in morceaux]
    style = "border-top:.07em solid;line-height:.9;display:inline-block"
    return [balise("span", m, style=style) if i % 2 else m for i, m in enumerate(morceaux)]


def souder(texte: str) -> str:
    """Empêche un retour à la ligne devant « ; », ou au milieu de « 1 000 »."""
    return re.sub(r" (?=[:;?!%€»])|(?<=«) |(?<=\d ;) (?=\d)|(?<=\d) (?=\d{3}\b)", "\u00a0", texte)
