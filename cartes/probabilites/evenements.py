"""Les événements. On les écrit une fois, puis on les pose à n'importe quelle expérience."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, NoReturn

from cartes.affichage.francais import accorder, exiger_entier, que
from cartes.probabilites.experience import Experience
from cartes.probabilites.logique import Appel, Formule, Mesure, Test, relier
from cartes.probabilites.vocabulaire.cartes import AvantLeTirage
from cartes.probabilites.vocabulaire.citations import texte_etranger
from cartes.probabilites.vocabulaire.sortes import Mot, Sorte, trier

PARENTHESES = (
    "Les signes &, | et ~ ne relient que des événements. Mettez chaque comparaison entre "
    'parenthèses : (nombre_de("as") == 1) & (nombre_de("roi") >= 2), ou ~(nombre_de("as") == 0).'
)


class Phrase(NamedTuple):
    """« aucun as », et la même chose après « sachant que » : « on n'a aucun as »."""

    texte: str
    proposition: str


@dataclass
class Lecture:
    """Une expérience, et les mesures qu'il faut y relever pour répondre à quelques questions."""

    experience: Experience
    mesures: list[Mesure] = field(default_factory=list)
    sortes: list[Sorte] = field(default_factory=list)
    # Pour un texte qu'une fonction cite sans pouvoir le rencontrer : ce qu'elle a répondu.
    citations: dict[str, set[Any]] = field(default_factory=dict)

    def texte_suspect(self) -> str:
        """Celui d'une fonction qui a toujours répondu False, ou toujours True."""
        constantes = ({False}, {True})
        return next((t for t, reponses in self.citations.items() if reponses in constantes), "")

    def mesurer(self, mesure: Mesure) -> int:
        """Le numéro de cette mesure."""
        if mesure not in self.mesures:
            self.mesures.append(mesure)
        return self.mesures.index(mesure)

    def peser(self, mot: Mot) -> tuple[int, ...]:
        """1 pour chaque objet que ce mot désigne."""
        self.sortes.append(self.experience.mots.lire(mot))
        return trier(self.sortes[-1], self.experience.objets)


SANS_EXPERIENCE = Experience((), AvantLeTirage(), 2, False, False)


class Question:
    """Un événement, une variable, ou une fonction du tirage, qui peut servir des deux."""

    def traduire(self, lecture: Lecture) -> Formule:
        raise NotImplementedError

    def dire(self, experience: Experience, nie: bool = False) -> Phrase:
        raise NotImplementedError

    def __repr__(self) -> str:
        return self.dire(SANS_EXPERIENCE).texte

    def __bool__(self) -> NoReturn:
        raise TypeError(
            "Un événement n'est ni vrai ni faux avant le tirage. "
            "Écrivez (a) & (b) pour « a and b », "
            "(a) | (b) pour « a or b », ~(a) pour « not a », et (x >= 1) & (x <= 3) pour "
            "« 1 <= x <= 3 », sans oublier les parenthèses."
        )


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
        return self.evenement if isinstance(self, Contraire) else Contraire(self)

    def __mul__(self, autre: object) -> NoReturn:
        raise TypeError(
            "On ne calcule pas avec un événement. Pour un gain qui en dépend, écrivez une fonction "
            'du tirage : lambda boules: 10 if boules.count("rouge") == 2 else -3.'
        )

    __rmul__ = __add__ = __radd__ = __sub__ = __rsub__ = __mul__


def nier(phrase: Phrase) -> Phrase:
    return Phrase(f"non ({phrase.texte})", f"l'événement « {phrase.texte} » ne se réalise pas")


@dataclass(frozen=True, eq=False, repr=False)
class Liaison(Evenement):
    mot: str
    termes: tuple[Evenement, ...]

    @classmethod
    def de(cls, mot: str, *cotes: Any) -> "Liaison":
        if not all(isinstance(cote, (Evenement, str)) or callable(cote) for cote in cotes):
            raise TypeError(PARENTHESES)
        termes: list[Evenement] = []
        for cote in map(en_evenement, cotes):
            termes += cote.termes if isinstance(cote, Liaison) and cote.mot == mot else [cote]
        return cls(mot, tuple(termes))

    def traduire(self, lecture: Lecture) -> Formule:
        return relier(self.mot, [terme.traduire(lecture) for terme in self.termes])

    def dire(self, experience: Experience, nie: bool = False) -> Phrase:
        signe = {"et": "∩", "ou": "∪"}[self.mot] if self.est_symbolique() else self.mot
        phrases = [terme.dire(experience) for terme in self.termes]
        textes = [
            f"({p.texte})" if isinstance(t, Liaison) else p.texte
            for t, p in zip(self.termes, phrases)
        ]
        texte, (debut, *suite) = f" {signe} ".join(textes), [p.proposition for p in phrases]
        phrase = Phrase(texte, f" {self.mot} ".join([debut, *map(que, suite)]))
        if any(isinstance(terme, Liaison) for terme in self.termes):
            phrase = Phrase(texte, f"l'événement « {texte} » se réalise")
        return nier(phrase) if nie else phrase

    def noms(self) -> dict[str, Question]:
        return {nom: sens for terme in self.termes for nom, sens in terme.noms().items()}

    def est_symbolique(self) -> bool:
        return all(terme.est_symbolique() for terme in self.termes)


