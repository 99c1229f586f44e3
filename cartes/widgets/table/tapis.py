"""Ce que l'on voit d'une table de tirage : ses cartes, ce qui s'y passe, et son historique."""

from collections import Counter
from math import ceil

from cartes.affichage.faces import dos_de_carte
from cartes.affichage.francais import accorder, enumerer
from cartes.affichage.html import Contenu, Html, Morceaux, balise, prose
from cartes.affichage.page import dessin_de
from cartes.carte import JOKER, NOMS_COULEURS, Carte
from cartes.paquet import Paquet
from cartes.probabilites.table import Table
from cartes.widgets.dessins.miniatures import miniature, miniatures
from cartes.widgets.elements import Action, bloc, classes, fragment

HISTORIQUE = 1000  # le nombre de cartes que l'on y montre
COINS_PAR_RANG = 36  # la largeur du tapis, en coins de cartes ; une carte entière en vaut quatre


def eventail(cartes: Paquet, **attributs: object) -> Html:
    dessins = (balise("span", dessin_de(carte)) for carte in cartes)
    return bloc("eventail", dessins, style=f"--cartes:{len(cartes)}", **attributs)


def dessiner_la_pioche(paquet: Paquet, tirer: Action) -> Html:
    """Le paquet lui-même : un clic dessus tire."""
    dos = balise(
        "button",
        dos_de_carte(160) if paquet else None,
        **tirer,
        aria_label="Le paquet",
        aria_disabled=None if paquet else "true",
        tabindex=-1,  # au clavier, on emploie le bouton « Tirer »
    )
    compte = bloc("petit", "Cartes restantes : ", balise("b", len(paquet), classe="vedette"))
    return bloc("pioche", dos, compte)


def dessiner_le_tirage(table: Table) -> Html:
    if table.tirage:
        cartes = eventail(table.tirage, data_neuf=len(table.historique))
    elif table.paquet:
        cartes = bloc("invite", "Cliquez sur le paquet pour tirer.")
    else:
        cartes = bloc("invite")
    return bloc("emplacement", bloc("petit", "Cartes tirées"), cartes)


def dessiner_la_donne(table: Table) -> Html:
    elus = table.plus_forts()
    dessins = []
    for numero, main in enumerate(table.mains, start=1):
        nom = bloc("petit", f"Joueur {numero}")
        if numero in elus:
            nom = bloc("petit elu", f"★ Joueur {numero}")
        dessins.append(bloc(None, nom, eventail(main)))
    colonnes = len(table.mains)
    if colonnes * (len(table.mains[0]) + 3) > COINS_PAR_RANG:
        colonnes = ceil(colonnes / 2)
    return bloc("mains", dessins, style=f"--colonnes:{colonnes}")


def dessiner_tout_le_jeu(table: Table) -> Html:
    """Sans remise, il se vide ; avec remise, il compte les sorties de chaque carte."""
    sorties = Counter(table.historique)
    restantes = set(table.paquet)
    dernieres = set(table.tirage)

    def dessiner(carte: Carte) -> Html:
        classe = "allumee" if carte in dernieres else ""
        if table.remise:
            return miniature(carte, classe, sorties[carte] or "")
        if carte not in restantes:
            classe += " absente"
        return miniature(carte, classe)

    jeu = Paquet.complet(table.jeu)
    resume = f"Tout le jeu : {accorder(len(restantes), 'carte')} sur {len(jeu)} dans le paquet"
    return miniatures(jeu, dessiner, resume)


def dessiner_l_historique(tirees: list[Carte]) -> Html:
    """Il s'ouvre sur le compte par couleur : la classe n'a pas à chercher les cœurs un par un."""
    comptes = Counter(carte.couleur for carte in tirees if carte.hauteur != JOKER)
    detail = [f"{NOMS_COULEURS[c]} : {comptes[c]}" for c in sorted(comptes)]
    resume = " · ".join([accorder(len(tirees), "carte"), *detail])
    noms = " · ".join(map(str, tirees[:HISTORIQUE]))
    if len(tirees) > HISTORIQUE:
        noms += " …"
    titre = balise("b", "Historique ")
    return bloc("journal", titre, resume, balise("br"), noms, tabindex=0, data_defile="")


def commenter_la_table(table: Table, remise_levee: bool) -> Morceaux:
    if table.mains and not table.tirage:
        if remise_levee:
            yield "Une donne se fait sans remise : la case est décochée. "
        yield commenter_la_donne(table)
        return
    if not table.paquet:
        yield balise("b", "Le paquet est vide : cliquez sur « Remélanger ».") + " "
    tirees = len(table.tirage)
    if tirees > 5:
        yield fragment("petit", str(table.tirage))
    elif tirees:
        yield bloc(classes(annonce=tirees <= 2 and table.paquet), str(table.tirage))
    elif table.souvenirs:
        yield prose("Le paquet est de nouveau complet. « Annuler » revient en arrière.")
    elif table.remise:
        yield "Le paquet reste complet : sous chaque carte, on compte ses sorties."
    else:
        yield "Voici tout le paquet : chaque carte tirée y laisse un vide."


def commenter_la_donne(table: Table) -> Contenu:
    if not table.paquet:
        return f"Tout le paquet est distribué : {len(table.mains[0])} cartes par joueur."
    elus = table.plus_forts()
    if len(elus) == 1:
        raison = f" avec la carte la plus forte : {table.mains[elus[0] - 1]}."
        return balise("b", f"Le joueur {elus[0]} commence") + raison
    if elus:
        egalite = balise("b", f"Égalité entre les joueurs {enumerer(elus)}")
        return egalite + " : distribuez de nouveau."
    return "Chaque donne repart du paquet complet ; les tirages suivants viennent du talon."
