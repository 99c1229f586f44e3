"""Les variables aléatoires : des comptes et des sommes, que l'on combine et que l'on compare."""

import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial, partialmethod
from math import ceil, floor, gcd, lcm
from numbers import Number
from typing import Any, NoReturn

from cartes.affichage.francais import de, ecrire_valeur
from cartes.belote import lire_atout, points
from cartes.carte import Carte
from cartes.probabilites.ecriture import Ecriture, en_nombre
from cartes.probabilites.evenements import (
    PARENTHESES,
    Evenement,
    Fonction,
    Lecture,
    Nomme,
    Phrase,
    Question,
    en_evenement,
)
from cartes.probabilites.experience import EnEtapes, Experience
from cartes.probabilites.logique import Formule, Mesure, Test, Valeur, relier
from cartes.probabilites.vocabulaire.noms import est_un_numero, traits
from cartes.probabilites.vocabulaire.sortes import Mot, trier

Nombre = Fraction | int
CONTRAIRES = {"=": "≠", "≠": "=", "<": "≥", "≥": "<", ">": "≤", "≤": ">"}
EN_MOTS = {
    "=": "exactement",
    "≠": "pas exactement",
    "<": "moins de",
    "≤": "au plus",
    ">": "plus de",
    "≥": "au moins",
}
ecrire = Ecriture(virgule=True).exact


@dataclass(frozen=True, eq=False)
class Compte:
    """Chaque objet de cette sorte vaut 1."""

    mot: Mot

    def peser(self, lecture: Lecture) -> Sequence[Nombre]:
        return lecture.peser(self.mot)

    def dire(self, experience: Experience) -> str:
        sorte = experience.mots.lire(self.mot)
        return f"nombre {de(sorte.court if sorte.nom.startswith('fois ') else sorte.pluriel)}"


@dataclass(frozen=True, eq=False)
class Total:
    """Chaque objet vaut son numéro, ou ce qu'en dit un barème."""

    bareme: Mapping[Mot, Nombre] | Callable[[Any], Any] | None
    atout: str = ""

    def peser(self, lecture: Lecture) -> Sequence[Nombre]:
        objets = lecture.experience.objets
        if self.atout and not lecture.experience.de_cartes:
            raise ValueError("Les points de la belote se comptent avec le jeu de 32 cartes.")
        if callable(self.bareme):
            return [en_nombre(self.bareme(un), f"Ce que vaut « {un} »") for un in objets]
        if self.bareme is not None:
            return appliquer(self.bareme, lecture)
        numeros = [[t for t in traits(un) if est_un_numero(t) or str(t).isdigit()] for un in objets]
        # Dans un arbre, une étape peut ne donner aucun nombre : le choix d'une urne, par exemple.
        permis = (0, 1) if isinstance(lecture.experience, EnEtapes) and any(numeros) else (1,)
        for un, siens in zip(objets, numeros):
            if len(siens) not in permis:
                exemple = (
                    'somme({"as": 11, "roi": 4})'
                    if isinstance(un, Carte)
                    else f"somme({{{un!r}: 2}})"
                )
                raise ValueError(f"« {un} » n'est pas un nombre. Dites ce qu'il vaut : {exemple}.")
        return [en_nombre(siens[0], "Un numéro") if siens else 0 for siens in numeros]

    def dire(self, experience: Experience) -> str:
        if self.atout:
            return f"points à l'atout {self.atout}"
        return "somme" if self.bareme is None else "total"


def appliquer(bareme: Mapping[Mot, Nombre], lecture: Lecture) -> list[Nombre]:
    """Si deux mots désignent un objet, le plus précis l'emporte : « as de cœur » sur « cœur »."""
    designes = {mot: {k for k, p in enumerate(lecture.peser(mot)) if p} for mot in bareme}
    valeurs = []
    for numero, objet in enumerate(lecture.experience.objets):
        mots = [mot for mot in bareme if numero in designes[mot]]
        mots = [mot for mot in mots if not any(designes[autre] < designes[mot] for autre in mots)]
        if len({bareme[mot] for mot in mots}) > 1:
            raise ValueError(
                f"« {objet} » est à la fois « {mots[0]} » et « {mots[1]} » : donnez-lui sa propre "
                "valeur dans le barème, ou additionnez deux sommes."
            )
        valeurs.append(bareme[mots[0]] if mots else 0)
    return valeurs


