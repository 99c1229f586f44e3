"""Rejouer l'appel qui échoue, et le montrer comme au tableau : une ligne par tour."""

import ast
from collections.abc import Iterable, Iterator, Sequence
from types import FrameType
from typing import Any, NamedTuple

from cartes.affichage.html import Contenu, Html, balise
from cartes.affichage.page import releve
from cartes.execution.appel import Executeur
from cartes.execution.memoire import est_classe_d_eleve
from cartes.execution.sources import CodeSource
from cartes.execution.valeurs import citer_en_bref, est_une_donnee

INSTANTANES_MAXI = 600
SIGNES_AFFICHES = 600
COLONNES = 6
LARGEUR_D_UNE_CASE = 25
LIGNES_DU_DEBUT = 6  # d'un tableau trop long, son en-tête compris
LIGNES_DE_LA_FIN = 3
Etat = dict[str, str]  # les variables, et leurs valeurs déjà écrites
Etapes = list[tuple[str, Etat]]  # les lignes du tableau, et leurs titres


class Instantane(NamedTuple):
    """Les variables d'un appel, juste avant une ligne ou au moment d'en sortir."""

    cadre: FrameType
    ligne: int
    etat: Etat
    fin: str  # "", ou ce qui a mis fin à l'appel


class Enregistreur(Executeur):
    """Note les variables pendant l'un de ses appels, et les lignes par où ils passent tous."""

    def __init__(self, appel: int, *options: Any) -> None:
        super().__init__(*options)
        self.appel = appel + 1  # la garde en compte un dès l'entrée
        self.instantanes: list[Instantane] = []
        self.executees: set[tuple[str, int]] = set()
        self.affichages = ""
        self._en_erreur = False

    def suivre(self, cadre: FrameType, evenement: str, valeur: object) -> Any:
        self.executees.add((cadre.f_code.co_filename, cadre.f_lineno))
        if self.appels == self.appel and not self.est_interrompu():
            self.affichages = self.sortie.getvalue()[:SIGNES_AFFICHES]
            if evenement == "exception":
                self._en_erreur = True
            elif evenement == "line":
                self._en_erreur = False
                self._noter(cadre, "")
            elif evenement == "return":
                self._noter(
                    cadre, "erreur" if self._en_erreur else f"renvoie {citer_en_bref(valeur)}"
                )
        return super().suivre(cadre, evenement, valeur)

    def est_interrompu(self) -> bool:
        return bool(self.arret) or len(self.instantanes) == INSTANTANES_MAXI

    def _noter(self, cadre: FrameType, fin: str) -> None:
        variables = dict(cadre.f_locals)
        if est_classe_d_eleve(type(variables.get("self"))):
            attributs = getattr(variables.pop("self"), "__dict__", {})
            variables |= {f"self.{nom}": valeur for nom, valeur in attributs.items()}
        etat = {
            nom: citer_en_bref(valeur)
            for nom, valeur in variables.items()
            if est_une_donnee(valeur) and nom[0] not in "._"
        }
        self.instantanes.append(Instantane(cadre, cadre.f_lineno, etat, fin))


def boucles_exterieures(noeud: ast.AST) -> Iterator[ast.For | ast.While]:
    for enfant in ast.iter_child_nodes(noeud):
        if isinstance(enfant, (ast.For, ast.While)):
            yield enfant
        elif not isinstance(enfant, (ast.FunctionDef, ast.expr)):
            yield from boucles_exterieures(enfant)


def boucles_a_suivre(instantanes: Sequence[Instantane], source: CodeSource) -> Iterator[int]:
    """Leurs lignes. Si une boucle ne fait qu'un tour, on suit aussi celles qu'elle contient."""
    lignes = [instantane.ligne for instantane in instantanes if not instantane.fin]
    for boucle in boucles_exterieures(source.arbre):
        yield boucle.lineno
        if lignes.count(boucle.lineno) <= 2:
            for interne in boucles_exterieures(boucle):
                if lignes.count(interne.lineno) > 2:
                    yield interne.lineno


