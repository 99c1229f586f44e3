"""Les conseils donnés pendant une partie."""

from cartes.affichage.francais import enumerer
from cartes.nim.marienbad import Position
from cartes.nim.phrases import designer, dire_d_ou, dire_les_tas
from cartes.nim.rencontre import Rencontre
from cartes.nim.strategies import coups_gagnants


def conseiller(rencontre: Rencontre) -> str:
    """Ce que vaut la position ou, à la fin, le coup qui a tout décidé."""
    partie = rencontre.partie
    if partie.terminee:
        return expliquer_la_defaite(rencontre)
    joueur = designer(partie.joueur)
    if coups_gagnants(partie):
        en_jaune = "les positions sans victoire assurée"
        if len(partie.tas) > 1:
            en_jaune = "les allumettes à enlever, dans un seul tas"
        return f"Position gagnante pour {joueur}. En jaune, {en_jaune}."
    if len(partie.joueurs) > 2:
        return "Aucun coup n'assure la victoire : tout dépend des autres."
    return f"Position perdante pour {joueur}, si l'adversaire joue bien."


def expliquer_la_defaite(rencontre: Rencontre) -> str:
    numero = rencontre.coup_fatal()
    if numero is None:
        return "Aucun coup à regretter : la victoire n'a jamais été à la portée de qui a perdu."
    avant, apres = rencontre.positions[numero : numero + 2]
    mieux = [dire_la_prise(avant, avant.apres(coup)) for coup in coups_gagnants(avant)[:4]]
    return (
        f"La partie s'est perdue au coup {numero + 1} : avec {dire_les_tas(avant)}, "
        f"{designer(avant.joueur)} en a enlevé {dire_la_prise(avant, apres)} "
        f"au lieu de {enumerer(mieux, 'ou')}."
    )


def dire_la_prise(avant: Position, apres: Position) -> str:
    """« 2 », ou « 2 dans le tas 3 »."""
    return f"{avant.allumettes - apres.allumettes}{dire_d_ou(avant, apres)}"
