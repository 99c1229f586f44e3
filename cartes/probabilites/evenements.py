"""Les variables aléatoires et les événements : ils se combinent, et se décrivent en français."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from numbers import Real
from typing import Any, NoReturn

from cartes.affichage.francais import de, decimal, exiger_entier
from cartes.belote import lire_atout, points
from cartes.paquet import Paquet
from cartes.probabilites.mesures import Fonction, Mesure, Place, Somme
from cartes.probabilites.mots import Critere, Mot, lire_critere

# Pour chaque comparaison : son calcul, son contraire, et comment elle se dit.
COMPARAISONS: dict[str, tuple[Callable[[Any, Any], Any], str, str]] = {
    "=": (operator.eq, "≠", "exactement"),
    "≠": (operator.ne, "=", "pas exactement"),
    "<": (operator.lt, "≥", "moins de"),
    "≤": (operator.le, ">", "au plus"),
    ">": (operator.gt, "≤", "plus de"),
    "≥": (operator.ge, "<", "au moins"),
}
PARENTHESES = (
    "Les signes &, | et ~ ne relient que des événements. Mettez chaque comparaison entre "
    'parenthèses : (nombre_de("as") == 1) & (nombre_de("roi") >= 2), ou ~(nombre_de("as") == 0).'
)


@dataclass(frozen=True, eq=False, repr=False)
class Expression:
    """Une description, des mesures à relever, et le calcul qui en tire une valeur.

    Le calcul marche aussi bien sur des nombres que sur des tableaux numpy.
    """

    texte: str
    mesures: tuple[Mesure, ...]
    valeur: Callable[[Mapping[Mesure, Any]], Any]

    def __repr__(self) -> str:
        return self.texte

    def __bool__(self) -> NoReturn:
        raise TypeError(
            "Un événement n'est ni vrai ni faux avant le tirage. "
            "Écrivez (a) & (b) pour « a and b », "
            "(a) | (b) pour « a or b », ~(a) pour « not a », et (x >= 1) & (x <= 3) pour "
            "« 1 <= x <= 3 », sans oublier les parenthèses."
        )


@dataclass(frozen=True, eq=False, repr=False)
class Evenement(Expression):
    """Se réalise ou non. `a & b` : les deux ; `a | b` : l'un au moins ; `~a` : le contraire."""

    contraire: str = ""  # sa description, si elle est plus claire que « non (…) »
    lien: str = ""  # « et » ou « ou », s'il en relie deux autres
    # Ce qui permet d'écrire le calcul comme en classe : une suite de places, ou un seul compte.
    etapes: tuple["Evenement", ...] = ()
    compte: Critere | None = field(default=None, kw_only=True)

    def __and__(self, autre: Any) -> "Evenement":
        return relier(self, "et", autre)

    def __or__(self, autre: Any) -> "Evenement":
        return relier(self, "ou", autre)

    def __rand__(self, autre: Any) -> "Evenement":
        return relier(autre, "et", self)

    def __ror__(self, autre: Any) -> "Evenement":
        return relier(autre, "ou", self)

    def __invert__(self) -> "Evenement":
        return Evenement(
            self.contraire or f"non ({self})",
            self.mesures,
            lambda releve: self.valeur(releve) ^ True,
            "" if self.lien else self.texte,
            compte=self.compte,
        )


def relier(gauche: Any, lien: str, droite: Any) -> Evenement:
    if not all(isinstance(cote, Evenement) or callable(cote) for cote in (gauche, droite)):
        raise TypeError(PARENTHESES)
    a, b = en_evenement(gauche), en_evenement(droite)
    calcul = operator.and_ if lien == "et" else operator.or_
    texte = f" {lien} ".join(str(e) if e.lien in ("", lien) else f"({e})" for e in (a, b))
    meme_compte = a.mesures == b.mesures
    return Evenement(
        texte,
        tuple(dict.fromkeys(a.mesures + b.mesures)),
        lambda releve: calcul(a.valeur(releve), b.valeur(releve)),
        lien=lien,
        etapes=(a.etapes or (a,)) + (b.etapes or (b,)) if lien == "et" else (),
        compte=a.compte if meme_compte else None,
    )


