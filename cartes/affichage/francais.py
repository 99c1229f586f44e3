"""Lire et écrire le français : accents, élision, pluriels, nombres à virgule."""

import operator
import re
import unicodedata
from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from math import isfinite
from typing import Any, SupportsFloat

EXPOSANTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def simplifier(mot: object) -> str:
    """Efface ce qui ne compte pas dans un mot : majuscules, accents, œ, espaces en trop.

    >>> simplifier("  Dame de CŒUR "), simplifier("Roi d’épées")
    ('dame de coeur', "roi d'epees")
    """
    lettres = unicodedata.normalize("NFD", str(mot).lower().replace("œ", "oe").replace("’", "'"))
    return " ".join("".join(c for c in lettres if not unicodedata.combining(c)).split())


def choisir(mot: object, possibles: Iterable[str], sujet: str) -> str:
    """Reconnaît le mot dans une liste, ou explique ce qui était attendu."""
    connus = {simplifier(possible): possible for possible in possibles}
    if simplifier(mot) not in connus:
        choix = enumerer((f"« {possible} »" for possible in connus.values()), "ou")
        raise ValueError(f"{sujet} « {mot} » n'existe pas : choisissez {choix}.")
    return connus[simplifier(mot)]


def exiger_entier(valeur: Any, sujet: str, mini: int = 0, maxi: int | None = None) -> int:
    """Renvoie la valeur si c'est un entier permis, ou explique ce qui était attendu."""
    if hasattr(valeur, "__index__") and not isinstance(valeur, bool):
        entier = operator.index(valeur)
        if entier >= mini and (maxi is None or entier <= maxi):
            return entier
    attendu = f"supérieur ou égal à {mini}"
    if maxi is not None:
        attendu = f"de {mini} à {milliers(maxi)}"
    if valeur != "":
        attendu += f" (reçu : {valeur!r})"
    raise ValueError(f"{sujet} doit être un entier {attendu}.")


def lire_entier(saisie: str, sujet: str, mini: int, maxi: int) -> int:
    """Lit un entier tapé au clavier."""
    valeur: str | int = saisie.strip()
    if re.fullmatch(r"\s*[-+]?\d{1,15}\s*", saisie):
        valeur = int(saisie)
    return exiger_entier(valeur, sujet, mini, maxi)


def de(nom: str) -> str:
    """Place « de » devant un nom. Faute de dictionnaire, le h muet est deviné.

    >>> [de(nom) for nom in ("Émile", "Yann", "Yves", "Hélène", "Hamza")]
    ["d'Émile", 'de Yann', "d'Yves", "d'Hélène", 'de Hamza']
    """
    if re.fullmatch(r"Joueur \d", nom):  # le nom de qui n'en a pas donné
        return f"du {nom.lower()}"
    if re.match(r"[aeiouæ]|y[^aeiou]|h[eu]|ho[rn]|hip", simplifier(nom)):
        return f"d'{nom}"
    return f"de {nom}"


def que(proposition: str) -> str:
    """« que la carte… », mais « qu'on a… »."""
    if proposition[0] in "aeiouéè":
        return f"qu'{proposition}"
    return f"que {proposition}"


def ordinal(rang: int, feminin: bool) -> str:
    """« 1re », « 1er », « 2e »."""
    if rang > 1:
        return f"{rang}e"
    return "1re" if feminin else "1er"


def majuscule(texte: str) -> str:
    """Met une majuscule à la première lettre, sans toucher aux autres."""
    return texte[:1].upper() + texte[1:]


def entre_guillemets(texte: str) -> str:
    """Pour un texte brut, où le `code` ne peut pas être mis en forme."""
    return re.sub(r"`([^`]+)`", r"« \1 »", texte)


def enumerer(mots: Iterable[object], lien: str = "et") -> str:
    """Écrit une liste comme dans une phrase : « 1, 2 ou 3 »."""
    *debut, fin = map(str, mots)
    if not debut:
        return fin
    return f"{', '.join(debut)} {lien} {fin}"


