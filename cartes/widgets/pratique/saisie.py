"""Là où l'on répond : un champ, le tableau d'une loi, ou un arbre dont chaque branche a le sien."""

from collections.abc import Mapping, Sequence

from cartes.affichage.arbres import ArbreDessine
from cartes.affichage.francais import ecrire_valeur
from cartes.affichage.html import Html, Morceaux, balise, prose
from cartes.probabilites.lois.loi import Loi
from cartes.problemes.enonce import Sujet
from cartes.widgets.elements import bloc

SIGNES = ["/", "×", "+", "−", ",", "(", ")", "^", "!", "%", " parmi "]
Noms = tuple[str, ...]  # ceux qui mènent à un nœud, depuis la racine


def clavier() -> Html:
    """ecran.js écrit ces signes dans le champ, sans passer par Python."""
    touches = (balise("button", signe, data_signe=signe, tabindex=-1) for signe in SIGNES)
    return bloc("signes", touches)


def rangees_du_noeud(noeud: Noms, feuilles: Sequence[Noms]) -> range:
    """Chaque feuille a sa ligne, et un nœud s'étend sur celles de ses feuilles."""
    siennes = [k for k, feuille in enumerate(feuilles) if feuille[: len(noeud)] == noeud]
    return range(siennes[0], siennes[-1] + 1)


def dessiner_les_branches(champs: Mapping[Noms, Html], noeuds: Sequence[Noms]) -> Morceaux:
    """Chaque niveau prend trois colonnes d'une grille : les traits, les poids et les noms."""
    parents = {noeud[:-1] for noeud in noeuds}
    feuilles = [noeud for noeud in noeuds if noeud not in parents]
    for noeud, champ in champs.items():
        lignes = rangees_du_noeud(noeud, feuilles)
        lignes_du_parent = rangees_du_noeud(noeud[:-1], feuilles)
        depart = 50 * (lignes_du_parent.start + lignes_du_parent.stop) / len(feuilles)
        arrivee = 50 * (lignes.start + lignes.stop) / len(feuilles)
        trait = balise("line", x1=0, y1=f"{depart:.1f}%", x2="100%", y2=f"{arrivee:.1f}%")
        colonne = 3 * len(noeud) - 2
        rangee = f"{lignes.start + 1}/{lignes.stop + 1}"
        yield balise("svg", trait, style=f"grid-area:1/{colonne}/span {len(feuilles)}")
        yield bloc("poids", champ, style=f"grid-row:{rangee};grid-column:{colonne + 1}")
        yield bloc("noeud", prose(noeud[-1]), style=f"grid-row:{rangee};grid-column:{colonne + 2}")


def disposer(sujet: Sujet, champs: Sequence[Html]) -> Html:
    """Un champ par case du sujet."""
    if not sujet.a_completer:
        return bloc("nombre", champs)
    par_cle = {case.cle: champ for case, champ in zip(sujet.cases, champs)}
    if isinstance(sujet.reponse, Loi):
        titres = [bloc("titre", "k"), bloc("titre", f"P({sujet.reponse.lettre} = k)")]
        lignes = ([bloc(None, ecrire_valeur(k)), champ] for k, champ in par_cle.items())
        return bloc("loi-a-remplir", titres, lignes)
    assert isinstance(sujet.reponse, ArbreDessine)
    noeuds = list(sujet.reponse.origines)  # de haut en bas
    branches = dessiner_les_branches(par_cle, noeuds)
    return bloc("arbre-a-remplir", branches, style=f"--niveaux:{max(map(len, noeuds))}")
