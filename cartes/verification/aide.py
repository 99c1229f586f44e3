"""Ce qu'un élève peut demander : un indice, la solution, un essai sans risque, où il en est."""

import random
from collections.abc import Callable
from typing import Any

from cartes.affichage.francais import choisir, entre_guillemets, exiger_entier
from cartes.affichage.html import balise
from cartes.affichage.page import Affichage, dessin_de, encadre, paragraphe
from cartes.affichage.svg import BLEU, VERT
from cartes.carnet.historique import HISTORIQUE
from cartes.execution.appel import Echec, Executeur
from cartes.execution.garde import PAS_PAR_APPEL
from cartes.execution.memoire import Sauvegarde, hasard_fixe
from cartes.execution.plafond import memoire_plafonnee
from cartes.verification.catalogue import fiches, mettre_a_jour, trouver
from cartes.verification.parcours import compter_les_reussites, etat_de
from cartes.verification.verdict import ALLURES, EN_ATTENTE, REUSSI, vers_la_solution

PAS_D_UN_ESSAI = 4 * PAS_PAR_APPEL


def indice(nom: str, niveau: int = 1) -> Affichage:
    """Un coup de pouce, de plus en plus précis d'un niveau à l'autre."""
    exercice = trouver(nom)
    indices = exercice.indices or ["Cet exercice n'a pas d'indice."]
    niveau = exiger_entier(niveau, "Le niveau de l'indice", 1, len(indices))
    suite = vers_la_solution(exercice.nom)
    if niveau < len(indices):
        suite = f'Indice suivant : `indice("{exercice.nom}", {niveau + 1})`.'
    titre = f"Indice {niveau} sur {len(indices)}"
    texte = indices[niveau - 1]
    html = encadre(titre, BLEU, paragraphe(texte), paragraphe(suite))
    return Affichage(f"{titre} : {texte}\n{suite}", html)


def solution(nom: str, *, graine: object = None) -> Affichage:
    """Une solution rédigée. Il en existe bien d'autres, tout aussi justes."""
    exercice = trouver(nom).version(graine)
    code = exercice.solution.strip()
    corrige = exercice.redaction() if exercice.redaction else ""
    commentaires = [f"# {ligne}" for ligne in corrige.splitlines()]  # le texte reste du Python
    html = encadre("Une solution", BLEU, balise("div", dessin_de(corrige)), balise("pre", code))
    return Affichage("\n".join([*commentaires, code]), html)


def avancement(fiche: str) -> Affichage:
    """Le dernier verdict de chaque question, si son code n'a pas changé depuis."""
    mettre_a_jour()
    questions = fiches()[choisir(fiche, fiches(), "La fiche")]
    lignes = []
    etats = [etat_de(question) for question in questions]
    for question, etat in zip(questions, etats):
        signe = ALLURES[etat][0] if etat else "·"
        lignes.append(f"{signe} `{question.nom}` : {etat or 'pas vérifié'}")
    if EN_ATTENTE in etats:
        lignes.append("Une réponse en attente n'a pas été vérifiée telle qu'elle est maintenant.")
    if None in etats or EN_ATTENTE in etats:
        lignes.append("Pour tout vérifier : menu Exécution, puis « Exécuter toutes les cellules ».")
    titre = compter_les_reussites(questions)
    html = encadre(titre, VERT if set(etats) == {REUSSI} else BLEU, map(paragraphe, lignes))
    return Affichage("\n".join([titre, *lignes]), html)


def code_perime(*objets: object) -> str:
    """Dit quelle cellule reprendre, si Python n'a que l'ancienne version d'une fonction."""
    sauvegarde = Sauvegarde([objet for objet in objets if callable(objet)])
    return HISTORIQUE.perime([*(f.__name__ for f in sauvegarde.fonctions), *sauvegarde.globales])


def essayer(fonction: Callable[..., Any], *arguments: object) -> Any:
    """Appelle la fonction, et l'arrête si elle s'emballe. Après un échec, renvoie None.

    >>> essayer(max, 3, 8)
    8
    """
    if not callable(fonction):
        raise TypeError("Donnez la fonction sans l'appeler, puis ses arguments : essayer(f, 3).")
    if raison := code_perime(fonction, *arguments):
        print(entre_guillemets(raison))
        return None
    executeur = Executeur(limite=PAS_D_UN_ESSAI)
    try:
        # Ce hasard est bien plus rapide que celui du système.
        with hasard_fixe(random.getrandbits(64)), memoire_plafonnee(), executeur:
            resultat = executeur.appeler("pendant cet essai", fonction, *arguments)
    except Echec as echec:
        afficher_la_sortie(executeur, avec_la_fin=False)
        print(entre_guillemets(echec.message))
        return None
    afficher_la_sortie(executeur, avec_la_fin=True)
    return resultat


def afficher_la_sortie(executeur: Executeur, avec_la_fin: bool) -> None:
    """Au-delà de quarante lignes : les vingt premières, et peut-être les dix dernières."""
    lignes = executeur.sortie.getvalue().splitlines()
    if len(lignes) > 40:
        fin = lignes[-10:] if avec_la_fin else []
        lignes[20:] = ["…", *fin]
    for ligne in lignes:
        print(ligne)
