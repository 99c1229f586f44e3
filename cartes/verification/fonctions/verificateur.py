"""Appeler la fonction de l'élève sur chaque cas, et comparer son issue à celle du corrigé."""

import inspect
import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property, partial
from itertools import chain, islice
from typing import Any, TypeVar

from cartes.affichage.francais import accorder
from cartes.affichage.html import Html
from cartes.affichage.page import releve
from cartes.execution.appel import INACHEVE, NON_REFUSE, Echec, Executeur
from cartes.execution.valeurs import citer, citer_en_bref
from cartes.verification.catalogue import Epreuve, Exercice, Verificateur, declarer
from cartes.verification.diagnostic.defauts import (
    CasEssaye,
    defaut_general,
    nom_de_l_erreur,
    se_comporte_comme,
)
from cartes.verification.ecarts import opposer
from cartes.verification.egalite import pareil
from cartes.verification.fonctions.cas import Cas, cas_voisins, copier_le_cas, est_intact
from cartes.verification.fonctions.corrige import (
    PAS_DU_HASARD,
    CasEtCorrige,
    erreur_levee,
    texte_affiche,
)
from cartes.verification.hasard import le_hasard_a_servi, suivre_les_chemins

F = TypeVar("F", bound=Callable[..., Any])
ASSEZ_DE_CAS = 30  # pour départager deux retouches sans en inventer d'autres
VOISINS_MAXI = 60
PAS_D_UN_VOISIN = 20_000


