"""Les cellules d'un carnet : ce que chacune crée, et ce que le noyau en a exécuté."""

import ast
import json
import linecache
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from traceback import walk_stack
from types import FrameType

from cartes.carnet.suivi import SUIVI
from cartes.carnet.syntaxe import analyser

REPRENDRE = "Pour reprendre : menu Exécution, « Exécuter toutes les cellules »."
INTERROMPUE = (
    "La cellule qui crée `{}` s'est arrêtée sur une erreur : "
    "corrigez-la, puis exécutez-la de nouveau."
)
MODIFIEE = (
    "Vous avez modifié `{}` dans {} sans l'exécuter : Python a encore l'ancienne version. "
    "Exécutez cette cellule, puis revenez ici."
)
EFFACEE = (
    "Votre carnet ne crée plus `{0}`, dont Python n'a gardé qu'une ancienne version : "
    "remettez sa définition et exécutez-la, ou passez-vous-en."
)
RENOMMEE = (
    "Votre cellule ne crée plus `{0}`, dont Python n'a gardé qu'une ancienne version : "
    "redonnez le nom `{0}` à votre réponse, puis exécutez la cellule."
)


def creations(noeud: ast.AST) -> Iterator[tuple[str, int]]:
    """Chaque nom global créé, et la ligne où finit sa création. Les variables de boucle non."""
    match noeud:
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            yield noeud.name, noeud.end_lineno or 0
        case ast.Import() | ast.ImportFrom():
            yield from (((n.asname or n.name).split(".")[0], noeud.lineno) for n in noeud.names)
        case ast.Assign() | ast.AnnAssign():
            cibles = noeud.targets if isinstance(noeud, ast.Assign) else [noeud.target]
            for nom in (n for cible in cibles for n in ast.walk(cible)):
                if isinstance(nom, ast.Name) and isinstance(nom.ctx, ast.Store):
                    yield nom.id, noeud.end_lineno or 0
        case ast.Module() | ast.If() | ast.Try() | ast.With():
            for enfant in ast.iter_child_nodes(noeud):
                yield from creations(enfant)


def sans_commandes(texte: str) -> str:
    """Celles d'IPython, comme %time, ne sont pas du Python."""
    return re.sub(r"(?m)^([%!]|get_ipython\(\)).*", "", texte)


@dataclass
class Cellule:
    texte: str = ""
    identifiant: str = ""
    titre: str = ""  # celui de la partie du carnet où elle se trouve

    def noms(self) -> dict[str, int]:
        """Ce qu'elle crée, et à quelle ligne. Illisible, elle ne crée rien avant sa fin."""
        if isinstance(arbre := analyser(self.texte), ast.Module):
            return dict(creations(arbre))
        trouves = re.findall(r"(?m)^(?:(?:def|class)\s+(\w+)|(\w+)\s*=(?!=))", self.texte.lstrip())
        return dict.fromkeys(map("".join, trouves), len(self.texte))

    def definition(self, nom: str) -> list[str]:
        """Les instructions qui créent ce nom, sans égard aux commentaires ni aux espaces."""
        if not isinstance(arbre := analyser(sans_commandes(self.texte)), ast.Module):
            return [self.texte.strip()]
        return [ast.dump(i) for i in arbre.body if nom in dict(creations(i))]

    def importe(self, nom: str) -> bool:
        return bool(re.search(rf"(?m)^(from|import) .*\b{nom}\b", self.texte))

    def designer(self) -> str:
        debut = self.texte.strip().splitlines()[0][:60]
        return f"la cellule `{debut}`" + (f" (partie « {self.titre} »)" if self.titre else "")

    def verifications(self) -> dict[str, str]:
        """Pour chaque question qu'elle vérifie, la variable donnée en réponse, s'il y en a une."""
        appels = {}
        for noeud in ast.walk(a) if isinstance(a := analyser(self.texte), ast.Module) else ():
            match noeud:
                case ast.Call(ast.Name("verifier"), [ast.Constant(str(question)), reponse]):
                    appels[question] = reponse.id if isinstance(reponse, ast.Name) else ""
        return appels


def lire_le_carnet(chemin: str) -> tuple[str, list[Cellule]]:
    """La fiche d'un carnet enregistré et ses cellules de code ; rien, s'il est illisible."""
    try:
        return decouper_le_carnet(Path(chemin).read_bytes()) if chemin else ("", [])
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return "", []


@lru_cache(maxsize=1)
def decouper_le_carnet(octets: bytes) -> tuple[str, list[Cellule]]:
    carnet, cellules, titre = json.loads(octets), [], ""
    for cellule in carnet["cells"]:
        texte = "".join(cellule["source"])
        if cellule["cell_type"] == "markdown":
            titre = [titre, *re.findall(r"(?m)^#+ +(.+)", texte)][-1].replace("`", "")
        elif cellule["cell_type"] == "code" and texte.strip():
            cellules.append(Cellule(texte, cellule.get("id", ""), titre))
    return str(carnet["metadata"].get("cartes", {}).get("fiche", "")), cellules


