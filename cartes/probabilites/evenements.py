"""Les événements. On les écrit une fois, puis on les pose à n'importe quelle expérience.

Pour en ajouter une sorte, dérivez `Evenement`, et écrivez ses méthodes `traduire` et `dire`.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NoReturn

from cartes.affichage.francais import accorder, exiger_entier, que
from cartes.affichage.html import MACRON
from cartes.probabilites.experience import DansUneUrne, Experience
from cartes.probabilites.logique import Appel, Expression, Mesure, Test, Tires, negation, relier
from cartes.probabilites.question import PARENTHESES, Enonce, Traduction
from cartes.probabilites.question import Question as Question
from cartes.probabilites.termes import Longueur
from cartes.probabilites.vocabulaire.citations import texte_etranger
from cartes.probabilites.vocabulaire.sortes import Mot, trier

SIGNES = set("=≠<≤>≥")
SYMBOLES = {"et": "∩", "ou": "∪"}


class Evenement(Question):
    """Se réalise ou non. `a & b` : les deux ; `a | b` : l'un au moins ; `~a` : le contraire."""

    def noms(self) -> dict[str, Question]:
        """Ce que désigne chaque lettre qu'il emploie."""
        return {}

    def est_symbolique(self) -> bool:
        """Vrai s'il s'écrit tout en lettres, comme A ∩ B."""
        return False

    def __and__(self, autre: Any) -> "Evenement":
        return Liaison.de("et", self, autre)

    def __or__(self, autre: Any) -> "Evenement":
        return Liaison.de("ou", self, autre)

    def __rand__(self, autre: Any) -> "Evenement":
        return Liaison.de("et", autre, self)

    def __ror__(self, autre: Any) -> "Evenement":
        return Liaison.de("ou", autre, self)

    def __invert__(self) -> "Evenement":
        return Contraire(self)

    def __mul__(self, autre: object) -> NoReturn:
        raise TypeError(
            "On ne calcule pas avec un événement. Pour un gain qui en dépend, écrivez une fonction "
            'du tirage : lambda boules: 10 if boules.count("rouge") == 2 else -3.'
        )

    __rmul__ = __add__ = __radd__ = __sub__ = __rsub__ = __mul__


def citer_l_evenement(texte: str, nie: bool) -> Enonce:
    """Pour un événement qui ne se dit pas en une proposition simple."""
    if nie:
        return Enonce(f"non ({texte})", f"l'événement « {texte} » ne se réalise pas")
    return Enonce(texte, f"l'événement « {texte} » se réalise")


@dataclass(frozen=True, eq=False, repr=False)
class Liaison(Evenement):
    """Des événements reliés par « et », ou par « ou »."""

    mot: str
    termes: tuple[Evenement, ...]

    @classmethod
    def de(cls, mot: str, *cotes: Any) -> "Liaison":
        if not all(isinstance(cote, (Evenement, str)) or callable(cote) for cote in cotes):
            raise TypeError(PARENTHESES)
        termes: list[Evenement] = []
        for cote in map(en_evenement, cotes):
            if isinstance(cote, Liaison) and cote.mot == mot:
                termes += cote.termes
            else:
                termes.append(cote)
        return cls(mot, tuple(termes))

    def traduire(self, traduction: Traduction) -> Expression:
        return relier(self.mot, [terme.traduire(traduction) for terme in self.termes])

    def dire(self, experience: Experience, nie: bool = False) -> Enonce:
        signe = SYMBOLES[self.mot] if self.est_symbolique() else self.mot
        termes = [dire_un_terme(terme, experience, self.est_symbolique()) for terme in self.termes]
        texte = f" {signe} ".join(termes)
        if nie or any(isinstance(terme, Liaison) for terme in self.termes):
            return citer_l_evenement(texte, nie)
        debut, *suite = [terme.dire(experience).proposition for terme in self.termes]
        return Enonce(texte, f" {self.mot} ".join([debut, *map(que, suite)]))

    def noms(self) -> dict[str, Question]:
        return {nom: sens for terme in self.termes for nom, sens in terme.noms().items()}

    def est_symbolique(self) -> bool:
        return all(terme.est_symbolique() for terme in self.termes)


