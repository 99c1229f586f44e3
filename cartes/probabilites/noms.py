"""Les mots d'une urne ou d'un arbre : « blanches », 6, « pile »."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from numbers import Real
from typing import Any

from cartes.affichage.francais import ecrire_valeur, enumerer, simplifier
from cartes.affichage.grammaire import accorder_l_adjectif, au_pluriel, lire_le_nom, radical
from cartes.probabilites.sortes import Mot, Sorte, Vocabulaire

CHIFFRES = "zero un deux trois quatre cinq six sept huit neuf dix"
EN_CHIFFRES = {nom: str(valeur) for valeur, nom in enumerate(CHIFFRES.split())}
PETITS_MOTS = r"^(?:(?:une?|le|la|les|des) |l'|n° ?|numero )+"


def traits(objet: Any) -> tuple[Any, ...]:
    """Un objet peut avoir plusieurs traits : ("rouge", 1) est rouge, et porte le numéro 1."""
    return objet if isinstance(objet, tuple) else (objet,)


def est_un_numero(trait: object) -> bool:
    return isinstance(trait, Real) and not isinstance(trait, bool)


class Noms(Vocabulaire):
    def __init__(self, objets: Sequence[Any], objet: str = "") -> None:
        self.objets, self.precise = objets, objet not in ("", "boule")
        self.nom, self.feminin = lire_le_nom(objet or "résultat")
        self.pluriel = au_pluriel(self.nom)
        self.traits = list(dict.fromkeys(trait for un in objets for trait in traits(un)))

    def _cle(self, mot: object) -> list[str]:
        """Ce qui reste d'un mot sans article, sans accord, et sans le nom de l'objet."""
        mots = re.sub(PETITS_MOTS, "", simplifier(ecrire_valeur(mot)).replace("−", "-")).split()
        cle = [radical(EN_CHIFFRES.get(un, un)) for un in mots]
        return [un for un in cle if un != radical(simplifier(self.nom))] or cle

    def chercher(self, mot: Mot) -> Sorte:
        if isinstance(mot, tuple) and mot in self.objets:
            return self._nommer(" ".join(map(ecrire_valeur, mot)), lambda objet: objet == mot)
        cle = self._cle(mot)
        trouves = [trait for trait in self.traits if trait == mot]
        trouves = trouves or [t for t in self.traits if simplifier(t) == simplifier(mot)]
        trouves = trouves or [trait for trait in self.traits if self._cle(trait) == cle]
        if len(trouves) > 1:
            choix = enumerer(map(repr, trouves), "ou")
            raise ValueError(f"« {mot} » est ambigu : écrivez exactement {choix}.")
        nom = trouves[0] if trouves else " ".join(cle) if cle in (["pair"], ["impair"]) else mot
        if not trouves and nom in ("pair", "impair") and any(map(est_un_numero, self.traits)):
            reste = 0 if nom == "pair" else 1
            pairs = {trait for trait in self.traits if est_un_numero(trait) and trait % 2 == reste}
            noms = f"numéro {nom}", f"numéros {nom}s"
            return Sorte(
                *noms, lambda objet: not pairs.isdisjoint(traits(objet)), None, "", f"nombre {nom}"
            )
        # « rouge » désigne aussi « rouge 1 » et « rouge 2 », mais pas « non rouge ».
        partiels = (
            t
            for t in self.traits
            if cle and {*cle} < {*self._cle(t)} and not {"non", "pas"} & {*self._cle(t)}
        )
        if not (retenus := {*(trouves or partiels)}):
            return self._composer(mot)
        return self._nommer(nom, lambda objet: not retenus.isdisjoint(traits(objet)))

    def _composer(self, mot: Mot) -> Sorte:
        """« rouge impaire » demande deux traits à la fois, et « non rouge » en exclut un."""
        mots = mot if isinstance(mot, tuple) else str(mot).split()
        if len(mots) != 2 or self._cle(mots[0])[0].isdigit():  # « 2 rouges » serait un compte
            raise self._inconnu(mot)
        texte, second = " ".join(map(ecrire_valeur, mots)), self.chercher(mots[1])
        if mots[0] in ("non", "pas"):
            return self._nommer(texte, lambda objet: not second.accepte(objet))
        premier = self.chercher(mots[0])
        retenus = {un for un in self.objets if premier.accepte(un) and second.accepte(un)}
        if not retenus:
            raise self._inconnu(mot)
        return self._nommer(texte, retenus.__contains__)

    def _nommer(self, trait: Any, accepte: Any) -> Sorte:
        texte = ecrire_valeur(trait)
        if est_un_numero(trait) and self.nom not in ("dé", "résultat"):
            noms = f"{self.nom} n° {texte}", f"{self.pluriel} n° {texte}"
            return Sorte(
                *noms, accepte, self.feminin, f"{'la' if self.feminin else 'le'} n° {texte}", texte
            )
        if self.nom != "résultat" and (
            adjectif := accorder_l_adjectif(texte, self.feminin, self.precise)
        ):
            noms = f"{self.nom} {adjectif[0]}", f"{self.pluriel} {adjectif[1]}"
            return Sorte(*noms, accepte, self.feminin, adjectif[0], texte)
        if texte in ("succès", "échec"):
            return Sorte(texte, au_pluriel(texte), accepte)
        if texte.isalpha() and texte.islower() and len(texte) > 2 and texte not in ("pile", "face"):
            return Sorte(texte, au_pluriel(texte), accepte, None)
        cite = f"le {texte}" if est_un_numero(trait) else texte
        return Sorte(f"fois {cite}", f"fois {cite}", accepte, None, etiquette=texte)

    def _inconnu(self, mot: Mot) -> ValueError:
        connus = [ecrire_valeur(trait) for trait in self.traits]
        proches = get_close_matches(str(mot), connus, 1, 0.7)
        conseil = f"Pensiez-vous à « {proches[0]} » ?" if proches else ""
        choix = enumerer([f"« {connu} »" for connu in connus[:12]], "ou")
        suite = f"Choisissez {choix}{'…' if connus[12:] else '.'}"
        return ValueError(f"Rien ne s'appelle « {mot} » dans cette expérience. {conseil or suite}")