@dataclass
class Cellules:
    """L'histoire de ce noyau."""

    chemin: str = ""  # celui du carnet
    en_cours: Cellule | None = None
    # Pour chaque cellule exécutée, tous les noms qu'elle a créés ou voulu créer.
    executees: dict[str, set[str]] = field(default_factory=dict)
    # Les variables qui ne correspondent plus à leur cellule, et la phrase qui le dit.
    anciennes: dict[str, str] = field(default_factory=dict)
    # Pour chaque question, la variable que `verifier` a reçue en dernier.
    reponses: dict[str, str] = field(default_factory=dict)
    # Pour chaque variable, la cellule qui l'a créée en dernier.
    origines: dict[str, str] = field(default_factory=dict)
    # Combien de fois chaque cellule a été lancée.
    passages: Counter[str] = field(default_factory=Counter)
    # Pour chaque cellule : ce qui a été exécuté, et le carnet tel qu'il était alors enregistré.
    versions: dict[str, tuple[Cellule, list[Cellule]]] = field(default_factory=dict)
    _avant: dict[str, object] = field(default_factory=dict)

    def commencer(self, cellule: Cellule, variables: Mapping[str, object]) -> None:
        """La cellule va être exécutée."""
        self.en_cours, noms, appels = cellule, cellule.noms(), cellule.verifications()
        for nom in noms:
            self.anciennes.pop(nom, None)
        for nom in self.executees.get(cellule.identifiant, set()) - set(noms):
            if nom not in variables:
                self.anciennes.pop(nom, None)
            elif nom in appels.values():
                self.anciennes[nom] = RENOMMEE.format(nom)
            elif nom in self.anciennes or not self._est_cree_ailleurs(nom, cellule):
                self.anciennes[nom] = EFFACEE.format(nom)
        self.reponses |= appels
        self._avant = {nom: variables.get(nom) for nom in self.anciennes}
        self.origines |= dict.fromkeys(noms, cellule.identifiant)
        if cellule.identifiant:
            self.passages[cellule.identifiant] += 1
            self.versions[cellule.identifiant] = cellule, lire_le_carnet(self.chemin)[1]

    def finir(self, cellule: Cellule, arret: int | None, variables: Mapping[str, object]) -> None:
        """La cellule est allée au bout, ou seulement jusqu'à la ligne `arret`."""
        self.en_cours, noms = None, cellule.noms()
        for nom, valeur in self._avant.items():
            if variables.get(nom) is not valeur:  # créée autrement : par `import *`, par `%run`…
                self.anciennes.pop(nom, None)
        if arret is not None:
            manques = {nom for nom, ligne in noms.items() if ligne >= arret}
            if isinstance(analyser(cellule.texte), SyntaxError):
                connus = self.executees.get(cellule.identifiant, set())
                manques |= connus & set(re.findall(r"\w+", cellule.texte))
            self.anciennes |= {nom: INTERROMPUE.format(nom) for nom in manques}
        if cellule.identifiant:
            self.executees.setdefault(cellule.identifiant, set()).update(noms)

    def _est_cree_ailleurs(self, nom: str, cellule: Cellule) -> bool:
        autres = (c for c, _ in self.versions.values() if c.identifiant != cellule.identifiant)
        return any(nom in autre.noms() for autre in autres)

    def _modifiee(self, nom: str) -> str:
        """Le fichier est souvent en retard sur l'écran : seul compte un texte enregistré depuis."""
        identifiant = self.origines.get(nom, "")
        if identifiant not in self.versions:
            return ""
        executee, alors = self.versions[identifiant]
        _, maintenant = lire_le_carnet(self.chemin)
        if not maintenant or maintenant == alors or executee.importe(nom):
            return ""
        versions = [executee, *(c for c in alors if c.identifiant == identifiant)]
        connues = [version.definition(nom) for version in versions]
        for cellule in maintenant:
            if cellule.identifiant == identifiant and cellule.definition(nom) not in connues:
                return MODIFIEE.format(nom, cellule.designer())
        if any(c.identifiant == identifiant or c.definition(nom) in connues for c in maintenant):
            return ""
        return EFFACEE.format(nom)

    def perime(self, noms: Iterable[str]) -> str:
        """Si l'une de ces variables n'est plus ce que montre sa cellule, la phrase qui le dit."""
        raisons = (self.anciennes.get(nom) or self._modifiee(nom) for nom in noms)
        return next(filter(None, raisons), "")

    def retrouver(self, nom: str, cadres: Iterable[FrameType]) -> str:
        """Dit quelle cellule aurait dû créer ce nom, si l'on en connaît une."""
        courante = self.en_cours or cellule_de_la_pile(cadres)
        if nom in courante.noms():
            return ""
        if nom in self.anciennes:
            return self.anciennes[nom]
        if nom in courante.verifications().values() and courante.noms():
            return ""  # la réponse est ici, sous un autre nom
        lieu = self._situer(nom, courante)
        return lieu and f"Le nom `{nom}` vient de {lieu}, qui n'a pas été exécutée. {REPRENDRE}"

    def _situer(self, nom: str, courante: Cellule) -> str:
        _, cellules = lire_le_carnet(self.chemin)
        for rang, cellule in enumerate(cellules):
            if cellule.identifiant and cellule.identifiant == courante.identifiant:
                break
            if cellule.identifiant not in self.executees and nom in cellule.noms():
                return cellule.designer() if rang else "la première cellule"
        fiche, numero = SUIVI.questions.get(nom, ("", 0))
        fiches = {SUIVI.questions.get(q, ("", 0))[0] for q in courante.verifications()}
        if not cellules and fiche and fiche in (fiches or {SUIVI.fiche}):
            return f"la cellule de la question {numero}"
        return ""


def cellule_de_la_pile(cadres: Iterable[FrameType]) -> Cellule:
    """Sans IPython, la cellule en cours se retrouve dans la pile des appels."""
    for cadre in [*cadres, *(cadre for cadre, _ in walk_stack(None))]:
        if cadre.f_code.co_name == "<module>" and cadre.f_globals.get("__name__") == "__main__":
            return Cellule("".join(linecache.getlines(cadre.f_code.co_filename)))
    return Cellule()


CELLULES = Cellules()
