"""Les défauts qui se reconnaissent aux seuls résultats, dans n'importe quel exercice."""

import dis
from collections.abc import Iterable, Mapping, Sequence
from types import FunctionType
from typing import Any, NamedTuple

from cartes.execution.appel import Echec
from cartes.execution.valeurs import GENRES, est_un_nombre, est_vide
from cartes.verification.egalite import pareil


class CasEssaye(NamedTuple):
    """Un cas, et ce que la réponse en a fait."""

    cas: tuple[Any, ...]
    obtenu: Any
    attendu: Any
    juste: bool


def se_comporte_comme(essayes: Sequence[CasEssaye], issues: Iterable[Any]) -> bool:
    """Vrai si la réponse fait cette erreur partout, hors des cas vides. `...` accepte tout."""
    fausse = False
    for (cas, obtenu, _, juste), issue in zip(essayes, issues):
        if any(map(est_vide, cas)):
            continue
        plantent = isinstance(issue, Echec) and isinstance(obtenu, Echec)
        if issue is not ... and not plantent and not pareil(obtenu, issue):
            return False
        fausse = fausse or not juste
    return fausse


def nom_de_l_erreur(conseil: str, erreur: object = None) -> str:
    """Le nom de sa fonction, et sinon le début de son conseil."""
    nom = getattr(erreur, "__name__", "<lambda>")
    if nom != "<lambda>":
        return nom.replace("_", " ").strip()
    return conseil.split(" : ")[0].rstrip(".")


def defaut_general(
    fonction: Any, globales: Mapping[str, Any], essayes: Sequence[CasEssaye]
) -> tuple[str, str] | None:
    """Un conseil, et le nom du défaut."""
    rates = [essaye for essaye in essayes if not essaye.juste]
    if not rates:
        return None
    cas, obtenu, attendu, _ = rates[0]
    if nom := variable_usurpee(fonction, globales, cas):
        conseil = f"Elle emploie la variable `{nom}` du carnet, et jamais son paramètre."
        return conseil, "variable globale au lieu du paramètre"
    if len(rates) < len(essayes) and all(any(map(est_vide, rate.cas)) for rate in rates):
        return "Elle réussit tous les autres cas : prévoyez celui qui est vide.", "cas vide oublié"
    if obtenu is None or isinstance(obtenu, Echec):
        return None
    if all(pareil(rate.obtenu, (rate.attendu,)) for rate in rates):
        return "Une virgule après la valeur en fait un tuple.", "virgule en trop"
    return defaut_de_type(obtenu, attendu)


def defaut_de_type(obtenu: object, attendu: object) -> tuple[str, str] | None:
    nombres = est_un_nombre(obtenu) and est_un_nombre(attendu)
    if nombres or type(attendu) not in GENRES or isinstance(obtenu, type(attendu)):
        return None
    recu = f", et non {GENRES[type(obtenu)]}" if type(obtenu) in GENRES else ""
    return f"Il faut renvoyer {GENRES[type(attendu)]}{recu}.", "mauvais type de résultat"


def variable_usurpee(fonction: Any, globales: Mapping[str, Any], cas: tuple[Any, ...]) -> str:
    """La variable du carnet qui sert à la place d'un paramètre du même type, jamais lu."""
    if not isinstance(fonction, FunctionType):
        return ""
    code = fonction.__code__
    lus = set[object]()
    for instruction in dis.get_instructions(code):
        if "LOAD" in instruction.opname and "CONST" not in instruction.opname:
            nom = instruction.argval  # depuis Python 3.13, parfois deux noms à la fois
            lus.update(nom if isinstance(nom, tuple) else [nom])
    for parametre, valeur in zip(code.co_varnames[: code.co_argcount], cas):
        for nom, autre in globales.items():
            if parametre not in lus and nom in lus and type(autre) is type(valeur):
                return nom
    return ""
