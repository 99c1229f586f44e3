"""Une carte à jouer : une hauteur et une couleur, codées par deux entiers."""

from dataclasses import dataclass

from cartes.affichage import refus
from cartes.affichage.faces import Face, image_de_carte
from cartes.affichage.francais import de

AS, VALET, DAME, ROI, CAVALIER, JOKER = 1, 11, 12, 13, 14, 15

# Les deux tables de la belote. Aux cartes, « couleur » ne veut pas dire rouge ou noir.
HAUTEURS = {1: "As", 7: "7", 8: "8", 9: "9", 10: "10", 11: "Valet", 12: "Dame", 13: "Roi"}
COULEURS = {1: "pique", 2: "cœur", 3: "carreau", 4: "trèfle"}

# Les autres jeux les prolongent.
NOMS_HAUTEURS = {n: str(n) for n in range(2, 7)} | HAUTEURS | {14: "Cavalier", 15: "Joker"}
NOMS_COULEURS = COULEURS | {5: "deniers", 6: "coupes", 7: "épées", 8: "bâtons"}
NOMS_COULEURS |= {9: "rouge", 10: "noir"}  # pour les jokers

# Pour chaque couleur, les hauteurs qui existent, de la plus faible à la plus forte.
FRANCAISES = [2, 3, 4, 5, 6, 7, 8, 9, 10, VALET, DAME, ROI, AS]
LATINES = [AS, 2, 3, 4, 5, 6, 7, VALET, CAVALIER, ROI]
ECHELLES = dict.fromkeys([1, 2, 3, 4], FRANCAISES) | dict.fromkeys([5, 6, 7, 8], LATINES)
ECHELLES |= {9: [JOKER], 10: [JOKER]}


@refus.guider_la_carte
@dataclass(frozen=True)
class Carte:
    """Une carte. Comme un nombre, elle ne change jamais.

    >>> carte = Carte(12, 2)
    >>> carte.hauteur, carte.hauteur_carte(), carte.couleur, carte.couleur_carte()
    (12, 'Dame', 2, 'cœur')
    >>> print(carte)
    Dame de cœur
    """

    hauteur: int
    couleur: int

    def __post_init__(self) -> None:
        entiers = hasattr(self.hauteur, "__index__") and hasattr(self.couleur, "__index__")
        if not entiers or self.hauteur not in ECHELLES.get(self.couleur, []):
            raise refus.carte_inconnue(self.hauteur, self.couleur, ECHELLES)

    def hauteur_carte(self) -> str:
        """Le nom de la hauteur : 'As', '7', 'Valet'…"""
        return NOMS_HAUTEURS[self.hauteur]

    def couleur_carte(self) -> str:
        """Le nom de la couleur : 'pique', 'cœur'…"""
        return NOMS_COULEURS[self.couleur]

    def est_figure(self) -> bool:
        """Vrai pour un valet, un cavalier, une dame ou un roi."""
        return self.hauteur in (VALET, CAVALIER, DAME, ROI)

    def __str__(self) -> str:
        if self.hauteur == JOKER:
            return f"Joker {self.couleur_carte()}"
        return f"{self.hauteur_carte()} {de(self.couleur_carte())}"

    def __repr__(self) -> str:
        return f"Carte({self.hauteur!r}, {self.couleur!r})"

    def _repr_html_(self) -> str:
        """Jupyter appelle cette méthode pour dessiner la carte."""
        return str(image_de_carte(face(self)))


def face(carte: Carte) -> Face:
    """Ce qu'il faut savoir de la carte pour la dessiner."""
    return Face(carte.hauteur_carte(), carte.couleur_carte(), str(carte))
