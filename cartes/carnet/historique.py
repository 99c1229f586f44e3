"""Ce que le noyau a exécuté, comparé à ce que montre le carnet.

Python garde une variable quand sa cellule change, plante ou disparaît. On note donc, à chaque
exécution, quelle cellule crée quel nom : on sait ainsi dire qu'une variable est périmée.
"""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from cartes.carnet.modele import Carnet, Cellule, lire_le_carnet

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


@lru_cache(maxsize=1)
def carnet_du_fichier(octets: bytes) -> Carnet:
    return lire_le_carnet(json.loads(octets))


class Lancement(NamedTuple):
    cellule: Cellule
    carnet: Carnet  # tel qu'il était alors enregistré


class Historique:
    """Les cellules y sont désignées par leur identifiant."""

    def __init__(self) -> None:
        self.chemin = ""  # celui du carnet
        self.en_cours: Cellule | None = None
        self.derniers: dict[str, Lancement] = {}  # celui de chaque cellule
        self.passages: Counter[str] = Counter()  # combien de fois chacune a été lancée
        self.noms_crees: defaultdict[str, set[str]] = defaultdict(set)  # par chacune, un jour
        self.origines: dict[str, str] = {}  # la cellule qui a créé chaque variable en dernier
        self.anciennes: dict[str, str] = {}  # les variables périmées, et la phrase qui le dit
        self.reponses: dict[str, str] = {}  # ce que `verifier` a reçu pour chaque question
        self._valeurs_anciennes: dict[str, object] = {}

    def carnet_enregistre(self) -> Carnet:
        """Vide, s'il est introuvable ou illisible."""
        try:
            return carnet_du_fichier(Path(self.chemin).read_bytes())
        except (OSError, ValueError):
            return Carnet()

    def commencer(self, cellule: Cellule, variables: Mapping[str, object]) -> None:
        """La cellule va être exécutée."""
        self.en_cours = cellule
        for nom in cellule.noms:
            self.anciennes.pop(nom, None)
            self.origines[nom] = cellule.identifiant
        for nom in self.noms_crees[cellule.identifiant].difference(cellule.noms):
            if nom not in variables:
                self.anciennes.pop(nom, None)
            elif nom in cellule.reponses.values():
                self.anciennes[nom] = RENOMMEE.format(nom)
            elif nom in self.anciennes or not self._est_cree_ailleurs(nom, cellule):
                self.anciennes[nom] = EFFACEE.format(nom)
        self.reponses |= cellule.reponses
        self._valeurs_anciennes = {nom: variables.get(nom) for nom in self.anciennes}
        if cellule.identifiant:
            self.passages[cellule.identifiant] += 1
            self.derniers[cellule.identifiant] = Lancement(cellule, self.carnet_enregistre())

    def _est_cree_ailleurs(self, nom: str, cellule: Cellule) -> bool:
        autres = self.derniers.keys() - {cellule.identifiant}
        return any(nom in self.derniers[autre].cellule.noms for autre in autres)

    def finir(self, cellule: Cellule, arret: int | None, variables: Mapping[str, object]) -> None:
        """La cellule est allée au bout, ou seulement jusqu'à la ligne `arret`."""
        self.en_cours = None
        for nom, valeur in self._valeurs_anciennes.items():
            if variables.get(nom) is not valeur:  # créée autrement : par `import *`, par `%run`…
                self.anciennes.pop(nom, None)
        if arret is not None:
            manques = {nom for nom, ligne in cellule.noms.items() if ligne >= arret}
            if not cellule.est_lisible:
                mots = re.findall(r"\w+", cellule.source)
                manques |= self.noms_crees[cellule.identifiant].intersection(mots)
            for nom in manques:
                self.anciennes[nom] = INTERROMPUE.format(nom)
        if cellule.identifiant:
            self.noms_crees[cellule.identifiant].update(cellule.noms)

    def _modifiee(self, nom: str) -> str:
        """Le fichier est souvent en retard sur l'écran : seul compte ce qui y a changé depuis."""
        identifiant = self.origines.get(nom, "")
        if identifiant not in self.derniers:
            return ""
        executee, alors = self.derniers[identifiant]
        maintenant = self.carnet_enregistre()
        if maintenant in (alors, Carnet()) or executee.importe(nom):
            return ""
        versions = [executee, *(c for c in alors.cellules if c.identifiant == identifiant)]
        connues = [version.definition(nom) for version in versions]
        intactes = [c for c in maintenant.cellules if c.definition(nom) in connues]
        for cellule in maintenant.cellules:
            if cellule.identifiant == identifiant and cellule.source.strip():
                return "" if cellule in intactes else MODIFIEE.format(nom, cellule.designation)
        return "" if intactes else EFFACEE.format(nom)

    def perime(self, noms: Iterable[str]) -> str:
        """Si l'une de ces variables n'est plus ce que montre sa cellule, la phrase qui le dit."""
        raisons = (self.anciennes.get(nom) or self._modifiee(nom) for nom in noms)
        return next(filter(None, raisons), "")


HISTORIQUE = Historique()
