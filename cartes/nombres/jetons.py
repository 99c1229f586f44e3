"""Découper un calcul en jetons : ses nombres, et ses signes sous une seule orthographe.

>>> [jeton.genre for jeton in decouper("1 − 4,5·10⁻³ sur 2")]
['nombre', '-', 'nombre', '×', 'nombre', '^', '-', 'nombre', '÷', 'nombre']
"""

import re
import unicodedata
from typing import NamedTuple


class Illisible(ValueError):
    """Son message dit pourquoi, sans majuscule ni point final."""


class Jeton(NamedTuple):
    genre: str
    texte: str
    debut: int


NOMBRE = "nombre"
COMBINAISON = "combinaison"
SOMME_D_ARGENT = "somme d'argent"
ENTIER = r"\d{1,3}(?: \d{3})+(?!\d)|\d+"  # 1 000 000
DECIMALES = r"(?:\d{3} )+\d{1,3}(?![\d/])|\d+"  # 0,000 12
EURO = r"€|euros?"
# Dans cet ordre : le premier motif qui convient l'emporte.
MOTIFS = {
    SOMME_D_ARGENT: rf"(?:{ENTIER}) ?(?:{EURO}) ?\d\d(?![\d,./])",
    COMBINAISON: r"(?:c|comb|binom) ?\( ?\d+ ?[,;] ?\d+ ?\)|\d+ parmi \d+",
    NOMBRE: rf"(?:(?:{ENTIER})(?:(?:, ?|\.)(?:{DECIMALES}))?|(?<![\d)])[,.]\d+)(?:e[-+]?\d+)?",
    "^": r"\^|\*\*|puissance",
    "/": r"(?<! )/(?! )",  # sans espace, une fraction fait bloc
    "÷": r"[/÷:]|(?:chances? )?sur",
    "×": r"[×x*·⋅∙•✕✖.]|fois",
    "+": r"\+",
    "-": r"-",
    "%": r"%|pour ?cents?",
    "€": rf"(?:{EURO})(?:\^2)?",  # une variance est en euros carrés
    "!": r"!",
    "√": r"√|racine(?: de)?|sqrt",
    "(": r"[(\[{]",
    ")": r"[)\]}]",
}
JETON = re.compile("|".join(f"({motif})" for motif in MOTIFS.values()))
SOSIES = str.maketrans("−–—‐‑∗∕⁄", "-----*//", "\u200b\u2060\ufe0f\ufeff")
EXPOSANT = "[⁺⁻]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+"
FRACTION_TOUTE_FAITE = "[¼-¾⅐-⅞]"
# Un motif, puis les deux façons de le lire.
AMBIGUITES = [
    (r"(?<![\d,.])(\d+) (?!\d{3}\b)(\d+/\d+)", r"\1 + \2", r"\1\2"),
    (r"(?<![\d,.])(\d+)\.10\^(-?\d+)", r"\1 × 10^\2", r"(\1,10)^\2"),
    (r"(\d+/\d+)\.(\d+/\d+)", r"\1 × \2", r"\1,\2"),
    (r"(?<![\d,.])(\d+) ?€ ?(\d)(?!\d)", r"\1,\g<2>0 €", r"\1,0\2 €"),
    (r"(?<![\d,.^])([\d,.]+) ?/ ?([\d,.]+) ?%", r"(\1/\2) %", r"\1/(\2 %)"),
]


def ambigu(premiere: str, seconde: str) -> Illisible:
    return Illisible(f"cela peut se lire `{premiere}` ou `{seconde}` ; écrivez l'un des deux")


def normaliser(texte: str) -> str:
    """Un téléphone a ses propres chiffres, parenthèses et espaces : NFKC les ramène aux nôtres."""
    texte = re.sub(EXPOSANT, r"^\g<0>", texte)
    texte = re.sub(rf"(?<=\d) ?({FRACTION_TOUTE_FAITE})", r" \1", texte)
    texte = re.sub(rf"(?<!\d ){FRACTION_TOUTE_FAITE}", r"(\g<0>)", texte)
    texte = unicodedata.normalize("NFKC", texte).translate(SOSIES).lower()
    return " ".join(texte.split())


def decouper(texte: str) -> list[Jeton]:
    """Le `debut` de chaque jeton se compte dans le texte normalisé."""
    texte = normaliser(texte)
    for motif, premiere, seconde in AMBIGUITES:
        trouve = re.search(motif, texte)
        if trouve:
            raise ambigu(trouve.expand(premiere), trouve.expand(seconde))
    genres = list(MOTIFS)
    jetons = []
    position = 0
    while position < len(texte):
        if texte[position] == " ":
            position += 1
            continue
        trouve = JETON.match(texte, position)
        if not trouve or not trouve.lastindex or coupe_un_mot(texte, trouve.end()):
            raise Illisible(f"`{mot_en(texte, position)}` n'est ni un nombre ni une opération")
        jetons.append(Jeton(genres[trouve.lastindex - 1], trouve[0], position))
        position = trouve.end()
    return jetons


def coupe_un_mot(texte: str, position: int) -> bool:
    """Le « sur » de « surtout » n'est pas une division ; le « x » de « 2xC(4,2) » multiplie."""
    if re.compile(MOTIFS[COMBINAISON]).match(texte, position):
        return False
    return position < len(texte) and texte[position - 1 : position + 1].isalpha()


def mot_en(texte: str, position: int) -> str:
    """Le mot qui commence là, ou à défaut le signe."""
    return str(re.findall(r"[^\W\d]{1,20}|.", texte[position:])[0])
