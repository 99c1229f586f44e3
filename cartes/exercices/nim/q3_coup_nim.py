"""La stratégie gagnante."""

from typing import Any

from cartes.execution.appel import Echec, Executeur
from cartes.execution.valeurs import citer
from cartes.exercices.nim.q2_coup_valide import decrire_la_position
from cartes.nim.partie import Nim
from cartes.nim.strategies import coups_gagnants, difficile, moyen
from cartes.verification.fonctions.cas import Cas
from cartes.verification.fonctions.verificateur import VerificateurDeFonction


def coup_parfait(partie: Nim, but: int = 1, maximum: int = 0) -> int:
    """Le coup qui laisse un reste de `but` ; 0 s'il n'y en a pas."""
    return (partie.allumettes - but) % ((maximum or partie.maximum) + 1)


def est_permis(coup: Any, partie: Nim) -> bool:
    entier = hasattr(coup, "__index__") and not isinstance(coup, bool)
    return entier and coup in partie.coups_possibles()


def est_bon(coup: Any, partie: Nim) -> bool:
    return est_permis(coup, partie) and coup_parfait(partie) in (0, coup)


class ControleDuCoup(VerificateurDeFonction):
    def a_essayer(self, cas: Cas, executeur: Executeur) -> bool:
        """Explorer tous les coups est juste, mais vite très long : on n'insiste pas."""
        (partie,) = cas
        if partie.allumettes > 2 and (executeur.pas > 3000 or executeur.profondeur_atteinte > 300):
            executeur.notes.add(partie.maximum)
        return partie.allumettes <= 6 or partie.maximum not in executeur.notes

    def commenter(self, cas: Cas, obtenu: Any, attendu: Any) -> str:
        (partie,) = cas
        constat = f"votre fonction renvoie {citer(obtenu)}"
        if coup_parfait(partie):
            constat += f" au lieu de {attendu}"
        if not est_permis(obtenu, partie):
            if type(obtenu) is int and obtenu > partie.allumettes:
                constat += " : c'est plus d'allumettes qu'il n'en reste"
            else:
                constat += f", or il faut en enlever de 1 à {partie.coups_possibles()[-1]}"
            raise Echec(f"avec {decrire_la_position(partie)}, {constat}.", "coup interdit")
        suite = partie.apres(obtenu)
        if suite.terminee:
            return f"{constat} : elle prend la dernière, et perd"
        reste = suite.allumettes - coup_parfait(suite)
        return (
            f"{constat} : vous en laissez {suite.allumettes}, "
            f"l'adversaire en laisse {reste} et gagne"
        )


# Ces modèles renvoient `...` là où ils n'ont pas de coup à proposer.
def joue_pour_prendre_la_dernière(partie: Nim) -> object:
    return coup_parfait(partie, but=0) or ...


def maximum_supposé_égal_à_3(partie: Nim) -> object:
    return coup_parfait(partie, maximum=3) or ...


def mauvais_but_et_maximum_fixe(partie: Nim) -> object:
    return coup_parfait(partie, but=0, maximum=3) or ...


def coup_interdit_en_position_perdue(partie: Nim) -> object:
    return coup_parfait(partie) or ...


@ControleDuCoup(
    fiche="nim",
    cas=lambda: (
        (Nim(allumettes, maximum),)
        for maximum in (3, 2, 1, 4, 5, 7, 10)
        for allumettes in (*range(2, 41), 97, 98, 99, 100)
    ),
    decrire=decrire_la_position,
    visibles={"coup_nim(Nim(7))": (Nim(7),)},
    accepte=est_bon,
    interdits=[difficile, moyen, coups_gagnants],
    erreurs={
        "Même en position perdue, il faut un coup permis.": coup_interdit_en_position_perdue,
        "Elle joue pour prendre la dernière, qui fait perdre.": joue_pour_prendre_la_dernière,
        "Elle joue comme si `partie.maximum` valait toujours 3.": maximum_supposé_égal_à_3,
        "Elle vise la dernière, et suppose un maximum de 3.": mauvais_but_et_maximum_fixe,
    },
    indices=[
        "Laisser 1 allumette fait gagner. Quel autre nombre pouvez-vous laisser "
        "pour être sûr d'y arriver au tour suivant ?",
        "Quoi que joue l'adversaire, vous pouvez compléter son coup pour enlever, "
        "à vous deux, `partie.maximum + 1` allumettes.",
        "Laissez un nombre dont le reste dans la division par `partie.maximum + 1` vaut 1. "
        "Si c'est déjà le cas, jouez n'importe quel coup permis.",
    ],
)
def coup_nim(partie: Nim) -> int:
    """Renvoie un coup gagnant ou, à défaut, un coup permis."""
    coup = (partie.allumettes - 1) % (partie.maximum + 1)
    if coup == 0:
        return 1
    return coup