class VerificateurDeFonction(CasEtCorrige, Verificateur):
    """S'emploie en décorateur, sur le corrigé."""

    def __call__(self, corrige: F) -> F:
        self._adopter(corrige)
        if not callable(self.cas):  # sinon, ils sont nombreux : on attend d'en avoir besoin
            self.epreuves()
        nature = "classe" if isinstance(corrige, type) else "fonction"
        membres = vars(corrige).values() if isinstance(corrige, type) else [corrige]
        siennes = [getattr(membre, "__wrapped__", membre) for membre in membres]
        interdits: list[Any] = [*filter(inspect.isfunction, siennes), *self.interdits]
        exercice = Exercice(self.nom, self.fiche, self, self.indices, corrige, nature, interdits)
        exercice.requiert = self.requiert
        declarer(exercice)
        return corrige

    # Ce qu'un exercice particulier peut changer, avec `lire`.

    def a_essayer(self, cas: Cas, executeur: Executeur) -> bool:
        """Faux pour épargner ce cas à la réponse."""
        return True

    def preparer(self, cas: Cas, executeur: Executeur) -> Cas:
        """Chaque appel reçoit sa propre copie des arguments."""
        return copier_le_cas(cas)

    def commenter(self, cas: Cas, obtenu: Any, attendu: Any) -> str:
        """Ce qui ne va pas dans une issue."""
        if self.sans_retour:
            arguments, texte = obtenu
            arguments_voulus, texte_voulu = attendu
            noms = self.corrige.__code__.co_varnames
            for nom, valeur, voulue in zip(noms, arguments, arguments_voulus):
                if not pareil(valeur, voulue):
                    return opposer(valeur, voulue, f"`{nom}` vaut ensuite")
            if not texte:
                return "votre fonction n'affiche rien : ici, il faut un `print`"
            return opposer(texte, texte_voulu, "votre fonction affiche")
        if self.au_hasard:
            return f"votre fonction renvoie {citer(obtenu)}, ce que l'énoncé ne permet pas"
        return opposer(obtenu, attendu, "votre fonction renvoie")

    # Les épreuves.

    def epreuves(self) -> Sequence[Epreuve]:
        return self._une_par_cas

    @cached_property
    def _une_par_cas(self) -> Sequence[Epreuve]:
        return self._preparer_les_epreuves()

    def _preparer_les_epreuves(self) -> Sequence[Epreuve]:
        ordinaires = [partial(self._eprouver, cas, self._attendus[id(cas)]) for cas in self._tous]
        return ordinaires + [partial(self._exiger, *refus) for refus in self._erreurs_voulues]

    def epreuves_voisines(self) -> Sequence[Epreuve]:
        if len(self._tous) >= ASSEZ_DE_CAS:
            return []
        epreuves = []
        for cas in islice(cas_voisins(self._tous), VOISINS_MAXI):
            with suppress(Echec), Executeur(limite=PAS_D_UN_VOISIN) as executeur:
                attendu = self._issue(*self._observer(self.corrige, cas, executeur))
                epreuves.append(partial(self._eprouver, cas, attendu))
        return epreuves

    def _eprouver(self, cas: Cas, attendu: Any, fonction: Any, executeur: Executeur) -> None:
        """Un cas, avec tous les choix que peut y faire le hasard."""
        if not self.a_essayer(cas, executeur):
            return
        essayer = partial(self._essayer, cas, attendu, fonction, executeur)
        essayer()
        if not le_hasard_a_servi():
            return
        try:
            suivre_les_chemins(essayer, continuer=lambda: executeur.total < PAS_DU_HASARD)
        except Echec as echec:
            echec.preciser("Cela dépend du hasard : tous ses choix doivent convenir.")
            raise

    def _exiger(self, cas: Cas, voulue: BaseException, reponse: Any, executeur: Executeur) -> None:
        """Un cas que le corrigé refuse : il faut une erreur du même type."""
        genre = type(voulue).__name__
        moyen = "un `assert`" if isinstance(voulue, AssertionError) else f"`raise {genre}(…)`"
        try:
            self._lancer(executeur, self._decrire(cas), reponse, cas, self.preparer(cas, executeur))
        except Echec as echec:
            erreur = erreur_levee(echec, executeur)
            if erreur is None:
                raise
            if genre not in [parent.__name__ for parent in type(erreur).__mro__]:
                conseil = f"Ici, il faut une erreur `{genre}` : refusez ce cas avec {moyen}."
                raise echec.preciser(conseil, "mauvais type d'erreur") from None
            if not self.est_au_meme_endroit(erreur, voulue, cas):
                raise
            return
        raise Echec(
            f"{executeur.cas}, votre code continue, or il faut une erreur `{genre}`. "
            f"Refusez ce cas avec {moyen}.",
            NON_REFUSE,
        )

    def est_au_meme_endroit(self, erreur: BaseException, voulue: BaseException, cas: Cas) -> bool:
        return True

    def _essayer(self, cas: Cas, attendu: Any, fonction: Any, executeur: Executeur) -> None:
        obtenu, arguments = self._appeler(cas, fonction, executeur)
        if not self._est_juste(cas, obtenu, attendu):
            if obtenu is None or executeur.sans_message:
                raise executeur.sans_resultat(fonction)
            if obtenu is ...:
                raise Echec(f"{executeur.cas}, votre fonction renvoie `...`.", INACHEVE)
            raise Echec(f"{executeur.cas}, {self.commenter(cas, obtenu, attendu)}.")
        if id(cas) in self._questions:
            self._comparer_les_questions(self._questions[id(cas)], executeur)
        if not self.intact:
            return
        for avant, apres in zip(cas, arguments):
            if not est_intact(avant, apres):
                raise Echec(
                    f"{executeur.cas}, le résultat est juste, mais l'argument vaut ensuite "
                    f"{citer(apres)}. Lisez-le sans le modifier.",
                    "argument modifié",
                )

    def _comparer_les_questions(self, voulues: list[str], executeur: Executeur) -> None:
        """Leur texte est libre ; mais qui reprend celui du corrigé doit le dire au même moment."""
        connues = set(chain(*self._questions.values())) - {""}
        for posee, voulue in zip(executeur.questions, voulues):
            if posee != voulue and posee in connues:
                raise Echec(f"{executeur.cas}, {opposer(posee, voulue, '`input` affiche')}.")
        if len(executeur.questions) < len(voulues):
            lues = accorder(len(executeur.questions), "saisie")
            raise Echec(f"{executeur.cas}, votre code lit {lues} au lieu de {len(voulues)}.")

    def _appeler(self, cas: Cas, fonction: Any, executeur: Executeur) -> tuple[Any, Cas]:
        """L'issue de l'appel, et ses arguments tels qu'il les a laissés."""
        arguments = self.preparer(cas, executeur)
        dessinables = [argument for argument in cas if hasattr(type(argument), "_repr_html_")]
        executeur.sujet = dessinables[0] if dessinables else None
        description = ""
        if not executeur.sans_message:
            description = self._descriptions.get(id(cas)) or self._decrire(cas)
        resultat = self._lancer(executeur, description, fonction, cas, arguments)
        if resultat is not None and resultat is not ...:
            resultat = self.lire(resultat)
        if self.sans_retour:
            resultat = self._issue(resultat, arguments, texte_affiche(executeur))
        return resultat, arguments

    # Après le verdict : les erreurs connues, et les exemples.

    def _tenter(self, cas: Cas, fonction: Any, executeur: Executeur) -> CasEssaye:
        """Une erreur y tient lieu d'issue. Seul un arrêt par la garde interrompt."""
        random.seed(0)
        try:
            obtenu, _ = self._appeler(cas, fonction, executeur)
        except Echec as echec:
            if executeur.arret:
                raise
            obtenu = echec
        return self._noter(cas, obtenu)

    def _noter(self, cas: Cas, obtenu: Any) -> CasEssaye:
        attendu = self._attendus[id(cas)]
        return CasEssaye(cas, obtenu, attendu, self._est_juste(cas, obtenu, attendu))

    def reconnaitre(self, reponse: Any, executeur: Executeur, echec: Echec) -> None:
        essayes = []
        with executeur:
            for cas in self._tous:
                if self.a_essayer(cas, executeur):
                    essayes.append(self._tenter(cas, reponse, executeur))
                else:
                    essayes.append(self._noter(cas, self._attendus[id(cas)]))
            encore = self._tenter(self._tous[0], reponse, executeur).obtenu
            stable = isinstance(encore, Echec) or pareil(encore, essayes[0].obtenu)
        if not stable:
            conseil = "Deux appels identiques donnent deux résultats : tout est-il remis à zéro ?"
            echec.preciser(conseil, "variable jamais remise à zéro")
            return
        for conseil, erreur in self.erreurs.items():
            if se_comporte_comme(essayes, self._issues_de(erreur)):
                echec.preciser(conseil, nom_de_l_erreur(conseil, erreur))
                return
        if defaut := defaut_general(reponse, executeur.globales, essayes):
            echec.preciser(*defaut)

    def exemples(self, reponse: Any, executeur: Executeur) -> Html:
        if not self._exemples:
            return Html()
        lignes = [["Exemple", "attendu", "obtenu", ""]]
        with executeur:
            for appel, cas in self._exemples.items():
                _, obtenu, attendu, juste = self._tenter(cas, reponse, executeur)
                signe = "✔" if juste else "✘"
                if obtenu is ...:
                    signe = ""
                lignes.append([f"`{appel}`", self._montrer(attendu), self._montrer(obtenu), signe])
        return releve(lignes)

    def _montrer(self, issue: Any) -> str:
        if isinstance(issue, Echec):
            return "une erreur"
        if issue is ...:
            return ""
        if self.sans_retour:
            arguments, texte = issue
            issue = texte if self._affiche else arguments[0]
        if isinstance(issue, str):
            return citer(issue)
        return f"`{citer_en_bref(issue)}`"
