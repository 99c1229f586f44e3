"""Ce que l'auteur d'un exercice a déclaré, et ce qu'en donne son corrigé.

Ici, tout défaut est celui de l'auteur : il reçoit une `ValueError`, et l'élève aucun reproche.

L'issue d'un appel est ce que l'on compare. C'est son résultat ; ou bien, si le corrigé ne renvoie
jamais rien, ses effets : les arguments tels qu'il les laisse, et le texte qu'il affiche.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from traceback import walk_tb
from typing import Any

from cartes.execution.appel import ARRETS_PAR_PYTHON, Echec, Executeur
from cartes.execution.memoire import hasard_fixe
from cartes.execution.valeurs import citer, est_vide, taille
from cartes.verification.egalite import SIMPLES, pareil, tel_qu_on_le_voit
from cartes.verification.fonctions.cas import Cas, a_taper, copier_le_cas, en_tapant
from cartes.verification.hasard import le_hasard_a_servi

PAS_DU_CORRIGE = 500_000  # au-delà, une réponse juste mais moins habile serait arrêtée
PAS_DU_HASARD = 300_000  # ce que l'on consacre à rejouer un code
SERIES = 20  # le nombre de fois que l'on rejoue un corrigé
ELEMENTS_LUS = 100_000  # dans un itérateur, qui peut être sans fin
SI_C_EST_VOULU = "Si cette erreur est voulue, ce cas va dans `refus`."
Observation = tuple[Any, Cas, str]  # un résultat, les arguments après l'appel, le texte affiché


def texte_affiche(executeur: Executeur) -> str:
    return tel_qu_on_le_voit(executeur.sortie.getvalue()) if executeur.sortie.lignes else ""


def erreur_levee(echec: Echec, executeur: Executeur) -> BaseException | None:
    """Celle du code appelé. Un arrêt par la garde n'en est pas une."""
    erreur = echec.__context__
    return None if executeur.arret or type(erreur) in ARRETS_PAR_PYTHON else erreur


