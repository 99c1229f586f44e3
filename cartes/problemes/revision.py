"""S'entraîner : sur quels thèmes, quel problème vient ensuite, et ce que l'appareil en retient."""

import json
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from cartes.affichage.francais import majuscule
from cartes.problemes.probleme import Probleme, themes

FORMAT = 1
ATTENTE = 2  # les problèmes que l'on fait avant de revoir celui que l'on a manqué


def titre_de(objet: object, nom: str) -> str:
    """La première ligne de sa docstring, ou à défaut son nom."""
    texte = (objet.__doc__ or "").strip() or majuscule(nom.replace("_", " "))
    return texte.splitlines()[0].removesuffix(".")


@dataclass
class Theme:
    titre: str
    problemes: list[Probleme]


def themes_a_travailler() -> dict[str, Theme]:
    """Tous, sauf les devoirs du kit. Ce sont des copies : `verifier` garde sa dernière version."""
    offerts = {}
    for nom, problemes in themes().items():
        module = problemes[0].fonction.__module__
        if module.startswith("cartes.exercices."):
            continue
        du_kit = module.startswith("cartes.problemes.")
        titre = titre_de(sys.modules[module], nom) if du_kit else majuscule(nom.replace("_", " "))
        offerts[nom] = Theme(titre, [replace(probleme) for probleme in problemes])
    return offerts


@dataclass
class Revision:
    """Pour chaque problème fait, s'il a été réussi en dernier lieu. Le plus ancien d'abord."""

    resultats: dict[str, bool] = field(default_factory=dict)

    def noter(self, nom: str, reussi: bool) -> None:
        self.oublier(nom)
        self.resultats[nom] = reussi

    def oublier(self, nom: str) -> None:
        self.resultats.pop(nom, None)

    def suivant(self, noms: Sequence[str]) -> str:
        """Un problème manqué, s'il a assez attendu ; sinon un nouveau ; sinon le plus ancien.

        >>> Revision({"a": False, "b": True}).suivant("abcd")
        'c'
        >>> Revision({"a": False, "b": True, "c": True}).suivant("abcd")
        'a'
        """
        faits = [nom for nom in self.resultats if nom in noms]
        a_revoir = [nom for nom in faits[:-ATTENTE] if not self.resultats[nom]]
        nouveaux = [nom for nom in noms if nom not in faits]
        return (a_revoir or nouveaux or faits)[0]

    def ecrire(self) -> str:
        return json.dumps({"format": FORMAT, "resultats": self.resultats})

    @classmethod
    def lire(cls, texte: str) -> "Revision":
        """Ce qui est abîmé, ou d'un autre format, est ignoré."""
        try:
            lu = json.loads(texte)
            resultats = lu["resultats"].items() if lu["format"] == FORMAT else ()
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            return cls()
        return cls({nom: reussi for nom, reussi in resultats if isinstance(reussi, bool)})
