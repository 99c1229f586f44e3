"""Le jeu de Nim en questions et réponses, avec input()."""

import sys
from dataclasses import replace
from typing import Any

from cartes.affichage.francais import choisir, exiger_entier, lire_entier
from cartes.nim.marienbad import Marienbad, Position
from cartes.nim.partie import ALLUMETTES_MAXI, DESSINEES_MAXI, JOUEURS_MAXI, Nim, Strategie
from cartes.nim.phrases import (
    ORDINATEUR,
    noms_des_ordinateurs,
    phrase_de_la_derniere,
    phrase_de_la_regle,
    phrase_de_victoire,
    phrase_du_coup,
    phrase_du_reste,
    phrase_du_tour,
)
from cartes.nim.rencontre import Rencontre
from cartes.nim.strategies import NIVEAUX

POUR_QUITTER = "Pour quitter, tapez q."


class Abandon(Exception):
    """La personne a tapé q."""


def jouer(
    allumettes: int = 21,
    maximum: int = 3,
    joueurs: int = 2,
    dernier_perd: bool = True,
    niveau: str | Strategie = "moyen",
    *,
    tas: tuple[int, ...] | None = None,
) -> None:
    """Joue une partie au clavier ; q la quitte. Le niveau peut être votre propre stratégie.

    Avec `tas=(1, 3, 5, 7)`, c'est le jeu de Marienbad.
    """
    exiger_entier(allumettes, "Le nombre d'allumettes", 2, ALLUMETTES_MAXI)
    exiger_entier(joueurs, "Le nombre de joueurs", 2, JOUEURS_MAXI)
    strategie = niveau if callable(niveau) else NIVEAUX[choisir(niveau, NIVEAUX, "Le niveau")]
    depart: Position = Nim(allumettes, maximum, dernier_perd=dernier_perd)
    if tas is not None:
        if (allumettes, maximum, joueurs) != (Nim.allumettes, Nim.maximum, 2):
            raise ValueError(
                "Avec des tas, on joue à deux et sans maximum : "
                "ne donnez ni allumettes, ni maximum, ni joueurs."
            )
        depart = Marienbad(tas, dernier_perd=dernier_perd)
        exiger_entier(depart.allumettes, "Le nombre total d'allumettes", 2)
    try:
        if callable(niveau):
            print(POUR_QUITTER)
        personnes = demander_les_noms(joueurs, callable(niveau) or prefere_l_ordinateur())
        ordinateurs = noms_des_ordinateurs(joueurs - len(personnes))
        nom = getattr(niveau, "__name__", "")
        if nom.isidentifier():  # la stratégie d'un élève joue sous son nom, sauf « <lambda> »
            ordinateurs = [ordinateur.replace(ORDINATEUR, nom) for ordinateur in ordinateurs]
        sieges = [None] * len(personnes) + [strategie] * len(ordinateurs)
        mener_la_partie(Rencontre(replace(depart, joueurs=(*personnes, *ordinateurs)), sieges))
    except Abandon:
        print("Vous avez quitté la partie.")
    except (KeyboardInterrupt, EOFError):  # dans un carnet, la case de saisie reste à l'écran
        print("\nLa partie est interrompue." if "ipykernel" in sys.modules else "")


def demander(question: str) -> str:
    """Ce que la personne tape, sauf si c'est q."""
    saisie = input(question)
    if saisie.strip().lower() == "q":
        raise Abandon
    return saisie


def demander_entier(question: str, mini: int, maxi: int) -> int:
    """Repose la question jusqu'à obtenir un entier permis."""
    while True:
        saisie = demander(question)
        try:
            return lire_entier(saisie, "Votre réponse", mini, maxi)
        except ValueError as erreur:
            print(erreur, POUR_QUITTER)


def prefere_l_ordinateur() -> bool:
    print("Vous voulez jouer :\n1. Contre un humain\n2. Contre l'ordinateur")
    return demander_entier("Choix : ", 1, 2) == 2


def demander_les_noms(joueurs: int, contre_l_ordinateur: bool) -> list[str]:
    """Les noms des personnes ; l'ordinateur prendra les places restantes."""
    personnes = joueurs
    if contre_l_ordinateur and joueurs == 2:
        personnes = 1
    elif contre_l_ordinateur:
        personnes -= demander_entier(f"Nombre d'ordinateurs (1-{joueurs}) : ", 1, joueurs)
    if personnes == 1:
        return [demander("Nom du joueur : ")]
    return [demander(f"Nom du joueur {i + 1} : ") for i in range(personnes)]


def batons(nombre: int) -> str:
    if nombre > DESSINEES_MAXI:
        return "|" * DESSINEES_MAXI + "…"
    return "|" * nombre


def montrer(partie: Position) -> None:
    """Une ligne par tas."""
    if len(partie.tas) == 1:
        print(f"{phrase_du_reste(partie)} : {batons(partie.allumettes)}")
        return
    print(f"{phrase_du_reste(partie)} :")
    for numero, taille in enumerate(partie.tas, start=1):
        print(f"  Tas {numero} ({taille}) : {batons(taille)}")


def demander_le_tas(partie: Position) -> int:
    """L'indice d'un tas qui n'est pas vide."""
    nombre = len(partie.tas)
    if nombre == 1:
        return 0
    while True:
        numero = demander_entier(f"Tas (1-{nombre}) : ", 1, nombre)
        if partie.tas[numero - 1]:
            return numero - 1
        print(f"Le tas {numero} est vide : choisissez-en un autre.")


def demander_le_coup(partie: Position) -> Any:
    indice = demander_le_tas(partie)
    maxi = min(partie.maximum, partie.tas[indice])
    return partie.coup_dans(indice, demander_entier(f"Enlever (1-{maxi}) : ", 1, maxi))


def mener_la_partie(rencontre: Rencontre) -> None:
    """Fait jouer chacun à son tour, jusqu'à la fin."""
    plusieurs_tas = len(rencontre.partie.tas) > 1
    if plusieurs_tas:
        print(phrase_de_la_regle(rencontre.partie))
    while not rencontre.gagnants:
        partie = rencontre.partie
        montrer(partie)
        if rencontre.strategie is None:
            print(phrase_du_tour(partie))
            rencontre.jouer(demander_le_coup(partie))
        else:
            rencontre.faire_jouer()
            suite = rencontre.forfait or phrase_du_coup("Il", partie, rencontre.partie)
            print(phrase_du_tour(partie), suite)
    if plusieurs_tas and rencontre.partie.terminee:
        print(phrase_de_la_derniere(rencontre.partie))
    print(phrase_de_victoire(rencontre.partie, rencontre.gagnants))