@dataclass(frozen=True, eq=False, repr=False)
class Variable(Question):
    """Un nombre qui dépend du tirage. Le comparer donne un événement."""

    termes: tuple[tuple[Nombre, Compte | Total], ...]
    constante: Nombre = 0
    nom: str = ""

    def traduire(self, lecture: Lecture) -> Valeur:
        """Tous les termes se fondent en une seule mesure, aux poids entiers et positifs."""
        poids: Sequence[Nombre] = [0] * len(lecture.experience.objets)
        for facteur, terme in self.termes:
            poids = [p + facteur * q for p, q in zip(poids, terme.peser(lecture))]
        mini, commun = min(poids), lcm(*(p.denominator for p in poids))
        entiers = [int((p - mini) * commun) for p in poids]
        diviseur = gcd(*entiers) or 1
        mesure = lecture.mesurer(Mesure(tuple([p // diviseur for p in entiers])))
        pas = diviseur if commun == 1 else Fraction(diviseur, commun)
        return Valeur(mesure, self.constante + mini * lecture.experience.nombre, pas)

    def dire(self, experience: Experience, nie: bool = False) -> Phrase:
        texte = ""
        for facteur, terme in self.termes:
            signe, facteur = ("−", -facteur) if facteur < 0 else ("+", facteur)
            fois = "" if facteur == 1 else f"{ecrire(facteur)} × "
            texte += f" {signe} {fois}{terme.dire(experience)}"
        if self.constante:
            texte += f" + {ecrire(self.constante)}".replace("+ −", "− ")
        texte = self.nom or texte.removeprefix(" + ").strip()
        return Phrase(texte, texte)

    def __add__(self, autre: Any) -> "Variable":
        autre = en_variable(autre)
        return Variable(self.termes + autre.termes, self.constante + autre.constante)

    def __mul__(self, autre: Any) -> "Variable":
        if isinstance(autre, Question):
            self.__pow__()
        k = en_variable(autre).constante
        return Variable(tuple((k * facteur, t) for facteur, t in self.termes), k * self.constante)

    def __truediv__(self, autre: Any) -> "Variable":
        if isinstance(autre, Question) or autre == 0:
            self.__pow__()
        return self * (1 / Fraction(en_variable(autre).constante))

    def __neg__(self) -> "Variable":
        return self * -1

    def __sub__(self, autre: Any) -> "Variable":
        return self + -en_variable(autre)

    def __rsub__(self, autre: Any) -> "Variable":
        return -self + en_variable(autre)

    def __pow__(self, *autres: object) -> NoReturn:
        raise TypeError(
            "Des variables s'ajoutent, se soustraient, et se multiplient ou se divisent par un "
            "nombre non nul. Pour un autre calcul, écrivez une fonction du tirage : "
            "lambda des: des[0] * des[1]."
        )

    def __abs__(self) -> NoReturn:
        raise TypeError("Pour |X − 30| ≥ 10, par exemple, écrivez (x <= 20) | (x >= 40).")

    def __eq__(self, autre: Any) -> Evenement:  # type: ignore[override]
        return Comparaison(self, "=", en_variable(autre))

    def __ne__(self, autre: Any) -> Evenement:  # type: ignore[override]
        return Comparaison(self, "≠", en_variable(autre))

    def __lt__(self, autre: Any) -> Evenement:
        return Comparaison(self, "<", en_variable(autre))

    def __le__(self, autre: Any) -> Evenement:
        return Comparaison(self, "≤", en_variable(autre))

    def __gt__(self, autre: Any) -> Evenement:
        return Comparaison(self, ">", en_variable(autre))

    def __ge__(self, autre: Any) -> Evenement:
        return Comparaison(self, "≥", en_variable(autre))

    def __invert__(self, *autres: object) -> NoReturn:
        raise TypeError(PARENTHESES)

    __radd__, __rmul__ = __add__, __mul__
    __and__ = __rand__ = __or__ = __ror__ = __invert__
    __mod__ = __floordiv__ = __rtruediv__ = __rpow__ = __pow__


def en_variable(valeur: Any) -> Variable:
    if isinstance(valeur, Variable):
        return valeur
    if not isinstance(valeur, Number):
        raise TypeError(f"Il faut ici un nombre ou une variable, et non {valeur!r}.")
    return Variable((), en_nombre(int(valeur) if isinstance(valeur, bool) else valeur, "Ce terme"))


@dataclass(frozen=True, eq=False, repr=False)
class Comparaison(Evenement):
    gauche: Variable
    signe: str
    droite: Variable

    def traduire(self, lecture: Lecture) -> Formule:
        ecart = (self.gauche - self.droite).traduire(lecture)
        seuil = -Fraction(ecart.origine) / ecart.pas  # la mesure qui annule l'écart
        plafond = lecture.experience.nombre * max(lecture.mesures[ecart.mesure].poids)
        contraire = self.signe in "≠<>"
        signe = CONTRAIRES[self.signe] if contraire else self.signe
        mini = 0 if signe == "≤" else max(ceil(seuil), 0)
        maxi = plafond if signe == "≥" else min(floor(seuil), plafond)
        test = Test(ecart.mesure, mini, maxi) if mini <= maxi else False
        return relier("non", [test]) if contraire else test

    def dire(self, experience: Experience, nie: bool = False) -> Phrase:
        gauche, droite, signe = (
            self.gauche,
            self.droite,
            CONTRAIRES[self.signe] if nie else self.signe,
        )
        match gauche.termes:
            case [(1, terme)] if not (gauche.nom or gauche.constante or droite.termes):
                if texte := en_mots(experience, terme, signe, droite.constante):
                    negatif = texte.startswith(("aucun", "pas "))
                    return Phrase(texte, f"on n'a {texte}" if negatif else f"on a {texte}")
        seuil = droite.dire(experience).texte if droite.termes else ecrire(droite.constante)
        texte = f"{gauche.dire(experience).texte} {signe} {seuil}"
        return Phrase(texte, texte if gauche.nom else f"on a « {texte} »")

    def noms(self) -> dict[str, Question]:
        return {v.nom: replace(v, nom="") for v in (self.gauche, self.droite) if v.nom}

    def est_symbolique(self) -> bool:
        return False


@dataclass(frozen=True, eq=False, repr=False)
class FonctionNommee(Nomme):
    """Un événement si elle répond par oui ou par non ; sinon, une variable, que l'on compare."""

    evenement: Fonction

    def _comparer(self, signe: str, test: Callable[[Any, Any], bool], seuil: Any) -> Evenement:
        fonction = self.evenement.fonction
        texte = f"{self.nom} {signe} {ecrire_valeur(seuil)}"
        return Fonction(lambda tires: test(fonction(tires), seuil), True, texte)

    __eq__ = partialmethod(_comparer, "=", operator.eq)
    __ne__ = partialmethod(_comparer, "≠", operator.ne)
    __lt__ = partialmethod(_comparer, "<", operator.lt)
    __le__ = partialmethod(_comparer, "≤", operator.le)
    __gt__ = partialmethod(_comparer, ">", operator.gt)
    __ge__ = partialmethod(_comparer, "≥", operator.ge)


def en_mots(experience: Experience, terme: Compte | Total, signe: str, seuil: Nombre) -> str:
    """« au moins 2 boules blanches », ou "" si cela ne se dit pas ainsi."""
    if isinstance(terme, Total):
        unite = f"point{'s' if seuil >= 2 else ''} à l'atout {terme.atout}"
        return f"{EN_MOTS[signe]} {ecrire(seuil)} {unite}" if terme.atout else ""
    sorte = experience.mots.lire(terme.mot)
    if (signe, seuil) in (("=", 0), ("<", 1), ("≤", 0)):
        return sorte.aucun
    if (signe, seuil) in (("≠", 0), (">", 0)):
        signe, seuil = "≥", 1
    if experience.de_cartes and experience.objets and seuil == 1 and signe in "=≥":
        poids = trier(sorte, experience.objets)
        seules = [k for k, p in enumerate(poids) if p]
        if len(seules) == 1 and (signe == "≥" or seules[0] not in experience.loterie(seules)):
            return (
                f"l'{sorte.nom}"
                if sorte.nom[0] == "a"
                else f"{'la' if sorte.feminin else 'le'} {sorte.nom}"
            )
    return f"{EN_MOTS[signe]} {ecrire(seuil)} {sorte.pluriel if seuil >= 2 else sorte.nom}"


def nombre_de(mot: Mot) -> Variable:
    """Le nombre d'objets d'une certaine sorte, parmi ceux que l'on a tirés.

    >>> (nombre_de("rois") >= 2) & (nombre_de("dame") == 0)
    au moins 2 rois et aucune dame
    """
    return Variable(((1, Compte(mot)),))


def somme(valeurs: Mapping[Mot, Any] | Callable[[Any], Any] | None = None) -> Variable:
    """La somme des numéros tirés, ou de ce que chaque objet vaut. Un objet sans valeur vaut 0.

    >>> 2 * somme({"rouge": 5}) - 0.5
    2 × total − 0,5
    """
    if isinstance(valeurs, Mapping):
        valeurs = {mot: en_nombre(v, f"Ce que vaut « {mot} »") for mot, v in valeurs.items()}
    elif valeurs is not None and not callable(valeurs):
        raise TypeError('Écrivez somme(), ou donnez un barème : somme({"rouge": 5, "verte": -2}).')
    return Variable(((1, Total(valeurs)),))


def points_belote(atout: str) -> Variable:
    """Le total des points de la main, à la belote.

    >>> points_belote("coeur") >= 60
    au moins 60 points à l'atout cœur
    """
    atout = lire_atout(atout)
    return Variable(((1, Total(partial(points, atout=atout), atout)),))


def nommer(nom: str, question: Any) -> Any:
    """Donne une lettre à un événement ou à une variable : les calculs l'emploient.

    >>> nommer("A", "roi") & ~nommer("B", "cœur"), nommer("X", somme()) >= 7
    (A ∩ B̄, X ≥ 7)
    """
    if not isinstance(nom, str) or not nom.strip():
        raise TypeError('Donnez d\'abord le nom, entre guillemets : nommer("A", "roi").')
    if isinstance(question, Variable):
        return replace(question, nom=nom.strip())
    if callable(question):
        return FonctionNommee(nom.strip(), Fonction(question, vrai_ou_faux=False))
    return Nomme(nom.strip(), en_evenement(question))
