"""Ce que l'on dit à l'élève de sa réponse. Seul le correcteur nomme une erreur."""

from cartes.affichage.francais import accorder, enumerer
from cartes.affichage.html import Html, Morceaux, prose
from cartes.problemes.resolution import Reponse, Resolution
from cartes.verification.verdict import A_REVOIR
from cartes.widgets.elements import bloc

SIGNES = {"juste": "✔", "faux": "✘", "a-recrire": "✎"}


def allure(reponse: Reponse) -> str:
    """Sa classe CSS. Une case vide n'en a pas."""
    if reponse.verdict:
        return "juste"
    if reponse.fausse:
        return "faux"
    return "a-recrire" if reponse.verdict.etat == A_REVOIR else ""


def encart(classe: str, titre: str, texte: str = "") -> Html:
    return bloc(f"encart {classe}", bloc("titre", prose(titre)), prose(texte))


def commenter(reponse: Reponse, *pareilles: Reponse) -> Html:
    classe = allure(reponse)
    titre = "À revoir" if reponse.fausse else "À récrire"
    if reponse.case.lettre:
        titre += f" : {reponse.case.titre}"
    message = reponse.verdict.message
    if pareilles:
        message += f" Même erreur pour {enumerer(autre.case.titre for autre in pareilles)}."
    return encart(classe, f"{SIGNES[classe]} {titre}", message)


def verdicts(resolution: Resolution) -> Morceaux:
    reponses = resolution.reponses
    if resolution.juste:
        bravo = reponses[0].verdict.message
        yield encart("juste", "✔ " + ("Bravo, tout est juste." if len(reponses) > 1 else bravo))
        return
    allures = list(map(allure, reponses))
    if len(reponses) > 1 and any(allures):
        justes = accorder(allures.count("juste"), "case juste", "cases justes")
        vides = f" Il en reste {allures.count('')} à remplir." if "" in allures else ""
        yield bloc(None, f"{justes} sur {len(reponses)}.{vides}")
    elif reponses and not any(allures) and not resolution.finie:
        yield encart("a-recrire", "Écrivez d'abord votre réponse.")
    par_erreur: dict[str, list[Reponse]] = {}
    for reponse in reponses:
        if reponse.verdict.etat == A_REVOIR:
            cause = reponse.verdict.cause if reponse.fausse else ""
            par_erreur.setdefault(cause or reponse.case.lettre, []).append(reponse)
    yield (commenter(*groupe) for groupe in par_erreur.values())
