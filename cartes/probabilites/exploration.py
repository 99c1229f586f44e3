"""Lire un arbre que l'on donne par une fonction : de ce qui est déjà sorti, à l'étape suivante.

On l'explore tout de suite, et en profondeur : un chemin sans fin est ainsi vite découvert. Ensuite,
la fonction ne sert plus.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from math import lcm
from typing import Any

from cartes.affichage.francais import ecrire_valeur, entre_guillemets, milliers
from cartes.carnet.erreurs import expliquer
from cartes.probabilites.etapes import ETAPES_MAXI, lire_une_loi, loterie_de
from cartes.probabilites.experience import Loterie
from cartes.probabilites.urne import Issue, Urne
from cartes.probabilites.vocabulaire.mots import traits

CHEMINS_MAXI = 20_000
BITS_MAXI = 20_000  # du dénominateur commun à tous les chemins
# L'effort se compte en issues : celles que reçoit la fonction, et l'équivalent de ce qu'elle rend.
EFFORT_MAXI = 12_000_000
EFFORT_PAR_APPEL = 100
EFFORT_PAR_BRANCHE = 10
EFFORT_PAR_BRANCHE_NOUVELLE = 100
ISSUES_CITEES = 6


def trop_grand(raison: str) -> ValueError:
    return ValueError(
        f"Cet arbre est trop grand : {raison}. Votre fonction doit s'arrêter plus tôt, en "
        "renvoyant None : par exemple, dès qu'elle reçoit 10 issues."
    )


def exiger_court(denominateur: int) -> int:
    if denominateur.bit_length() > BITS_MAXI:
        raise trop_grand("ses fractions prendraient trop de place")
    return denominateur


def nommer_le_chemin(tirees: Issue) -> str:
    """« Après « pile, pile » »."""
    if not tirees:
        return "Au départ"
    noms = [ecrire_valeur(issue) for issue in tirees[:ISSUES_CITEES]]
    if len(tirees) > ISSUES_CITEES:
        noms.append(f"… ({len(tirees)} issues)")
    return f"Après « {', '.join(noms)} »"


def cle_de_la_loi(loi: Any) -> Hashable:
    """La même pour deux lois écrites de même. None si l'on ne peut pas le savoir sans les lire."""
    if isinstance(loi, Mapping):
        with suppress(TypeError):
            contenu = (getattr(loi, "objet", None), tuple(loi), tuple(loi.values()))
            hash(contenu)
            return contenu
    return None


class Exploration:
    def __init__(self, fonction: Callable[[Issue], Any]) -> None:
        self.fonction = fonction
        self.numeros: dict[Any, int] = {}
        self.lois: dict[Hashable, tuple[Urne, Loterie]] = {}  # chacune n'est lue qu'une fois
        self.loteries: dict[tuple[int, ...], Loterie] = {}
        self.annonces: defaultdict[int, set[Any]] = defaultdict(set)  # les issues de chaque étape
        self.denominateurs: set[int] = set()  # ceux des chemins
        self.denominateur = 1
        self.effort = 0
        self._explorer()

    def _explorer(self) -> None:
        """La pile garde chaque branche à suivre, avec le chemin qui y mène et son dénominateur."""
        pile = self._ouvrir((), Issue(), 1)
        if not pile:
            raise ValueError(
                "Au départ, votre fonction renvoie None : elle reçoit alors un tuple vide, et doit "
                "renvoyer la première étape, avec return."
            )
        chemins = len(pile)
        while pile:
            if chemins > CHEMINS_MAXI:
                raise trop_grand(f"il a plus de {milliers(CHEMINS_MAXI)} chemins")
            debut, tirees, denominateur, issue = pile.pop()
            suite = (*debut, self.numeros[issue])
            branches = self._ouvrir(suite, Issue((*tirees, issue)), denominateur)
            if branches:
                chemins += len(branches) - 1
                pile += branches

    def _ouvrir(self, debut: tuple[int, ...], tirees: Issue, denominateur: int) -> list[Any]:
        """Les branches qui partent de ce nœud, de la dernière à la première."""
        self._payer(EFFORT_PAR_APPEL + len(debut))
        loi = self._demander(tirees)
        if loi is None:
            self._terminer(denominateur)
            return []
        if len(debut) == ETAPES_MAXI:
            raise trop_grand(f"un chemin a plus de {milliers(ETAPES_MAXI)} étapes")
        urne, loterie = self._lire(loi, tirees)
        self._payer(EFFORT_PAR_BRANCHE * len(urne))
        self.loteries[debut] = loterie
        self.annonces[len(debut)].update(urne)
        denominateur = exiger_court(denominateur * sum(loterie.values()))
        possibles = [issue for issue in urne if self.numeros[issue] in loterie]
        return [(debut, tirees, denominateur, issue) for issue in reversed(possibles)]

    def _demander(self, tirees: Issue) -> Any:
        try:
            return self.fonction(tirees)
        except Exception as erreur:
            cause = entre_guillemets(expliquer(erreur))
            message = f"{nommer_le_chemin(tirees)}, votre fonction échoue : {cause}."
            if not tirees:
                message += " Elle doit prendre un argument, qui est alors un tuple vide."
            raise ValueError(message) from erreur

    def _lire(self, loi: Any, tirees: Issue) -> tuple[Urne, Loterie]:
        cle = cle_de_la_loi(loi)
        if cle in self.lois:
            return self.lois[cle]
        urne = lire_une_loi(loi, nommer_le_chemin(tirees), ", ou None pour s'arrêter")
        self._payer(EFFORT_PAR_BRANCHE_NOUVELLE * len(urne))
        for issue in urne:
            if any(isinstance(trait, tuple) for trait in traits(issue)):
                raise ValueError(
                    f"{nommer_le_chemin(tirees)}, votre fonction renvoie des tuples imbriqués. "
                    "Elle doit renvoyer l'étape suivante seule, sans le chemin qui y mène."
                )
            self.numeros.setdefault(issue, len(self.numeros))
        lue = urne, loterie_de(urne, self.numeros)
        return self.lois.setdefault(cle or cle_de_la_loi(urne), lue)

    def _terminer(self, denominateur: int) -> None:
        if denominateur not in self.denominateurs:
            self.denominateurs.add(denominateur)
            self.denominateur = exiger_court(lcm(self.denominateur, denominateur))

    def _payer(self, effort: int) -> None:
        self.effort += effort
        if self.effort > EFFORT_MAXI:
            raise trop_grand("ses chemins sont trop longs pour être si nombreux")
