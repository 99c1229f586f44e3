"""La stratégie gagnante."""

from typing import Any

from cartes.exercices.nim.coup_valide import decrire_la_position
from cartes.nim.partie import Nim
from cartes.nim.strategies import coups_gagnants, difficile, moyen
from cartes.verification.appel import Echec, Essai, citer
from cartes.verification.catalogue import Exercice, declarer


def coup_parfait(partie: Nim, but: int = 1) -> int:
    """Le coup qui laisse un reste de `but` ; 0 s'il n'y en a pas."""
    return (partie.allumettes - but) % (partie.maximum + 1)


def est_permis(partie: Nim, coup: Any) -> bool:
    return (
        hasattr(coup, "__index__")
        and not isinstance(coup, bool)
        and coup in partie.coups_possibles()
    )


def est_bon(partie: Nim, coup: Any) -> bool:
    return est_permis(partie, coup) and coup_parfait(partie) in (0, coup)


def controler_la_strategie(fonction: Any, essai: Essai) -> None:
    def interroger(partie: Nim) -> Any:
        essai.sujet = partie
        return essai.demander(decrire_la_position(partie), fonction, partie)

    coups: dict[Nim, Any] = {}
    try:
        for maximum in (3, 2, 1, 4, 5, 7, 10):
            for allumettes in (*range(2, 41), 97, 98, 99, 100):
                partie = Nim(allumettes, maximum)
                coups[partie] = interroger(partie)
                if essai.lignes > 1500:  # explorer tous les coups est juste, mais vite très long
                    break
    except Echec:
        if all(est_bon(partie, coup) for partie, coup in coups.items()):
            raise
    ratees = [partie for partie, coup in coups.items() if not est_bon(partie, coup)]
    if not ratees:
        return
    partie = min(ratees, key=lambda p: (p.maximum != 3, p.allumettes))
    constat = f"{decrire_la_position(partie)}, votre fonction renvoie {citer(coups[partie])}"
    if coup_parfait(partie):
        constat += f" au lieu de {coup_parfait(partie)}"
    suite = partie_perdue(partie, coups) if est_permis(partie, coups[partie]) else ""
    cause, conseil = nommer_l_erreur(partie, coups, ratees)
    essai.sujet = partie
    raise Echec(" ".join(filter(None, [f"{constat}.", suite, conseil])), cause)


def partie_perdue(partie: Nim, coups: dict[Nim, Any]) -> str:
    """Rejoue les coups de l'élève contre un adversaire parfait."""
    etapes: list[str] = []
    while not partie.terminee:
        a_l_eleve = partie.tour % 2 == 0
        coup = (
            coups.get(Nim(partie.allumettes, partie.maximum)) if a_l_eleve else coup_parfait(partie)
        )
        if not est_permis(partie, coup):
            return f"L'adversaire peut alors gagner : {', '.join(etapes)}, et ainsi de suite."
        partie = partie.apres(coup or 0)
        etapes.append(f"{'vous en laissez' if a_l_eleve else 'il en laisse'} {partie.allumettes}")
    return f"L'adversaire gagne alors : {', '.join(etapes)}, et la dernière est pour vous."


def nommer_l_erreur(partie: Nim, coups: dict[Nim, Any], ratees: list[Nim]) -> tuple[str, str]:
    coup = coups[partie]
    if all(c == coup_parfait(p, 0) for p, c in coups.items() if coup_parfait(p, 0)):
        conseil = "Elle joue pour prendre la dernière allumette, or ici celle-ci fait perdre."
        return "joue pour prendre la dernière", conseil
    a_trois = [(c, coup_parfait(Nim(p.allumettes, 3))) for p, c in coups.items() if p.maximum > 3]
    if partie.maximum != 3 and a_trois and all(c == prevu for c, prevu in a_trois if prevu):
        return "maximum supposé égal à 3", "Elle joue comme si `partie.maximum` valait toujours 3."
    if not hasattr(coup, "__index__") or isinstance(coup, bool):
        return "ce n'est pas un entier", "Renvoyez un entier : le nombre d'allumettes à enlever."
    if coup > partie.allumettes:
        return (
            "plus d'allumettes qu'il n'en reste",
            "Elle enlève plus d'allumettes qu'il n'en reste.",
        )
    if not any(map(coup_parfait, ratees)):
        conseil = "Dans une position perdue, il faut quand même jouer un coup permis."
        return "coup interdit en position perdue", conseil
    if not est_permis(partie, coup):
        return (
            "coup interdit",
            "Ce coup est interdit : il faut enlever de 1 à "
            f"{partie.coups_possibles()[-1]} allumettes.",
        )
    return "victoire manquée", ""


declarer(
    Exercice(
        "coup_nim",
        "nim",
        3,
        controler_la_strategie,
        interdits=(difficile, moyen, coups_gagnants),
        indices=(
            "Laisser 1 allumette fait gagner. Quel autre nombre pouvez-vous laisser "
            "pour être sûr d'y arriver au tour suivant ?",
            "Quoi que joue l'adversaire, vous pouvez compléter son coup pour enlever, "
            "à vous deux, `partie.maximum + 1` allumettes.",
            "Laissez un nombre dont le reste dans la division par `partie.maximum + 1` vaut 1. "
            "Si c'est déjà le cas, jouez n'importe quel coup permis.",
        ),
        solution='''
def coup_nim(partie):
    """Renvoie un coup gagnant ou, à défaut, un coup permis."""
    coup = (partie.allumettes - 1) % (partie.maximum + 1)
    if coup == 0:
        return 1
    return coup
''',
    )
)
