"""Les variables aléatoires : des comptes et des sommes, que l'on combine et que l'on compare."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from math import ceil, floor, gcd, lcm
from numbers import Number
from operator import eq, ge, gt, le, lt, ne
from typing import Any, NamedTuple, NoReturn

from cartes.affichage.francais import ecrire_valeur
from cartes.belote import lire_atout, points
from cartes.probabilites.ecriture import Nombre, en_nombre, entier_si_possible
from cartes.probabilites.evenements import Evenement, Fonction, Nomme, en_evenement
from cartes.probabilites.experience import EnChemins, Experience
from cartes.probabilites.logique import Expression, Mesure, Test, Valeur, negation
from cartes.probabilites.question import PARENTHESES, Enonce, Question, Traduction
from cartes.probabilites.termes import EN_DECIMAL, EN_MOTS, Compte, Longueur, Total
from cartes.probabilites.vocabulaire.sortes import Mot

TESTS = {"=": eq, "≠": ne, "<": lt, "≤": le, ">": gt, "≥": ge}
MIROIRS = {"=": "=", "≠": "≠", "<": ">", "≤": "≥", ">": "<", "≥": "≤"}
CONTRAIRES = {"=": "≠", "≠": "=", "<": "≥", "≥": "<", ">": "≤", "≤": ">"}


class Comparable(Question):
    """Ce qui, comparé à un nombre, donne un événement."""

    def _comparer(self, signe: str, autre: Any) -> Evenement:
        raise NotImplementedError

    def __eq__(self, autre: Any) -> Evenement:  # type: ignore[override]
        return self._comparer("=", autre)

    def __ne__(self, autre: Any) -> Evenement:  # type: ignore[override]
        return self._comparer("≠", autre)

    def __lt__(self, autre: Any) -> Evenement:
        return self._comparer("<", autre)

    def __le__(self, autre: Any) -> Evenement:
        return self._comparer("≤", autre)

    def __gt__(self, autre: Any) -> Evenement:
        return self._comparer(">", autre)

    def __ge__(self, autre: Any) -> Evenement:
        return self._comparer("≥", autre)


class Affine(NamedTuple):
    """aX + b, où X est une variable qui a une lettre."""

    x: "Variable"
    a: Nombre
    b: Nombre

    def ecrire(self, x: str) -> str:
        """« 2X − 5 », ou « X/20 »."""
        texte = x
        if abs(self.a.numerator) == 1 and self.a.denominator > 2:
            texte = f"{x}/{self.a.denominator}"
        elif abs(self.a) != 1:
            facteur = en_valeur_absolue(self.a)
            texte = f"({facteur}){x}" if "/" in facteur else f"{facteur}{x}"
        if self.a < 0:
            texte = f"−{texte}"
        if self.b:
            texte += f" {'−' if self.b < 0 else '+'} {en_valeur_absolue(self.b)}"
        return texte


@dataclass(frozen=True, eq=False, repr=False)
class Variable(Comparable):
    """Un nombre qui dépend du tirage. Le comparer donne un événement."""

    termes: tuple[tuple[Nombre, Compte | Total | Longueur], ...]
    constante: Nombre = 0
    nom: str = ""
    affine: Affine | None = None  # si on l'a calculée à partir d'une seule lettre

    def en_lettre(self) -> Affine | None:
        return Affine(self, 1, 0) if self.nom else self.affine

    def noms(self) -> dict[str, Question]:
        noms = self.affine.x.noms() if self.affine else {}
        return noms | {self.nom: replace(self, nom="")} if self.nom else noms

    def traduire(self, traduction: Traduction) -> Valeur:
        """Tous les termes se fondent en une seule mesure, aux poids entiers.

        On les rend positifs en retirant le plus petit à chaque tirage, sauf si l'on ne sait pas
        d'avance combien il y a de tirages.
        """
        poids: Sequence[Nombre] = [0] * len(traduction.experience.objets)
        for facteur, terme in self.termes:
            poids = [p + facteur * q for p, q in zip(poids, terme.peser(traduction))]
        mini = 0 if isinstance(traduction.experience, EnChemins) else min(poids)
        commun = lcm(*(p.denominator for p in poids))
        entiers = [int((p - mini) * commun) for p in poids]
        diviseur = gcd(*entiers) or 1
        mesure = traduction.mesurer(Mesure(tuple([p // diviseur for p in entiers])))
        pas = entier_si_possible(Fraction(diviseur, commun))
        return Valeur(mesure, self.constante + mini * traduction.experience.nombre, pas)

    def dire(self, experience: Experience, nie: bool = False) -> Enonce:
        if self.affine and not self.nom:
            texte = self.affine.ecrire(self.affine.x.nom)
            return Enonce(texte, texte)
        texte = ""
        for facteur, terme in self.termes:
            texte += " − " if facteur < 0 else " + "
            if abs(facteur) != 1:
                texte += f"{en_valeur_absolue(facteur)} × "
            texte += terme.intituler(experience)
        if self.constante:
            texte += f" + {EN_DECIMAL.exact(self.constante)}".replace("+ −", "− ")
        texte = self.nom or texte.removeprefix(" + ").strip()
        return Enonce(texte, texte)

    def definir(self, experience: Experience) -> str:
        """« la somme des numéros, moins 3 ». On dit d'abord ce qui s'ajoute."""
        if self.affine:
            return f"la variable {self.affine.ecrire(self.affine.x.nom)}"
        parts = [(k < 0, multiple(k, terme.definir(experience))) for k, terme in self.termes]
        if self.constante:
            parts.append((self.constante < 0, en_valeur_absolue(self.constante)))
        (negatif, texte), *suite = sorted(parts, key=lambda part: part[0])
        if negatif:
            texte = f"l'opposé {complement(texte)}"
        for negatif, part in suite:
            texte += f", moins {part}" if negatif else f", plus {part}"
        return texte

    def __add__(self, autre: Any) -> "Variable":
        autre = en_variable(autre)
        affine = ajouter_en_lettre(self, autre) or ajouter_en_lettre(autre, self)
        return Variable(self.termes + autre.termes, self.constante + autre.constante, "", affine)

    def __mul__(self, autre: Any) -> "Variable":
        if isinstance(autre, Question):
            self.__pow__()
        k = en_variable(autre).constante
        termes = tuple((k * facteur, terme) for facteur, terme in self.termes)
        affine = self.en_lettre() if k else None
        if affine:
            affine = Affine(affine.x, k * affine.a, k * affine.b)
        return Variable(termes, k * self.constante, "", affine)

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

    def __abs__(self) -> "Distance":
        return Distance(self)

    def _comparer(self, signe: str, autre: Any) -> Evenement:
        return Relation(self, signe, en_variable(autre))

    def __invert__(self, *autres: object) -> NoReturn:
        raise TypeError(PARENTHESES)

    __radd__ = __add__
    __rmul__ = __mul__
    __and__ = __rand__ = __or__ = __ror__ = __invert__
    __mod__ = __floordiv__ = __rtruediv__ = __rpow__ = __pow__


def ajouter_en_lettre(gauche: Variable, droite: Variable) -> Affine | None:
    """aX + b, plus un nombre ou une autre expression de la même lettre."""
    affine = gauche.en_lettre()
    if affine is None:
        return None
    suite = droite.en_lettre() if droite.termes else Affine(affine.x, 0, droite.constante)
    if suite is None or suite.x is not affine.x or affine.a + suite.a == 0:
        return None
    return Affine(affine.x, affine.a + suite.a, affine.b + suite.b)


@dataclass(frozen=True, eq=False, repr=False)
class Distance(Comparable):
    """|X − 5|, que l'on ne peut que comparer à un nombre."""

    ecart: Variable

    def _comparer(self, signe: str, autre: Any) -> Evenement:
        rayon = en_variable(autre)
        if rayon.termes or rayon.constante < 0:
            raise ValueError("Comparez une valeur absolue à un nombre positif : abs(x - 5) >= 4.")
        variable = self.ecart
        centre: Nombre = 0
        if variable.affine and variable.affine.a == 1:
            centre = -variable.affine.b
            variable = variable.affine.x
        gauche = Relation(variable, MIROIRS[signe], centre - rayon)
        droite = Relation(variable, signe, centre + rayon)
        evenement = gauche | droite if signe in "=>≥" else gauche & droite
        if not variable.en_lettre():
            return evenement
        return Nomme(f"{self} {signe} {en_valeur_absolue(rayon.constante)}", evenement)

    def traduire(self, traduction: Traduction) -> NoReturn:
        raise TypeError("Comparez cette valeur absolue à un nombre : abs(x - 5) >= 4.")

    def dire(self, experience: Experience, nie: bool = False) -> Enonce:
        texte = f"|{self.ecart.dire(experience).texte}|"
        return Enonce(texte, texte)


