"""Comparer des mots sans leurs accents, leurs articles ni leurs accords."""

import re
import unicodedata
from numbers import Real
from typing import Any

from cartes.affichage.francais import ecrire_valeur, simplifier
from cartes.affichage.grammaire import radical

CHIFFRES = "zero un deux trois quatre cinq six sept huit neuf dix"
EN_CHIFFRES = {nom: str(valeur) for valeur, nom in enumerate(CHIFFRES.split())}
PETITS_MOTS = r"^(?:(?:le|la|les|des) |l'|n° ?|numero )+"
UN_OU_UNE = r"^une? "  # un nom le garde : « un défaut » n'est pas « défaut »
NEGATION = r"\b(?:non|pas|sans)[ -](?:de |d')?"
ENTRE_DEUX_MOTS = r" |(?<=[a-z])['-](?=[a-z])"
MOTS_QUI_NIENT = "non ne n pas sans ni aucun jamais hors 0 absence"
NEGATIONS = {*map(radical, MOTS_QUI_NIENT.split())}
NIE = r"(?i)(?:non|pas|sans)[ -]+(?:de |d['’])?(.+)"
Cle = tuple[str, ...]  # les radicaux des mots d'un nom


def traits(objet: Any) -> tuple[Any, ...]:
    """Un objet peut avoir plusieurs traits : ("rouge", 1) est rouge, et porte le numéro 1."""
    return objet if isinstance(objet, tuple) else (objet,)


def traits_et_restes(objet: Any) -> list[tuple[Any, tuple[Any, ...]]]:
    """Chaque trait, avec les autres."""
    siens = traits(objet)
    return [(trait, siens[:rang] + siens[rang + 1 :]) for rang, trait in enumerate(siens)]


def est_un_numero(trait: object) -> bool:
    return isinstance(trait, Real) and not isinstance(trait, bool)


def sans_accents(mot: object) -> str:
    """Une barre n'est pas un accent : Ā n'est pas A."""
    lettres = unicodedata.normalize("NFD", ecrire_valeur(mot).replace("−", "-"))
    return simplifier(re.sub("[\u0304\u0305]", "‾", lettres))


def radicaux(mot: object) -> Cle:
    """Ce qui reste d'un mot sans article et sans accord. Toute négation y devient « non »."""
    texte = re.sub(PETITS_MOTS, "", sans_accents(mot))
    texte = re.sub(NEGATION, "non ", texte)
    return tuple(radical(EN_CHIFFRES.get(un, un)) for un in re.split(ENTRE_DEUX_MOTS, texte))


def est_niee(partie: Cle, nom: Cle) -> bool:
    """Vrai si, dans ce nom, une négation précède cette partie : « défaut » dans « sans défaut »."""
    fin = max(map(nom.index, partie))
    return any(mot in NEGATIONS and mot not in partie for mot in nom[:fin])


def est_dans_un_compose(partie: Cle, nom: object) -> bool:
    """Vrai pour « pensionnaire » dans « demi-pensionnaire »."""
    fins = re.findall(r"(\w+)-(\w+)", sans_accents(nom))
    return any(radical(fin) in partie and radical(debut) not in partie for debut, fin in fins)
