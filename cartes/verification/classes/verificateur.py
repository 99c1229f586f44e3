"""Passer chaque essai avec la classe de l'élève, et comparer à ce que donne celle du corrigé."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from inspect import isfunction
from typing import Any

from cartes.affichage.francais import majuscule, simplifier
from cartes.execution.appel import Echec, Executeur
from cartes.execution.memoire import ABSENT
from cartes.verification.catalogue import DECLARES, Epreuve
from cartes.verification.classes.defauts import (
    controler_les_methodes,
    defaut_d_attribut,
    defaut_de_partage,
    etat_commun,
)
from cartes.verification.classes.essai import Essai
from cartes.verification.diagnostic.defauts import (
    defaut_de_type,
    nom_de_l_erreur,
    se_comporte_comme,
)
from cartes.verification.ecarts import opposer, sont_des_textes
from cartes.verification.egalite import difference
from cartes.verification.fonctions.cas import Cas, a_taper, en_tapant, saisies
from cartes.verification.fonctions.corrige import erreur_levee, texte_affiche
from cartes.verification.fonctions.verificateur import VerificateurDeFonction

FORME = (
    "pour une classe, chaque cas est une fonction qui la reçoit, s'en sert, et renvoie ce qu'il "
    "faut comparer : cas=[empiler_puis_depiler]."
)


@dataclass(frozen=True)
class SansResultat:
    """L'issue d'un essai qui ne renvoie rien. S'il n'affiche rien, ses `assert` suffisent."""

    texte: str


def resultat_de(issue: object) -> object:
    return None if isinstance(issue, SansResultat) else issue


def contient_un_objet(valeur: object, classe: type) -> bool:
    """De cette classe, ou d'une autre du même fichier."""
    if isinstance(valeur, dict):
        valeur = list(valeur.items())
    if isinstance(valeur, (list, tuple, set)):
        return any(contient_un_objet(element, classe) for element in valeur)
    return isinstance(valeur, classe) or type(valeur).__module__ == classe.__module__ != "builtins"


