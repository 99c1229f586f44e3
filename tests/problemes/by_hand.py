"""Each problem of the kit, solved from its statement alone and without the engine.

A solver returns the right value, and what a weak pupil answers, under the name of the mistake.
For a tree or a law, the mistakes are those of the last cell.
"""

import re
from fractions import Fraction as F
from itertools import combinations, permutations, product
from math import comb, perm, sqrt

CONTRARY = "Événement contraire"
EQUALLY_LIKELY = "Issues supposées équiprobables"
SUM = "Somme au lieu d'un produit"
TWICE = "Cas comptés deux fois"


def numbers(text):
    return [F(number.replace(",", ".")) for number in re.findall(r"\d+(?:,\d+)?", text)]


def integers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


class Bag:
    """Its `pairs` are the equally likely results of two draws."""

    def __init__(self, text):
        content, rest = text.split(". ", 1)
        self.counts = {name: int(n) for n, name in re.findall(r"(\d+) \w+s (\w+)s\b", content)}
        self.named = re.findall(rf"\b({'|'.join(self.counts)})s?\b", rest)
        self.n = sum(self.counts.values())
        self.replaced = bool(re.search("avec remise|remet, puis", rest))
        self.other_way = "Tirage sans remise" if self.replaced else "Tirage avec remise"
        self.objects = [name for name, count in self.counts.items() for _ in range(count)]

    def share(self, event, swap=False):
        pairs = list(permutations(self.objects, 2))
        if self.replaced != swap:
            pairs = list(product(self.objects, repeat=2))
        return F(sum(event(*pair) for pair in pairs), len(pairs))

    def times(self, k, swap=False):
        return self.share(lambda *pair: pair.count(self.named[0]) == k, swap)


def deux_tirages(text):
    bag = Bag(text)
    r, n = bag.counts[bag.named[0]], bag.n
    mistakes = {
        bag.other_way: bag.times(2, swap=True),
        CONTRARY: 1 - bag.times(2),
        "Chemin inachevé": F(r, n),
        "Nombre de cas": r * r if bag.replaced else r * (r - 1),
        SUM: 2 * F(r, n) if bag.replaced else F(r, n) + F(r - 1, n - 1),
        EQUALLY_LIKELY: F(1, 4),
    }
    if not bag.replaced:
        mistakes["Total inchangé"] = F(r, n) * F(r - 1, n)
        mistakes["Seul le total diminue"] = F(r, n) * F(r, n - 1)
    return bag.times(2), mistakes


def arbre_des_tirages(text):
    bag = Bag(text)
    assert not bag.replaced
    (a, b), n = bag.counts.values(), bag.n
    right = [F(a, n), F(b, n), F(a - 1, n - 1), F(b, n - 1), F(a, n - 1), F(b - 1, n - 1)]
    return right, {
        "Tirage avec remise": F(b, n),
        "Total inchangé": F(b - 1, n),
        "Seul le total diminue": F(b, n - 1),
        "« Et » au lieu de « sachant »": F(b, n) * F(b - 1, n - 1),
    }


def couleur_puis_couleur(text):
    bag = Bag(text)
    a, b = (bag.counts[name] for name in bag.named)
    second = F(b, bag.n if bag.replaced else bag.n - 1)

    def in_order(*pair):
        return list(pair) == bag.named

    return bag.share(in_order), {
        bag.other_way: bag.share(in_order, swap=True),
        SUM: F(a, bag.n) + second,
        "Chemin inachevé": F(a, bag.n),
        "« Sachant » au lieu de « et »": second,
        "Nombre de cas": a * b,
    }


def une_seule_fois(text):
    bag = Bag(text)
    return bag.times(1), {
        bag.other_way: bag.times(1, swap=True),
        "Un seul ordre": bag.times(1) / 2,
        EQUALLY_LIKELY: F(1, 2),
    }


