"""Des objets de couleur, dans un sac ou ailleurs, et les mots pour le raconter."""

from random import Random

from cartes.probabilites import Urne

FEMININS = ["rouge", "verte", "bleue", "jaune", "noire", "blanche"]
MASCULINS = ["rouge", "vert", "bleu", "jaune", "noir", "blanc"]
CONTENANTS = [
    ("Une urne", "une", "boule"),
    ("Un sac", "une", "bille"),
    ("Un coffret", "une", "perle"),
    ("Un tiroir", "une", "chaussette"),
    ("Un sac", "un", "jeton"),
    ("Un bocal", "un", "bonbon"),
    ("Une trousse", "un", "feutre"),
    ("Une boîte", "un", "cube"),
]
# Sans remise, ils donnent une chance sur deux ou sur trois, comme des issues équiprobables.
TROMPEURS = [[3, 6], [4, 6], [6, 10]]


def deux_effectifs(hasard: Random, ecart_mini: int = 1) -> list[int]:
    """Avec eux, aucun raisonnement faux ne tombe juste."""
    while True:
        a, b = hasard.sample(range(2, 15), 2)
        if abs(a - b) >= ecart_mini and sorted([a, b]) not in TROMPEURS:
            return [a, b]


def trois_effectifs(hasard: Random) -> list[int]:
    """Ni une chance sur neuf pour un chemin, ni une sur deux ou trois pour « même couleur »."""
    while True:
        a, b, c = hasard.sample(range(2, 12), 3)
        total = a + b + c
        melanges = 2 * (a * b + a * c + b * c)
        trompeurs = (9 * a * b, 2 * melanges, 3 * melanges // 2)
        if total * total not in trompeurs and total * (total - 1) not in trompeurs:
            return [a, b, c]


class Sac:
    """Donnez un effectif par couleur, de 2 au moins : tout se dit alors au pluriel."""

    def __init__(self, hasard: Random, effectifs: list[int]) -> None:
        contenant, self.un, self.objet = hasard.choice(CONTENANTS)
        self.le = "la" if self.un == "une" else "le"
        self.couleurs = hasard.sample(FEMININS if self.un == "une" else MASCULINS, len(effectifs))
        contenu = list(zip(self.couleurs, effectifs))
        hasard.shuffle(contenu)
        self.urne = Urne(dict(contenu), objet=f"{self.un} {self.objet}")
        *debut, fin = [f"{effectif} {self.des(couleur)}" for couleur, effectif in contenu]
        self.contenu = f"{contenant} contient {', '.join(debut)} et {fin}."

    def un_seul(self, couleur: str) -> str:
        """« une boule verte »"""
        return f"{self.un} {self.objet} {couleur}"

    def des(self, couleur: str) -> str:
        """« boules vertes »"""
        return f"{self.objet}s {couleur}s"

    def deux_tirages(self, hasard: Random, remise: bool) -> str:
        """Son contenu, puis ce que l'on en fait. Le mot « remise » n'y est pas toujours."""
        avec, geste = ("avec", "remet") if remise else ("sans", "garde")
        phrases = [
            f"deux {self.objet}s, successivement et {avec} remise",
            f"{self.un} {self.objet}, on {self.le} {geste}, puis on fait un second tirage",
        ]
        return f"{self.contenu} On tire au hasard {hasard.choice(phrases)}."