def accorder(nombre: int, nom: str, pluriel: str = "") -> str:
    """Accorde un nom avec un nombre.

    >>> accorder(1, "allumette"), accorder(2, "allumette"), accorder(1000, "essai")
    ('1 allumette', '2 allumettes', '1 000 essais')
    """
    if abs(nombre) >= 2:
        nom = pluriel or nom + "s"
    return f"{milliers(nombre)} {nom}"


def milliers(entier: int) -> str:
    """Sépare les milliers par une espace."""
    return f"{entier:,}".replace(",", " ")


def decimal(nombre: SupportsFloat, decimales: int = 2) -> str:
    """Écrit un nombre à virgule. Un petit nombre garde deux chiffres significatifs.

    >>> decimal(2 / 3), decimal(38), decimal(0.000123)
    ('0,67', '38', '0,00012')
    """
    valeur = Decimal(f"{float(nombre):.14g}")  # sans les derniers chiffres, faux, d'un flottant
    if isinstance(nombre, Fraction) and not valeur:  # trop petit pour un flottant
        valeur = Decimal(nombre.numerator) / nombre.denominator
    decimales = max(decimales, 1 - valeur.adjusted())
    if decimales > 12:  # trop de zéros pour être lus : on passe à l'écriture scientifique
        chiffres, puissance = f"{valeur:.1e}".replace(".", ",").split("e")
        return f"{chiffres} × 10{puissance.translate(EXPOSANTS)}"
    arrondi = valeur.quantize(Decimal(1).scaleb(-decimales), context=Context(400, ROUND_HALF_UP))
    return f"{arrondi.normalize():f}".replace(".", ",")


def pourcent(proportion: SupportsFloat, decimales: int = 2) -> str:
    """Écrit une proportion en pourcentage. Seul l'impossible fait 0 %, et seul le certain 100 %.

    >>> pourcent(0.99998), pourcent(1 - Fraction(1, 10**30))
    ('99,998 %', '99,99999999… %')
    >>> pourcent(4 / 52), pourcent(13 / 52)
    ('7,69 %', '25 %')
    """
    if not isinstance(proportion, Fraction):
        proportion = float(proportion)
    for chiffres in range(decimales, 9):
        texte = decimal(100 * proportion, chiffres)
        if texte != "100" or proportion >= 1:
            return f"{texte} %"
    return "99,99999999… %"


def ecrire_valeur(valeur: object) -> str:
    """Une valeur quelconque, à la française."""
    if isinstance(valeur, bool):
        return "vrai" if valeur else "faux"
    if isinstance(valeur, tuple):
        return " ".join(map(ecrire_valeur, valeur))
    if isinstance(valeur, (int, float, Fraction)):
        return exact_ou_arrondi(valeur).replace("-", "−")
    return str(valeur)


def exact_ou_arrondi(nombre: float | Fraction) -> str:
    """Avec une virgule si six décimales suffisent. Sinon, seul un flottant est arrondi.

    >>> [exact_ou_arrondi(nombre) for nombre in (Fraction(1, 8), Fraction(1, 3), 1 / 3)]
    ['0,125', '1/3', '≈ 0,33']
    """
    if isinstance(nombre, int) or (isinstance(nombre, Fraction) and 10**6 % nombre.denominator):
        return str(nombre)
    if not isfinite(nombre):
        return str(nombre).replace("inf", "∞")
    if round(nombre, 6) == round(nombre, 11):
        return decimal(nombre, 6)
    return f"≈ {decimal(nombre)}"


def sans_le_mot_jeu(nom: object) -> str:
    """« un jeu de 32 cartes » devient « 32 »."""
    return re.sub(r"(?i)^\s*((un|le) )?(jeu|paquet) (de )?|\s+cartes\s*$", "", str(nom))
