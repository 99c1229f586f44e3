"""Ce qu'une retouche peut employer : ce qui figure dans la fonction de l'élève ou son corrigé."""

import ast
import copy
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import permutations
from typing import Any

from cartes.carte import COULEURS, HAUTEURS
from cartes.execution.valeurs import est_une_donnee
from cartes.verification.diagnostic.retouches.syntaxe import (
    appel_de,
    champs_de,
    en_liste,
    noeuds_du_corps,
    nom_lu,
    noms_dans,
)

ENTIERS_RETENUS = 12
LONGUEUR_D_UN_TEXTE = 40  # au-delà, c'est une phrase ou une docstring
NOMS_A_DEVINER = 2  # dans une expression du corrigé ; au-delà, il y aurait trop de façons
CONDITION = "sa condition"
PARCOURS = "ce que parcourt sa boucle"


def parametres_de(fonction: Any) -> list[str]:
    return [parametre.arg for parametre in fonction.args.args]


def variables_locales(fonction: ast.AST) -> list[str]:
    """Les paramètres, puis les variables que la fonction crée."""
    noms = parametres_de(fonction)
    for noeud in ast.walk(fonction):
        match noeud:
            case ast.arg(nom) | ast.Name(nom, ast.Store()):
                noms.append(nom)
    return list(dict.fromkeys(noms))


def role_de(noeud: object, champ: str) -> object:
    """Deux expressions de même rôle peuvent s'échanger. None si elle n'en a pas."""
    if champ in ("test", "ifs") or isinstance(noeud, (ast.Compare, ast.BoolOp)):
        return CONDITION
    if champ == "iter":
        return PARCOURS
    return type(noeud) if isinstance(noeud, (ast.BinOp, ast.Call, ast.Subscript)) else None


def expressions_du_corrige(corrige: ast.AST) -> Iterator[tuple[object, ast.expr]]:
    """Sauf un appel qui ferait à lui seul tout le travail : il rendrait juste n'importe quoi."""
    for parent in noeuds_du_corps(corrige):
        for champ, valeur in ast.iter_fields(parent):
            for enfant in en_liste(valeur):
                role = role_de(enfant, champ)
                if role == CONDITION or (role and not isinstance(parent, ast.Return)):
                    yield role, enfant


class Inventaire:
    """Tout y est trié, pour que la recherche suive le même ordre à chaque fois."""

    def __init__(
        self, fonction: ast.AST, corrige: ast.AST | None, espace: Mapping[str, Any]
    ) -> None:
        self.corrige = corrige
        self.noeuds = noeuds = noeuds_du_corps(fonction) + noeuds_du_corps(corrige)
        self.variables = variables_locales(fonction)
        self.parametres = parametres_de(fonction)
        cites = set(champs_de("id", ast.Name, noeuds)).difference(self.variables)
        self.globales = sorted(n for n in cites if n in espace and est_une_donnee(espace[n]))
        methodes = set(champs_de("attr", ast.Attribute, champs_de("func", ast.Call, noeuds)))
        self.methodes = sorted(methodes)
        self.attributs = sorted(set(champs_de("attr", ast.Attribute, noeuds)) - methodes)
        constantes = champs_de("value", ast.Constant, noeuds)
        entiers = {c for c in constantes if type(c) is int}
        self.entiers = sorted({0, 1, -1, *entiers})[:ENTIERS_RETENUS]
        textes = {c for c in constantes if isinstance(c, str) and len(c) < LONGUEUR_D_UN_TEXTE}
        self.textes = sorted({*textes, *COULEURS.values(), *HAUTEURS.values()})

    def resultats(self) -> Iterator[ast.expr]:
        """Ce qu'une fonction pourrait avoir oublié de renvoyer."""
        yield from map(nom_lu, self.variables)
        for nom in self.parametres:
            yield appel_de("len", nom_lu(nom))
        for valeur in (False, True, 0, -1, ""):
            yield ast.Constant(valeur)
        yield ast.List([], ast.Load())

    @cached_property
    def formes_du_corrige(self) -> set[str]:
        """Une retouche qui en fait apparaître une est plus crédible."""
        if self.corrige is None:
            return set()
        return set(map(ast.dump, ast.walk(self.corrige)))

    @cached_property
    def emprunts(self) -> list[tuple[object, ast.expr]]:
        """Les expressions du corrigé, récrites de toutes les façons avec les noms de l'élève.

        Les paramètres se correspondent dans l'ordre ; pour les autres variables, on essaie tout.
        """
        if self.corrige is None:
            return []
        connus = dict(zip(parametres_de(self.corrige), self.parametres))
        inconnus = set(variables_locales(self.corrige)).difference(connus)
        creees = self.variables[len(self.parametres) :]
        emprunts = []
        for role, expression in expressions_du_corrige(self.corrige):
            a_deviner = [nom for nom in noms_dans(expression) if nom in inconnus]
            if len(a_deviner) <= NOMS_A_DEVINER:
                for choix in permutations(creees, len(a_deviner)):
                    traduction = connus | dict(zip(a_deviner, choix))
                    emprunts.append((role, renommer(expression, traduction)))
        return emprunts


def renommer(expression: ast.expr, traduction: Mapping[str, str]) -> ast.expr:
    copie = copy.deepcopy(expression)
    for noeud in ast.walk(copie):
        if isinstance(noeud, ast.Name):
            noeud.id = traduction.get(noeud.id, noeud.id)
    return copie
