"""Les erreurs dont les variables, ou la ligne même, disent le remède."""

import linecache
import re
from traceback import walk_tb
from types import FrameType

from cartes.carnet.syntaxe import ligne_fautive
from cartes.carte import NOMS_COULEURS, NOMS_HAUTEURS, Carte

NOMS_DES_CODES = {"hauteur": NOMS_HAUTEURS, "couleur": NOMS_COULEURS}


def lire_la_ligne(cadre: FrameType, numero: int) -> str:
    """Son texte, sans commentaire."""
    return linecache.getline(cadre.f_code.co_filename, numero or 0).split("  #")[0].strip()


def remede_de(erreur: BaseException) -> str:
    """Le remède, sans majuscule ni point final ; rien, s'il n'est pas certain."""
    if isinstance(erreur, SyntaxError):
        return nom_sans_guillemets(ligne_fautive(erreur))
    pile = list(walk_tb(erreur.__traceback__))
    if not pile:
        return ""
    cadre, numero = pile[-1]
    if isinstance(erreur, UnboundLocalError):
        return variable_creee_dehors(erreur, cadre)
    if isinstance(erreur, NameError):
        return nom_sans_guillemets(lire_la_ligne(cadre, numero))
    if isinstance(erreur, (TypeError, AttributeError)):
        return constructeur_mal_ecrit(erreur, cadre)
    if isinstance(erreur, KeyError) and erreur.args:
        return code_pris_pour_un_nom(erreur.args[0], cadre, lire_la_ligne(cadre, numero))
    return ""


def nom_sans_guillemets(ligne: str) -> str:
    """La ligne où l'élève signe sa fiche."""
    trouve = re.fullmatch(r'eleve *= *[.…]*([^\W\d_][^"#(\[]*)(#.*)?', ligne)
    if not trouve:
        return ""
    nom = trouve[1].strip(". …")
    return f'écrivez votre nom entre guillemets : `eleve = "{nom}"`'


def faux_constructeur(classe: object) -> str:
    """La méthode qui voulait être `__init__`, dans une classe qui n'en a pas."""
    if not isinstance(classe, type) or "__init__" in vars(classe):
        return ""
    # Dans une classe Carte, Python renomme `__init_` en `_Carte__init_`.
    noms = (nom.removeprefix(f"_{classe.__name__}") for nom in vars(classe))
    return next((nom for nom in noms if nom.strip("_").lower() in ("init", "int", "innit")), "")


def constructeur_mal_ecrit(erreur: TypeError | AttributeError, cadre: FrameType) -> str:
    if isinstance(erreur, AttributeError):
        classe: object = type(erreur.obj)
    else:
        trouve = re.match(r"(\w+)\(\) takes no arguments", str(erreur))
        classe = trouve and {**cadre.f_globals, **cadre.f_locals}.get(trouve[1])
    if nom := faux_constructeur(classe):
        return f"`{nom}` doit s'écrire `__init__`, avec deux tirets bas de chaque côté"
    return ""


def variable_creee_dehors(erreur: UnboundLocalError, cadre: FrameType) -> str:
    """`total = 0` au-dessus du `def`, et `total += 1` dedans."""
    trouve = re.search(r"'(\w+)'", str(erreur))
    if not trouve or trouve[1] not in cadre.f_globals:
        return ""
    nom = trouve[1]
    return (
        f"la fonction a sa propre variable `{nom}`, qui n'a pas encore de valeur. Celle du dehors "
        f"ne compte pas : placez la ligne `{nom} = …` dans la fonction, juste sous le `def`"
    )


def code_pris_pour_un_nom(cle: object, cadre: FrameType, ligne: str) -> str:
    """La clé vient d'une carte, et un dictionnaire de la ligne connaît le nom correspondant."""
    variables = {**cadre.f_globals, **cadre.f_locals}
    cartes = [nom for nom, valeur in cadre.f_locals.items() if isinstance(valeur, Carte)]
    cites = [variables.get(nom) for nom in re.findall(r"(\w+)\[", ligne)]
    tables = [table for table in cites if isinstance(table, dict)]
    for carte in cartes:
        for attribut, noms in NOMS_DES_CODES.items():
            code = getattr(variables[carte], attribut)
            vient_de_la_carte = cle in (code, str(code), variables[carte])
            if vient_de_la_carte and any(noms[code] in table for table in tables):
                return (
                    f"les clés de ce dictionnaire sont des noms, comme `{noms[code]!r}`, et non "
                    f"`{cle!r}`. Ce nom s'obtient par `{carte}.{attribut}_carte()`"
                )
    return ""
