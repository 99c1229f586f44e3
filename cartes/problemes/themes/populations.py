"""Une population partagée en deux, puis encore en deux, et les mots pour le raconter."""

from fractions import Fraction
from random import Random
from typing import NamedTuple
from unicodedata import normalize

from cartes.probabilites import Arbre, nommer


class Caractere(NamedTuple):
    lettre: str
    indicatif: str
    subjonctif: str

    @property
    def contraire(self) -> str:
        return normalize("NFC", f"{self.lettre}\N{COMBINING MACRON}")


RECITS = [
    (
        "Dans un lycée, {} des élèves sont externes. On sait que {} des externes prennent le bus, "
        "contre {} des autres élèves. On choisit un élève au hasard.",
        "l'élève",
        Caractere("E", "est externe", "soit externe"),
        Caractere("B", "prend le bus", "prenne le bus"),
    ),
    (
        "Chez un maraîcher, {} des tomates sont bio. Parmi les tomates bio, {} sont mûres ; parmi "
        "les autres, {} le sont. On choisit une tomate au hasard.",
        "la tomate",
        Caractere("B", "est bio", "soit bio"),
        Caractere("M", "est mûre", "soit mûre"),
    ),
    (
        "Dans un cinéma, {} des clients sont abonnés. On sait que {} des abonnés achètent une "
        "boisson, contre {} des autres clients. On choisit un client au hasard.",
        "le client",
        Caractere("A", "est abonné", "soit abonné"),
        Caractere("B", "achète une boisson", "achète une boisson"),
    ),
    (
        "Dans un refuge, {} des animaux sont des chats. Parmi les chats, {} sont vaccinés ; parmi "
        "les autres animaux, {} le sont. On choisit un animal au hasard.",
        "l'animal",
        Caractere("C", "est un chat", "soit un chat"),
        Caractere("V", "est vacciné", "soit vacciné"),
    ),
    (
        "Chez un loueur, {} des vélos sont électriques. Parmi les vélos électriques, {} sont "
        "neufs ; parmi les autres, {} le sont. On choisit un vélo au hasard.",
        "le vélo",
        Caractere("E", "est électrique", "soit électrique"),
        Caractere("N", "est neuf", "soit neuf"),
    ),
    (
        "Dans une bibliothèque, {} des livres sont des romans. On sait que {} des romans sont "
        "traduits, contre {} des autres livres. On choisit un livre au hasard.",
        "le livre",
        Caractere("R", "est un roman", "soit un roman"),
        Caractere("T", "est traduit", "soit traduit"),
    ),
]
POURCENTAGES = [n for n in range(10, 95, 5) if n != 50]


def choisir_les_pourcentages(hasard: Random) -> list[int]:
    """Ceux de A, de B sachant A, et de B sinon. Aucun raisonnement faux ne doit tomber juste."""
    while True:
        pourcentages = hasard.sample(POURCENTAGES, 3)
        a, b_si_a, b_sinon = (Fraction(n, 100) for n in pourcentages)
        les_deux = a * b_si_a
        b_seul = (1 - a) * b_sinon
        b = les_deux + b_seul
        en_quarts = any((4 * p).denominator == 1 for p in (les_deux, b, a + b_seul))
        if not en_quarts and b not in (a, 1 - a) and les_deux != b_seul:
            return pourcentages


def partager(caractere: Caractere, pourcentage: int) -> dict[str, float]:
    return {caractere.lettre: pourcentage / 100, caractere.contraire: (100 - pourcentage) / 100}


class Population:
    """`a` et `b` sont les événements des deux niveaux de son `arbre`."""

    def __init__(self, hasard: Random) -> None:
        texte, sujet, premier, second = hasard.choice(RECITS)
        a, b_si_a, b_sinon = choisir_les_pourcentages(hasard)
        self.mots: tuple[str, Caractere, Caractere] = (sujet, premier, second)
        suites = {
            premier.lettre: partager(second, b_si_a),
            premier.contraire: partager(second, b_sinon),
        }
        self.arbre = Arbre(partager(premier, a), suites)
        self.a = nommer(premier.lettre, premier.lettre)
        self.b = nommer(second.lettre, second.lettre)
        recit = texte.format(f"{a} %", f"{b_si_a} %", f"{b_sinon} %")
        self.presentation = (
            f"{recit} "
            f"On note {premier.lettre} l'événement « {sujet} {premier.indicatif} » "
            f"et {second.lettre} l'événement « {sujet} {second.indicatif} »."
        )