def par_tours(instantanes: Sequence[Instantane], source: CodeSource) -> Etapes:
    """L'état à la fin de chaque tour ; rien si aucune boucle n'est atteinte."""
    tours = dict.fromkeys(boucles_a_suivre(instantanes, source), 0)
    etapes = []
    for _, ligne, etat, fin in instantanes:
        if fin or ligne not in tours:
            continue
        if tours[ligne]:
            lieu = f" (ligne {ligne})" if len(tours) > 1 else ""
            etapes.append((f"après le tour {tours[ligne]}{lieu}", etat))
        elif not etapes:
            etapes.append(("au départ", etat))
        tours[ligne] += 1
    if etapes:
        dernier = instantanes[-1]
        etapes.append((dernier.fin or "…", dernier.etat))
    return etapes


def par_lignes(instantanes: Sequence[Instantane]) -> Etapes:
    """L'état après chaque ligne."""
    etapes = [("au départ", instantanes[0].etat)]
    for avant, apres in zip(instantanes, instantanes[1:]):
        suite = f" : {apres.fin}" if apres.fin else ""
        etapes.append((f"ligne {avant.ligne}{suite}", apres.etat))
    return etapes


def par_appels(appels: Sequence[Sequence[Instantane]]) -> Etapes:
    """Les arguments de chaque appel d'une fonction récursive, et ce qu'il renvoie."""
    etapes = []
    for numero, instantanes in enumerate(appels, start=1):
        etat = dict(instantanes[0].etat)
        if instantanes[-1].fin:
            etat["fin"] = instantanes[-1].fin
        etapes.append((f"appel {numero}", etat))
    return etapes


def etapes_de(tous: Sequence[Instantane], sources: Iterable[CodeSource]) -> Etapes:
    """Par appels si la fonction s'appelle elle-même, sinon par tours, sinon par lignes."""
    premier = tous[0].cadre
    appels: dict[FrameType, list[Instantane]] = {premier: [tous[0]]}
    for instantane in tous[1:]:
        if not instantane.cadre.f_code.co_name.startswith("<"):  # ni lambda, ni compréhension
            appels.setdefault(instantane.cadre, []).append(instantane)
    if len(appels) > 1 and list(appels)[1].f_code is premier.f_code:
        return par_appels([appels[cadre] for cadre in appels if cadre.f_code is premier.f_code])
    for source in sources:
        if source.code is premier.f_code:
            return par_tours(appels[premier], source) or par_lignes(appels[premier])
    return par_lignes(appels[premier])


def colonnes_de(etats: Sequence[Etat]) -> list[str]:
    """On garde d'abord les variables qui changent, puis les nouvelles, puis les courtes."""
    valeurs: dict[str, set[str]] = {}
    for etat in etats:
        for nom, valeur in etat.items():
            valeurs.setdefault(nom, set()).add(valeur)
    mobiles = [nom for nom in valeurs if len(valeurs[nom]) > 1]
    neuves = [nom for nom in valeurs if nom not in etats[0]]
    courtes = [nom for nom in valeurs if max(map(len, valeurs[nom])) < LARGEUR_D_UNE_CASE]
    gardees = list(dict.fromkeys(mobiles + neuves + courtes))[:COLONNES]
    return [nom for nom in valeurs if nom in gardees]


def tableau_du_deroule(enregistreur: Enregistreur, sources: Iterable[CodeSource]) -> Html:
    """Vide s'il n'y a rien à y voir. Une valeur qui vient de changer est en gras."""
    if not enregistreur.instantanes:
        return Html()
    etapes = etapes_de(enregistreur.instantanes, sources)
    etats = [etat for _, etat in etapes]
    noms = colonnes_de(etats)
    if not noms or len(etapes) < 2:
        return Html()
    lignes: list[list[Contenu]] = [["Déroulé", *(f"`{nom}`" for nom in noms)]]
    for (titre, etat), avant in zip(etapes, [etats[0], *etats]):
        cases: list[Contenu] = [Html(titre)]
        for nom in noms:
            valeur = etat.get(nom, "")
            cases.append(Html(valeur) if valeur == avant.get(nom, "") else balise("b", valeur))
        lignes.append(cases)
    if enregistreur.est_interrompu():  # sa dernière étape n'est pas la fin de l'appel
        lignes[min(LIGNES_DU_DEBUT, len(etapes)) :] = [["⋮"]]
    elif len(etapes) > LIGNES_DU_DEBUT + LIGNES_DE_LA_FIN:
        lignes[LIGNES_DU_DEBUT:-LIGNES_DE_LA_FIN] = [["⋮"]]
    return releve(lignes)