def en_valeur_absolue(nombre: Nombre) -> str:
    return EN_DECIMAL.exact(abs(Fraction(nombre))).texte


def multiple(facteur: Nombre, nom: str) -> str:
    """Sans le signe : « 3 fois le nombre d'as », « le quotient du nombre d'as par 2 »."""
    if abs(facteur) == 1:
        return nom
    if abs(facteur.numerator) == 1:
        return f"le quotient {complement(nom)} par {facteur.denominator}"
    return f"{en_valeur_absolue(facteur)} fois {nom}"


def complement(nom: str) -> str:
    return f"du {nom.removeprefix('le ')}" if nom.startswith("le ") else f"de {nom}"


def en_variable(valeur: Any) -> Variable:
    if valeur is len:
        return Variable(((1, Longueur()),))
    if isinstance(valeur, Variable):
        return valeur
    if not isinstance(valeur, Number):
        raise TypeError(f"Il faut ici un nombre ou une variable, et non {valeur!r}.")
    if isinstance(valeur, bool):
        return Variable((), int(valeur))
    return Variable((), en_nombre(valeur, "Ce terme"))


@dataclass(frozen=True, eq=False, repr=False)
class Relation(Evenement):
    """Une égalité ou une inégalité entre deux variables."""

    gauche: Variable
    signe: str
    droite: Variable

    def traduire(self, traduction: Traduction) -> Expression:
        if self.signe in "≠<>":
            return negation(replace(self, signe=CONTRAIRES[self.signe]).traduire(traduction))
        ecart = (self.gauche - self.droite).traduire(traduction)
        seuil = -Fraction(ecart.origine) / ecart.pas  # la mesure qui annule l'écart
        poids = traduction.mesures[ecart.mesure].poids
        mini = traduction.experience.nombre * min(0, *poids)
        maxi = traduction.experience.nombre * max(0, *poids)
        if self.signe in "=≥":
            mini = max(mini, ceil(seuil))
        if self.signe in "=≤":
            maxi = min(maxi, floor(seuil))
        if mini > maxi:
            return False
        return Test(ecart.mesure, mini, maxi)

    def dire(self, experience: Experience, nie: bool = False) -> Enonce:
        signe = CONTRAIRES[self.signe] if nie else self.signe
        texte = self._en_mots(experience, signe)
        if texte.startswith(("aucun", "pas ")):
            return Enonce(texte, f"on n'a {texte}")
        if texte:
            return Enonce(texte, f"on a {texte}")
        seuil = EN_DECIMAL.exact(self.droite.constante).texte
        if self.droite.termes:
            seuil = self.droite.dire(experience).texte
        texte = f"{self.gauche.dire(experience).texte} {signe} {seuil}"
        if self.gauche.en_lettre():
            return Enonce(texte, texte)
        if len(self.gauche.termes) > 1 or self.gauche.constante or self.droite.termes:
            return Enonce(texte, f"on a « {texte} »")
        verbe = {"=": "vaut", "≠": "ne vaut pas"}.get(signe, f"vaut {EN_MOTS[signe]}")
        return Enonce(texte, f"{self.gauche.definir(experience)} {verbe} {seuil}")

    def _en_mots(self, experience: Experience, signe: str) -> str:
        """Seul un terme sans nom, comparé à un nombre, peut se dire en mots."""
        match self.gauche:
            case Variable(termes=[(1, terme)], constante=0, nom="", affine=None) if (
                not self.droite.termes
            ):
                return terme.comparer_en_mots(experience, signe, self.droite.constante)
        return ""

    def noms(self) -> dict[str, Question]:
        return self.gauche.noms() | self.droite.noms()

    def est_symbolique(self) -> bool:
        return self.gauche.en_lettre() is not None and not self.droite.termes


