"""Les deux sortes de termes d'une variable : un compte, ou un total."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cartes.affichage.francais import de
from cartes.carte import Carte
from cartes.probabilites.ecriture import Ecriture, Nombre, en_nombre
from cartes.probabilites.experience import EnEtapes, Experience
from cartes.probabilites.question import Traduction
from cartes.probabilites.vocabulaire.mots import est_un_numero, traits
from cartes.probabilites.vocabulaire.sortes import Mot, Sorte, trier

EN_DECIMAL = Ecriture(virgule=True)
EN_MOTS = {
    "=": "exactement",
    "≠": "pas exactement",
    "<": "moins de",
    "≤": "au plus",
    ">": "plus de",
    "≥": "au moins",
}


@dataclass(frozen=True, eq=False)
class Compte:
    """Chaque objet de cette sorte vaut 1."""

    mot: Mot

    def peser(self, traduction: Traduction) -> Sequence[Nombre]:
        return traduction.peser(self.mot)

    def dire(self, experience: Experience) -> str:
        sorte = experience.mots.lire(self.mot)
        if sorte.nom.startswith("fois "):
            return f"nombre {de(sorte.court)}"
        return f"nombre {de(sorte.pluriel)}"

    def comparer_en_mots(self, experience: Experience, signe: str, seuil: Nombre) -> str:
        """« au moins 2 boules blanches », « aucun as », « la dame de cœur »."""
        sorte = experience.mots.lire(self.mot)
        if (signe, seuil) in (("=", 0), ("<", 1), ("≤", 0)):
            return sorte.aucun
        if signe in "≠>" and seuil == 0:
            return self.comparer_en_mots(experience, "≥", 1)
        if seuil == 1 and revient_a_tirer_une_carte_unique(experience, sorte, signe):
            return sorte.avec_article
        nom = sorte.pluriel if seuil >= 2 else sorte.nom
        return f"{EN_MOTS[signe]} {EN_DECIMAL.exact(seuil)} {nom}"


def revient_a_tirer_une_carte_unique(experience: Experience, sorte: Sorte, signe: str) -> bool:
    """Vrai pour « au moins une » ; pour « exactement une », si elle ne peut pas ressortir."""
    if not experience.de_cartes or not experience.objets or signe not in "=≥":
        return False
    poids = trier(sorte, experience.objets)
    if sum(poids) != 1:
        return False
    carte = poids.index(1)
    return signe == "≥" or carte not in experience.loterie([carte])


@dataclass(frozen=True, eq=False)
class Total:
    """Chaque objet vaut son numéro, ou ce qu'en dit un barème."""

    bareme: Mapping[Mot, Nombre] | Callable[[Any], Any] | None
    atout: str = ""

    def peser(self, traduction: Traduction) -> Sequence[Nombre]:
        experience = traduction.experience
        if self.atout and not experience.de_cartes:
            raise ValueError("Les points de la belote se comptent avec le jeu de 32 cartes.")
        if self.bareme is None:
            return lire_les_numeros(experience)
        if callable(self.bareme):
            return [en_nombre(self.bareme(un), f"Ce que vaut « {un} »") for un in experience.objets]
        return appliquer_le_bareme(self.bareme, traduction)

    def dire(self, experience: Experience) -> str:
        if self.atout:
            return f"points à l'atout {self.atout}"
        return "somme" if self.bareme is None else "total"

    def comparer_en_mots(self, experience: Experience, signe: str, seuil: Nombre) -> str:
        """« au moins 60 points à l'atout cœur ». Un autre total ne se dit pas en mots."""
        if not self.atout:
            return ""
        unite = "points" if seuil >= 2 else "point"
        return f"{EN_MOTS[signe]} {EN_DECIMAL.exact(seuil)} {unite} à l'atout {self.atout}"


def numeros_de(objet: Any) -> list[Any]:
    return [trait for trait in traits(objet) if est_un_numero(trait) or str(trait).isdigit()]


def lire_les_numeros(experience: Experience) -> list[Nombre]:
    # Dans un arbre, une étape peut ne donner aucun nombre : le choix d'une urne, par exemple.
    facultatif = isinstance(experience, EnEtapes) and any(map(numeros_de, experience.objets))
    valeurs = []
    for objet in experience.objets:
        match numeros_de(objet):
            case [numero]:
                valeurs.append(en_nombre(numero, "Un numéro"))
            case [] if facultatif:
                valeurs.append(0)
            case _:
                exemple = f"somme({{{objet!r}: 2}})"
                if isinstance(objet, Carte):
                    exemple = 'somme({"as": 11, "roi": 4})'
                conseil = f"Dites ce qu'il vaut : {exemple}."
                raise ValueError(f"« {objet} » n'est pas un nombre. {conseil}")
    return valeurs


def appliquer_le_bareme(bareme: Mapping[Mot, Nombre], traduction: Traduction) -> list[Nombre]:
    """Si deux mots désignent un objet, le plus précis l'emporte : « as de cœur » sur « cœur »."""
    designes = {mot: {k for k, p in enumerate(traduction.peser(mot)) if p} for mot in bareme}
    valeurs = []
    for numero, objet in enumerate(traduction.experience.objets):
        mots = [mot for mot in bareme if numero in designes[mot]]
        mots = [mot for mot in mots if not any(designes[autre] < designes[mot] for autre in mots)]
        possibles = {bareme[mot] for mot in mots}
        if len(possibles) > 1:
            raise ValueError(
                f"« {objet} » est à la fois « {mots[0]} » et « {mots[1]} » : donnez-lui sa propre "
                "valeur dans le barème, ou additionnez deux sommes."
            )
        valeurs.append(max(possibles, default=0))
    return valeurs
