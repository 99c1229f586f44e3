"""Expliquer un échec : reconnaître l'erreur, montrer le déroulé, trouver la ligne."""

import ast
from collections.abc import Iterator
from contextlib import suppress

from cartes.affichage.html import Html, balise
from cartes.affichage.page import paragraphe
from cartes.carnet.erreurs import LIGNE_CITEE
from cartes.execution.appel import NON_REFUSE, SANS_RETURN, TOUTE_FAITE, Echec, Executeur
from cartes.execution.sources import CodeSource, lignes_de, sources_de
from cartes.verification.banc import BancDEssai
from cartes.verification.catalogue import Epreuve
from cartes.verification.diagnostic.constats import (
    Constat,
    egalites_impossibles,
    fins_sans_return,
    retours_de,
)
from cartes.verification.diagnostic.deroule import Enregistreur, tableau_du_deroule
from cartes.verification.diagnostic.precautions import est_retouchable
from cartes.verification.diagnostic.recherche import (
    LIMITE_BASSE,
    LIMITE_HAUTE,
    LigneFautive,
    Recherche,
)
from cartes.verification.diagnostic.retouches.blocs import APRES_ELLE
from cartes.verification.diagnostic.retouches.syntaxe import en_liste

CAUSES_EVIDENTES = (TOUTE_FAITE, "paramètres incorrects", "appel à input()", "appel à exit()")
LIGNES_AFFICHEES = 10


