"""Un carnet et ses cellules, tels que les lisent le noyau, la correction et le site."""

import ast
import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from textwrap import dedent
from typing import Any

from cartes.carnet.code import Verification, analyser, arbre_de, creations, verifications_de

COMMANDE_D_IPYTHON = r"(?m)^( *)(?:(?:\w+ *= *)?[%!].*|[\w.]+\?+$)"  # %time, !ls, len?
CREATION = r"(?m)^(?:(?:def|class)\s+(\w+)|(\w+)\s*=(?!=))"
VERDICT_REUSSI = r"(?m)^(\w+) : réussi\."


@lru_cache(256)
def code_de_la_cellule(source: str) -> ast.Module | None:
    """Son arbre, où les commandes d'IPython ne font rien. None s'il a une faute de syntaxe."""
    for texte in (source, re.sub(COMMANDE_D_IPYTHON, r"\1pass", dedent(source))):
        arbre = analyser(texte)
        if isinstance(arbre, ast.Module):
            return arbre
    return None


@dataclass(frozen=True)
class Cellule:
    """Une cellule de code."""

    source: str = ""
    identifiant: str = ""
    titre: str = ""  # celui de la partie du carnet où elle se trouve
    numero: int = 0  # parmi les cellules de code ; 0 pour un fichier .py
    compteur: int | None = None  # son [n], si le carnet l'a gardé
    erreur: str = ""  # celle que montre sa sortie enregistrée
    reussies: tuple[str, ...] = ()  # les questions que cette sortie dit réussies

    @property
    def est_lisible(self) -> bool:
        return code_de_la_cellule(self.source) is not None

    @property
    def instructions(self) -> list[ast.stmt]:
        """Aucune, si elle est illisible."""
        code = code_de_la_cellule(self.source)
        return [i for i in code.body if not isinstance(i, ast.Pass)] if code else []

    @cached_property
    def noms(self) -> dict[str, int]:
        """Ce qu'elle crée, et à quelle ligne. Illisible, elle ne crée rien avant sa fin."""
        if self.est_lisible:
            return creations(ast.Module(self.instructions, []))
        trouves = re.findall(CREATION, self.source.lstrip())
        return dict.fromkeys(map("".join, trouves), len(self.source))

    @cached_property
    def verifications(self) -> list[Verification]:
        """Illisible, elle est lue ligne à ligne."""
        codes: list[ast.AST] = [*self.instructions]
        if not self.est_lisible:
            codes = [arbre_de(ligne.strip()) for ligne in self.source.split("\n")]
        return [verification for code in codes for verification in verifications_de(code)]

    @property
    def reponses(self) -> dict[str, str]:
        """Pour chaque question qu'elle vérifie, le code de la réponse."""
        return dict(self.verifications)

    def definition(self, nom: str) -> list[str]:
        """Les instructions qui créent ce nom, sans égard aux commentaires ni aux espaces."""
        if not self.est_lisible:
            return [self.source.strip()]
        return [ast.dump(i) for i in self.instructions if nom in creations(i)]

    def importe(self, nom: str) -> bool:
        return bool(re.search(rf"(?m)^(from|import) .*\b{nom}\b", self.source))

    @property
    def interrompue(self) -> bool:
        return "KeyboardInterrupt" in self.erreur

    @property
    def designation(self) -> str:
        """Pour l'élève, qui l'a sous les yeux."""
        debut = self.source.strip().splitlines()[0][:60]
        partie = f" (partie « {self.titre} »)" if self.titre else ""
        return f"la cellule `{debut}`{partie}"

    @property
    def lieu(self) -> str:
        """Pour un bilan."""
        return f"dans la cellule de code n° {self.numero}" if self.numero else "dans le programme"


@dataclass(frozen=True)
class Carnet:
    cellules: tuple[Cellule, ...] = ()
    texte: str = ""  # celui des autres cellules
    fiche: str = ""  # celle que nomment ses métadonnées

    @property
    def code(self) -> str:
        return "\n".join(cellule.source for cellule in self.cellules)

    @property
    def questions(self) -> list[str]:
        return [question for cellule in self.cellules for question in cellule.reponses]


def lire_le_carnet(contenu: Any) -> Carnet:
    """D'après le JSON d'un fichier .ipynb. Lève ValueError si ce n'en est pas un."""
    cellules: list[Cellule] = []
    textes = []
    titre = ""
    try:
        for cellule in contenu["cells"]:
            source = "".join(cellule["source"])
            if cellule.get("cell_type") == "code":
                cellules.append(lire_la_cellule(cellule, titre, len(cellules) + 1))
            else:
                textes.append(source)
                for trouve in re.findall(r"(?m)^#+ +(.+)", source):
                    titre = trouve.replace("`", "")
    except (LookupError, TypeError, AttributeError) as erreur:
        raise ValueError(erreur) from erreur
    match contenu:
        case {"metadata": {"cartes": {"fiche": str(fiche)}}}:
            return Carnet(tuple(cellules), "\n".join(textes), fiche)
    return Carnet(tuple(cellules), "\n".join(textes))


def lire_la_cellule(cellule: Any, titre: str, numero: int) -> Cellule:
    erreur = ""
    reussies = []
    for sortie in cellule.get("outputs", []):
        if sortie.get("output_type") == "error" or "ename" in sortie:
            erreur += str(sortie.get("ename") or sortie)  # Basthon omet son nom
        reussies += re.findall(
            VERDICT_REUSSI, "".join(sortie.get("data", {}).get("text/plain", ""))
        )
    compteur = cellule.get("execution_count")
    if not isinstance(compteur, int):
        compteur = None
    source = "".join(cellule["source"])
    return Cellule(
        source, str(cellule.get("id", "")), titre, numero, compteur, erreur, tuple(reussies)
    )
