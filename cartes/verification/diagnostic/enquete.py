"""Expliquer un échec : reconnaître l'erreur, montrer le déroulé, trouver la ligne."""

import ast
from collections import defaultdict
from contextlib import ExitStack, suppress
from typing import Any

from cartes.affichage.html import Html, balise
from cartes.affichage.page import paragraphe
from cartes.carnet.erreurs import LIGNE_CITEE
from cartes.execution.appel import SANS_RETURN, TOUTE_FAITE, Echec, Essai
from cartes.execution.sources import CodeSource, intercaler, rendre_appelable, sources_de
from cartes.execution.valeurs import GENRES, est_un_nombre
from cartes.verification.catalogue import Epreuve
from cartes.verification.diagnostic.deroule import Film, derouler
from cartes.verification.diagnostic.recherche import Piste, Recherche
from cartes.verification.diagnostic.retouches import APRES_ELLE
from cartes.verification.egalite import pareil, se_compare_par_attributs
from cartes.verification.seance import Seance

SANS_SUITE = (TOUTE_FAITE, "paramètres incorrects", "appel à input()", "appel à exit()")


class Enquete:
    """Complète un échec avec tout ce que l'on peut en prouver."""

    def __init__(
        self, seance: Seance, essai: Essai, epreuve: Epreuve, echec: Echec, appels: int
    ) -> None:
        self.seance, self.essai, self.epreuve, self.echec = seance, essai, epreuve, echec
        self.limite = 3000 if essai.arret else 2 * essai.pas + 100_000
        self.film = Film(appels, seance.exercice.interdits, self.limite)

    def mener(self, a_fond: bool) -> Html:
        """Renvoie le déroulé. Sans `a_fond`, une erreur reconnue suffit."""
        seance, echec, constat = self.seance, self.echec, self.echec.message
        if echec.cause in SANS_SUITE:
            return Html()
        if not self.essai.arret:
            with suppress(Echec):  # un second problème : il attendra son tour
                seance.exercice.controle.reconnaitre(seance.reponse, seance.essai(200_000), echec)
        if not a_fond and echec.message != constat:
            return Html()
        if echec.rejouable:
            seance.eprouver(seance.preparer(self.film), self.epreuve)
        if "vouliez-vous" not in echec.message:  # une faute de frappe se passe de recherche
            self._situer()
        return self._montrer()

    def _situer(self) -> None:
        seance, echec = self.seance, self.echec
        if SANS_RETURN in echec.message and self.film.images:
            self._retour_vide()
        recherche = Recherche(seance, self.epreuve, self.essai, self.film.vues)
        couteux = self.essai.arret or not echec.rejouable  # un emballement, ou toute une série
        piste = recherche.chercher(en_bref=bool(echec.cause and couteux))
        for source, ligne, conseil, cause in [*self._sans_retour(), *self._jamais_egaux()]:
            if piste is None or (piste.source, piste.ligne) == (source, ligne):
                echec.preciser(f"La {self._nommer(source, ligne)} {conseil}", cause)
                echec.situer(ligne, source.ligne(ligne))
                return
        if piste and (piste.seule or echec.ligne is None):
            self._suivre(piste)
        elif echec.ligne is None and len(seance.fonctions) == len(seance.sources) == 1:
            source = seance.sources[0]
            if unique := ligne_unique(source):
                echec.situer(unique, source.ligne(unique))

    def _nommer(self, source: CodeSource, ligne: int) -> str:
        a_part = len(self.seance.sources) > 1 and not self.seance.est_principale(source.fonction)
        lieu = f" de `{source.code.co_name}`" if a_part else ""
        return f"ligne {ligne}{lieu} (`{source.ligne(ligne)[:LIGNE_CITEE]}`)"

    def _suivre(self, piste: Piste) -> None:
        ligne = f"la {self._nommer(piste.source, piste.ligne)}"
        if (
            piste.ligne == self.echec.ligne
            and piste.source.ligne(piste.ligne)[:LIGNE_CITEE] in self.echec.message
        ):
            ligne = "cette ligne"
        if piste.sujet == APRES_ELLE:
            phrase = f"Il manque quelque chose après {ligne}."
        elif piste.seule:
            phrase = f"Il suffirait de reprendre {ligne} : regardez {piste.sujet}."
        else:
            phrase = (
                f"Il y a deux choses à reprendre. Commencez par {ligne} : regardez {piste.sujet}."
            )
        self.echec.preciser(phrase).situer(piste.ligne, piste.source.ligne(piste.ligne))

    def _retour_vide(self) -> None:
        """La fonction a bien atteint un `return`, mais sa valeur était None."""
        derniere = self.film.images[-1]
        for source in self.seance.sources:
            for noeud in ast.walk(source.arbre) if source.code is derniere.cadre.f_code else ():
                if isinstance(noeud, ast.Return) and noeud.value and noeud.lineno == derniere.ligne:
                    conseil = (
                        f"C'est la valeur de son `return`, {self._nommer(source, noeud.lineno)}."
                    )
                    if isinstance(getattr(noeud.value, "func", None), ast.Attribute):
                        conseil += " Une méthode comme `sort` ou `append` ne renvoie rien."
                    self.echec.message = self.echec.message.replace(SANS_RETURN, "")
                    self.echec.preciser(conseil, "None renvoyé")
                    self.echec.situer(noeud.lineno, source.ligne(noeud.lineno))

    def _sans_retour(self) -> list[tuple[CodeSource, int, str, str]]:
        """Une fonction qui renvoie ailleurs une valeur, et qui ici arrive au bout sans return."""
        trouves = []
        for source in self.seance.sources:
            retours = [n for n in ast.walk(source.arbre) if isinstance(n, ast.Return) and n.value]
            sorties = {n for r in retours for n in range(r.lineno, (r.end_lineno or 0) + 1)}
            for image in self.film.images if retours else ():
                sans_valeur = image.cadre.f_code is source.code and image.fin == "renvoie None"
                if sans_valeur and image.ligne not in sorties:
                    conseil = "est ici la dernière exécutée : la fonction finit sans `return`."
                    trouves.append((source, image.ligne, conseil, "return manquant"))
        principale = self.echec.cause == "return manquant"
        return [t for t in trouves if principale or not self.seance.est_principale(t[0].fonction)]

    def _jamais_egaux(self) -> list[tuple[CodeSource, int, str, str]]:
        """Les `==` qui n'ont reçu que des valeurs de genres différents, comme 2 et "cœur"."""
        seance = self.seance
        vus: defaultdict[int, set[frozenset[str]]] = defaultdict(set)
        tests = [
            (source, noeud)
            for source in seance.sources
            for noeud in ast.walk(source.arbre)
            if isinstance(noeud, ast.Compare) and [*map(type, noeud.ops)] in EGALITES
        ]
        gauches: dict[int, object] = {}

        def espionner(numero: int, cote: int, valeur: object) -> object:
            if cote == 0:
                gauches[numero] = valeur
            else:
                vus[numero].add(genres_compares(tests[numero][1], gauches[numero], valeur))
            return valeur

        with rendre_appelable(espionner), ExitStack() as retours:
            for numero, (_, test) in enumerate(tests):
                retours.enter_context(intercaler(espionner, test, "left", numero, 0))
                retours.enter_context(intercaler(espionner, test, "comparators", numero, 1))
            with suppress(SyntaxError, ValueError):
                for source in {source for source, _ in tests}:
                    retours.enter_context(source.installer())
                if tests:
                    seance.eprouver(seance.essai(self.limite, presse=True), self.epreuve)
        return [
            (tests[numero][0], tests[numero][1].lineno, *INCOMPARABLES[genres])
            for numero, tous in vus.items()
            for genres in tous & INCOMPARABLES.keys()
            if len(tous) == 1 or genres == JUMEAUX
        ]

    def _montrer(self) -> Html:
        film, valeurs = self.film, self.echec.valeurs
        sources = list(sources_de(self.seance.fonctions))
        affichages = "\n".join(film.affichages.splitlines()[:10])
        return Html(
            paragraphe(f"À cet instant, {valeurs}.") if valeurs else None,
            derouler(film, sources),
            [paragraphe("Vos affichages :"), balise("pre", affichages)] if affichages else None,
        )


