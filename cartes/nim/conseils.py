"""Les conseils donnés pendant une partie."""

from cartes.affichage.francais import accorder, enumerer
from cartes.nim.phrases import designer
from cartes.nim.rencontre import Rencontre
from cartes.nim.strategies import coups_gagnants


def conseiller(rencontre: Rencontre) -> str:
    """Ce que vaut la position ou, à la fin, le coup qui a tout décidé."""
    partie = rencontre.partie
    if partie.terminee:
        return expliquer_la_defaite(rencontre)
    joueur = designer(partie.joueur)
    if coups_gagnants(partie):
        return f"Position gagnante pour {joueur}. En jaune, les positions sans victoire assurée."
    if len(partie.joueurs) > 2:
        return "Aucun coup n'assure la victoire : tout dépend des autres."
    return f"Position perdante pour {joueur}, si l'adversaire joue bien."


def expliquer_la_defaite(rencontre: Rencontre) -> str:
    numero = rencontre.coup_fatal()
    if numero is None:
        return "Aucun coup à regretter : la victoire n'a jamais été à la portée de qui a perdu."
    avant, coup = rencontre.coups()[numero]
    return (
        f"La partie s'est perdue au coup {numero + 1} : avec "
        f"{accorder(avant.allumettes, 'allumette')}, "
        f"{designer(avant.joueur)} en a enlevé {coup} au lieu de "
        f"{enumerer(coups_gagnants(avant)[:4], 'ou')}."
    )