@dataclass(frozen=True, eq=False, repr=False)
class Variable(Expression):
    """Un nombre qui dépend du tirage. Le comparer donne un événement."""

    unite: tuple[str, str] = ("", "")  # au singulier et au pluriel
    compte: Critere | None = None

    def _dire(self, signe: str, seuil: Any) -> str:
        if isinstance(seuil, Variable):
            return f"{self} {signe} {seuil}"
        if self.compte and (signe, seuil) in (("=", 0), ("<", 1), ("≤", 0)):
            return f"aucun{self.compte.e} {self.compte.nom}"
        if (signe, seuil) == ("≠", 0):
            signe, seuil = "≥", 1
        return f"{COMPARAISONS[signe][2]} {decimal(seuil)} {self.unite[bool(seuil >= 2)]}"

    def _comparer(self, signe: str, autre: Any) -> Evenement:
        if not isinstance(autre, (Variable, Real)):
            raise TypeError(
                f"Comparez « {self} » à un nombre ou à une variable, et non à {autre!r}."
            )
        calcul, contraire, _ = COMPARAISONS[signe]
        seuil = autre if isinstance(autre, Variable) else Expression("", (), lambda _: autre)
        return Evenement(
            self._dire(signe, autre),
            tuple(dict.fromkeys(self.mesures + seuil.mesures)),
            lambda releve: calcul(self.valeur(releve), seuil.valeur(releve)),
            self._dire(contraire, autre),
            compte=None if seuil.mesures else self.compte,
        )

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

    def _refuser(self, *autres: object) -> NoReturn:
        raise TypeError(PARENTHESES)

    def _refuser_le_calcul(self, *autres: object) -> NoReturn:
        raise TypeError(
            "Une variable se compare, mais ne se calcule pas. Pour une somme ou un gain, écrivez "
            "une fonction de la main : lambda main: 2 * sum(c.hauteur == 1 for c in main) - 1."
        )

    __and__ = __rand__ = __or__ = __ror__ = __invert__ = _refuser
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = _refuser_le_calcul


def nombre_de(mot: Mot) -> Variable:
    """Le nombre de cartes d'une certaine sorte, parmi celles que l'on a tirées.

    >>> (nombre_de("rois") >= 2) & (nombre_de("dame") == 0)
    au moins 2 rois et aucune dame
    """
    critere = lire_critere(mot)
    somme = Somme(cache(lambda carte: 1 if critere.accepte(carte) else 0))
    unite = (critere.nom, critere.pluriel)
    return Variable(
        f"nombre {de(critere.pluriel)}", (somme,), operator.itemgetter(somme), unite, critere
    )


def points_belote(atout: str) -> Variable:
    """Le total des points de la main, à la belote.

    >>> points_belote("coeur") >= 60
    au moins 60 points à l'atout cœur
    """
    atout = lire_atout(atout)
    somme = Somme(cache(lambda carte: points(carte, atout)))
    unite = (f"point à l'atout {atout}", f"points à l'atout {atout}")
    return Variable(unite[1], (somme,), operator.itemgetter(somme), unite)


def en_position(position: int, mot: Mot) -> Evenement:
    """La carte tirée en premier (1), en deuxième (2)… est d'une certaine sorte.

    >>> ~en_position(1, "figure")
    la 1re carte n'est pas une figure
    """
    position = exiger_entier(position, "La position (1 pour la première carte)", 1)
    critere = lire_critere(mot)
    place = Place(position - 1, cache(lambda carte: bool(critere.accepte(carte))))
    sujet = f"la {position}{'re' if position == 1 else 'e'} carte"
    sorte = f"un{critere.e} {critere.nom}"
    return Evenement(
        f"{sujet} est {sorte}", (place,), operator.itemgetter(place), f"{sujet} n'est pas {sorte}"
    )


def conditionner(question: Expression, sachant: Evenement | None) -> str:
    """« exactement 2 as sachant qu'on a au moins 1 as »."""
    if sachant is None:
        return str(question)
    if str(sachant).startswith("la "):
        return f"{question} sachant que {sachant}"
    return (
        f"{question} sachant qu'on a {sachant}"
        if sachant.compte
        else f"{question} sachant « {sachant} »"
    )


def en_expression(question: Any) -> Expression:
    """Une variable, un événement, ou une fonction de la main, qui peut servir des deux."""
    if isinstance(question, Expression):
        return question
    if not callable(question):
        raise TypeError(
            f"{question!r} n'est ni un événement ni une variable. Écrivez par exemple "
            'nombre_de("as") == 2, en_position(1, "as"), ou une fonction de la main.'
        )
    mesure = Fonction(question)
    nom = getattr(question, "__name__", "<lambda>").replace("<lambda>", "fonction de la main")
    return Expression(nom, (mesure,), operator.itemgetter(mesure))


def en_evenement(question: Any) -> Evenement:
    """Comme `en_expression`, quand il faut une réponse par oui ou par non."""
    expression = en_expression(question)
    if isinstance(expression, Evenement):
        return expression
    if isinstance(expression, Variable):
        raise TypeError(
            f"« {expression} » est une variable, et non un événement : "
            "comparez-la à un nombre (== 2, >= 1…), ou demandez sa loi."
        )

    def vrai_ou_faux(releve: Mapping[Mesure, Any]) -> bool:
        if (valeur := expression.valeur(releve)) not in (True, False):
            raise TypeError(
                f"Pour servir d'événement, votre fonction doit renvoyer True ou False, et non "
                f"{valeur!r} : ajoutez une comparaison, ou demandez sa loi."
            )
        return bool(valeur)

    return Evenement(str(expression), expression.mesures, vrai_ou_faux)


Question = Expression | Callable[[Paquet], Any]