def dire_un_terme(terme: Evenement, experience: Experience, en_lettres: bool) -> str:
    texte = terme.dire(experience).texte
    en_plusieurs_mots = en_lettres and (" ou " in texte or bool(SIGNES & set(texte)))
    return f"({texte})" if isinstance(terme, Liaison) or en_plusieurs_mots else texte


@dataclass(frozen=True, eq=False, repr=False)
class Contraire(Evenement):
    evenement: Evenement

    def traduire(self, traduction: Traduction) -> Expression:
        return negation(self.evenement.traduire(traduction))

    def __invert__(self) -> Evenement:
        return self.evenement

    def dire(self, experience: Experience, nie: bool = False) -> Enonce:
        return self.evenement.dire(experience, not nie)

    def noms(self) -> dict[str, Question]:
        return self.evenement.noms()

    def est_symbolique(self) -> bool:
        return self.evenement.est_symbolique()


@dataclass(frozen=True, eq=False, repr=False)
class Nomme(Evenement):
    nom: str
    evenement: Evenement

    def traduire(self, traduction: Traduction) -> Expression:
        return self.evenement.traduire(traduction)

    def dire(self, experience: Experience, nie: bool = False) -> Enonce:
        nom = barrer(self.nom) if nie else self.nom
        return Enonce(nom, f"{nom} se réalise")

    def noms(self) -> dict[str, Question]:
        return self.evenement.noms() | {self.nom: self.evenement}

    def est_symbolique(self) -> bool:
        return True


def barrer(nom: str) -> str:
    """Le nom de l'événement contraire. La barre couvre ses lettres, mais pas son numéro."""
    if nom[0].isupper() and len(nom) <= 2:
        return "".join(signe + MACRON * signe.isalpha() for signe in nom)
    return f"non ({nom})" if " ou " in nom else f"non {nom}"


def nom_d_une_etape(experience: Experience) -> str:
    if not isinstance(experience, DansUneUrne):
        return "étape"
    return "tirage" if experience.equiprobable else "épreuve"


@dataclass(frozen=True, eq=False, repr=False)
class Position(Evenement):
    """Sans position, le mot ne doit pouvoir sortir qu'à une seule."""

    position: int | None
    mot: Mot

    def traduire(self, traduction: Traduction) -> Expression:
        experience = traduction.experience
        sorte = experience.mots.lire(self.mot)
        poids = trier(sorte, experience.objets)
        places = experience.etapes_de(poids) or [0]
        if self.position is None and len(places) > 1:
            raise TypeError(
                f"« {self.mot} » peut sortir à plusieurs tirages. Précisez : "
                f"en_position({places[0] + 1}, {self.mot!r}), ou nombre_de({self.mot!r}) >= 1."
            )
        place = places[0] if self.position is None else self.position - 1
        if sorte.niee and place not in places and place < experience.nombre:
            raise ValueError(
                f"« {self.mot} » ne se décide pas en position {place + 1}, mais en position "
                f"{places[0] + 1} : changez de position, ou de mot."
            )
        if not experience.ordre and experience.nombre > 1:
            raise ValueError("en_position a besoin de l'ordre du tirage : retirez ordre=False.")
        if place >= experience.nombre:
            raise ValueError(
                f"Il n'y a rien en position {place + 1} quand on fait "
                f"{accorder(experience.nombre, 'tirage')} : faites-en plus, ou changez de position."
            )
        return Test(traduction.mesurer(Mesure(poids, place)), 1, 1)

    def dire(self, experience: Experience, nie: bool = False) -> Enonce:
        sorte = experience.mots.lire(self.mot)
        rang = self.position if experience.nombre > 1 else None
        proposition = experience.mots.affirmer(sorte, rang, nie, nom_d_une_etape(experience))
        if self.position is not None:
            return Enonce(proposition, proposition)
        return Enonce(barrer(sorte.court) if nie else sorte.court, proposition)

    def est_symbolique(self) -> bool:
        return self.position is None


