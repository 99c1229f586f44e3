"""Les commentaires qui marquent les réponses d'un corrigé, et leur effacement.

« # à trouver » efface une valeur ou une condition, et deux balises effacent tout un bloc. Pour tout
le reste, on écrit soi-même la ligne que reçoit l'élève : « # à trouver : while i < ...: ».
"""

import re
from difflib import get_close_matches

from cartes.affichage.francais import simplifier

DEBUT, FIN, A_TROUVER = "# début de la solution", "# fin de la solution", "# à trouver"
LISTE_DE_CASES = r'\w+ *= *\[("[^"]*", *)+"[^"]*"\]'  # un arbre ou une loi : chaque case reste
BLANCS = (  # ce qui reste d'une ligne « à trouver », et ce qui remplace sa valeur
    (r"\s*(?:if|elif|while|for\b.+?\bin)\b(?=.*:$)", " ...:"),
    (r"\w+\s*(?::[^=]+)?=(?!=)", ' "..."'),
    (r"""\s*(?:"[^"]*"|'[^']*'|[\w.-]+|\([^()]*\))\s*:(?=.*,$)""", " ...,"),
    (r"""\s*(?:"[^"]*"|'[^']*'|\d+)\s*:""", " ..."),
    (r"\s+\w+\s*=(?=.*,$)", " ...,"),
    (r"\s*(?:return\b|assert\b|[\w.]+(?:\[.*?\])?\s*[-+*/]?=(?!=))", " ..."),
)


def lettres(texte: str) -> str:
    return re.sub(r"[\W_]", "", simplifier(texte))


BALISES = {lettres(balise): balise for balise in (DEBUT, FIN, A_TROUVER)}


def separer_le_depart(ligne: str) -> tuple[str, str]:
    """La ligne jusqu'à sa balise, et le code de départ qui suit celle-ci, s'il y en a un.

    >>> separer_le_depart("s += n  # à trouver : s = n  # une erreur ?")
    ('s += n  # à trouver ', 's = n  # une erreur ?')
    """
    for balise in re.finditer("#([^#:]*):", ligne):
        if lettres(balise[1]) == lettres(A_TROUVER):
            return ligne[: balise.end(1)], ligne[balise.end() :].strip()
    return ligne, ""


def lire_la_balise(ligne: str) -> tuple[str, str]:
    """Le code d'une ligne, et sa balise ou "". Une balise mal écrite est refusée."""
    ligne, _ = separer_le_depart(ligne)
    code, diese, commentaire = ligne.rpartition("#")
    if not diese:
        return ligne, ""
    mot = lettres(commentaire)
    if mot in BALISES:
        code = code.rstrip("#")
        if code.strip() and BALISES[mot] != A_TROUVER:
            raise ValueError(f"Placez « {BALISES[mot]} » sur une ligne à part.")
        return code, BALISES[mot]
    voisines = [connue for connue in BALISES if connue[0] == mot[:1]]
    proches = [connue for connue in voisines if mot.startswith(connue)]
    proches += get_close_matches(lettres(commentaire.partition(":")[0]), voisines, cutoff=0.8)
    if proches:
        raise ValueError(
            f"« #{commentaire} » ressemble à une balise. Écrivez exactement "
            f"« {BALISES[proches[0]]} », ou reformulez ce commentaire."
        )
    return ligne, ""


def marque_une_reponse(ligne: str) -> bool:
    """Derrière des `...`, une balise n'en marque aucune."""
    ligne, depart = separer_le_depart(ligne)
    if depart:
        return True
    code, _, commentaire = ligne.rpartition("#")
    balise = BALISES.get(lettres(commentaire))
    return balise == DEBUT or (balise == A_TROUVER and bool(code.strip()) and "..." not in code)


def effacer_la_valeur(code: str) -> str:
    if re.fullmatch(LISTE_DE_CASES, code.rstrip()):
        return re.sub('"[^"]*"', '"..."', code.rstrip())
    for motif, blanc in BLANCS:
        if reste := re.match(motif, code.rstrip()):
            return reste[0] + blanc
    raise ValueError(
        f"Ici, « {A_TROUVER} » ne sait pas quoi effacer. Écrivez à sa suite la ligne que reçoit "
        f"l'élève (« {A_TROUVER} : pile.append(...) »), ou placez la réponse entre « {DEBUT} » et "
        f"« {FIN} »."
    )


class Fiche:
    """Les lignes de l'élève, à mesure qu'on lit celles du corrigé."""

    def __init__(self) -> None:
        self.lignes: dict[int, str] = {}  # d'après le numéro de celle dont chacune vient
        self.ouverture = 0  # le numéro de la ligne qui a ouvert un bloc, tant qu'il dure

    def lire(self, numero: int, ligne: str) -> None:
        code, balise = lire_la_balise(ligne)
        _, depart = separer_le_depart(ligne)
        if balise == DEBUT:
            if self.ouverture:
                raise ValueError(f"Il manque « {FIN} » avant cette nouvelle réponse.")
            self.ouverture = numero
            self.lignes[numero] = f"{code}...  # à vous"
        elif balise == FIN:
            if not self.ouverture:
                raise ValueError(f"Il manque « {DEBUT} » avant la réponse.")
            self.ouverture = 0
        elif depart:
            self.lignes.pop(self.ouverture, None)  # il tient lieu des `...`
            self.lignes[numero] = code.removesuffix(code.lstrip()) + depart
        elif not self.ouverture:
            self.lignes[numero] = effacer_la_valeur(code) if balise else ligne


def lignes_de_la_fiche(source: str) -> dict[int, str]:
    fiche = Fiche()
    for numero, ligne in enumerate(source.split("\n"), start=1):
        try:
            fiche.lire(numero, ligne)
        except ValueError as erreur:
            raise ValueError(f"Ligne {numero}. {erreur}") from None
    if fiche.ouverture:
        raise ValueError(f"Ligne {fiche.ouverture}. Il manque « {FIN} » après la réponse.")
    return fiche.lignes


def effacer_les_reponses(source: str) -> str:
    """Le code tel que l'élève le reçoit.

    >>> print(effacer_les_reponses("p = 1 / 8  #A trouver"))
    p = "..."
    """
    return "\n".join(lignes_de_la_fiche(source).values())
