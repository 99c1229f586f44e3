"""Fabriquer un jeu de 32 cartes."""

from collections import Counter
from typing import Any

from cartes.affichage.francais import accorder
from cartes.carte import COULEURS, HAUTEURS, Carte
from cartes.execution.appel import Echec, Executeur
from cartes.execution.valeurs import citer
from cartes.paquet import JEUX, Paquet
from cartes.verification.declaration import sur_mesure

ATTENDUES = {(carte.hauteur, carte.couleur): carte for carte in JEUX["32"]}


def lire_les_codes(paquet: Any) -> list[tuple[int, int]]:
    """Les codes des cartes d'un paquet, qu'il vienne de l'élève ou de la bibliothèque."""
    if isinstance(paquet, type) or not hasattr(paquet, "carte_pos"):
        recu = {list: "une liste", type: "une classe"}.get(type(paquet)) or citer(paquet)
        message = f"Votre fonction renvoie {recu}, alors qu'il faut un objet créé par `Paquet()`."
        raise Echec(message, "ce n'est pas un paquet")
    cartes = [paquet.carte_pos(position) for position in range(min(paquet.taille(), 1000))]
    for carte in cartes:
        if not hasattr(carte, "hauteur"):
            message = f"Votre paquet contient {citer(carte)}, qui n'est pas une `Carte`."
            raise Echec(message, "ce ne sont pas des cartes")
    return [(carte.hauteur, carte.couleur) for carte in cartes]


def refuser_les_intruses(codes: Counter[tuple[int, int]], constat: str) -> None:
    if {code[::-1] for code in codes} == set(ATTENDUES):
        raise Echec(
            f"{constat}, mais leurs deux codes sont échangés : la hauteur vient d'abord.",
            "hauteur et couleur échangées",
        )
    for code in codes:
        if code not in ATTENDUES:
            message = f"{constat}, dont `Carte{code}`, qui n'est pas du jeu de 32."
            corriges = {(1 if hauteur == 14 else hauteur, couleur) for hauteur, couleur in codes}
            if corriges == set(ATTENDUES):
                raise Echec(f"{message} L'as a le code 1.", "as codé 14")
            raise Echec(message, "carte intruse")


def controler_le_jeu(fonction: Any, executeur: Executeur) -> None:
    for cas in ("au premier appel", "au second appel"):
        codes = Counter(lire_les_codes(executeur.demander(cas, fonction)))
        constat = f"{cas}, votre paquet a {accorder(codes.total(), 'carte')}"
        refuser_les_intruses(codes, constat)
        for code, carte in ATTENDUES.items():
            if codes[code] != 1:
                executeur.sujet = carte
                defaut = f"y figure {codes[code]} fois" if codes[code] else "manque"
                raise Echec(f"{constat}, et la carte « {carte} » {defaut}.")


@sur_mesure(
    fiche="classes",
    epreuves=[controler_le_jeu],
    interdits=[vars(Paquet)["complet"].__func__],
    indices=[
        "Créez un paquet vide, ajoutez-lui les cartes une à une, puis renvoyez-le.",
        "Il faut une carte par couleur et par hauteur : deux boucles, l'une dans l'autre.",
        "`for hauteur in HAUTEURS:` parcourt les huit codes de hauteur, as compris.",
    ],
)
def jeu_de_32() -> Paquet:
    """Renvoie un nouveau Paquet, avec les 32 cartes."""
    paquet = Paquet()
    for couleur in COULEURS:
        for hauteur in HAUTEURS:
            paquet.ajoute_carte(Carte(hauteur, couleur))
    return paquet
