"""Le total des points d'une main."""

from collections.abc import Iterator

import cartes.belote
from cartes.carte import COULEURS, Carte
from cartes.exercices.belote.q1_table import TABLE_DE_L_ATOUT, TABLE_ORDINAIRE
from cartes.exercices.outils import mains_d_essai, nommer_les_cartes
from cartes.paquet import Paquet
from cartes.verification.declaration import exercice

# Le corrigé lit les tables sous les mêmes noms que l'élève.
VALEURS = TABLE_ORDINAIRE
VALEURS_ATOUT = TABLE_DE_L_ATOUT
# Égaux aux noms de COULEURS, sans être les mêmes objets : une comparaison par `is` se voit.
ATOUTS = " ".join(COULEURS.values()).split()
JEU = Paquet(map(Carte, [1, 7, 9, 9, 11, 11, 12, 13], [2, 2, 4, 1, 4, 2, 3, 3]))


def donnes() -> Iterator[tuple[Paquet, str]]:
    return ((main, atout) for main in [*mains_d_essai(56), Paquet()] for atout in ATOUTS)


def atouts(jeu: Paquet, atout: str) -> Paquet:
    return Paquet(carte for carte in jeu if carte.couleur_carte() == atout)


def atout_ignoré(jeu: Paquet, atout: str) -> int:
    return calculer_points(jeu, "")


def toutes_les_cartes_comptées_en_atout(jeu: Paquet, atout: str) -> int:
    return sum(VALEURS_ATOUT[carte.hauteur_carte()] for carte in jeu)


def tables_inversées(jeu: Paquet, atout: str) -> int:
    les_deux = atout_ignoré(jeu, atout) + toutes_les_cartes_comptées_en_atout(jeu, atout)
    return les_deux - calculer_points(jeu, atout)


def seuls_les_atouts_comptent(jeu: Paquet, atout: str) -> int:
    return calculer_points(atouts(jeu, atout), atout)


def atouts_oubliés(jeu: Paquet, atout: str) -> int:
    return calculer_points(jeu, atout) - seuls_les_atouts_comptent(jeu, atout)


def atouts_comptés_deux_fois(jeu: Paquet, atout: str) -> int:
    return atout_ignoré(jeu, atout) + seuls_les_atouts_comptent(jeu, atout)


def seule_la_première_carte_compte(jeu: Paquet, atout: str) -> int:
    return calculer_points(jeu[:1], atout)


def seule_la_dernière_carte_compte(jeu: Paquet, atout: str) -> int:
    return calculer_points(jeu[-1:], atout)


def première_carte_oubliée(jeu: Paquet, atout: str) -> int:
    return calculer_points(jeu[1:], atout)


def dernière_carte_oubliée(jeu: Paquet, atout: str) -> int:
    return calculer_points(jeu[:-1], atout)


def une_carte_sur_deux_oubliée(jeu: Paquet, atout: str) -> int:
    return calculer_points(jeu[::2], atout)


def codes_additionnés(jeu: Paquet, atout: str) -> int:
    return sum(carte.hauteur for carte in jeu)


def atout_qui_déteint(jeu: Paquet, atout: str) -> int:
    table = VALEURS
    total = 0
    for carte in jeu:
        if carte.couleur_carte() == atout:
            table = VALEURS_ATOUT
        total += table[carte.hauteur_carte()]
    return total


# Ces trois modèles renvoient `...` là où la réponse doit se tromper, peu importe comment.
def échec_à_cœur_seulement(jeu: Paquet, atout: str) -> object:
    return ... if atout == "cœur" else calculer_points(jeu, atout)


def échec_à_trèfle_seulement(jeu: Paquet, atout: str) -> object:
    return ... if atout == "trèfle" else calculer_points(jeu, atout)


def échec_à_cœur_et_à_trèfle(jeu: Paquet, atout: str) -> object:
    return ... if atout in ("cœur", "trèfle") else calculer_points(jeu, atout)


ECRITURE = (
    "Elle réussit avec les autres atouts : comparez votre écriture de {} à celle de `COULEURS`."
)
ERREURS = {
    "Elle compte les cartes de l'atout comme des cartes ordinaires.": atout_ignoré,
    "Elle compte toutes les cartes comme des atouts.": toutes_les_cartes_comptées_en_atout,
    "Elle compte les atouts comme des cartes ordinaires, et inversement.": tables_inversées,
    "Elle oublie les cartes qui ne sont pas de l'atout.": seuls_les_atouts_comptent,
    "Elle ne donne aucun point aux cartes de l'atout.": atouts_oubliés,
    "Elle compte chaque atout deux fois, une fois par table.": atouts_comptés_deux_fois,
    "Elle ne compte que la première carte.": seule_la_première_carte_compte,
    "Elle ne compte que la dernière carte.": seule_la_dernière_carte_compte,
    "Elle oublie la première carte : les positions commencent à 0.": première_carte_oubliée,
    "Elle oublie la dernière carte.": dernière_carte_oubliée,
    "Elle saute une carte sur deux.": une_carte_sur_deux_oubliée,
    "Elle additionne les codes des hauteurs, et non leurs points.": codes_additionnés,
    "Après un premier atout, elle compte toutes les cartes comme des atouts : "
    "son résultat dépend de l'ordre des cartes.": atout_qui_déteint,
    ECRITURE.format("« cœur »"): échec_à_cœur_seulement,
    ECRITURE.format("« trèfle »"): échec_à_trèfle_seulement,
    ECRITURE.format("« cœur » et « trèfle »"): échec_à_cœur_et_à_trèfle,
}


@exercice(
    fiche="belote",
    cas=donnes,
    decrire=lambda jeu, atout: f"la main {nommer_les_cartes(jeu)} et l'atout {atout}",
    exemples={f'calculer_points(jeu, "{atout}")': (JEU, atout) for atout in ATOUTS[2:]},
    intact=True,
    interdits=[cartes.belote.calculer_points, cartes.belote.detailler_points, cartes.belote.points],
    erreurs=ERREURS,
    indices=[
        "Partez d'un total nul, puis parcourez les cartes : `for carte in jeu:`.",
        "Pour chaque carte, comparez `carte.couleur_carte()` à `atout` : cela décide de la table.",
        "La clé des deux tables est `carte.hauteur_carte()`. Ajoutez les points au total "
        "avec `+=`, et ne le renvoyez qu'après la boucle.",
    ],
)
def calculer_points(jeu: Paquet, atout: str) -> int:
    """Renvoie le total des points du paquet `jeu`."""
    total = 0
    for carte in jeu:
        if carte.couleur_carte() == atout:
            total += VALEURS_ATOUT[carte.hauteur_carte()]
        else:
            total += VALEURS[carte.hauteur_carte()]
    return total
