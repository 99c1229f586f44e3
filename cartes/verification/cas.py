"""Juger une fonction en la comparant à son corrigé, cas après cas."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import islice
from typing import Any, TypeVar

from cartes.affichage.html import Html
from cartes.affichage.page import releve
from cartes.execution.appel import INACHEVE, Echec, Essai
from cartes.execution.memoire import hasard_fixe
from cartes.execution.valeurs import citer, citer_en_bref, est_vide, taille
from cartes.paquet import Paquet
from cartes.verification.catalogue import Controle, Epreuve, Exercice, declarer
from cartes.verification.diagnostic.defauts import Passage, defaut_general
from cartes.verification.ecarts import opposer
from cartes.verification.egalite import SIMPLES, pareil, tel_qu_on_le_voit
from cartes.verification.hasard import le_hasard_a_servi, suivre_les_chemins

Cas = tuple[Any, ...]  # les arguments d'un appel
F = TypeVar("F", bound=Callable[..., Any])
PAS_DU_CORRIGE = 500_000  # au-delà, une réponse juste mais moins habile serait arrêtée
SERIES = 20  # le nombre de fois que l'on rejoue un corrigé
PAS_DU_HASARD = 300_000  # ce que l'on consacre à rejouer un code


@dataclass
class Comparaison(Controle):
    """S'emploie en décorateur, sur le corrigé. `exercice` décrit ses champs."""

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

    def __call__(self, corrige: F) -> F:
        self.corrige, self.nom = corrige, corrige.__name__
        self.au_hasard = False  # vrai si le corrigé ne donne pas toujours le même résultat
        self._descriptions: dict[int, str] = {}
        if not callable(self.cas):  # sinon, ils sont nombreux : on attend d'en avoir besoin
            self.epreuves()
        interdits = [getattr(corrige, "__wrapped__", corrige), *self.interdits]
        exercice = Exercice(self.nom, self.fiche, self, self.indices, corrige, interdits=interdits)
        exercice.requiert = self.requiert
        declarer(exercice)
        return corrige

    # Ce qu'un exercice particulier peut changer.

    def a_essayer(self, cas: Cas, essai: Essai) -> bool:
        """Faux pour épargner ce cas à la réponse."""
        return True

    def preparer(self, cas: Cas, essai: Essai) -> Cas:
        """Chaque appel reçoit sa propre copie des arguments."""
        return copier(cas)

    def lire(self, resultat: Any) -> Any:
        """Le résultat, sous la forme où on le compare."""
        return list(islice(resultat, 100_000)) if isinstance(resultat, Iterator) else resultat

    def commenter(self, cas: Cas, obtenu: Any, attendu: Any) -> str:
        """Ce qui ne va pas dans un résultat."""
        if self.sans_retour:
            (apres, texte), (prevu, texte_prevu) = obtenu, attendu
            for valeur, voulue, nom in zip(apres, prevu, self.corrige.__code__.co_varnames):
                if not pareil(valeur, voulue):
                    return opposer(valeur, voulue, f"`{nom}` vaut ensuite")
            if not texte:
                return "votre fonction n'affiche rien : ici, il faut un `print`"
            return opposer(texte, texte_prevu, "votre fonction affiche")
        if self.au_hasard:
            return f"votre fonction renvoie {citer(obtenu)}, ce que l'énoncé ne permet pas"
        return opposer(obtenu, attendu, "votre fonction renvoie")

    # Ce que donne le corrigé. Ici, tout défaut est celui de l'auteur.

    def _refus(self, raison: str) -> ValueError:
        return ValueError(
            f"L'exercice « {self.nom} » est mal déclaré, et son auteur doit le reprendre : {raison}"
        )

    def _appel(self, cas: Cas) -> str:
        return f"{self.nom}({', '.join(citer(argument).strip('`') for argument in cas)})"

    def _modele(self, fonction: Callable[..., Any], cas: Cas, essai: Essai) -> tuple[Any, Any]:
        """Ce que renvoie une fonction de l'auteur, puis ses effets."""
        arguments = copier(cas)
        try:
            resultat = self.lire(essai.appeler("", fonction, *arguments))
        except Echec as echec:  # décrire chaque cas d'avance serait long
            raise Echec(f"avec `{self._appel(cas)}`{echec.message}") from None
        return resultat, self._effets(arguments, essai)

    def _effets(self, arguments: Cas, essai: Essai) -> tuple[Cas, str]:
        return arguments, tel_qu_on_le_voit(essai.sortie.getvalue()) if essai.sortie.lignes else ""

    @cached_property
    def _tous(self) -> list[Cas]:
        """Les cas du plus petit au plus grand. Un cas vide, peu parlant, vient en dernier."""
        cas = self.cas() if callable(self.cas) else self.cas
        tous = [*(cas if isinstance(cas, Iterable) else [cas]), *self._exemples.values()]
        if not tous or not all(isinstance(un_cas, tuple) for un_cas in tous):
            raise self._refus(
                "`cas` est une liste de tuples d'arguments. Pour un seul argument, "
                "pensez à la virgule : cas=[([1, 2],), ([3],)]."
            )
        return sorted(tous, key=lambda un_cas: (any(map(est_vide, un_cas)), taille(un_cas)))

    @cached_property
    def _exemples(self) -> dict[str, Cas]:
        if isinstance(self.visibles, Mapping):
            return dict(self.visibles)
        return {self._appel(c) if isinstance(c, tuple) else "": c for c in self.visibles}

    @cached_property
    def _attendus(self) -> dict[int, Any]:
        """Pour chaque cas, le résultat du corrigé ou, s'il n'en a jamais, ses effets."""
        tous = self._tous
        modeles, *autres = self._series_du_corrige()
        self.sans_retour = all(resultat is None for resultat, _ in modeles)
        self._affiche = any(texte for _, (_, texte) in modeles)
        if self.sans_retour and all(pareil(m[1], (c, "")) for c, m in zip(tous, modeles)):
            raise self._refus("le corrigé ne renvoie rien, n'affiche rien et ne modifie rien.")
        attendus = {id(cas): self._issue(*modele) for cas, modele in zip(tous, modeles)}
        self._relire(attendus)
        for serie in autres:
            for cas, modele in zip(tous, serie):
                self._comparer_a_lui_meme(cas, self._issue(*modele), attendus[id(cas)])
        return attendus

    def _series_du_corrige(self) -> list[list[tuple[Any, Any]]]:
        """Ce qu'il donne sur chaque cas ; plusieurs fois, s'il peut dépendre du hasard."""
        try:
            with hasard_fixe(0), Essai(limite=PAS_DU_CORRIGE) as essai:
                series = [[self._modele(self.corrige, cas, essai) for cas in self._tous]]
                # Un autre générateur, comme celui de numpy, ne se voit qu'à ses résultats.
                a_rejouer = le_hasard_a_servi() or not callable(self.cas)
                while a_rejouer and len(series) < SERIES and essai.total < PAS_DU_HASARD:
                    series.append([self._modele(self.corrige, cas, essai) for cas in self._tous])
        except Echec as echec:
            raise self._refus(f"le corrigé lui-même échoue. {echec.message}") from None
        return series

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

    def _issue(self, resultat: Any, effets: tuple[Cas, str]) -> Any:
        if not self.sans_retour or resultat is ...:
            return resultat
        return effets[0], effets[1] if self._affiche else ""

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
                refuse = self.accepte and not self.accepte(attendus[id(cas)], *copier(cas))
            except Exception as erreur:
                raise self._refus(
                    f"`accepte` ou `decrire` échoue sur `{self._appel(cas)}` ({erreur!r})."
                ) from None
            if refuse:
                raise self._refus(f"`accepte` refuse le corrigé, sur `{self._appel(cas)}`.")
        if not callable(self.cas):
            for conseil in self.erreurs:
                issues = list(zip(self._tous, self._issues_de(conseil)))
                if all(isinstance(issue, Echec) for _, issue in issues):
                    raise self._refus(f"l'erreur « {conseil} » plante. {issues[0][1].message}")

    def _issues_de(self, conseil: str) -> Iterator[Any]:
        """Ce que donne une erreur connue, cas après cas. On n'en lit souvent que le début."""
        erreur, rang = self.erreurs[conseil], 0
        while rang < len(self._tous):
            lot = []
            with Essai(limite=PAS_DU_CORRIGE) as essai:
                for cas in self._tous[rang : 2 * rang + 1]:
                    try:
                        modele = callable(erreur) and self._modele(erreur, cas, essai)
                        lot.append(self._issue(*modele) if modele else erreur)
                    except Echec as echec:
                        lot.append(echec)
                        break  # une garde qui a arrêté un appel ne ressert pas
            rang += len(lot)
            yield from lot

    # Ce que donne la réponse de l'élève.

    def epreuves(self) -> Sequence[Epreuve]:
        return self._un_par_cas

    @cached_property
    def _un_par_cas(self) -> Sequence[Epreuve]:
        return [partial(self.eprouver, cas, self._attendus[id(cas)]) for cas in self._tous]

    def _decrire(self, cas: Cas) -> str:
        return f"avec {self.decrire(*cas)}" if self.decrire else f"avec `{self._appel(cas)}`"

    def _appeler(self, cas: Cas, fonction: Any, essai: Essai) -> tuple[Any, Cas]:
        """L'issue de l'appel, et ses arguments tels qu'il les a laissés."""
        arguments = self.preparer(cas, essai)
        dessinables = [a for a in cas if hasattr(type(a), "_repr_html_")]
        essai.sujet = dessinables[0] if dessinables else None
        description = "" if essai.presse else self._descriptions.get(id(cas)) or self._decrire(cas)
        resultat = essai.appeler(description, fonction, *arguments)
        if resultat is not None and resultat is not ...:
            resultat = self.lire(resultat)
        if not self.sans_retour:
            return resultat, arguments
        return self._issue(resultat, self._effets(arguments, essai)), arguments

    def _est_juste(self, cas: Cas, obtenu: Any, attendu: Any) -> bool:
        if self.accepte is None or isinstance(obtenu, Echec):
            return pareil(obtenu, attendu)
        if type(obtenu) in SIMPLES and pareil(obtenu, attendu):  # il accepte déjà le corrigé
            return True
        try:
            return bool(self.accepte(obtenu, *copier(cas)))
        except Exception:  # il a su lire le corrigé : c'est donc que ce résultat est illisible
            return False

    def eprouver(self, cas: Cas, attendu: Any, fonction: Any, essai: Essai) -> None:
        """Une épreuve : un cas, avec tous les choix que peut y faire le hasard."""
        if not self.a_essayer(cas, essai):
            return
        self._essayer(cas, attendu, fonction, essai)
        if not le_hasard_a_servi():
            return
        try:
            suivre_les_chemins(
                partial(self._essayer, cas, attendu, fonction, essai),
                continuer=lambda: essai.total < PAS_DU_HASARD,
            )
        except Echec as echec:
            raise echec.preciser(
                "Cela dépend du hasard : tous ses choix doivent convenir."
            ) from None

    def _essayer(self, cas: Cas, attendu: Any, fonction: Any, essai: Essai) -> None:
        obtenu, arguments = self._appeler(cas, fonction, essai)
        if not self._est_juste(cas, obtenu, attendu):
            if obtenu is None or essai.presse:
                raise essai.sans_resultat(fonction)
            if obtenu is ...:
                raise Echec(f"{essai.cas}, votre fonction renvoie `...`.", INACHEVE)
            raise Echec(f"{essai.cas}, {self.commenter(cas, obtenu, attendu)}.")
        for avant, apres in zip(cas, arguments) if self.intact else ():
            if not est_intact(avant, apres):
                raise Echec(
                    f"{essai.cas}, le résultat est juste, mais l'argument vaut ensuite "
                    f"{citer(apres)}. Lisez-le sans le modifier.",
                    "argument modifié",
                )

    def _tenter(self, cas: Cas, fonction: Any, essai: Essai) -> Any:
        """L'issue de l'appel, ou l'échec qu'il provoque."""
        random.seed(0)
        try:
            return self._appeler(cas, fonction, essai)[0]
        except Echec as echec:
            if essai.arret:
                raise
            return echec

    def reconnaitre(self, reponse: Any, essai: Essai, echec: Echec) -> None:
        with essai:
            passages = []
            for cas in self._tous:
                obtenu = attendu = self._attendus[id(cas)]
                if self.a_essayer(cas, essai):
                    obtenu = self._tenter(cas, reponse, essai)
                passages.append(
                    Passage(cas, obtenu, attendu, self._est_juste(cas, obtenu, attendu))
                )
            encore = self._tenter(self._tous[0], reponse, essai)
            stable = isinstance(encore, Echec) or pareil(encore, passages[0].obtenu)
        for conseil, erreur in self.erreurs.items() if stable else ():
            if se_comporte_comme(passages, self._issues_de(conseil)):
                echec.preciser(conseil, nom_de_l_erreur(conseil, erreur))
                return
        if defaut := defaut_general(reponse, essai.globales, passages, stable):
            echec.preciser(*defaut)

    def exemples(self, reponse: Any, essai: Essai) -> Html:
        lignes = [["Exemple", "attendu", "obtenu", ""]]
        with essai:
            for appel, cas in self._exemples.items():
                obtenu, attendu = self._tenter(cas, reponse, essai), self._attendus[id(cas)]
                signe = "✔" if self._est_juste(cas, obtenu, attendu) else "✘"
                signe = "" if obtenu is ... else signe
                lignes.append([f"`{appel}`", self._montrer(attendu), self._montrer(obtenu), signe])
        return releve(lignes) if self._exemples else Html()

    def _montrer(self, issue: Any) -> str:
        if isinstance(issue, Echec):
            return "une erreur"
        if issue is ...:
            return ""
        if self.sans_retour:
            issue = issue[1] if self._affiche else issue[0][0]
        return citer(issue) if isinstance(issue, str) else f"`{citer_en_bref(issue)}`"

    def variantes(self) -> Sequence[Epreuve]:
        """Quand les cas sont peu nombreux : les mêmes, avec un élément en moins ou en plus."""
        epreuves: list[Epreuve] = []
        for cas in islice(voisins(self._tous), 60) if len(self._tous) < 30 else ():
            with suppress(Echec), Essai(limite=20_000) as essai:
                attendu = self._issue(*self._modele(self.corrige, cas, essai))
                epreuves.append(partial(self.eprouver, cas, attendu))
        return epreuves


