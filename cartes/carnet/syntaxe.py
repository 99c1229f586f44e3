"""Nommer une faute de syntaxe : d'après le message de Python, ou parce que la réparer suffit."""

import ast
import keyword
import linecache
import re
from collections.abc import Iterator

from cartes.affichage.refus import nom_proche
from cartes.carnet.code import analyser

CARACTERES = {
    "×·": "la multiplication s'écrit `*`, et non `{}`",
    "÷": "la division s'écrit `/`, et non `{}`",
    "⁰¹²³⁴⁵⁶⁷⁸⁹": "une puissance s'écrit avec `**`, comme dans `x**2`, et non avec `{}`",
    "−–—": "le signe moins s'écrit avec le tiret du clavier, `-`, et non `{}`",
    "≤≥≠": "les comparaisons s'écrivent `<=`, `>=` et `!=`, et non `{}`",
    "‘’“”«»": 'Python ne lit pas le guillemet typographique `{}` ; tapez un guillemet droit, `"`',
    "\xa0\u202f\u2009": "cette ligne contient une espace insécable, qui ne se voit pas ; "
    "effacez ses espaces et retapez-les",
    "…": "il reste des `{}` à remplacer",
}
LIGNE_A_REPARER = 300  # en signes : au-delà, essayer chaque réparation serait long
INCOMPRISE = "Python ne comprend pas cette ligne ; relisez-la, ainsi que la précédente"
VIRGULE = 'un nombre décimal s\'écrit avec un point, `0.5`, ou entre guillemets, `"0,5"`'
DEUX_POINTS = "il manque les deux-points, `:`, à la fin de la ligne"
MOTS_QUI_SE_SUIVENT = "des mots se suivent ; si c'est un texte, écrivez-le entre guillemets"
# Un motif de la ligne, ce qui le répare, et la faute que cela prouve.
REPARATIONS = [
    (r"\.{2,}", "", "il reste des points devant ou derrière votre réponse ; effacez les `...`"),
    (r"(\d),(?=0\d)([\d ]+)%?", r"\1.\2", VIRGULE),
    (
        r"(?<=\d)\s*%(?=\s*($|[),#]))",
        "",
        'un pourcentage s\'écrit entre guillemets, `"7,5 %"`, ou comme un nombre, `0.075`',
    ),
    (r"^(def|class)(?=\w)(.*?):?$", r"\1 \2:", "il manque une espace après `def` ou `class`"),
    (r"^else\s+if\b(.*?):?$", r"elif\1:", "« sinon si » s'écrit `elif`, et non `else if`"),
    (r"^else\s+[^:]+:$", "else:", "`else` ne prend pas de condition ; pour cela, il y a `elif`"),
    (
        r"^((?:if|elif|else|for|while|def|class|try|except|finally|with)\b.*?)[ ;]*(#.*)?$",
        r"\1:",
        DEUX_POINTS,
    ),
    (r"=([<>])", r"\1=", "les comparaisons s'écrivent `<=` et `>=`, avec le signe égal en second"),
    (
        r"(?<=[^\W\d])(?<!\b[frb])'(?=[^\W\d])",
        "",
        "l'apostrophe ferme le texte trop tôt ; entourez-le de guillemets doubles, `\"l'as\"`",
    ),
    (r"&&|\|\|", " and ", "« et » s'écrit `and`, et « ou » s'écrit `or`"),
    (r"\+\+$", " += 1", "pour ajouter 1, écrivez `+= 1`"),
    (r"^print (.*)", r"print(\1)", "`print` s'écrit avec des parenthèses"),
]
# Un motif du message anglais, et son explication.
MESSAGES = {
    r"leading zeros": "un entier ne commence pas par 0, et " + VIRGULE,
    r"'(.)' was never closed": r"le signe `\1` est ouvert, mais n'est jamais refermé",
    r"unmatched '(.)'": r"le signe `\1` ferme ce qui n'a pas été ouvert",
    r"parenthesis '(.)' does not match opening parenthesis '(.)'": r"`\2` est refermé par `\1`",
    r"unterminated .*string": "un texte est ouvert par un guillemet, mais n'est pas refermé",
    r"expected an indented block.* line (\d+)": r"après la ligne \1, il faut au moins une ligne "
    "indentée, c'est-à-dire décalée de quatre espaces",
    r"unexpected indent": "cette ligne est trop indentée ; retirez des espaces à son début",
    r"unindent does not match": "l'indentation de cette ligne ne l'aligne sur aucun bloc ouvert",
    r"inconsistent use of tabs": "l'indentation mélange des tabulations et des espaces",
    r"'return' outside": "ce `return` est hors de toute fonction ; vérifiez son indentation",
    r"'(break|continue)' (outside|not properly)": r"ce `\1` est hors de toute boucle",
    r"cannot assign to": "ce qui est à gauche du signe `=` ne peut pas recevoir une valeur",
    r"invalid decimal literal": "un nombre est collé à des lettres",
    r"forgot a comma": "deux valeurs se suivent (manque-t-il une virgule ou une opération ?)",
}


