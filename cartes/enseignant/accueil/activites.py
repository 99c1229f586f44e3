"""Les activités du kit, telles que les présentent le carnet d'accueil et le site."""

from typing import NamedTuple

from cartes.enseignant.accueil import vignettes as v

VERT, BLEU, BRUN = "#17603f", "#1f4a73", "#5d3a2a"  # les cartes, les probabilités, le Nim


class Activite(NamedTuple):
    carnet: str
    titre: str
    niveau: str
    phrase: str
    image: str


RUBRIQUES = {
    "Pour commencer": [
        Activite(
            "exercises/belote",
            "Compter les points à la belote",
            "Fiche · terminale NSI",
            "Programmez le compte des points : chaque réponse est vérifiée aussitôt.",
            v.vignette(VERT, v.eventail((1, 2), (9, 2), (11, 2), x=105) + v.mot(45, 238, 80, 46)),
        ),
        Activite(
            "notebooks/remise",
            "Avec ou sans remise",
            "Leçon · première",
            "Remettre la carte change-t-il les chances ? La classe vote, puis voit.",
            v.vignette(
                BLEU,
                v.eventail((13, 4), (13, 3), (1, 1), x=92)
                + v.carte(1, 2, 244)
                + v.trace("M204 52q-18 -18 -38 0m2 -13l-2 13l13 -1", v.OR)
                + v.mot("?", 185, 94, 32),
            ),
        ),
        Activite(
            "notebooks/jeu_de_nim",
            "Le jeu de Nim",
            "Jeu · tous niveaux",
            "Qui prend la dernière allumette a perdu. Entre amis, ou contre l’ordinateur.",
            v.vignette(BRUN, v.allumettes(9, 46)),
        ),
    ],
    "Pour expérimenter": [
        Activite(
            "notebooks/table_de_tirage",
            "La table de tirage",
            "Outil · tous niveaux",
            "Mélangez, tirez et distribuez devant la classe, avec cinq jeux de cartes.",
            v.vignette(VERT, v.eventail((7, 4), (10, 3), (12, 1), (13, 2), (1, 4))),
        ),
        Activite(
            "notebooks/laboratoire",
            "Le laboratoire",
            "Outil · première, terminale",
            "Cartes, urnes, dés et gains, sans code : calcul exact et simulation.",
            v.vignette(BLEU, v.mot("P = ?", 72, 77, 34) + v.batons(150)),
        ),
    ],
    "Les leçons": [
        Activite(
            "notebooks/premiers_tirages",
            "Une urne, deux dés, une pièce",
            "Leçon · seconde",
            "Comptez les issues, puis voyez les fréquences fluctuer.",
            v.vignette(
                BLEU,
                v.boules(26, v.ROUGE, v.CRAIE, v.OR, v.OR, v.ROUGE)
                + v.de(158, 24, 0, 4, 8)
                + v.de(222, 54, 0, 2, 6, 8),
            ),
        ),
        Activite(
            "notebooks/jeu_equitable",
            "Ce jeu est-il équitable ?",
            "Leçon · première",
            "Une mise, un gain, son espérance : à la longue, qui gagne ?",
            v.vignette(
                BLEU,
                v.boules(36, v.CRAIE, v.ROUGE, v.CRAIE, v.ROUGE, v.CRAIE)
                + v.mot("5 € ?", 218, 80, 40),
            ),
        ),
        Activite(
            "notebooks/conditionnelles",
            "Probabilités conditionnelles",
            "Leçon · première",
            "Une carte, un test de dépistage : que change une information ?",
            v.vignette(BLEU, v.arbre(40) + v.carte(13, 2, 225)),
        ),
        Activite(
            "notebooks/grands_nombres",
            "La loi des grands nombres",
            "Leçon · terminale",
            "Les fréquences se stabilisent. À quelle vitesse, et avec quelle garantie ?",
            v.vignette(BLEU, v.frequence()),
        ),
        Activite(
            "notebooks/denombrement",
            "Dénombrer",
            "Leçon · terminale",
            "Comptez les mains du poker et de la belote, grâce aux combinaisons.",
            v.vignette(BLEU, v.eventail((13, 1), (1, 4), (1, 3), (1, 1), (1, 2))),
        ),
        Activite(
            "notebooks/fisher_yates",
            "Le mélange de Fisher-Yates",
            "Leçon · NSI",
            "Trois mélanges presque identiques : un seul est équitable. Lequel ?",
            v.vignette(VERT, v.echange((1, 1), (2, 1), (3, 1), (4, 1))),
        ),
        Activite(
            "notebooks/strategie_de_nim",
            "Le secret du jeu de Nim",
            "Leçon · dès la seconde",
            "Trouvez la stratégie gagnante, puis regardez une machine l’apprendre.",
            v.vignette(BRUN, v.positions()),
        ),
    ],
    "Les fiches, à compléter": [
        Activite(
            "exercises/probabilites",
            "Calculer, puis simuler",
            "Fiche · première",
            "Calculez des probabilités, puis retrouvez-les avec une boucle.",
            v.vignette(BLEU, v.arbre(20) + v.batons(160)),
        ),
        Activite(
            "exercises/arbres_et_gains",
            "Arbres et gains",
            "Fiche · première",
            "Complétez un arbre, puis rendez un jeu équitable. Rien à programmer.",
            v.vignette(BLEU, v.arbre(24) + v.mot("E(X)", 220, 78, 38)),
        ),
        Activite(
            "exercises/classes",
            "Les classes Carte et Paquet",
            "Fiche · terminale NSI",
            "Écrivez vos deux premières classes, et tout un jeu de cartes.",
            v.vignette(VERT, v.mot("class Carte:", 105, 74) + v.carte(12, 2, 240)),
        ),
        Activite(
            "exercises/melange",
            "Un mélange équitable",
            "Fiche · NSI",
            "Programmez un mélange, découvrez son biais, puis corrigez-le.",
            v.vignette(VERT, v.echange((13, 2), (7, 4), (10, 3), (1, 1))),
        ),
        Activite(
            "exercises/nim",
            "Programmer le jeu de Nim",
            "Fiche · première NSI",
            "Des règles à la stratégie : votre programme affronte l’ordinateur.",
            v.vignette(BRUN, v.allumettes(5, 40) + v.mot("def …", 226, 78, 32)),
        ),
    ],
}
