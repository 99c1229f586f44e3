"""La ligne `eleve = "..."`, où l'élève écrit son nom."""

import re

# Un texte, ou des mots sans guillemets. Dans une leçon, `eleve` peut recevoir tout autre chose.
SIGNATURE = r"""(?m)^ *eleve *= *(["'«“][^#\n]*|[.…]*[^\W\d][^#\n=()\[\]{}]*(?=#|$))"""
VARIABLE = r"[a-z_][a-z_0-9.]*|None|True|False"
GRAINE = r"\bsujet\(.*\beleve\b"  # dans un devoir, l'énoncé dépend du nom
SANS_NOM = 'eleve = "..."'


def nom_de_l_eleve(code: str) -> str:
    """Ce qu'il a écrit à la place des points, même sans les guillemets.

    >>> nom_de_l_eleve("eleve = Léa  Roy # votre nom"), nom_de_l_eleve(SANS_NOM)
    ('Léa Roy', '')
    """
    for valeur in re.findall(SIGNATURE, code):
        nom = valeur.strip("\"'«»“” .…\t")
        if nom and not re.fullmatch(VARIABLE, valeur.strip()):
            return " ".join(nom.split())
    return ""


def est_un_devoir(code: str) -> bool:
    return bool(re.search(GRAINE, code))


def sans_signature(code: str) -> str:
    """Le nom de l'enseignant n'a pas sa place sur la fiche de l'élève."""
    lignes = code.split("\n")
    for rang, ligne in enumerate(lignes):
        if ligne.startswith("eleve") and nom_de_l_eleve(ligne):
            _, diese, commentaire = ligne.partition("#")
            lignes[rang] = f"{SANS_NOM}  {diese}{commentaire}".rstrip()
    return "\n".join(lignes)
