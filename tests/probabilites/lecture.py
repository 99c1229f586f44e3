"""Reads a working as a pupil with a calculator would. It shares nothing with the kit."""

import re
from fractions import Fraction as F
from math import comb, factorial

POWERS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
NUMERIC = re.compile(rf"[\d{POWERS}C(), ×÷/+−…!]+")


def unfold(match):
    """Writes out 9/9 × 8/9 × … × 2/9."""
    first, second, last = ([*map(int, group.split("/"))] for group in match.groups())
    factors = [first]
    while factors[-1] != last:
        factors.append([n + b - a for n, a, b in zip(factors[-1], first, second)])
        assert len(factors) < 1000
    return " × ".join("/".join(map(str, factor)) for factor in factors)


def evaluate(member):
    member = re.sub(r"([\d/]+) × ([\d/]+) × … × ([\d/]+)", unfold, member)
    member = re.sub(r"(\d+)!", lambda m: str(factorial(int(m[1]))), member)
    member = re.sub(r"(?<=\d) (?=\d{3})", "", member)
    member = re.sub(r"\d+(,\d+)?", lambda m: f"F('{m[0].replace(',', '.')}')", member)
    member = re.sub(f"[{POWERS}]+", r"**\g<0>", member)
    member = member.translate(str.maketrans(POWERS + "×÷−", "0123456789*/-"))
    return eval(member, {"F": F, "C": lambda n, k: F(comb(int(n), int(k)))})


def check(working, expected, letters=lambda name: None):
    """Every line is a true chain of equalities, and the last one ends on the expected value.

    `letters` gives the value of a name such as P(A), or None if the test does not know it.
    """
    assert working.valeur == expected
    for line in working.lignes:
        exact, _, rounded = line.texte.partition(" ≈ ")
        values = {expected} if line is working.lignes[-1] else set()
        for member in re.split(r" = (?![^()]*\))", exact):
            values.add(read(member, letters))
        values.discard(None)
        assert len(values) <= 1, line.texte
        if values and rounded and "×" not in rounded and "…" not in rounded:
            digits = len(rounded.removesuffix(" %").partition(",")[2]) + 2 * ("%" in rounded)
            assert abs(read(rounded, letters) - values.pop()) <= F(1, 2 * 10**digits), line.texte


def read(member, letters):
    if member.endswith(" %"):
        return evaluate(member[:-2]) / 100
    names = re.findall(r"(?:P|P_\S+?|card)\([^()]*\)", member)
    for name in names:
        value = letters(name)
        if value is None:
            return None
        member = member.replace(name, f"({F(value).numerator}/{F(value).denominator})")
    if not NUMERIC.fullmatch(member) or "+ …" in member:
        return None
    return evaluate(member)