@dataclass
class CasEtCorrige:
    """`exercice` décrit ses champs."""

    fiche: str
    cas: Iterable[Cas] | Callable[[], Iterable[Cas]]
    indices: Sequence[str] = ()
    erreurs: Mapping[str, Any] = field(default_factory=dict)
    visibles: Sequence[Cas] | Mapping[str, Cas] = ()
    accepte: Callable[..., object] | None = None
    intact: bool = False
    interdits: Sequence[Callable[..., Any]] = ()
    decrire: Callable[..., str] | None = None
    requiert: Sequence[str] = ()
    refus: Sequence[Any] = ()

    def _adopter(self, corrige: Callable[..., Any]) -> None:
        self.corrige = corrige
        self.nom = corrige.__name__
        self.au_hasard = False  # vrai si le corrigé ne donne pas toujours le même résultat
        self._questions: dict[int, list[str]] = {}  # celles que le corrigé pose, par id de cas
        self._descriptions: dict[int, str] = {}  # par id de cas, comme `_attendus`

    def lire(self, resultat: Any) -> Any:
        """Le résultat, sous la forme où on le compare."""
        if isinstance(resultat, Iterator):
            return list(islice(resultat, ELEMENTS_LUS))
        return resultat

    # Les cas.

    @cached_property
    def _tous(self) -> list[Cas]:
        """Du plus petit au plus grand. Un cas vide, peu parlant, vient en dernier."""
        donnes = self.cas() if callable(self.cas) else self.cas
        if not isinstance(donnes, Iterable):
            donnes = [donnes]
        tous = [*donnes, *self._exemples.values()]
        if not tous or not all(isinstance(cas, tuple) for cas in tous):
            raise self._refus(
                "`cas` est une liste de tuples d'arguments. Pour un seul argument, "
                "pensez à la virgule : cas=[([1, 2],), ([3],)]."
            )
        return sorted(tous, key=self._ampleur)

    def _ampleur(self, cas: Cas) -> tuple[bool, int]:
        return any(map(est_vide, cas)), taille(tuple(cas)) + len(a_taper(cas) or ())

    @cached_property
    def _exemples(self) -> dict[str, Cas]:
        if isinstance(self.visibles, Mapping):
            return dict(self.visibles)
        return {self._appel(c) if isinstance(c, tuple) else "": c for c in self.visibles}

    def _appel(self, cas: Cas) -> str:
        return f"{self.nom}({', '.join(citer(argument).strip('`') for argument in cas)})"

    def _decrire(self, cas: Cas) -> str:
        if self.decrire:
            return f"avec {self.decrire(*cas)}{en_tapant(cas)}"
        return f"avec `{self._appel(cas)}`{en_tapant(cas)}"

    # Les issues.

    def _lancer(
        self, executeur: Executeur, description: str, reponse: Any, cas: Cas, arguments: Cas
    ) -> Any:
        executeur.saisies = a_taper(cas)
        executeur.questions = []
        return executeur.appeler(description, reponse, *arguments)

    def _observer(
        self, fonction: Callable[..., Any], cas: Cas, executeur: Executeur
    ) -> Observation:
        """Appelle une fonction de l'auteur."""
        arguments = copier_le_cas(cas)
        try:
            resultat = self.lire(self._lancer(executeur, "", fonction, cas, arguments))
        except Echec as echec:  # décrire chaque cas d'avance serait long
            raise Echec(f"avec `{self._appel(cas)}`{echec.message}") from None
        if fonction is self.corrige and a_taper(cas) is not None:
            self._questions[id(cas)] = executeur.questions
        return resultat, arguments, texte_affiche(executeur)

    def _issue(self, resultat: Any, arguments: Cas, texte: str) -> Any:
        if not self.sans_retour or resultat is ...:
            return resultat
        return arguments, texte if self._affiche else ""

    def _est_juste(self, cas: Cas, obtenu: Any, attendu: Any) -> bool:
        if self.accepte is None or isinstance(obtenu, Echec):
            return pareil(obtenu, attendu)
        if type(obtenu) in SIMPLES and pareil(obtenu, attendu):  # il accepte déjà le corrigé
            return True
        try:
            return bool(self.accepte(obtenu, *copier_le_cas(cas)))
        except Exception:  # il a su lire le corrigé : c'est donc que ce résultat est illisible
            return False

    @cached_property
    def _attendus(self) -> dict[int, Any]:
        """L'issue du corrigé, par id de cas : une liste ne peut pas servir de clé."""
        tous = self._tous
        premiere, *autres = self._series_du_corrige()
        resultats, arguments, textes = zip(*premiere)
        self.sans_retour = all(resultat is None for resultat in resultats)
        self._affiche = any(textes)
        if self.sans_retour and not self._affiche and all(map(pareil, arguments, tous)):
            raise self._refus("le corrigé ne renvoie rien, n'affiche rien et ne modifie rien.")
        attendus = {id(cas): self._issue(*vue) for cas, vue in zip(tous, premiere)}
        self._relire(attendus)
        for serie in autres:
            for cas, vue in zip(tous, serie):
                self._comparer_a_lui_meme(cas, self._issue(*vue), attendus[id(cas)])
        return attendus

    def _series_du_corrige(self) -> list[list[Observation]]:
        """Ce qu'il donne sur chaque cas ; plusieurs fois, s'il peut dépendre du hasard."""
        try:
            with hasard_fixe(0), Executeur(limite=PAS_DU_CORRIGE) as executeur:
                series = [[self._observer(self.corrige, cas, executeur) for cas in self._tous]]
                # Un autre générateur, comme celui de numpy, ne se voit qu'à ses résultats.
                a_rejouer = le_hasard_a_servi() or not callable(self.cas)
                while a_rejouer and len(series) < SERIES and executeur.total < PAS_DU_HASARD:
                    series.append(
                        [self._observer(self.corrige, cas, executeur) for cas in self._tous]
                    )
        except Echec as echec:
            raise self._refus(
                f"le corrigé lui-même échoue. {echec.message} {SI_C_EST_VOULU}"
            ) from None
        return series

    @cached_property
    def _erreurs_voulues(self) -> list[tuple[Cas, BaseException]]:
        """Chaque cas de `refus`, avec l'erreur qu'y provoque le corrigé."""
        if not isinstance(self.refus, Iterable) or not all(
            isinstance(c, tuple) for c in self.refus
        ):
            raise self._refus("`refus` est une liste de cas, écrits comme ceux de `cas`.")
        voulues = []
        for cas in self.refus:
            with hasard_fixe(0), Executeur(limite=PAS_DU_CORRIGE) as executeur:
                try:
                    self._lancer(executeur, "", self.corrige, cas, copier_le_cas(cas))
                    erreur = None
                except Echec as echec:
                    erreur = erreur_levee(echec, executeur)
            if erreur is None or self._vient_du_cas(erreur, cas):
                raise self._refus(
                    f"`{self._appel(cas)}` est dans `refus`, mais le corrigé ne le refuse pas. "
                    "Vérifiez l'écriture de ce cas, et qu'il atteint un `assert` ou un `raise`."
                )
            voulues.append((cas, erreur))
        return voulues

    def _vient_du_cas(self, erreur: BaseException, cas: Cas) -> bool:
        """Vrai si l'appel a échoué avant d'entrer dans le corrigé."""
        return len(list(walk_tb(erreur.__traceback__))) == 1

    def _issues_de(self, erreur: Any) -> Iterator[Any]:
        """Ce que donne une erreur connue, cas après cas.

        On n'en lit souvent que le début : on les calcule donc par lots, de plus en plus grands.
        """
        if not callable(erreur):  # c'est directement l'issue
            yield from [erreur] * len(self._tous)
            return
        faits = 0
        while faits < len(self._tous):
            lot = []
            with Executeur(limite=PAS_DU_CORRIGE) as executeur:
                try:
                    for cas in self._tous[faits : 2 * faits + 1]:
                        lot.append(self._issue(*self._observer(erreur, cas, executeur)))
                except Echec as echec:  # une garde qui a arrêté un appel ne ressert pas
                    lot.append(echec)
            faits += len(lot)
            yield from lot

    # Les fautes de l'auteur.

    def _refus(self, raison: str) -> ValueError:
        return ValueError(
            f"L'exercice « {self.nom} » est mal déclaré, et son auteur doit le reprendre : {raison}"
        )

    def _relire(self, attendus: dict[int, Any]) -> None:
        """Essaie sur le corrigé tout ce que l'auteur a écrit autour."""
        if not isinstance(self.erreurs, Mapping):
            raise self._refus("`erreurs` associe un conseil à la fonction qui le mérite.")
        if not all(map(callable, self.interdits)):
            raise self._refus(
                "`interdits` contient des fonctions, sans guillemets : [max, sorted]."
            )
        for cas in self._tous:
            try:
                self._descriptions[id(cas)] = self._decrire(cas)
                refuse = self.accepte and not self.accepte(attendus[id(cas)], *copier_le_cas(cas))
            except Exception as erreur:
                raise self._refus(
                    f"`accepte` ou `decrire` échoue sur `{self._appel(cas)}` ({erreur!r})."
                ) from None
            if refuse:
                raise self._refus(f"`accepte` refuse le corrigé, sur `{self._appel(cas)}`.")
        if not callable(self.cas):
            for conseil, fonction in self.erreurs.items():
                issues = list(self._issues_de(fonction))
                if all(isinstance(issue, Echec) for issue in issues):
                    raise self._refus(f"l'erreur « {conseil} » plante. {issues[0].message}")

    def _comparer_a_lui_meme(self, cas: Cas, issue: Any, premiere: Any) -> None:
        if pareil(issue, premiere):
            return
        self.au_hasard = True
        if self.accepte is None:
            raise self._refus(
                f"`{self._appel(cas)}` ne donne pas toujours le même résultat. S'il dépend du "
                "hasard, dites quels résultats sont justes avec `accepte`."
            )
        if not self._est_juste(cas, issue, premiere):
            raise self._refus(f"`accepte` refuse parfois le corrigé, sur `{self._appel(cas)}`.")