NOMBRE, TEXTE, METHODE = "un nombre", GENRES[str], "une méthode"
EGALITES = ([ast.Eq], [ast.NotEq], [ast.In], [ast.NotIn])
JUMEAUX = frozenset(["deux objets pareils, mais sans __eq__"])
INCOMPARABLES = {
    JUMEAUX: (
        "compare des objets dont la classe n'a pas de méthode `__eq__` : pour `==` et `in`, deux "
        "objets créés séparément sont alors toujours différents. Comparez leurs attributs.",
        "objets comparés sans __eq__",
    ),
    frozenset([NOMBRE, TEXTE]): (
        "compare un nombre à un texte, or un entier n'est jamais égal à une chaîne de caractères.",
        "nombre comparé à un texte",
    ),
    **dict.fromkeys(
        [frozenset([METHODE, NOMBRE]), frozenset([METHODE, TEXTE])],
        (
            "compare une méthode à une valeur : il manque les parenthèses qui l'appellent.",
            "méthode sans parenthèses",
        ),
    ),
}


def genres_compares(test: ast.Compare, gauche: object, droite: Any) -> frozenset[str]:
    dedans = isinstance(test.ops[0], (ast.In, ast.NotIn))
    autres = droite if dedans and isinstance(droite, (list, tuple, set, dict)) else [droite]
    if se_compare_par_attributs(gauche) and type(gauche).__eq__ is object.__eq__:
        jumeaux = [autre for autre in autres if pareil(autre, gauche)]
        if jumeaux and not any(jumeau is gauche for jumeau in jumeaux):
            return JUMEAUX
    return frozenset() if dedans else frozenset(map(genre_de, (gauche, droite)))


def genre_de(valeur: object) -> str:
    if callable(valeur):
        return METHODE
    return NOMBRE if est_un_nombre(valeur) else GENRES.get(type(valeur), "")


def ligne_unique(source: CodeSource) -> int | None:
    """Dans une fonction d'une seule ligne, il n'y a pas à chercher."""
    arbre: Any = source.arbre
    corps = arbre.body if isinstance(arbre.body, list) else [arbre.body]
    utiles = [
        n
        for n in corps
        if not isinstance(getattr(n, "value", None), ast.Constant) or isinstance(n, ast.Return)
    ]
    seule = len(utiles) == 1 and utiles[0].lineno == utiles[0].end_lineno
    return int(utiles[0].lineno) if seule else None
