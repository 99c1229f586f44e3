"""Les erreurs de Python, expliquées en français."""

import builtins
import dis
import keyword
import re
from traceback import walk_tb
from types import FrameType

from cartes.affichage.refus import nom_proche
from cartes.carnet.conseils import lire_la_ligne, remede_de
from cartes.carnet.oublis import nom_manquant
from cartes.carnet.syntaxe import expliquer_la_syntaxe, traduire

LIGNE_CITEE = 90  # le nombre de signes que l'on cite d'une ligne
# Un motif du message anglais, et son explication.
TRADUCTIONS = {
    r"name '(random|math|itertools|fractions|copy|time)' is not defined": r"le module `\1` "
    r"n'est pas importé (écrivez d'abord `import \1`)",
    r"name '(randint|randrange|choice|shuffle|sample)' is not defined": r"`\1` est dans le module "
    r"`random` (écrivez `import random`, puis `random.\1`)",
    r"name '(\w+)' is not defined": r"le nom `\1` n'est pas défini",
    r"magic (?:function )?`(%+\w*)` not found": r"la commande `\1` n'existe pas (un commentaire "
    "commence par `#`)",
    r"No module named '([\w.]+)'": r"le module `\1` est introuvable",
    r"cannot import name '(\w+)' from '([\w.]+)'": r"le module `\2` ne contient pas `\1`",
    r"local variable '(\w+)'": r"la variable `\1` est lue avant d'avoir reçu une valeur",
    r"'ellipsis'": "il reste des `...` à remplacer",
    r"__init__\(\) should return None": "`__init__` ne doit rien renvoyer",
    r"'NoneType'": "une valeur vaut `None`, comme ce que renvoient `append`, `sort` ou "
    "une fonction sans `return`",
    r"method'|'function'|<bound method": "une fonction ou une méthode est "
    "employée sans les parenthèses qui l'appellent",
    r"'(\w+)' object has no attribute '(\w+)'": r"un objet `\1` n'a pas d'attribut `\2`",
    r"'(\w+)' has no attribute '(\w+)'": r"`\1` n'a pas d'attribut `\2`",
    r"'(type|ABCMeta)' (object|has no len|is not iterable)": "une classe est employée à la place "
    "de l'un de ses objets (comme `Paquet` au lieu de `jeu`)",
    r"for \^: ": "une puissance s'écrit `**`, et non `^`",
    r"argument of type '(\w+)' is not (iterable|a container)": r"`in` ne sait pas chercher dans un "
    r"objet `\1`",
    r"'(\w+)' object is not callable": r"un objet `\1` ne s'appelle pas avec des parenthèses",
    r"'(\w+)' object is not iterable": r"il faut une liste à parcourir, pas un objet `\1`",
    r"'(\w+)' object is not subscriptable": r"un objet `\1` ne prend pas de crochets",
    r"'(\w+)' object does not support item": r"un objet `\1` ne se modifie pas avec des crochets",
    r"'(\w+)' object cannot be interpreted as an int": r"il faut un entier, pas un objet `\1`",
    r"indices must be integers": "un indice doit être un entier",
    r"for (\S+): '(\w+)' and '(\w+)'": r"l'opération `\1` ne se fait pas entre `\2` et `\3`",
    r"not supported between instances of '(\w+)' and '(\w+)'": r"`\1` et `\2` ne se comparent pas",
    r"can only concatenate (\w+) \(not \"(\w+)\"": r"on ne peut pas ajouter `\2` à `\1`",
    r"(\w+)\(\) missing \d+ required": r"il manque un argument dans l'appel de `\1`",
    r"(\w+)\(\) takes .*arguments?": r"`\1` ne reçoit pas le nombre d'arguments prévu",
    r"(\w+)\(\) got an unexpected keyword argument '(\w+)'": r"`\1` n'a pas de paramètre `\2`",
    r"could not convert string to float": "ce texte n'est pas un nombre écrit avec un point",
    r"cannot assign to field '(\w+)'": r"l'attribut `\1` ne peut pas être modifié",
    r"unhashable type: '(\w+)'": r"un objet `\1` ne peut pas servir de clé",
    r"invalid literal for int": "ce texte ne représente pas un entier",
    r"empty range": "le hasard doit choisir dans un intervalle vide",
    r"empty (list|sequence)|is empty": "la liste est vide",
    r"not in list": "la valeur cherchée n'est pas dans la liste",
    r"values to unpack": "il n'y a pas autant de valeurs que de variables",
}
FAMILLES: dict[type[BaseException], str] = {
    IndexError: "la liste n'a pas d'élément à cet indice (le premier a l'indice 0)",
    ZeroDivisionError: "il y a une division par zéro",
    AssertionError: "la condition de l'instruction `assert` est fausse",
    ImportError: "ce module ou ce nom est introuvable",
    KeyboardInterrupt: "vous avez interrompu la cellule (si elle ne s'arrêtait pas, "
    "cherchez une boucle sans fin)",
    RecursionError: "les appels de fonctions s'emboîtent trop (le cas de base est-il atteint ?)",
    SystemExit: "le programme demande à quitter Python (dans une fonction, employez `return`)",
    MemoryError: "la mémoire est pleine",
    OverflowError: "un nombre est trop grand pour ce calcul",
    FileNotFoundError: "ce fichier est introuvable",
    TypeError: "une valeur n'a pas le type qu'il faut pour cette opération",
    ValueError: "une valeur ne convient pas à cette opération",
}


