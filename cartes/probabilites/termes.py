"""Les termes d'une variable : un compte, un total, ou le nombre de tirages."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cartes.affichage.francais import de
from cartes.carte import Carte
from cartes.probabilites.ecriture import Ecriture, Nombre, en_nombre
from cartes.probabilites.experience import DansUneUrne, Experience
from cartes.probabilites.logique import Mesure, Valeur
from cartes.probabilites.question import Enonce, Question, Traduction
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


def quantifier(signe: str, seuil: Nombre, nom: str, feminin: bool | None) -> str:
    """« au moins une dame », « plus d'un as ». Si l'on ignore le genre, on garde le chiffre."""
    quantite = EN_DECIMAL.exact(seuil).texte
    if seuil == 1 and feminin is not None:
        quantite = "une" if feminin else "un"
    return f"{EN_MOTS[signe]} {quantite}".replace("de un", "d'un") + f" {nom}"


@dataclass(frozen=True, eq=False)
class Compte:
    """Chaque objet de cette sorte vaut 1."""

    mot: Mot

    def peser(self, traduction: Traduction) -> Sequence[Nombre]:
        return traduction.peser(self.mot)

    def definir(self, experience: Experience) -> str:
        sorte = experience.mots.lire(self.mot)
        if sorte.nom.startswith("fois ") and not sorte.court[0].isdigit():
            return f"le nombre de « {sorte.court} »"
        return f"le {self.intituler(experience)}"

    def intituler(self, experience: Experience) -> str:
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
        feminin = sorte.nom.startswith("fois ") or sorte.feminin
        return quantifier(signe, seuil, sorte.pluriel if seuil >= 2 else sorte.nom, feminin)


def revient_a_tirer_une_carte_unique(experience: Experience, sorte: Sorte, signe: str) -> bool:
    """Vrai pour « au moins une » ; pour « exactement une », si elle ne peut pas ressortir."""
    if not experience.de_cartes or not experience.objets or signe not in "=≥":
        return False
    poids = trier(sorte, experience.objets)
    if sum(poids) != 1:
        return False
    if signe == "≥" or experience.nombre == 1:
        return True
    carte = poids.index(1)
    return isinstance(experience, DansUneUrne) and carte not in experience.loterie([carte])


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

    def definir(self, experience: Experience) -> str:
        seul = experience.nombre == 1
        if self.atout:
            return f"le nombre de points à l'atout {self.atout}"
        if self.bareme is not None:
            return "la valeur obtenue" if seul else "le total des valeurs obtenues"
        if experience.equiprobable:
            return "le numéro obtenu" if seul else "la somme des numéros"
        return "le nombre obtenu" if seul else "la somme des nombres obtenus"

    def intituler(self, experience: Experience) -> str:
        if self.atout:
            return f"points à l'atout {self.atout}"
        if self.bareme is not None:
            return "total des valeurs"
        return "somme" if experience.nombre > 1 else "résultat"

    def comparer_en_mots(self, experience: Experience, signe: str, seuil: Nombre) -> str:
        """« au moins 60 points à l'atout cœur ». Un autre total ne se dit pas en mots."""
        if not self.atout:
            return ""
        unite = "points" if seuil >= 2 else "point"
        return quantifier(signe, seuil, f"{unite} à l'atout {self.atout}", feminin=False)


class Longueur(Question):
    """Le nombre de tirages, que l'on demande par `len`. Seul, c'est déjà une variable."""

    def peser(self, traduction: Traduction) -> tuple[int, ...]:
        return (1,) * len(traduction.experience.objets)

    def traduire(self, traduction: Traduction) -> Valeur:
        return Valeur(traduction.mesurer(Mesure(self.peser(traduction))), origine=0, pas=1)

    def definir(self, experience: Experience) -> str:
        return f"le {self.intituler(experience)}"

    def intituler(self, experience: Experience) -> str:
        return "nombre de tirages"

    def dire(self, experience: Experience, nie: bool = False) -> Enonce:
        return Enonce(self.intituler(experience), self.intituler(experience))

    def comparer_en_mots(self, experience: Experience, signe: str, seuil: Nombre) -> str:
        return quantifier(signe, seuil, "tirages" if seuil >= 2 else "tirage", feminin=False)


def numeros_de(objet: Any) -> list[Any]:
    return [trait for trait in traits(objet) if est_un_numero(trait) or str(trait).isdigit()]


def lire_les_numeros(experience: Experience) -> list[Nombre]:
    # Dans un arbre, une étape peut ne donner aucun nombre : le choix d'une urne, par exemple.
    facultatif = not isinstance(experience, DansUneUrne) and any(map(numeros_de, experience.objets))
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