def copier(cas: Cas) -> Cas:
    """`deepcopy`, en bien plus rapide pour ce qui est simple."""
    if {*map(type, cas)} <= {*SIMPLES, Paquet}:
        return tuple([Paquet(a.contenu) if type(a) is Paquet else a for a in cas])
    return deepcopy(cas)


def est_intact(avant: Any, apres: Any) -> bool:
    """Un paquet a le droit d'avoir été mélangé."""
    if type(avant) is Paquet:
        return avant.contenu == apres.contenu or Counter(avant) == Counter(apres)
    return avant is apres or pareil(apres, avant)


def voisins(tous: Sequence[Cas]) -> Iterator[Cas]:
    for rang in (0, -1, 1):
        for cas in reversed(tous):
            for k, valeur in enumerate(cas):
                autre = valeur + rang if type(valeur) is int and rang else None
                if type(valeur) in (list, tuple, str) and len(valeur) > 1:
                    place = rang % len(valeur)
                    autre = valeur[:place] + valeur[place + 1 :]
                if autre is not None:
                    yield (*cas[:k], autre, *cas[k + 1 :])


def se_comporte_comme(passages: Sequence[Passage], issues: Iterable[Any]) -> bool:
    """Vrai si la réponse fait cette erreur partout, hors des cas vides. `...` accepte tout."""
    fausse = False
    for passage, issue in zip(passages, issues):
        if not any(map(est_vide, passage.cas)):
            plantent = isinstance(issue, Echec) and isinstance(passage.obtenu, Echec)
            if issue is not ... and not plantent and not pareil(passage.obtenu, issue):
                return False
            fausse = fausse or not passage.juste
    return fausse


def nom_de_l_erreur(conseil: str, erreur: object) -> str:
    """Le nom de sa fonction, et sinon le début de son conseil."""
    nom = getattr(erreur, "__name__", "<lambda>")
    if nom != "<lambda>":
        return nom.replace("_", " ").strip()
    return conseil.split(" : ")[0].rstrip(".")
