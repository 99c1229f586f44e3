"""Les défauts qui se reconnaissent aux seuls résultats, dans n'importe quel exercice."""

import dis
from collections.abc import Mapping, Sequence
from types import FunctionType
from typing import Any, NamedTuple

from cartes.execution.appel import Echec
from cartes.execution.valeurs import GENRES, est_un_nombre, est_vide
from cartes.verification.egalite import pareil


class Passage(NamedTuple):
    """Un cas, et ce que la réponse en a fait."""

    cas: tuple[Any, ...]
    obtenu: Any
    attendu: Any
    juste: bool


def defaut_general(
    fonction: Any, globales: Mapping[str, Any], passages: Sequence[Passage], stable: bool
) -> tuple[str, str] | None:
    """Un conseil, et le nom du défaut."""
    rates = [passage for passage in passages if not passage.juste]
    if not stable:
        conseil = "Deux appels identiques donnent deux résultats : tout est-il remis à zéro ?"
        return conseil, "variable jamais remise à zéro"
    if not rates:
        return None
    if nom := variable_usurpee(fonction, globales, rates[0].cas):
        conseil = f"Elle emploie la variable `{nom}` du carnet, et jamais son paramètre."
        return conseil, "variable globale au lieu du paramètre"
    if len(rates) < len(passages) and all(any(map(est_vide, p.cas)) for p in rates):
        return "Elle réussit tous les autres cas : prévoyez celui qui est vide.", "cas vide oublié"
    obtenu, attendu = rates[0].obtenu, rates[0].attendu
    if obtenu is None or isinstance(obtenu, Echec):
        return None
    if all(pareil(p.obtenu, (p.attendu,)) for p in rates):
        return "Une virgule après la valeur en fait un tuple.", "virgule en trop"
    nombres = est_un_nombre(obtenu) and est_un_nombre(attendu)
    if not nombres and type(attendu) in GENRES and not isinstance(obtenu, type(attendu)):
        recu = f", et non {GENRES[type(obtenu)]}" if type(obtenu) in GENRES else ""
        return f"Il faut renvoyer {GENRES[type(attendu)]}{recu}.", "mauvais type de résultat"
    return None


def variable_usurpee(fonction: Any, globales: Mapping[str, Any], cas: tuple[Any, ...]) -> str:
    """La variable du carnet qui sert à la place d'un paramètre du même type, jamais lu."""
    if not isinstance(fonction, FunctionType):
        return ""
    code, lus = fonction.__code__, set[object]()
    for instruction in dis.get_instructions(code):
        if "LOAD" in instruction.opname and "CONST" not in instruction.opname:
            nom = instruction.argval
            lus.update(nom if isinstance(nom, tuple) else [nom])
    for parametre, valeur in zip(code.co_varnames[: code.co_argcount], cas):
        for nom, autre in globales.items():
            if parametre not in lus and nom in lus and type(autre) is type(valeur):
                return nom
    return ""