def deja_en_francais(erreur: BaseException, *modules: str) -> bool:
    """Vrai si l'erreur vient d'un `raise` d'un de ces modules, avec une phrase entière."""
    trace = erreur.__traceback__
    while trace and trace.tb_next:
        trace = trace.tb_next
    if trace is None or str(trace.tb_frame.f_globals.get("__name__")).split(".")[0] not in modules:
        return False
    instruction = dis.opname[trace.tb_frame.f_code.co_code[trace.tb_lasti]]
    return instruction == "RAISE_VARARGS" and str(erreur).endswith((".", " ?", " !", "»"))


def expliquer(erreur: BaseException) -> str:
    """L'explication d'une erreur, sans majuscule ni point final."""
    conseil = remede_de(erreur)
    if conseil:
        return conseil
    if isinstance(erreur, SyntaxError):
        return expliquer_la_syntaxe(erreur)
    texte = str(erreur)[:300]
    if deja_en_francais(erreur, "cartes"):
        texte = re.sub(r"^\w(?!\w*\()", lambda initiale: initiale[0].lower(), texte)
        return texte.rstrip(".").replace(" : ", " ; ")
    if isinstance(erreur, KeyError) and not texte.startswith("<bound method"):
        return f"la clé `{texte[:40]}` n'est pas dans le dictionnaire, du moins écrite ainsi"
    traduction = traduire(texte, TRADUCTIONS)
    if traduction:
        return traduction + suggerer(erreur)
    explications = (phrase for genre, phrase in FAMILLES.items() if isinstance(erreur, genre))
    return next(explications, "le programme s'interrompt")


def suggerer(erreur: BaseException) -> str:
    """Entre parenthèses, ce qui ressemble au nom ou à l'attribut introuvable."""
    cadres = [cadre for cadre, _ in walk_tb(erreur.__traceback__)]
    nom = nom_manquant(erreur)
    if cadres and nom:
        variables = cadres[-1].f_locals
        if nom in dir(variables.get("self")):
            return f" (vouliez-vous écrire `self.{nom}` ?)"
        connus = [*variables, *cadres[-1].f_globals, *dir(builtins), *keyword.kwlist]
    elif isinstance(erreur, AttributeError) and erreur.name and erreur.obj is not None:
        nom = erreur.name
        connus = dir(erreur.obj)
    else:
        return ""
    proche = nom_proche(nom, (n for n in connus if n[0] != "_" or nom[0] == "_"))
    return f" (vouliez-vous écrire `{proche}` ?)" if proche else ""


def citer_la_ligne(lieu: tuple[FrameType, int] | None) -> str:
    """« la ligne 3, `total += carte`, », ou « votre code » faute de mieux."""
    if lieu is None:
        return "votre code"
    cadre, numero = lieu
    ligne = lire_la_ligne(cadre, numero)
    return f"la ligne {numero}, `{ligne[:LIGNE_CITEE]}`," if ligne else f"la ligne {numero}"
