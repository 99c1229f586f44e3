"""Les commentaires qui marquent les réponses d'un corrigé, et leur effacement."""

import re
from difflib import get_close_matches

from cartes.affichage.francais import simplifier

DEBUT, FIN, A_TROUVER = "# début de la solution", "# fin de la solution", "# à trouver"
LISTE_DE_CASES = r'\w+ *= *\[("[^"]*", *)+"[^"]*"\]'  # un arbre ou une loi : chaque case reste
BLANCS = (  # ce qui reste d'une ligne « à trouver », et ce qui remplace sa valeur
    (r"\w+\s*(?::[^=]+)?=(?!=)", ' "..."'),
    (r"""\s*(?:"[^"]*"|'[^']*'|[\w.-]+|\([^()]*\))\s*:(?=.*,$)""", " ...,"),
    (r"""\s*(?:"[^"]*"|'[^']*'|\d+)\s*:""", " ..."),
    (r"\s+\w+\s*=(?=.*,$)", " ...,"),
    (r"\s*(?:return\b|[\w.]+(?:\[.*?\])?\s*[-+*/]?=(?!=))", " ..."),
)


def lettres(texte: str) -> str:
    return re.sub(r"[\W_]", "", simplifier(texte))


BALISES = {lettres(balise): balise for balise in (DEBUT, FIN, A_TROUVER)}


def lire_la_balise(ligne: str) -> tuple[str, str]:
    """Le code d'une ligne, et sa balise ou "". Une balise mal écrite est refusée."""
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
    proches += get_close_matches(mot, voisines, cutoff=0.8)
    if proches:
        raise ValueError(
            f"« #{commentaire} » ressemble à une balise. Écrivez exactement "
            f"« {BALISES[proches[0]]} », ou reformulez ce commentaire."
        )
    return ligne, ""


def marque_une_reponse(ligne: str) -> bool:
    """Derrière des `...`, une balise n'en marque aucune."""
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
        f"« {A_TROUVER} » doit finir une ligne comme « nom = valeur » ou « clé: valeur, ». "
        f"Sinon, placez la réponse entre « {DEBUT} » et « {FIN} »."
    )


def effacer_les_reponses(source: str) -> str:
    """Le code tel que l'élève le reçoit.

    >>> print(effacer_les_reponses("p = 1 / 8  #A trouver"))
    p = "..."
    """
    gardees = []
    ouverte = False
    for ligne in source.split("\n"):
        code, balise = lire_la_balise(ligne)
        if balise == DEBUT:
            if ouverte:
                break
            gardees.append(f"{code}...  # à vous")
            ouverte = True
        elif balise == FIN:
            if not ouverte:
                raise ValueError(f"Il manque « {DEBUT} » avant la réponse.")
            ouverte = False
        elif not ouverte:
            gardees.append(effacer_la_valeur(code) if balise else ligne)
    if ouverte:
        raise ValueError(f"Il manque « {FIN} » après la réponse.")
    return "\n".join(gardees)
