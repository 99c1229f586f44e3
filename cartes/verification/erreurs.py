"""Les erreurs de Python, expliquées en français."""

import linecache
import re
from traceback import walk_tb
from types import FrameType

# Un motif du message anglais, et son explication ; \1 et \2 reprennent les parenthèses du motif.
TRADUCTIONS = {
    r"name '(\w+)' is not defined": r"le nom `\1` n'est pas défini (vérifiez son orthographe, "
    "et exécutez la cellule qui le crée ou l'importe)",
    r"local variable '(\w+)'": r"la variable `\1` est lue avant d'avoir reçu une valeur",
    r"'ellipsis'": "il reste des `...` à remplacer",
    r"__init__\(\) should return None": "`__init__` ne doit rien renvoyer",
    r"'NoneType'": "une valeur vaut `None`, comme le résultat d'une fonction sans `return`",
    r"method'|'function'|<bound method": "une fonction ou une méthode est "
    "employée sans les parenthèses qui l'appellent",
    r"'(\w+)' object has no attribute '(\w+)'": r"un objet `\1` n'a pas d'attribut `\2`",
    r"'(\w+)' has no attribute '(\w+)'": r"`\1` n'a pas d'attribut `\2`",
    r"'(\w+)' object is not callable": r"un objet `\1` ne s'appelle pas avec des parenthèses",
    r"'(\w+)' object is not iterable": r"une boucle ne peut pas parcourir un objet `\1`",
    r"'(\w+)' object is not subscriptable": r"un objet `\1` ne prend pas de crochets",
    r"'(\w+)' object does not support item": r"un objet `\1` ne se modifie pas avec des crochets",
    r"'(\w+)' object cannot be interpreted as an int": r"il faut un entier, pas un objet `\1`",
    r"indices must be integers": "un indice doit être un entier",
    r"for (\S+): '(\w+)' and '(\w+)'": r"l'opération `\1` ne se fait pas entre `\2` et `\3`",
    r"not supported between instances of '(\w+)' and '(\w+)'": r"`\1` et `\2` ne se comparent pas",
    r"can only concatenate (\w+) \(not \"(\w+)\"": r"on ne peut pas ajouter `\2` à `\1`",
    r"(\w+)\(\) missing \d+ required": r"il manque un argument dans l'appel de `\1`",
    r"(\w+)\(\) takes .*arguments?": r"`\1` ne reçoit pas le nombre d'arguments prévu",
    r"cannot assign to field '(\w+)'": r"l'attribut `\1` ne peut pas être modifié",
    r"unhashable type: '(\w+)'": r"un objet `\1` ne peut pas servir de clé",
    r"invalid literal for int": "ce texte ne représente pas un entier",
    r"empty range": "le hasard doit choisir dans un intervalle vide",
    r"empty (list|sequence)|is empty": "la liste est vide",
    r"not in list": "la valeur cherchée n'est pas dans la liste",
    r"values to unpack": "il n'y a pas autant de valeurs que de variables",
}
FAMILLES: dict[type[BaseException], str] = {
    IndexError: "l'indice sort de la liste, dont les positions vont de 0 à sa longueur moins 1",
    ZeroDivisionError: "il y a une division par zéro",
    AssertionError: "la condition de l'instruction `assert` est fausse",
    ImportError: "ce module ou ce nom est introuvable",
    IndentationError: "les espaces en début de ligne ne sont pas alignées",
    SyntaxError: "Python ne comprend pas cette ligne (parenthèse, guillemet ou deux-points ?)",
    TypeError: "une valeur n'a pas le type qu'il faut pour cette opération",
    ValueError: "une valeur ne convient pas à cette opération",
}


def expliquer(erreur: BaseException) -> str:
    """L'explication d'une erreur, sans majuscule ni point final."""
    cadres = [cadre for cadre, _ in walk_tb(erreur.__traceback__)]
    module = str(cadres[-1].f_globals.get("__name__")) if cadres else ""
    texte = str(erreur)[:300]
    if isinstance(erreur, KeyError) and not texte.startswith("<bound method"):
        return f"la clé `{texte[:40]}` n'est pas dans le dictionnaire, du moins écrite ainsi"
    if module.startswith("cartes") and texte.endswith(".") and "()" not in texte.split()[0]:
        return texte[0].lower() + texte[1:].split(". ")[0].rstrip(".").replace(
            " : ", " ; "
        )  # déjà en français
    for motif, traduction in TRADUCTIONS.items():
        if trouve := re.search(motif, texte):
            return trouve.expand(traduction)
    explications = (phrase for genre, phrase in FAMILLES.items() if isinstance(erreur, genre))
    return next(explications, "le programme s'interrompt")


def citer_la_ligne(lieu: tuple[FrameType, int] | None) -> str:
    """« la ligne 3, `total += carte`, », ou « votre code » faute de mieux."""
    if lieu is None:
        return "votre code"
    cadre, numero = lieu
    ligne = linecache.getline(cadre.f_code.co_filename, numero or 0).split("  #")[0].strip()
    return f"la ligne {numero}, `{ligne[:90]}`," if ligne else f"la ligne {numero}"
