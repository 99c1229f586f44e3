"""Les mots qui désignent des cartes : « as », « rouge », « dame de cœur »…"""

import re
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches

from cartes.affichage.francais import de, simplifier
from cartes.carte import Carte
from cartes.probabilites.vocabulaire.sortes import Mot, Sorte, Vocabulaire


def par_hauteur(nom: str, code: int) -> Sorte:
    pluriel = nom if code <= 10 else f"{nom}s"
    return Sorte(nom, pluriel, lambda carte: carte.hauteur == code, nom == "dame")


def par_couleur(nom: str, pluriel: str, *codes: int) -> Sorte:
    return Sorte(
        nom,
        pluriel,
        lambda carte: carte.couleur in codes,
        nom.startswith(("carte", "coupe", "épée")),
    )


RANGS = "as deux trois quatre cinq six sept huit neuf dix valet dame roi cavalier joker"
MOTS_DE_HAUTEUR = {
    simplifier(mot): par_hauteur(nom, code)
    for code, nom in enumerate(RANGS.split(), start=1)
    for mot in (nom, f"{nom}s", code if code <= 10 else nom)
} | dict.fromkeys(["figure", "figures"], Sorte("figure", "figures", Carte.est_figure, True))
MOTS_DE_HAUTEUR |= dict.fromkeys(["reine", "reines"], MOTS_DE_HAUTEUR["dame"])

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

MOTS = MOTS_DE_HAUTEUR | MOTS_DE_COULEUR
QUANTITE = r"(\d{1,9}|deux|trois|quatre|cinq|six|sept|huit|neuf|dix) (\w+[sx]\b.*|carte.*)"


class Cartes(Vocabulaire):
    """Les mots d'un tirage de `nombre` cartes, parmi les `cartes` d'un paquet."""

    nom, pluriel, feminin = "carte", "cartes", True

    def __init__(self, cartes: Sequence[Carte] = (), nombre: int = 0) -> None:
        self.cartes, self.nombre = cartes, nombre

    def _refuser_un_compte(self, mot: Mot, chiffre: str, suite: str) -> None:
        """« dix rouges » désigne les deux dix rouges, sauf si l'on peut tirer dix cartes rouges."""
        quantite = int(chiffre) if chiffre.isdigit() else RANGS.split().index(chiffre) + 1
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
        if quantite := re.match(QUANTITE, texte):
            self._refuser_un_compte(mot, *quantite.groups())
        match [m for m in texte.replace("d'", "").split() if m not in ("de", "carte", "cartes")]:
            case [seul] if seul in MOTS:
                return MOTS[seul]
            case [hauteur, couleur] if hauteur in MOTS_DE_HAUTEUR and couleur in MOTS_DE_COULEUR:
                return croiser(MOTS_DE_HAUTEUR[hauteur], MOTS_DE_COULEUR[couleur])
            case ["non" | "pas" | "sans", seul] if seul in MOTS:
                compte = f'nombre_de("{MOTS[seul].nom}") == 0'
                raise ValueError(f"Pour « {mot} », comptez ces cartes, et écrivez {compte}.")
        proches = get_close_matches(texte, MOTS, 1, 0.7)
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
        return Vocabulaire.chercher(self, mot)


def croiser(hauteur: Sorte, couleur: Sorte) -> Sorte:
    """Les cartes qui ont à la fois cette hauteur et cette couleur."""
    adjectif = {"carte rouge": "rouge", "carte noire": f"noir{hauteur.e}"}.get(couleur.nom)
    return Sorte(
        f"{hauteur.nom} {adjectif or de(couleur.nom)}",
        f"{hauteur.pluriel} {adjectif + 's' if adjectif else de(couleur.nom)}",
        lambda carte: hauteur.accepte(carte) and couleur.accepte(carte),
        hauteur.feminin,
    )
