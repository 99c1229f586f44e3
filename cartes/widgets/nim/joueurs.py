"""Les joueurs d'une partie : leur nom, et s'ils sont encore les mêmes après un réglage."""

from cartes.nim.rencontre import Rencontre


def abreger(nom: str) -> str:
    """Un long nom garde sa fin, où se trouve ce qui distingue deux homonymes."""
    if len(nom) <= 14:
        return nom
    return f"{nom[:9]}…{nom[-3:]}"


def equipe(rencontre: Rencontre) -> list[bool]:
    """Pour chaque siège, vrai si c'est une personne."""
    return [strategie is None for strategie in rencontre.sieges.values()]


def est_anonyme(rencontre: Rencontre, numero: int) -> bool:
    return rencontre.partie.joueurs[numero] == f"Joueur {numero + 1}"


def memes_personnes(rencontre: Rencontre, suivante: Rencontre) -> bool:
    """Qui n'avait pas donné son nom peut le faire ; un autre nom, c'est un autre joueur."""
    noms = enumerate(zip(rencontre.sieges, suivante.sieges))
    return equipe(rencontre) == equipe(suivante) and all(
        ancien == nouveau or est_anonyme(rencontre, numero) for numero, (ancien, nouveau) in noms
    )


def meme_partie(rencontre: Rencontre, suivante: Rencontre) -> bool:
    """Mêmes règles, et mêmes joueurs."""
    return rencontre.positions[0] == suivante.positions[0] and equipe(rencontre) == equipe(suivante)