@dataclass(frozen=True, eq=False, repr=False)
class Fonction(Evenement):
    fonction: Callable[[Any], Any]
    vrai_ou_faux: bool
    texte: str = ""  # pour en parler, si son nom n'y suffit pas

    def traduire(self, traduction: Traduction) -> Expression:
        reponses: set[Any] = set()
        texte = texte_etranger(self.fonction, traduction.experience.objets)
        if texte:
            traduction.citations[texte] = reponses

        def appeler(tires: Tires) -> Any:
            main = traduction.experience.main(tires)
            try:
                valeur = self.fonction(main)
            except AttributeError as erreur:
                if erreur.obj is main and hasattr(main[0], erreur.name or ""):
                    raise TypeError(
                        "Votre fonction reçoit toute la main, et non un seul objet : écrivez "
                        f"main[0].{erreur.name}, ou donnez-la à nombre_de ou à en_position."
                    ) from None
                raise
            valeur = self._admettre(valeur, main)
            if texte and len(reponses) < 2:
                reponses.add(valeur)
            return valeur

        return Appel(appeler)

    def _admettre(self, valeur: Any, main: object) -> Any:
        if valeur is None or type(valeur).__hash__ is None or callable(valeur):
            raise TypeError(
                f"Avec le tirage {main}, votre fonction renvoie {valeur!r} : "
                "elle doit renvoyer, avec return, un booléen, un nombre ou un texte."
            )
        if not self.vrai_ou_faux:
            return valeur
        if valeur not in (True, False):
            raise TypeError(
                f"Pour servir d'événement, votre fonction doit renvoyer True ou False, et non "
                f"{valeur!r} : ajoutez une comparaison, ou demandez sa loi."
            )
        return bool(valeur)

    def dire(self, experience: Experience, nie: bool = False) -> Enonce:
        if self.nom:
            return citer_l_evenement(self.nom, nie)
        if not self.vrai_ou_faux:
            return Enonce("réponse de votre fonction", "votre fonction répond")
        texte = f"votre fonction répond {not nie}"
        return Enonce(texte, texte)

    def definir(self, experience: Experience) -> str:
        return f"la valeur que renvoie {self.nom or 'votre fonction'}"

    @property
    def nom(self) -> str:
        """Vide pour une fonction écrite avec lambda."""
        nom = self.texte or getattr(self.fonction, "__name__", "")
        return nom.replace("<lambda>", "")


def en_position(position: int, mot: Mot) -> Evenement:
    """L'objet tiré en premier (1), en deuxième (2)… est d'une certaine sorte.

    >>> ~en_position(1, "figure")
    la 1re carte n'est pas une figure
    """
    return Position(exiger_entier(position, "La position (1 pour le premier tirage)", 1), mot)


def en_question(question: Any) -> Question:
    """Un mot, ou une liste de mots, est un événement s'il ne peut sortir qu'à une seule place."""
    if isinstance(question, Question):
        return question
    if question is len:
        return Longueur()
    if callable(question):
        return Fonction(question, vrai_ou_faux=False)
    if question is None or isinstance(question, (bool, dict)):
        raise TypeError(
            f"{question!r} n'est ni un événement ni une variable. Écrivez par exemple "
            'nombre_de("as") == 2, en_position(1, "as"), ou une fonction du tirage.'
        )
    return Position(None, question)


def en_evenement(question: Any) -> Evenement:
    """Comme `en_question`, quand il faut une réponse par oui ou par non."""
    question = en_question(question)
    if isinstance(question, Fonction):
        return replace(question, vrai_ou_faux=True)
    if isinstance(question, Nomme):
        return Nomme(question.nom, en_evenement(question.evenement))
    if not isinstance(question, Evenement):
        raise TypeError(
            "Un compte ou une somme est une variable, et non un événement : "
            "comparez-la à un nombre (== 2, >= 1…), ou demandez sa loi."
        )
    return question


def conditionner(experience: Experience, question: Question, sachant: Evenement | None) -> str:
    """« exactement 2 as sachant qu'on a au moins 1 as »."""
    texte = question.dire(experience).texte
    if sachant is None:
        return texte
    if sachant.est_symbolique():
        return f"{texte} sachant {sachant.dire(experience).texte}"
    return f"{texte} sachant {que(sachant.dire(experience).proposition)}"