@dataclass(frozen=True, eq=False, repr=False)
class FonctionNommee(Comparable, Nomme):
    """Un événement si elle répond par oui ou par non ; sinon, une variable, que l'on compare."""

    evenement: Fonction

    def definir(self, experience: Experience) -> str:
        return self.evenement.definir(experience)

    def _comparer(self, signe: str, autre: Any) -> Evenement:
        fonction = self.evenement.fonction
        test = TESTS[signe]
        texte = f"{self.nom} {signe} {ecrire_valeur(autre)}"
        return Fonction(lambda tires: test(fonction(tires), autre), vrai_ou_faux=True, texte=texte)


def nombre_de(mot: Mot) -> Variable:
    """Le nombre d'objets d'une certaine sorte, parmi ceux que l'on a tirés.

    >>> (nombre_de("rois") >= 2) & (nombre_de("dame") == 0)
    au moins 2 rois et aucune dame
    """
    return Variable(((1, Compte(mot)),))


def somme(valeurs: Mapping[Mot, Any] | Callable[[Any], Any] | None = None) -> Variable:
    """La somme des numéros tirés, ou de ce que chaque objet vaut. Un objet sans valeur vaut 0.

    >>> 2 * somme({"rouge": 5}) - 0.5
    2 × total des valeurs − 0,5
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
    if isinstance(question, Variable) or question is len:
        return replace(en_variable(question), nom=nom.strip())
    if callable(question):
        return FonctionNommee(nom.strip(), Fonction(question, vrai_ou_faux=False))
    return Nomme(nom.strip(), en_evenement(question))
