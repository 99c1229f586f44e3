"""Du LaTeX au MathML, que les navigateurs affichent sans script."""

import re
from html import unescape
from xml.etree.ElementTree import Element, tostring

from latex2mathml.converter import convert_to_element
from markupsafe import Markup

BARRES = set("¯―‾")
SIGNES_COURANTS = str.maketrans("⩽⩾", "≤≥")  # ceux-ci sont dans toutes les polices


def en_mathml(latex: str, centree: bool = False) -> Markup:
    """Une formule illisible reste telle qu'elle est écrite."""
    latex = re.sub(r"(?<=\d)\{,\}(?=\d)", ".", latex)  # 0{,}25 est un seul nombre
    try:
        arbre = convert_to_element(latex, display="block" if centree else "inline")
    except Exception:  # les erreurs de latex2mathml n'ont pas de classe commune
        return Markup("<code>{}</code>").format(latex)
    for element in arbre.iter():
        element.text = unescape(element.text or "").translate(SIGNES_COURANTS)
    for element in list(arbre.iter()):
        franciser(element)
        etirer(element)
    return Markup(tostring(arbre, encoding="unicode", short_empty_elements=False))


def franciser(element: Element) -> None:
    """La virgule, et des signes que toutes les polices connaissent."""
    if element.tag == "mn":
        element.text = (element.text or "").replace(".", ",")
    if element.text in ("≤", "≥"):
        element.tag = "mo"
    if element.tag == "mi" and len(element.text or "") == 1 and not element.attrib:
        element.attrib = {"mathvariant": "normal", "class": "lettre"}  # sinon, 𝑛 peut manquer
    if element.tag == "mo" and element.text in set("|/()[]"):
        element.attrib |= {"lspace": "0.05em", "rspace": "0.05em"}


def etirer(element: Element) -> None:
    """Sans police mathématique, rien ne s'étire : le CSS trace les barres et les parenthèses."""
    if element.tag == "mover" and element[-1].text in BARRES:
        element.remove(element[-1])
        element.tag = "mrow"
        element.attrib = {"class": "barre"}
    for gauche, milieu, droite in zip(list(element), element[1:], element[2:]):
        etiree = milieu.get("linethickness") == "0" or gauche.get("stretchy") == "true"
        if (gauche.text, droite.text) == ("(", ")") and etiree:
            milieu.set("class", "parentheses")
            element.remove(gauche)
            element.remove(droite)
