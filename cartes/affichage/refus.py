"""Ce que répondent une carte et un paquet quand on leur demande l'impossible."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache, wraps
from typing import Any, NoReturn, TypeVar

from cartes.affichage.francais import accorder, enumerer

T = TypeVar("T")

EXEMPLE = "Par exemple, Carte(12, 2) est la dame de cœur."
# Les noms des sujets d'examen qui ne ressemblent pas aux nôtres, et ce qu'il faut écrire ici.
AUTRES_NOMS = {
    "Carte": {
        "carte.hauteur": "valeur rang rank value",
        "carte.couleur": "suit enseigne",
        "carte.hauteur_carte()": "nom",
    },
    "Paquet": {
        "paquet.taille() == 0": "est_vide vide",
        "paquet.taille()": "longueur nb_cartes nombre_cartes",
        "paquet.ajoute_carte(carte)": "ajouter append empiler enfiler",
        "paquet.tirer_carte()": "tirer piocher pop depiler defiler",
        "paquet.carte_pos(position)": "carte carte_at recuperer_carte",
        "paquet.melanger()": "battre shuffle",
        "paquet.contenu": "cartes",
        "Paquet.complet()": "remplir",
    },
}


def nom_proche(nom: str, connus: Iterable[str]) -> str:
    """Le nom connu dont celui-ci semble une faute de frappe, s'il y en a un.

    >>> [nom_proche(nom, ["True", "for", "return"]) for nom in ("true", "fro", "retrun", "x")]
    ['True', 'for', 'return', '']
    """
    noms = {connu.lower(): connu for connu in sorted(connus) if connu != nom}
    memes_lettres = [connu for connu in noms if sorted(connu) == sorted(nom.lower())]
    proches = get_close_matches(nom.lower(), noms, 1, 0.8) or memes_lettres
    if not proches:
        return ""
    return noms[proches[0]]


@lru_cache(maxsize=256)
def attribut_inconnu(classe: type, nom: str) -> str:
    """Donne notre façon d'écrire, ou tout ce que la classe sait faire."""
    constat = f"Un objet {classe.__name__} n'a pas d'attribut « {nom} »"
    sans_get = nom.lower().removeprefix("get").lstrip("_")
    for ecriture, autres in AUTRES_NOMS.get(classe.__name__, {}).items():
        if sans_get in autres.split():
            return f"{constat} : ici, on écrit {ecriture}."
    attributs = {attribut: attribut for attribut in getattr(classe, "__match_args__", ())}
    methodes = {methode: f"{methode}()" for methode in vars(classe)}
    connus = {n: ecriture for n, ecriture in (attributs | methodes).items() if n[0] != "_"}
    proche = sans_get if sans_get in connus else nom_proche(sans_get, connus)
    if proche:
        return f"{constat} : ici, on écrit {connus[proche]}."
    return f"{constat} : choisissez parmi {enumerer(connus.values())}."


def guider(classe: type[T]) -> type[T]:
    """Un attribut que la classe n'a pas est refusé en français, avec le nom à employer."""

    def refuser(objet: object, nom: str) -> NoReturn:
        genre: type = type(objet)
        raise AttributeError(attribut_inconnu(genre, nom))

    classe.__getattr__ = refuser  # type: ignore[attr-defined]
    return classe


def guider_la_carte(classe: type[T]) -> type[T]:
    """Comme `guider` ; une comparaison ou un appel mal écrit sont aussi refusés en français."""
    initialiser: Callable[..., None] = classe.__init__

    @wraps(initialiser)
    def creer(carte: object, /, *codes: object, **nommes: object) -> None:
        try:
            initialiser(carte, *codes, **nommes)
        except TypeError:
            raise TypeError(f"Une carte s'écrit Carte(hauteur, couleur). {EXEMPLE}") from None

    def comparer(carte: object, autre: object) -> NoReturn:
        raise TypeError(
            "L'ordre des cartes dépend du jeu : comparez par exemple leurs codes, "
            "carte.hauteur < autre.hauteur. Attention, l'as a le plus petit code, 1 : "
            "s'il doit être le plus fort, traitez-le à part."
        )

    classe.__init__ = creer  # type: ignore[assignment, method-assign]
    for nom in ("__lt__", "__le__", "__gt__", "__ge__"):
        setattr(classe, nom, comparer)
    return guider(classe)


def carte_inconnue(hauteur: Any, couleur: Any, echelles: Mapping[int, Sequence[int]]) -> ValueError:
    entiers = hasattr(hauteur, "__index__") and hasattr(couleur, "__index__")
    if entiers and couleur in echelles.get(hauteur, ()):
        conseil = f"la hauteur vient avant la couleur, comme dans Carte({couleur}, {hauteur})."
    elif entiers and couleur in echelles:
        hauteurs = sorted(echelles[couleur])
        conseil = f"pour la couleur {couleur}, choisissez une hauteur parmi {hauteurs}."
    else:
        conseil = f"donnez deux entiers, la hauteur puis la couleur (de 1 à 10). {EXEMPLE}"
    return ValueError(f"Carte({hauteur!r}, {couleur!r}) n'existe pas : {conseil}")


def pas_des_cartes() -> TypeError:
    return TypeError('Écrivez Paquet([carte1, carte2]), ou bien Paquet.complet("52").')


def pas_une_carte(valeur: object) -> TypeError:
    return TypeError(
        f"Un paquet ne contient que des cartes, or {valeur!r} n'en est pas une : "
        "créez-la avec la classe Carte du module cartes, par exemple Carte(12, 2)."
    )


def pas_une_liste() -> TypeError:
    return TypeError("On ne mélange qu'une liste : convertissez votre valeur avec list(…).")


def position_inconnue(position: object, taille: int) -> TypeError | IndexError:
    if not hasattr(position, "__index__"):
        return TypeError(f"Une position est un entier, comme dans carte_pos(1), pas {position!r}.")
    return IndexError(
        f"Pas de position {position} dans un paquet de {accorder(taille, 'carte')} : "
        "les positions vont de 0 à taille() - 1."
    )


def tirage_impossible(nombre: int, taille: int) -> ValueError:
    return ValueError(
        f"Impossible de tirer {accorder(nombre, 'carte')} : il en reste {taille}. "
        "Tirez-en moins, ou reprenez le paquet complet."
    )


def donne_impossible(joueurs: int, cartes: int, taille: int) -> ValueError:
    return ValueError(
        f"Il faudrait {joueurs} × {cartes} = {accorder(joueurs * cartes, 'carte')}, or le "
        f"paquet en a {taille} : réduisez le nombre de joueurs ou de cartes par joueur."
    )


def remise_illisible(remise: object) -> TypeError:
    return TypeError(
        f"remise vaut True ou False, sans guillemets, et non {remise!r}. "
        "Pour tirer plusieurs cartes, écrivez tirer_cartes(3)."
    )