class Diagnostic:
    """Complète un échec avec tout ce que l'on peut en prouver."""

    def __init__(
        self, banc: BancDEssai, executeur: Executeur, epreuve: Epreuve, echec: Echec, appels: int
    ) -> None:
        """`executeur` vient de manquer cette épreuve, au bout de ce nombre d'appels."""
        self.banc = banc
        self.executeur = executeur
        self.epreuve = epreuve
        self.echec = echec
        # Un essai qui dure deux fois plus que la réponse, et bien davantage, est une boucle.
        self.limite = LIMITE_BASSE if executeur.arret else 2 * executeur.pas + 100_000
        self.enregistreur = Enregistreur(appels, banc.exercice.interdits, self.limite)

    def etablir(self, a_fond: bool) -> Html:
        """Renvoie le déroulé. Sans `a_fond`, une erreur reconnue suffit."""
        banc = self.banc
        echec = self.echec
        if echec.cause in CAUSES_EVIDENTES:
            return Html()
        message_initial = echec.message
        if not self.executeur.arret:
            with suppress(Echec):  # un second problème : il attendra son tour
                banc.exercice.verificateur.reconnaitre(
                    banc.reponse, banc.preparer(LIMITE_HAUTE), echec
                )
        if not a_fond and echec.message != message_initial:
            return Html()
        if echec.rejouable:
            banc.eprouver(banc.installer(self.enregistreur), self.epreuve)
        if "vouliez-vous" not in echec.message:  # une faute de frappe se passe de recherche
            self._situer()
        return self._montrer()

    def _situer(self) -> None:
        """Un constat dit mieux la faute qu'une retouche, pourvu qu'elle ne le contredise pas."""
        banc = self.banc
        echec = self.echec
        if SANS_RETURN in echec.message and self.enregistreur.instantanes:
            self._signaler_un_retour_vide()
        fautive = self._chercher()
        for source, ligne, conseil, cause in self._constats():
            if not fautive or (fautive.source, fautive.retouche.ligne) == (source, ligne):
                self._designer(source, ligne, f"La {self._nommer(source, ligne)} {conseil}", cause)
                return
        if fautive and (fautive.seule or echec.ligne is None):
            self._annoncer(fautive)
        elif echec.ligne is None and len(banc.fonctions) == len(banc.sources) == 1:
            situer_dans_une_seule_ligne(echec, banc.sources[0])

    def _chercher(self) -> LigneFautive | None:
        # Après un arrêt pour la mémoire, chaque retouche la remplirait de nouveau.
        if self.executeur.arret == "mémoire" or not est_retouchable(self.banc.sauvegarde):
            return None
        couteux = self.executeur.arret or not self.echec.rejouable  # un emballement, ou une série
        recherche = Recherche(self.banc, self.epreuve, self.executeur)
        return recherche.chercher(self.enregistreur.executees, bool(self.echec.cause and couteux))

    def _constats(self) -> Iterator[Constat]:
        if self.echec.cause == NON_REFUSE:  # ce n'est pas d'un résultat qu'il s'agit
            return
        for source in self.banc.sources:
            if self.echec.cause == "return manquant" or not self.banc.est_principale(source):
                yield from fins_sans_return(source, self.enregistreur.instantanes)
        yield from egalites_impossibles(self.banc, self.epreuve, self.limite)

    def _nommer(self, source: CodeSource, ligne: int) -> str:
        lieu = f"ligne {ligne}"
        if len(self.banc.sources) > 1 and not self.banc.est_principale(source):
            lieu += f" de `{source.code.co_name}`"
        return f"{lieu} (`{source.ligne(ligne)[:LIGNE_CITEE]}`)"

    def _designer(self, source: CodeSource, ligne: int, phrase: str, cause: str = "") -> None:
        self.echec.preciser(phrase, cause).situer(ligne, source.ligne(ligne))

    def _annoncer(self, fautive: LigneFautive) -> None:
        source, retouche, seule = fautive
        ligne = f"la {self._nommer(source, retouche.ligne)}"
        deja_citee = source.ligne(retouche.ligne)[:LIGNE_CITEE] in self.echec.message
        if deja_citee and retouche.ligne == self.echec.ligne:
            ligne = "cette ligne"
        conseil = f"{ligne} : regardez {retouche.sujet}."
        if retouche.sujet == APRES_ELLE:
            phrase = f"Il manque quelque chose après {ligne}."
        elif seule:
            phrase = f"Il suffirait de reprendre {conseil}"
        else:
            phrase = f"Il y a deux choses à reprendre. Commencez par {conseil}"
        self._designer(source, retouche.ligne, phrase)

    def _signaler_un_retour_vide(self) -> None:
        """La fonction a bien atteint un `return`, mais sa valeur était None."""
        cadre, ligne, *_ = self.enregistreur.instantanes[-1]
        for source in self.banc.sources:
            for retour in retours_de(source):
                if source.code is cadre.f_code and retour.lineno == ligne:
                    conseil = f"C'est la valeur de son `return`, {self._nommer(source, ligne)}."
                    if isinstance(getattr(retour.value, "func", None), ast.Attribute):
                        conseil += " Une méthode comme `sort` ou `append` ne renvoie rien."
                    self.echec.message = self.echec.message.replace(SANS_RETURN, "")
                    self._designer(source, ligne, conseil, "None renvoyé")

    def _montrer(self) -> Html:
        morceaux = [tableau_du_deroule(self.enregistreur, sources_de(self.banc.fonctions))]
        if self.echec.valeurs:
            morceaux.insert(0, paragraphe(f"À cet instant, {self.echec.valeurs}."))
        affichages = "\n".join(self.enregistreur.affichages.splitlines()[:LIGNES_AFFICHEES])
        if affichages:
            morceaux += [paragraphe("Vos affichages :"), balise("pre", affichages)]
        return Html(morceaux)


def situer_dans_une_seule_ligne(echec: Echec, source: CodeSource) -> None:
    """Si la fonction n'a qu'une ligne, hors sa docstring, c'est forcément celle-là."""
    lignes = [
        ligne
        for noeud in en_liste(source.arbre.body)
        if isinstance(noeud, ast.Return) or not isinstance(getattr(noeud, "value", 0), ast.Constant)
        for ligne in lignes_de(noeud)
    ]
    if len(lignes) == 1:
        echec.situer(lignes[0], source.ligne(lignes[0]))