def meme_couleur(text):
    bag = Bag(text)
    return bag.share(str.__eq__), {
        bag.other_way: bag.share(str.__eq__, swap=True),
        "Chemin oublié": bag.share(lambda a, b: a == b != bag.objects[0]),
        EQUALLY_LIKELY: F(1, 3),
    }


def loi_des_tirages(text):
    bag = Bag(text)
    return {k: bag.times(k) for k in range(3)}, deux_tirages(text)[1]


def au_moins_une_carte(text):
    n, good = integers(text)
    replaced = "avec remise" in text

    def exactly(k, replaced):
        if replaced:
            return F(comb(3, k) * good**k * (n - good) ** (3 - k), n**3)
        return F(comb(good, k) * comb(n - good, 3 - k), comb(n, 3))

    return sum(exactly(k, replaced) for k in (1, 2, 3)), {
        f"Tirage {'sans' if replaced else 'avec'} remise": 1 - exactly(0, not replaced),
        CONTRARY: exactly(0, replaced),
        "« Exactement » au lieu de « au moins »": exactly(1, replaced),
        "Borne oubliée": exactly(2, replaced) + exactly(3, replaced),
        TWICE: 3 * F(good, n),
    }


def remise_selon_la_couleur(text):
    bag = Bag(text)
    (back, kept), n = (bag.counts[name] for name in bag.named), bag.n
    paths = [F(back, n) * F(kept, n), F(kept, n) * F(back, n - 1)]
    return sum(paths), {
        "Tirage avec remise": 2 * paths[0],
        "Tirage sans remise": 2 * paths[1],
        "Un seul ordre": paths[back % 2],
    }


def population(text):
    """P(A), P_A(B), P_Ā(B), P(A ∩ B) and P(B), among 10,000 individuals."""
    a, b, c = integers(text)
    both, only_b = a * b, (100 - a) * c
    return F(a, 100), F(b, 100), F(c, 100), F(both, 10_000), F(both + only_b, 10_000)


def arbre_de_l_enonce(text):
    a, b, c, _, _ = population(text)
    mistakes = {CONTRARY: c, "« Et » au lieu de « sachant »": (1 - a) * (1 - c)}
    return [a, 1 - a, b, 1 - b, c, 1 - c], mistakes


def l_un_et_l_autre(text):
    a, b, _, both, total = population(text)
    return both, {
        "« Sachant » au lieu de « et »": b,
        "Indépendance supposée": a * total,
        SUM: a + b,
    }


def second_evenement(text):
    _, b, c, both, total = population(text)
    return total, {"Branches non pondérées": b + c, "Chemin oublié": both, CONTRARY: 1 - total}


def l_un_ou_l_autre(text):
    a, _, c, both, total = population(text)
    return 1 - (1 - a) * (1 - c), {
        TWICE: a + total,
        "« Et » au lieu de « ou »": both,
        "« Ou » exclusif": a + total - 2 * both,
        "Indépendance supposée": a + total - a * total,
    }


def apres_coup(text):
    a, b, _, both, total = population(text)
    mistakes = {
        "Condition inversée": b,
        "« Et » au lieu de « sachant »": both,
        "Condition oubliée": a,
    }
    return both / total, mistakes


def lottery(text):
    """What each object brings, less the stake; and the stake."""
    total, *rest = integers(text)
    stake = sum(rest[6:])
    gains = [prize - stake for n, prize in zip(rest[0:6:2], rest[1:6:2]) for _ in range(n)]
    assert len(gains) == total
    return gains, stake


def mean(values):
    return F(sum(values), len(values))


def gain_moyen(text):
    gains, stake = lottery(text)
    mistakes = {"Mise oubliée": mean(gains) + stake, "Moyenne non pondérée": mean(set(gains))}
    return mean(gains), mistakes


def mise_equitable(text):
    gains, _ = lottery(text)
    return mean(gains), {"Moyenne non pondérée": mean(set(gains))}


