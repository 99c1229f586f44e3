"""Les mots qui désignent des cartes : « as », « rouge », « dame de cœur »…"""

from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches

from cartes.affichage.francais import de, simplifier
from cartes.carte import Carte


@dataclass(frozen=True)
class Critere:
    """Une sorte de cartes, et la façon d'en parler."""

    nom: str
    pluriel: str
    accepte: Callable[[Carte], object]

    @property
    def e(self) -> str:
        """La marque du féminin : « un as », « une dame »."""
        return "e" if self.nom.startswith(("dame", "figure", "carte", "coupe", "épée")) else ""


def par_hauteur(nom: str, code: int) -> Critere:
    pluriel = nom if code <= 10 else f"{nom}s"
    return Critere(nom, pluriel, lambda carte: carte.hauteur == code)


def par_couleur(nom: str, pluriel: str, *codes: int) -> Critere:
    return Critere(nom, pluriel, lambda carte: carte.couleur in codes)


RANGS = "as deux trois quatre cinq six sept huit neuf dix valet dame roi cavalier joker"
MOTS_DE_HAUTEUR = {
    simplifier(mot): par_hauteur(nom, code)
    for code, nom in enumerate(RANGS.split(), start=1)
    for mot in (nom, f"{nom}s", code if code <= 10 else nom)
} | dict.fromkeys(["figure", "figures"], Critere("figure", "figures", Carte.est_figure))

ENSEIGNES = "pique cœur carreau trèfle denier coupe épée bâton"
MOTS_DE_COULEUR = {
    simplifier(nom + fin): par_couleur(nom, "carreaux" if code == 3 else f"{nom}s", code)
    for code, nom in enumerate(ENSEIGNES.split(), start=1)
    for fin in (("", "s", "x") if nom == "carreau" else ("", "s"))
}
MOTS_DE_COULEUR |= dict.fromkeys(
    ["rouge", "rouges"], par_couleur("carte rouge", "cartes rouges", 2, 3, 9)
)
MOTS_DE_COULEUR |= dict.fromkeys(
    ["noir", "noirs", "noire", "noires"], par_couleur("carte noire", "cartes noires", 1, 4, 10)
)

Mot = str | int | Carte | Callable[[Carte], object]


def lire_critere(mot: Mot) -> Critere:
    """Comprend un mot, ou une fonction qui reçoit une carte.

    >>> lire_critere("Dames de COEUR").nom, lire_critere("roi noir").pluriel
    ('dame de cœur', 'rois noirs')
    """
    if callable(mot):
        nom = getattr(mot, "__name__", "<lambda>")
        par = "la fonction" if nom == "<lambda>" else nom
        return Critere(f"carte retenue par {par}", f"cartes retenues par {par}", mot)
    mots = simplifier(mot).replace("d'", "").split()
    match [m for m in mots if m not in ("de", "carte", "cartes")]:
        case [seul] if seul in MOTS_DE_HAUTEUR | MOTS_DE_COULEUR:
            return (MOTS_DE_HAUTEUR | MOTS_DE_COULEUR)[seul]
        case [hauteur, couleur] if hauteur in MOTS_DE_HAUTEUR and couleur in MOTS_DE_COULEUR:
            return croiser(MOTS_DE_HAUTEUR[hauteur], MOTS_DE_COULEUR[couleur])
    proches = get_close_matches(simplifier(mot), [*MOTS_DE_HAUTEUR, *MOTS_DE_COULEUR], 1, 0.7)
    suggestion = f" Pensiez-vous à « {lire_critere(proches[0]).nom} » ?" if proches else ""
    raise ValueError(
        f"Le mot « {mot} » ne désigne aucune carte.{suggestion} Employez une hauteur (« as »), une "
        "couleur (« pique »), « figure », « rouge », « noire », « joker » ou « dame de cœur »."
    )


def croiser(hauteur: Critere, couleur: Critere) -> Critere:
    """Les cartes qui ont à la fois cette hauteur et cette couleur."""
    adjectif = {"carte rouge": "rouge", "carte noire": f"noir{hauteur.e}"}.get(couleur.nom)
    return Critere(
        f"{hauteur.nom} {adjectif or de(couleur.nom)}",
        f"{hauteur.pluriel} {adjectif + 's' if adjectif else de(couleur.nom)}",
        lambda carte: hauteur.accepte(carte) and couleur.accepte(carte),
    )