@dataclass(frozen=True, eq=False, repr=False)
class Contraire(Evenement):
    evenement: Evenement

    def traduire(self, lecture: Lecture) -> Formule:
        return relier("non", [self.evenement.traduire(lecture)])

    def dire(self, experience: Experience, nie: bool = False) -> Phrase:
        return self.evenement.dire(experience, not nie)

    def noms(self) -> dict[str, Question]:
        return self.evenement.noms()

    def est_symbolique(self) -> bool:
        return self.evenement.est_symbolique()


@dataclass(frozen=True, eq=False, repr=False)
class Nomme(Evenement):
    nom: str
    evenement: Evenement

    def traduire(self, lecture: Lecture) -> Formule:
        return self.evenement.traduire(lecture)

    def dire(self, experience: Experience, nie: bool = False) -> Phrase:
        nom = barrer(self.nom) if nie else self.nom
        return Phrase(nom, f"{nom} se réalise")

    def noms(self) -> dict[str, Question]:
        return self.evenement.noms() | {self.nom: self.evenement}

    def est_symbolique(self) -> bool:
        return True


def barrer(nom: str) -> str:
    """Le nom de l'événement contraire."""
    return f"{nom[0]}\u0304{nom[1:]}" if nom[0].isupper() and len(nom) <= 2 else f"non {nom}"


@dataclass(frozen=True, eq=False, repr=False)
class Position(Evenement):
    """Sans position, le mot ne doit pouvoir sortir qu'à une seule."""

    position: int | None
    mot: Mot

    def traduire(self, lecture: Lecture) -> Formule:
        experience, poids = lecture.experience, lecture.peser(self.mot)
        places = experience.etapes_de(poids) or [0]
        if self.position is None and len(places) > 1:
            raise TypeError(
                f"« {self.mot} » peut sortir à plusieurs tirages. Précisez : "
                f"en_position({places[0] + 1}, {self.mot!r}), ou nombre_de({self.mot!r}) >= 1."
            )
        place = places[0] if self.position is None else self.position - 1
        if lecture.sortes[-1].niee and place not in places and place < experience.nombre:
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
        return Test(lecture.mesurer(Mesure(poids, place)), 1, 1)

    def dire(self, experience: Experience, nie: bool = False) -> Phrase:
        sorte = experience.mots.lire(self.mot)
        sujet = experience.mots.sujet(
            self.position or 1, experience.nombre if self.position else 1, sorte
        )
        proposition = f"{sujet} {sorte.verbe(nie)}"
        if self.position is None:
            return Phrase(barrer(sorte.court) if nie else sorte.court, proposition)
        return Phrase(proposition, proposition)

    def est_symbolique(self) -> bool:
        return self.position is None


@dataclass(frozen=True, eq=False, repr=False)
class Fonction(Evenement):
    fonction: Callable[[Any], Any]
    vrai_ou_faux: bool
    texte: str = ""  # pour en parler, si son nom n'y suffit pas

    def traduire(self, lecture: Lecture) -> Formule:
        reponses: set[Any] = set()
        if texte := texte_etranger(self.fonction, lecture.experience.objets):
            lecture.citations[texte] = reponses

        def appeler(tires: Sequence[int]) -> Any:
            main = lecture.experience.main(tires)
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
        if self.vrai_ou_faux and valeur not in (True, False):
            raise TypeError(
                f"Pour servir d'événement, votre fonction doit renvoyer True ou False, et non "
                f"{valeur!r} : ajoutez une comparaison, ou demandez sa loi."
            )
        return bool(valeur) if self.vrai_ou_faux else valeur

    def dire(self, experience: Experience, nie: bool = False) -> Phrase:
        nom = self.texte or getattr(self.fonction, "__name__", "<lambda>")
        nom = nom.replace("<lambda>", "fonction du tirage")
        phrase = Phrase(nom, f"l'événement « {nom} » se réalise")
        return nier(phrase) if nie else phrase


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
