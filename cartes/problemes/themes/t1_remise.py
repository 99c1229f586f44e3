"""Tirer avec ou sans remise."""

from random import Random

from cartes.paquet import Paquet
from cartes.probabilites import Arbre, Tirage, Urne, en_position, identiques, nombre_de, nommer
from cartes.problemes.probleme import probleme
from cartes.problemes.themes.sacs import Sac, deux_effectifs, trois_effectifs

THEME = "remise"
COULEURS = [("cœur", "cœurs"), ("carreau", "carreaux"), ("pique", "piques"), ("trèfle", "trèfles")]
AU_SECOND_TIRAGE = "Au second tirage, combien y a-t-il d'objets en tout ? Et de chaque couleur ?"
TOUS_LES_CHEMINS = "Dessinez l'arbre, et repérez tous les chemins qui conviennent."


@probleme(fiche=THEME, indices=[AU_SECOND_TIRAGE, "Le long d'un chemin, on multiplie."])
def deux_tirages(hasard: Random) -> tuple[str, object]:
    """Deux fois la couleur voulue."""
    sac = Sac(hasard, deux_effectifs(hasard))
    couleur = sac.couleurs[0]
    remise = hasard.choice([True, False])
    enonce = (
        f"{sac.deux_tirages(hasard, remise)} "
        f"Quelle est la probabilité d'obtenir deux {sac.des(couleur)} ?"
    )
    return enonce, Tirage(sac.urne, 2, remise).calcul(nombre_de(couleur) == 2)


@probleme(fiche=THEME, indices=[AU_SECOND_TIRAGE, "Les branches d'un même nœud totalisent 1."])
def arbre_des_tirages(hasard: Random) -> tuple[str, object]:
    """L'arbre de deux tirages."""
    sac = Sac(hasard, deux_effectifs(hasard, ecart_mini=2))  # aucune branche ne vaut 1/2
    enonce = f"{sac.deux_tirages(hasard, remise=False)} Complétez l'arbre pondéré."
    return enonce, Tirage(sac.urne, 2).arbre(a_completer=True)


@probleme(fiche=THEME, indices=["Un seul chemin de l'arbre convient.", AU_SECOND_TIRAGE])
def couleur_puis_couleur(hasard: Random) -> tuple[str, object]:
    """Une couleur, puis une autre."""
    sac = Sac(hasard, trois_effectifs(hasard))
    premiere, seconde, _ = sac.couleurs
    remise = hasard.choice([True, False])
    enonce = (
        f"{sac.deux_tirages(hasard, remise)} Quelle est la probabilité d'obtenir "
        f"d'abord {sac.un_seul(premiere)}, puis {sac.un_seul(seconde)} ?"
    )
    evenement = en_position(1, premiere) & en_position(2, seconde)
    return enonce, Tirage(sac.urne, 2, remise).calcul(evenement)


@probleme(fiche=THEME, indices=[TOUS_LES_CHEMINS, AU_SECOND_TIRAGE])
def une_seule_fois(hasard: Random) -> tuple[str, object]:
    """Une seule fois la couleur voulue."""
    sac = Sac(hasard, deux_effectifs(hasard))
    couleur = sac.couleurs[0]
    remise = hasard.choice([True, False])
    enonce = (
        f"{sac.deux_tirages(hasard, remise)} "
        f"Quelle est la probabilité d'obtenir exactement {sac.un_seul(couleur)} ?"
    )
    return enonce, Tirage(sac.urne, 2, remise).calcul(nombre_de(couleur) == 1)


@probleme(fiche=THEME, indices=["Traitez chaque couleur à part.", AU_SECOND_TIRAGE])
def meme_couleur(hasard: Random) -> tuple[str, object]:
    """Deux objets de la même couleur."""
    sac = Sac(hasard, trois_effectifs(hasard))
    remise = hasard.choice([True, False])
    enonce = (
        f"{sac.deux_tirages(hasard, remise)} "
        "Quelle est la probabilité d'obtenir deux fois la même couleur ?"
    )
    return enonce, Tirage(sac.urne, 2, remise).calcul(identiques())


@probleme(fiche=THEME, indices=[TOUS_LES_CHEMINS, "Les trois probabilités totalisent 1."])
def loi_des_tirages(hasard: Random) -> tuple[str, object]:
    """La loi du nombre d'objets d'une couleur."""
    sac = Sac(hasard, deux_effectifs(hasard))
    couleur = sac.couleurs[0]
    remise = hasard.choice([True, False])
    enonce = (
        f"{sac.deux_tirages(hasard, remise)} On note X le nombre de fois où l'on obtient "
        f"{sac.un_seul(couleur)}. Complétez la loi de probabilité de X."
    )
    return enonce, Tirage(sac.urne, 2, remise).loi(nommer("X", nombre_de(couleur)))


@probleme(fiche=THEME, indices=["Quel est l'événement contraire ? Un seul chemin le réalise."])
def au_moins_une_carte(hasard: Random) -> tuple[str, object]:
    """Trois cartes d'un petit paquet."""
    couleur, pluriel = hasard.choice(COULEURS)
    bonnes = hasard.randint(2, 7)
    autres = hasard.randint(8, 16)
    jeu = list(Paquet.complet(32))
    cartes = hasard.sample([carte for carte in jeu if carte.couleur_carte() == couleur], bonnes)
    cartes += hasard.sample([carte for carte in jeu if carte.couleur_carte() != couleur], autres)
    remise = hasard.choice([True, False])
    enonce = (
        f"Un paquet de {bonnes + autres} cartes contient exactement {bonnes} {pluriel}. On tire "
        f"au hasard trois cartes, successivement et {'avec' if remise else 'sans'} remise. "
        f"Quelle est la probabilité d'obtenir au moins un {couleur} ?"
    )
    return enonce, Tirage(Paquet(cartes), 3, remise).calcul(nombre_de(couleur) >= 1)


@probleme(fiche=THEME, indices=[TOUS_LES_CHEMINS, "Le second tirage dépend du premier."])
def remise_selon_la_couleur(hasard: Random) -> tuple[str, object]:
    """On ne remet qu'une des deux couleurs."""
    sac = Sac(hasard, deux_effectifs(hasard))
    rendue, gardee = sac.couleurs
    diminuee = Urne({**sac.urne, gardee: sac.urne[gardee] - 1}, sac.urne.objet)

    def urne_suivante(tires: tuple[str, ...]) -> Urne | None:
        if len(tires) == 2:
            return None
        return diminuee if gardee in tires else sac.urne

    enonce = (
        f"{sac.contenu} On en tire {sac.un} au hasard. Si c'est {sac.un_seul(rendue)}, "
        f"on {sac.le} remet ; sinon, on {sac.le} garde. On fait ensuite un second tirage. "
        f"Quelle est la probabilité d'obtenir exactement {sac.un_seul(gardee)} ?"
    )
    return enonce, Arbre(urne_suivante).calcul(nombre_de(gardee) == 1)
