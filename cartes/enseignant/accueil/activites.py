"""Les activités du kit. Chacune a son dessin dans le dossier vignettes, en 300 × 130."""

from pathlib import Path
from typing import NamedTuple

from cartes.affichage.html import adresse_de_donnees

VIGNETTES = Path(__file__).with_name("vignettes")


class Activite(NamedTuple):
    carnet: str  # la vignette porte son nom
    titre: str
    niveau: str
    phrase: str

    @property
    def image(self) -> str:
        dessin = VIGNETTES / f"{Path(self.carnet).name}.svg"
        return adresse_de_donnees("image/svg+xml", dessin.read_bytes())


RUBRIQUES = {
    "Pour commencer": [
        Activite(
            "exercises/belote",
            "Compter les points à la belote",
            "Fiche · terminale NSI",
            "Programmez le compte des points : chaque réponse est vérifiée aussitôt.",
        ),
        Activite(
            "notebooks/remise",
            "Avec ou sans remise",
            "Leçon · première",
            "Remettre la carte change-t-il les chances ? La classe vote, puis voit.",
        ),
        Activite(
            "notebooks/jeu_de_nim",
            "Le jeu de Nim",
            "Jeu · tous niveaux",
            "Qui prend la dernière allumette a perdu. Entre amis, ou contre l’ordinateur.",
        ),
    ],
    "Pour expérimenter et s’entraîner": [
        Activite(
            "notebooks/table_de_tirage",
            "La table de tirage",
            "Outil · tous niveaux",
            "Mélangez, tirez et distribuez devant la classe, avec cinq jeux de cartes.",
        ),
        Activite(
            "notebooks/laboratoire",
            "Le laboratoire",
            "Outil · première, terminale",
            "Cartes, urnes, dés et gains, sans code : calcul exact et simulation.",
        ),
        Activite(
            "notebooks/entrainement",
            "S’entraîner en probabilités",
            "Entraînement · première, terminale",
            "Des problèmes toujours nouveaux, et une explication après chaque erreur.",
        ),
    ],
    "Les leçons": [
        Activite(
            "notebooks/premiers_tirages",
            "Une urne, deux dés, une pièce",
            "Leçon · seconde",
            "Comptez les issues, puis voyez les fréquences fluctuer.",
        ),
        Activite(
            "notebooks/jeu_equitable",
            "Ce jeu est-il équitable ?",
            "Leçon · première",
            "Une mise, un gain, son espérance : à la longue, qui gagne ?",
        ),
        Activite(
            "notebooks/conditionnelles",
            "Probabilités conditionnelles",
            "Leçon · première",
            "Une carte, un test de dépistage : que change une information ?",
        ),
        Activite(
            "notebooks/loi_binomiale",
            "Surréservation et loi binomiale",
            "Leçon · terminale",
            "Plus de billets que de places : quel risque la compagnie prend-elle ?",
        ),
        Activite(
            "notebooks/grands_nombres",
            "La loi des grands nombres",
            "Leçon · terminale",
            "La moyenne des dés se stabilise. À quelle vitesse, et avec quelle garantie ?",
        ),
        Activite(
            "notebooks/denombrement",
            "Dénombrer",
            "Leçon · terminale",
            "Des tirages aux combinaisons : comptez les mains, jusqu’à celles du poker.",
        ),
        Activite(
            "notebooks/fisher_yates",
            "Le mélange de Fisher-Yates",
            "Leçon · NSI",
            "Trois mélanges presque identiques : un seul est équitable. Lequel ?",
        ),
        Activite(
            "notebooks/strategie_de_nim",
            "Le secret du jeu de Nim",
            "Leçon · dès la seconde",
            "Trouvez la stratégie gagnante, puis regardez une machine l’apprendre.",
        ),
        Activite(
            "notebooks/marienbad",
            "Le jeu de Marienbad",
            "Leçon · NSI",
            "Plusieurs tas d’allumettes : écrivez-les en binaire, et trouvez la règle.",
        ),
    ],
    "Les fiches, à compléter": [
        Activite(
            "exercises/probabilites",
            "Calculer, puis simuler",
            "Fiche · première",
            "Calculez des probabilités, puis retrouvez-les avec une boucle.",
        ),
        Activite(
            "exercises/arbres_et_gains",
            "Arbres et gains",
            "Fiche · première",
            "Complétez un arbre, puis rendez un jeu équitable. Rien à programmer.",
        ),
        Activite(
            "exercises/devoir_probabilites",
            "Devoir de probabilités",
            "Fiche · première",
            "Six problèmes, dont les nombres dépendent de votre nom. Rien à programmer.",
        ),
        Activite(
            "exercises/classes",
            "Les classes Carte et Paquet",
            "Fiche · terminale NSI",
            "Écrivez vos deux premières classes, et tout un jeu de cartes.",
        ),
        Activite(
            "exercises/bataille",
            "Le jeu de bataille",
            "Fiche · terminale NSI",
            "Deux files, un pli, puis des milliers de parties : finissent-elles toutes ?",
        ),
        Activite(
            "exercises/melange",
            "Un mélange équitable",
            "Fiche · NSI",
            "Programmez un mélange, découvrez son biais, puis corrigez-le.",
        ),
        Activite(
            "exercises/nim",
            "Programmer le jeu de Nim",
            "Fiche · première NSI",
            "Des règles à la stratégie : votre programme affronte l’ordinateur.",
        ),
    ],
}
