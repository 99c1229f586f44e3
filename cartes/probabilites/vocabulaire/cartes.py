"""Les mots qui désignent des cartes : « as », « rouge », « dame de cœur »…"""

import re
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches

from cartes.affichage.francais import de, ecrire_valeur, simplifier
from cartes.carte import Carte
from cartes.probabilites.vocabulaire.sortes import Lexique, Mot, Sorte, sorte_citee

RANGS = "as deux trois quatre cinq six sept huit neuf dix valet dame roi cavalier joker"
HAUTEURS = RANGS.split()  # dans l'ordre de leurs codes
COULEURS = ["pique", "cœur", "carreau", "trèfle", "denier", "coupe", "épée", "bâton"]


def par_hauteur(nom: str, code: int) -> dict[str, Sorte]:
    """Les mots qui désignent cette hauteur. De 1 à 10, elle est invariable, et a son chiffre."""
    mots = [nom, f"{nom}s"]
    pluriel = f"{nom}s"
    if code <= 10:
        mots.append(str(code))
        pluriel = nom
    sorte = Sorte(nom, pluriel, lambda carte: carte.hauteur == code, feminin=nom == "dame")
    return dict.fromkeys(mots, sorte)


def par_couleur(nom: str, pluriel: str, *codes: int) -> Sorte:
    feminin = nom.startswith(("carte", "coupe", "épée"))
    attribut = nom.partition(" ")[2]  # « la 2e carte est rouge »
    return Sorte(nom, pluriel, lambda carte: carte.couleur in codes, feminin, attribut, nom)


MOTS_DE_HAUTEUR: dict[str, Sorte] = {}
for code, nom in enumerate(HAUTEURS, start=1):
    MOTS_DE_HAUTEUR |= par_hauteur(nom, code)
FIGURES = Sorte("figure", "figures", Carte.est_figure, feminin=True)
MOTS_DE_HAUTEUR |= dict.fromkeys(["figure", "figures"], FIGURES)
MOTS_DE_HAUTEUR |= dict.fromkeys(["reine", "reines"], MOTS_DE_HAUTEUR["dame"])

MOTS_DE_COULEUR: dict[str, Sorte] = {}
for code, nom in enumerate(COULEURS, start=1):
    pluriel = "carreaux" if nom == "carreau" else f"{nom}s"
    formes = map(simplifier, [nom, f"{nom}s", pluriel])
    MOTS_DE_COULEUR |= dict.fromkeys(formes, par_couleur(nom, pluriel, code))
ROUGES = par_couleur("carte rouge", "cartes rouges", 2, 3, 9)  # cœur, carreau, joker rouge
NOIRES = par_couleur("carte noire", "cartes noires", 1, 4, 10)  # pique, trèfle, joker noir
MOTS_DE_COULEUR |= dict.fromkeys(["rouge", "rouges"], ROUGES)
MOTS_DE_COULEUR |= dict.fromkeys(["noir", "noirs", "noire", "noires"], NOIRES)

MOTS = MOTS_DE_HAUTEUR | MOTS_DE_COULEUR
QUANTITE = r"(\d{1,9}|deux|trois|quatre|cinq|six|sept|huit|neuf|dix) (\w+[sx]\b.*|carte.*)"


class Cartes(Lexique):
    """Les mots d'un tirage de `nombre` cartes, parmi les `cartes` d'un paquet."""

    nom = "carte"
    pluriel = "cartes"
    feminin = True

    def __init__(self, cartes: Sequence[Carte] = (), nombre: int = 0) -> None:
        self.cartes = cartes
        self.nombre = nombre

    def _refuser_un_compte(self, mot: Mot, chiffre: str, suite: str) -> None:
        """« dix rouges » désigne les deux dix rouges, sauf si l'on peut tirer dix cartes rouges."""
        quantite = int(chiffre) if chiffre.isdigit() else HAUTEURS.index(chiffre) + 1
        compte = f'nombre_de("{suite}") == {quantite}'
        if chiffre not in MOTS_DE_HAUTEUR or suite not in MOTS_DE_COULEUR:
            raise ValueError(f"« {mot} » donne un nombre de cartes. Comptez-les ainsi : {compte}.")
        sorte = croiser(MOTS_DE_HAUTEUR[chiffre], MOTS_DE_COULEUR[suite])
        if quantite <= self.nombre or not any(map(sorte.accepte, self.cartes)):
            raise ValueError(
                f"« {mot} » a deux sens. Pour un nombre de cartes, écrivez {compte} ; "
                f'pour une hauteur, écrivez "{sorte.nom}", au singulier.'
            )

    def chercher(self, mot: Mot) -> Sorte:
        """Comprend un mot.

        >>> Cartes().lire("les Dames de COEUR").nom, Cartes().lire("un roi noir").pluriel
        ('dame de cœur', 'rois noirs')
        """
        texte = re.sub(r"^((une?|le|la|les|des|du) |l')", "", simplifier(mot))
        quantite = re.match(QUANTITE, texte)
        if quantite:
            self._refuser_un_compte(mot, *quantite.groups())
        match [m for m in texte.replace("d'", "").split() if m not in ("de", "carte", "cartes")]:
            case [seul] if seul in MOTS:
                return MOTS[seul]
            case [hauteur, couleur] if hauteur in MOTS_DE_HAUTEUR and couleur in MOTS_DE_COULEUR:
                return croiser(MOTS_DE_HAUTEUR[hauteur], MOTS_DE_COULEUR[couleur])
            case ["non" | "pas" | "sans", seul] if seul in MOTS:
                compte = f'nombre_de("{MOTS[seul].nom}") == 0'
                raise ValueError(f"Pour « {mot} », comptez ces cartes, et écrivez {compte}.")
        proches = get_close_matches(texte, MOTS, n=1, cutoff=0.7)
        suggestion = f" Pensiez-vous à « {MOTS[proches[0]].nom} » ?" if proches else ""
        raise ValueError(
            f"Le mot « {mot} » ne désigne aucune carte.{suggestion} Employez une hauteur (« as »), "
            "une couleur (« pique »), « figure », « rouge », « noire » ou « dame de cœur »."
        )


class AvantLeTirage(Cartes):
    """Tant qu'une question n'est posée à rien, un mot qui n'est pas une carte reste tel quel."""

    def chercher(self, mot: Mot) -> Sorte:
        with suppress(ValueError):
            return super().chercher(mot)
        return sorte_citee(ecrire_valeur(mot), lambda objet: objet == mot)


def croiser(hauteur: Sorte, couleur: Sorte) -> Sorte:
    """Les cartes qui ont à la fois cette hauteur et cette couleur."""
    complement = au_pluriel = de(couleur.nom)
    if couleur in (ROUGES, NOIRES):
        complement = "rouge" if couleur is ROUGES else f"noir{hauteur.e}"
        au_pluriel = f"{complement}s"
    return Sorte(
        f"{hauteur.nom} {complement}",
        f"{hauteur.pluriel} {au_pluriel}",
        lambda carte: hauteur.accepte(carte) and couleur.accepte(carte),
        hauteur.feminin,
    )
