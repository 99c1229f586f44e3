"""Deux événements qui comparent entre eux les objets tirés : tous pareils, ou tous différents."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple

from cartes.affichage.francais import choisir, milliers, simplifier
from cartes.affichage.grammaire import radical
from cartes.affichage.objets import RELIEFS, TEINTES
from cartes.probabilites.evenements import Evenement
from cartes.probabilites.experience import DansUneUrne, Experience
from cartes.probabilites.logique import Expression, Ressemblance, Test
from cartes.probabilites.question import Enonce, Traduction
from cartes.probabilites.vocabulaire.mots import est_un_numero

Critere = str | Callable[[Any], Any] | None


class Tournure(NamedTuple):
    verbe: str
    pareils: str
    differents: str  # « tous » ou « toutes » viendra entre ses accolades
    feminin: bool


def par_le_trait(trait: str) -> Tournure:
    return Tournure("sont", f"de la même {trait}", f"de {trait}s {{}}différentes", feminin=True)


PAR_LE_RESULTAT = Tournure("donnent", "le même résultat", "des résultats {}différents", False)
PAR_LE_NUMERO = Tournure("portent", "le même numéro", "des numéros {}différents", False)


def choisir_la_tournure(experience: Experience) -> Tournure:
    """Ce par quoi des objets entiers se ressemblent."""
    objets = experience.objets
    mots = experience.mots
    if mots.nom == "dé" or (mots.nom == "pièce" and "pile" in objets):
        return PAR_LE_RESULTAT
    if objets and mots.nom != "résultat":
        if all(radical(simplifier(un)) in TEINTES for un in objets):
            return par_le_trait("couleur")
        if mots.nom in RELIEFS and all(map(est_un_numero, objets)):
            return PAR_LE_NUMERO
        if mots.nom != "lettre" and any(isinstance(un, (str, tuple)) for un in objets):
            return par_le_trait("sorte")
    accorde = "{}différentes" if mots.feminin else "{}différents"
    return Tournure("sont", "identiques", accorde, mots.feminin)


@dataclass(frozen=True, eq=False, repr=False)
class Semblables(Evenement):
    identiques: bool
    selon: Critere

    def traduire(self, traduction: Traduction) -> Expression:
        experience = traduction.experience
        if isinstance(self.selon, str) and not experience.de_cartes:
            raise ValueError(
                f"« {self.selon} » ne vaut que pour des cartes. Laissez les parenthèses vides pour "
                "comparer les objets entiers, ou donnez une fonction : selon=lambda un: un[0]."
            )
        numeros: dict[Hashable, int] = {}
        classes = [numeros.setdefault(self._classe(un), len(numeros)) for un in experience.objets]
        mesure = Ressemblance(tuple(classes), identiques=self.identiques)
        return Test(traduction.mesurer(mesure), 1, 1)

    def _classe(self, objet: Any) -> Any:
        """Ce que l'on compare."""
        if self.selon is None:
            return objet
        if isinstance(self.selon, str):
            return getattr(objet, self.selon)
        classe = self.selon(objet)
        if classe is None or callable(classe) or not isinstance(classe, Hashable):
            raise TypeError(
                f"Pour « {objet} », votre fonction renvoie {classe!r} : elle doit renvoyer, avec "
                "return, ce qu'il faut comparer, comme un nombre ou un texte."
            )
        return classe

    def dire(self, experience: Experience, nie: bool = False) -> Enonce:
        nom = getattr(self.selon, "__name__", "<lambda>")
        texte = self._phrase(experience, nie)
        if nom != "<lambda>":
            texte += f" selon {nom}"
        return Enonce(texte, texte)

    def _phrase(self, experience: Experience, nie: bool) -> str:
        if self.selon is None:
            tournure = choisir_la_tournure(experience)
        else:
            tournure = par_le_trait(self.selon if isinstance(self.selon, str) else "sorte")
        verbe, pareils, differents, feminin = tournure
        mots = experience.mots
        sujet = f"les {mots.pluriel}"
        if isinstance(experience, DansUneUrne) and experience.nombre > 1:
            sujet = f"les {milliers(experience.nombre)} {mots.pluriel}"
        if self.identiques and nie:
            return f"{sujet} ne {verbe} pas {tous(experience, mots.feminin)}{pareils}"
        if self.identiques or (nie and experience.nombre == 2):
            return f"{sujet} {verbe} {pareils}"
        if nie:
            return f"au moins deux {mots.pluriel} {verbe} {pareils}"
        return f"{sujet} {verbe} {differents.format(tous(experience, feminin))}"


def tous(experience: Experience, feminin: bool) -> str:
    """Ce mot ne se dit pas de deux objets."""
    if experience.nombre == 2:
        return ""
    return "toutes " if feminin else "tous "


def lire_le_critere(selon: Any, nom: str) -> Critere:
    if isinstance(selon, str):
        return choisir(selon, ["couleur", "hauteur"], "Le critère")
    if selon is not None and not callable(selon):
        raise TypeError(
            f'Écrivez {nom}(), avec ses parenthèses ; ou {nom}("couleur") pour des cartes ; ou '
            f"donnez une fonction d'un objet : {nom}(lambda numero: numero % 2)."
        )
    critere: Critere = selon
    return critere


def identiques(selon: Critere = None) -> Evenement:
    """Les objets tirés sont tous pareils : en entier, ou `selon` la "couleur" des cartes, leur
    "hauteur", ou une fonction d'un objet.

    >>> identiques("couleur")
    les cartes sont de la même couleur
    """
    return Semblables(True, lire_le_critere(selon, "identiques"))


def differents(selon: Critere = None) -> Evenement:
    """Parmi les objets tirés, il n'y en a pas deux pareils. `selon` se lit comme pour `identiques`.

    >>> differents("hauteur")
    les cartes sont de hauteurs différentes
    """
    return Semblables(False, lire_le_critere(selon, "differents"))