class VerificateurDeClasse(VerificateurDeFonction):
    """Un cas y est un tuple d'un seul `Essai`."""

    corrige: Any

    # La déclaration.

    def _adopter(self, corrige: Any) -> None:
        super()._adopter(corrige)
        if self.visibles or self.accepte or self.intact or self.decrire:
            raise self._refus(
                "`exemples`, `accepte`, `intact` et `decrire` ne servent qu'aux fonctions. "
                "Écrivez plutôt un `assert` dans un essai."
            )
        if not self.cas:
            raise self._refus(FORME)
        self.cas = self._lire_les_essais(self.cas)
        self.refus = self._lire_les_essais(self.refus)

    def _lire_les_essais(self, donnes: Any) -> list[Cas]:
        if not isinstance(donnes, Iterable):
            raise self._refus(FORME)
        tous: list[Cas] = []
        for donne in donnes:
            textes = a_taper(donne)
            fonction = donne[0] if textes is not None and donne else donne
            if not isfunction(fonction) or not fonction.__code__.co_argcount:
                raise self._refus(FORME)
            essai = Essai(fonction)
            self._relire_l_essai(essai)
            tous.append((essai,) if textes is None else saisies(*textes, cas=(essai,)))
        return tous

    def _relire_l_essai(self, essai: Essai) -> None:
        for nom in essai.classes[1:]:
            if nom not in DECLARES and nom not in essai.fonction.__globals__:
                raise self._refus(f"l'essai « {essai.titre} » demande `{nom}`, qui n'existe pas.")
        if essai.comparaison_perdue:
            raise self._refus(
                f"dans l'essai « {essai.titre} », `{essai.comparaison_perdue}` ne contrôle rien. "
                "Écrivez `assert` devant."
            )

    def _vient_du_cas(self, erreur: BaseException, cas: Cas) -> bool:
        """Un nom mal écrit, ou un mauvais nombre d'arguments."""
        connu = hasattr(self.corrige, getattr(erreur, "name", None) or "")
        mal_ecrit = isinstance(erreur, (AttributeError, NameError, TypeError)) and not connu
        return mal_ecrit and cas[0].a_leve(erreur)

    def _relire(self, attendus: dict[int, Any]) -> None:
        super()._relire(attendus)
        for cas in self._tous:
            if not cas[0].conclut and attendus[id(cas)] == SansResultat(""):
                raise self._refus(
                    f"l'essai « {cas[0].titre} » ne contrôle rien : ajoutez-lui un `return`, un "
                    "`assert` ou un `print`."
                )
            if contient_un_objet(resultat_de(attendus[id(cas)]), self.corrige):
                raise self._refus(
                    f"`{self._appel(cas)}` renvoie un de vos objets, que chacun range à sa "
                    "façon. Renvoyez plutôt ce que donnent ses méthodes."
                )

    def _ampleur(self, cas: Cas) -> tuple[bool, int]:
        return False, len(cas[0].lignes)

    def _appel(self, cas: Cas) -> str:
        return f"{cas[0].fonction.__name__}({self.nom})"

    def _decrire(self, cas: Cas) -> str:
        return f"dans l'essai ci-dessous{en_tapant(cas)}"

    # Un essai.

    def _autre_classe(self, nom: str, essai: Essai, executeur: Executeur) -> Any:
        """Celle de l'élève si sa réponse s'en sert, et sinon celle de l'enseignant."""
        connues = {nom: DECLARES[nom].corrige} if nom in DECLARES else {}
        connues |= {**essai.fonction.__globals__, **executeur.globales}
        return connues[nom]

    def _lancer(
        self, executeur: Executeur, description: str, reponse: Any, cas: Cas, arguments: Cas
    ) -> Any:
        essai: Essai = cas[0]
        autres = [self._autre_classe(nom, essai, executeur) for nom in essai.classes[1:]]
        executeur.etrangers = essai.codes
        try:
            resultat = super()._lancer(
                executeur, description, essai.fonction, cas, (reponse, *autres)
            )
        except Echec as echec:
            erreur = erreur_levee(echec, executeur)
            if erreur and not executeur.sans_message:
                self._expliquer_l_erreur(echec, erreur, essai, reponse, description)
            raise
        return SansResultat(texte_affiche(executeur)) if resultat is None else resultat

    def _expliquer_l_erreur(
        self, echec: Echec, erreur: BaseException, essai: Essai, classe: type, description: str
    ) -> None:
        dans_l_essai = essai.a_leve(erreur)
        if dans_l_essai and isinstance(erreur, AssertionError):
            echec.message = f"{majuscule(description)}, `{essai.ligne_de(erreur)}` échoue."
            echec.cause = ""
        elif dans_l_essai and len(essai.lignes) > 1:
            echec.preciser(f"C'est à la ligne `{essai.ligne_de(erreur)}` de l'essai.")
        if defaut := defaut_d_attribut(erreur, classe, dans_l_essai):
            echec.preciser(*defaut)

    def _est_juste(self, cas: Cas, obtenu: Any, attendu: Any) -> bool:
        if isinstance(attendu, SansResultat) and not attendu.texte:
            return isinstance(obtenu, SansResultat)
        return super()._est_juste(cas, obtenu, attendu)

    def est_au_meme_endroit(self, erreur: BaseException, voulue: BaseException, cas: Cas) -> bool:
        """Refuser plus tôt que le corrigé, c'est refuser un appel permis."""
        return bool(cas[0].lieu_de(erreur)[1] == cas[0].lieu_de(voulue)[1])

    def commenter(self, cas: Cas, obtenu: Any, attendu: Any) -> str:
        if isinstance(obtenu, SansResultat) and isinstance(attendu, SansResultat):
            return opposer(obtenu.texte, attendu.texte, "votre code affiche")
        return opposer(resultat_de(obtenu), resultat_de(attendu), f"{cas[0].resultat} vaut")

    # Les épreuves.

    @cached_property
    def _une_par_cas(self) -> Sequence[Epreuve]:
        tous = [*self._tous, *self.refus]
        epreuves = self._preparer_les_epreuves()
        avec_leurs_lignes = [partial(self._montrer_l_essai, *un) for un in zip(tous, epreuves)]
        appelees = {nom for cas in tous for code in cas[0].codes for nom in code.co_names}

        def controler(classe: type, _: Executeur) -> None:
            controler_les_methodes(classe, self.corrige, appelees)

        return [controler, *avec_leurs_lignes]

    def _montrer_l_essai(
        self, cas: Cas, epreuve: Epreuve, classe: type, executeur: Executeur
    ) -> None:
        try:
            epreuve(classe, executeur)
        except Echec as echec:
            echec.essai = cas[0].lignes or [f"# {cas[0].titre}"]
            raise

    def reconnaitre(self, reponse: Any, executeur: Executeur, echec: Echec) -> None:
        if echec.cause and not echec.cause.startswith("erreur "):
            return
        avant = etat_commun(reponse)
        essayes = []
        defaut = None
        with executeur:
            for cas in self._tous:
                essayes.append(self._tenter(cas, reponse, executeur))
                defaut = defaut or defaut_de_partage(reponse, avant, self.corrige)
        for conseil, erreur in self.erreurs.items():
            if not defaut and se_comporte_comme(essayes, self._issues_de(erreur)):
                defaut = conseil, nom_de_l_erreur(conseil)
        rates = [essaye for essaye in essayes if not essaye.juste]
        if rates and not defaut and not echec.cause:
            defaut = defaut_de_valeur(rates[0].obtenu, rates[0].attendu)
        if defaut:
            echec.preciser(*defaut)


def defaut_de_valeur(obtenu: object, attendu: object) -> tuple[str, str] | None:
    """D'après la première différence entre deux résultats."""
    if isinstance(obtenu, Echec) or isinstance(attendu, SansResultat):
        return None
    ecart = difference(resultat_de(obtenu), attendu)
    if ecart is None or ABSENT in (ecart.obtenu, ecart.attendu):
        return None
    if ecart.obtenu is None:
        return "Une méthode renvoie `None` tant qu'elle n'atteint pas un `return`.", ""
    if sont_des_textes(ecart) and simplifier(ecart.obtenu) == simplifier(ecart.attendu):
        return "Accents, œ et majuscules comptent.", "nom mal écrit"
    return defaut_de_type(ecart.obtenu, ecart.attendu)