def loi_du_gain(text):
    bag = Bag(text)
    *_, stake, prize = integers(text)
    return {k * prize - stake: bag.times(k) for k in range(3)}, deux_tirages(text)[1]


def variance_du_gain(text):
    gains, _ = lottery(text)
    variance = mean([(gain - mean(gains)) ** 2 for gain in gains])
    squares = mean([gain**2 for gain in gains])
    return variance, {
        "Espérance non retirée": squares,
        "Carré de l'espérance oublié": squares - mean(gains),
        "Écart type au lieu de variance": f"{sqrt(variance):.4f}",
    }


def successes(n, p):
    """The law of their number, one trial after another."""
    law = [1]
    for _ in range(int(n)):
        law = [same * (1 - p) + fewer * p for same, fewer in zip([*law, 0], [0, *law])]
    return law


def succes_en_moyenne(text):
    p, n = numbers(text)
    law = list(enumerate(successes(n, p)))
    expected = sum(k * chance for k, chance in law)
    if "espérance" in text:
        return expected, {"p et 1 − p échangés": n * (1 - p), "Une seule épreuve": p}
    variance = sum((k - expected) ** 2 * chance for k, chance in law)
    return variance, {"Espérance au lieu de variance": n * p}


def nombre_exact_de_succes(text):
    p, n, k = numbers(text)
    return successes(n, p)[int(k)], {
        "Coefficient binomial oublié": f"{float(p**k * (1 - p) ** (n - k)):.2e}",
        "p et 1 − p échangés": successes(n, 1 - p)[int(k)],
    }


def au_moins_un_succes(text):
    p, n, _ = numbers(text)
    return sum(successes(n, p)[1:]), {
        CONTRARY: (1 - p) ** n,
        TWICE: n * p,
        "p et 1 − p échangés": 1 - p**n,
        "« Exactement » au lieu de « au moins »": successes(n, p)[1],
    }


def succes_avec_une_borne(text):
    p, n, k = numbers(text)
    law, k = successes(n, p), int(k)
    words = re.search("au plus|moins de|au moins|plus de", text)[0]
    right, slip = {
        "au plus": (law[: k + 1], law[:k]),
        "moins de": (law[:k], law[: k + 1]),
        "au moins": (law[k:], law[k + 1 :]),
        "plus de": (law[k + 1 :], law[k:]),
    }[words]
    return sum(right), {
        "Borne oubliée" if words.startswith("au") else "Borne comptée": sum(slip),
        f"« Exactement » au lieu de « {words} »": law[k],
        CONTRARY: 1 - sum(right),
    }


def combien_de_facons(text):
    _, k, n = sorted(integers(text))
    if "cadenas" in text or "hôtel" in text:
        return n**k, {"Répétitions oubliées": perm(n, k), "Puissance inversée": k**n}
    if "chevaux" in text or "parking" in text:
        return perm(n, k), {"Ordre oublié": comb(n, k), "Répétitions comptées": n**k}
    return len(list(combinations(range(n), k))), {"Ordre compté": perm(n, k)}


def group(text):
    """How many there are of the kind asked for, how many others, and the size of the group."""
    a, b, size = integers(text)[:3]
    asked = re.search(r"(\w+?)s? \?", text)[1]
    return (a, b, size) if f"{a} {asked}s" in text.split(". ")[0] else (b, a, size)


def groupe_impose(text):
    a, b, size = group(text)
    k = integers(text)[-1]
    return comb(a, k) * comb(b, size - k), {
        SUM: comb(a, k) + comb(b, size - k),
        "Choix incomplet": comb(a, k),
        "Condition oubliée": comb(a + b, size),
    }


def groupe_avec_un_minimum(text):
    a, b, size = group(text)
    return sum(comb(a, k) * comb(b, size - k) for k in range(1, size + 1)), {
        TWICE: a * comb(a + b - 1, size - 1),
        "« Exactement » au lieu de « au moins »": a * comb(b, size - 1),
        CONTRARY: comb(b, size),
    }