def se_lit(ligne: str) -> bool:
    """Vrai si la ligne a sa place dans un programme, en tête d'un bloc ou dans un dictionnaire."""
    decors = ("{}", "{}\n pass", "if 0: pass\n{}\n pass", "try: pass\n{}\n pass", "{{{}\n}}")
    textes = [*(decor.format(ligne) for decor in decors), f"{ligne}\n pass\nfinally: pass"]
    return any(isinstance(analyser(texte), ast.Module) for texte in textes)


def reparations(ligne: str) -> Iterator[tuple[str, str]]:
    """La ligne retouchée de diverses façons, et la faute que chacune corrigerait."""
    for motif, remplacement, faute in REPARATIONS:
        yield re.sub(motif, remplacement, ligne), faute
    if re.match(r"(if|elif|while|return|assert)\b", ligne):
        comparee = re.sub(r"(?<![=<>!:])=(?!=)", "==", ligne)
        for fin in ("", ":"):
            yield comparee + fin, "pour comparer, écrivez `==` ; un seul `=` donne une valeur"
    for mot in re.finditer(r"\w+", ligne):
        proche = nom_proche(mot[0], keyword.kwlist)
        if proche and not keyword.iskeyword(mot[0]):
            faute = f"Python ne comprend pas `{mot[0]}` ici (vouliez-vous écrire `{proche}` ?)"
            yield ligne[: mot.start()] + proche + ligne[mot.end() :], faute
    yield re.sub(r"= *([^\W\d_]+( +[^\W\d_]+)+)", r'= "\1"', ligne), MOTS_QUI_SE_SUIVENT


def preciser_la_faute(erreur: SyntaxError) -> SyntaxError:
    """La console de Basthon dit seulement que la cellule est inachevée : on cherche en quoi."""
    if erreur.msg == "incomplete input":
        precise = analyser("".join(linecache.getlines(erreur.filename or "")))
        if isinstance(precise, SyntaxError):
            precise.filename = erreur.filename
            return precise
    return erreur


def ligne_fautive(erreur: SyntaxError) -> str:
    """Le texte de la ligne que Python désigne."""
    ligne = linecache.getline(erreur.filename or "", erreur.lineno or 0) or erreur.text or ""
    return ligne.strip(" \t\r\n").split("\n")[-1]


def signe_refuse(message: str, ligne: str) -> str:
    """Le caractère que Python ne lit pas. S'il suit un chiffre, Python 3.10 ne le nomme pas."""
    if code := re.search(r"invalid .*character.*U\+(\w+)", message):
        return chr(int(code[1], 16))
    colle = message == "invalid decimal literal" and re.search(r"\d([^\0-\x7f])", ligne)
    return colle[1] if colle and not colle[1].isalpha() else ""


def expliquer_le_signe(signe: str) -> str:
    for signes, phrase in CARACTERES.items():
        if signe in signes:
            return phrase.format(signe)
    if signe.isprintable():
        return f"Python ne lit pas le caractère `{signe}`"
    return "Python ne lit pas le caractère invisible qui s'est glissé dans cette ligne"


def faute_de_la_ligne(ligne: str, message: str) -> str:
    """Celle dont la réparation suffit à rendre la ligne lisible."""
    if not se_lit(ligne):
        return next((faute for reparee, faute in reparations(ligne) if se_lit(reparee)), "")
    mot = re.match(r"(else|elif)\b", ligne)
    if mot and message == "invalid syntax":
        return f"ce `{mot[0]}` ne suit pas le bloc d'un `if` ; vérifiez l'indentation"
    return ""


def traduire(message: str, traductions: dict[str, str]) -> str:
    """Selon le premier motif qui convient ; \\1 et \\2 y reprennent ses parenthèses."""
    for motif, traduction in traductions.items():
        if trouve := re.search(motif, message):
            return trouve.expand(traduction)
    return ""


def expliquer_la_syntaxe(erreur: SyntaxError) -> str:
    """L'explication, sans majuscule ni point final."""
    message = str(erreur.msg)
    ligne = ligne_fautive(erreur)
    signe = signe_refuse(message, ligne)
    if signe:
        return expliquer_le_signe(signe)
    faute = ""
    if not isinstance(erreur, IndentationError) and len(ligne) < LIGNE_A_REPARER:
        faute = faute_de_la_ligne(ligne, message)
    if message == "expected ':'" and ":" not in ligne:
        return faute or DEUX_POINTS
    return faute or traduire(message, MESSAGES) or INCOMPRISE
