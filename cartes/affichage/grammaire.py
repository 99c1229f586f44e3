"""Le genre et le nombre. Faute de dictionnaire, ce que ces tables ignorent est deviné."""

import re
from functools import lru_cache

from cartes.affichage.francais import simplifier

# Masculin, féminin. Les autres adjectifs se reconnaissent à leur fin.
ADJECTIFS = (
    "blanc blanche,noir noire,rouge rouge,vert verte,bleu bleue,jaune jaune,gris grise,rose rose,"
    "violet violette,mauve mauve,brun brune,beige beige,doré dorée,argenté argentée,"
    "gagnant gagnante,perdant perdante,défectueux défectueuse,conforme conforme,rond ronde,"
    "carré carrée,truqué truquée,neuf neuve,bon bonne,mauvais mauvaise,petit petite,grand grande"
)
FORMES = {
    simplifier(forme): paire.split() for paire in ADJECTIFS.split(",") for forme in paire.split()
}
NOMS_USUELS = ("boule", "jeton", "dé", "pièce", "carte")  # reconnus sans accent, ou au pluriel
INVARIABLES = ("orange", "marron")
FEMININS = ("clé", "fleur", "noix", "souris", "vis", "main", "question", "unité", "boisson")
MASCULINS = (
    r"(age|ège|isme|ble|cle|chiffre|cube|disque"
    r"|élève|livre|membre|nombre|signe|timbre|verre|homme)$"
)


def au_pluriel(nom: str) -> str:
    """Le premier mot s'accorde.

    >>> [au_pluriel(nom) for nom in ("jeton", "succès", "gâteau", "animal", "billet de loterie")]
    ['jetons', 'succès', 'gâteaux', 'animaux', 'billets de loterie']
    """
    mot, espace, suite = nom.partition(" ")
    if mot.endswith(("au", "eu")) and mot not in ("bleu", "pneu"):
        mot += "x"
    elif mot.endswith("al"):
        mot = mot[:-2] + "aux"
    elif not mot.endswith(("s", "x", "z")):
        mot += "s"
    return mot + espace + suite


@lru_cache(maxsize=64)
def lire_le_nom(texte: str) -> tuple[str, bool]:
    """Le nom, et vrai s'il est féminin. Un article tranche : « une élève ».

    >>> [lire_le_nom(nom) for nom in ("Bille", "jeton", "une élève", "de")]
    [('bille', True), ('jeton', False), ('élève', True), ('dé', False)]
    """
    article, nom = re.findall(r"^(?:(une?|le|la) )?(.*)", " ".join(texte.lower().split()))[0]
    for usuel in NOMS_USUELS:
        if simplifier(nom).removesuffix("s") == simplifier(usuel):
            nom = usuel
    if article:
        return nom, article in ("une", "la")
    mot = nom.partition(" ")[0]
    return nom, mot in FEMININS or (mot.endswith("e") and not re.search(MASCULINS, mot))


# Dans cet ordre, ce que deviennent les terminaisons qui varient avec le genre et le nombre.
TERMINAISONS = {
    "ves?": "f",
    "gues?": "g",
    "ques?": "c",
    "eaux?|ieux|ieilles?": "el",
    "(?<=..)(eure?s?|euses?|(?<=t)rices?)": "eux",
    "s*e*[sx]?": "",
    r"([lnt])\1": r"\1",
}


def radical(mot: str) -> str:
    """Le même pour toutes les formes d'un mot simplifié.

    >>> {radical(mot) for mot in ("blanc", "blanches")}, radical("positives") == radical("positif")
    ({'blanc'}, True)
    """
    if len(mot) <= 3 or not mot.isalpha():
        return mot
    for forme in (mot, mot[:-1]):
        if forme in FORMES:
            return simplifier(FORMES[forme][0])
    for terminaison, commune in TERMINAISONS.items():
        mot = re.sub(f"(?:{terminaison})$", commune, mot)
    return mot


def accorder_l_adjectif(mot: str, feminin: bool, deviner: bool) -> tuple[str, str] | None:
    """Son singulier et son pluriel, ou None si rien ne dit que c'est un adjectif.

    >>> accorder_l_adjectif("vertes", False, False), accorder_l_adjectif("pile", True, True)
    (('vert', 'verts'), None)
    """
    simple = simplifier(mot)
    singulier = simple.removesuffix("s")
    if singulier in INVARIABLES:
        return singulier, singulier
    for forme in (simple, singulier):
        if forme in FORMES:
            au_masculin, au_feminin = FORMES[forme]
            accorde = au_feminin if feminin else au_masculin
            return accorde, au_pluriel(accorde)
    if deviner and re.fullmatch(r"[a-zà-ÿ]{3,}(ée?|ante?|eux|euse|if|ive|ble)", mot):
        return mot, au_pluriel(mot)
    return None
