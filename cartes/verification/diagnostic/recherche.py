"""Trouver la ligne fautive : celle où une petite retouche rend la réponse juste partout."""

import ast
import random
import warnings
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from types import CodeType

from cartes.execution.appel import Echec, Essai
from cartes.execution.memoire import remplacer
from cartes.execution.sources import CodeSource, intercaler, numeroter, rendre_appelable
from cartes.verification.catalogue import Epreuve
from cartes.verification.diagnostic.expressions import Vocabulaire
from cartes.verification.diagnostic.precautions import SIGNES, a_borner, borner, est_retouchable
from cartes.verification.diagnostic.retouches import Retouche, retouches
from cartes.verification.seance import Seance

# Tout se compte en pas, pour que la ligne trouvée soit la même sur toute machine.
PAS_DE_RECHERCHE, PAS_PAR_NOEUD, PAS_PAR_ESSAI, PAS_PAR_APPEL = 2_800_000, 6, 250, 25
PAS_APRES_UN_SUCCES = 300_000

Candidate = tuple[CodeSource, Retouche]


@dataclass(frozen=True)
class Piste:
    """Une ligne à regarder. La retouche, elle, n'est jamais montrée."""

    source: CodeSource
    ligne: int
    sujet: str
    seule: bool = True  # faux s'il faut ensuite une seconde retouche


class Recherche:
    def __init__(
        self, seance: Seance, ratee: Epreuve, essai: Essai, vues: Collection[tuple[CodeType, int]]
    ) -> None:
        """`ratee` est l'épreuve que cet `essai` a manquée, en passant par les lignes `vues`."""
        self.seance, self.vues = seance, vues
        self.ordre = [ratee, *(e for e in seance.epreuves if e is not ratee)]
        self.vorace = essai.arret == "mémoire"  # chaque retouche remplirait de nouveau la mémoire
        self.limite = 3000 if essai.arret else min(max(3000, 5 * essai.pas), 200_000)
        self.reste = max(PAS_DE_RECHERCHE - cout(essai), PAS_DE_RECHERCHE // 3)
        self.mots = {
            source: Vocabulaire(source.arbre, seance.modele(source), source.fonction.__globals__)
            for source in seance.sources
        }
        textes = [seance.exercice.solution, *(ast.unparse(s.arbre) for s in seance.sources)]
        self.risque = any(signe in texte for texte in textes for signe in SIGNES)

    def chercher(self, en_bref: bool) -> Piste | None:
        """`en_bref` si l'on a déjà une cause, et qu'elle a été longue à établir."""
        if en_bref:
            self.reste = min(self.reste, PAS_DE_RECHERCHE // 7)
        if self.vorace or not est_retouchable(self.seance.sauvegarde):
            return None
        with warnings.catch_warnings(), rendre_appelable(borner):
            warnings.simplefilter("ignore")
            justes, prometteuses = self._parcourir(self._candidates(self.vues))
            if justes:
                source, retouche = self._meilleure(justes)
                return Piste(source, retouche.ligne, retouche.sujet)
            for premiere in self._classer(prometteuses) if self.reste > 0 else ():
                with self._retoucher(*premiere):
                    simples = [c for c in self._candidates(()) if c[1].rang <= 2]
                    if self._parcourir(simples, une_suffit=True)[0]:
                        return Piste(premiere[0], premiere[1].ligne, premiere[1].sujet, False)
        return None

    def _candidates(self, vues: Collection[tuple[CodeType, int]]) -> list[Candidate]:
        """Les plus banales d'abord ; en dernier, celles d'une ligne que l'échec évite."""
        toutes = [(s, r) for s, mots in self.mots.items() for r in retouches(s.arbre, mots)]
        self.reste -= 40 * len(toutes)
        lignes = {(code.co_filename, ligne) for code, ligne in vues}

        def rang(candidate: Candidate) -> int:
            source, retouche = candidate
            ailleurs = lignes and (source.code.co_filename, retouche.ligne) not in lignes
            return retouche.rang + (3 if ailleurs else 0)

        return sorted(toutes, key=rang)

    @contextmanager
    def _retoucher(self, source: CodeSource, retouche: Retouche) -> Iterator[CodeType | None]:
        """Donne le code retouché, ou None si Python le refuse."""
        self.reste -= PAS_PAR_ESSAI + PAS_PAR_NOEUD * len(self.mots[source].noeuds) // 2
        with ExitStack() as retours:
            if retouche.nouveau:
                numeroter(retouche.nouveau, retouche.ligne)
            retours.enter_context(remplacer(retouche.noeud, retouche.champ, retouche.valeur))
            try:
                with ExitStack() as bornes:
                    for noeud, champ, limite in [*a_borner(source.arbre)] if self.risque else ():
                        bornes.enter_context(intercaler(borner, noeud, champ, limite))
                    retours.enter_context(source.installer())
            except (SyntaxError, ValueError, TypeError):
                yield None
            else:
                yield source.fonction.__code__

    def _reussites(self, epreuves: Sequence[Epreuve], limite: int) -> int:
        """Le nombre d'épreuves réussies avant la première qui échoue."""
        reussies = 0
        essai = self.seance.essai(limite, presse=True)
        try:
            with essai:
                for epreuve in epreuves:
                    if cout(essai) > self.reste + 4 * PAS_APRES_UN_SUCCES:
                        break
                    random.seed(0)
                    epreuve(self.seance.reponse, essai)
                    reussies += 1
        except Echec:
            pass
        self.reste -= cout(essai)
        if essai.arret and essai.pas < limite:  # peu de pas, mais très lourds
            self.reste -= 4 * max(limite, 75_000)
        return reussies

    def _parcourir(
        self, candidates: Sequence[Candidate], une_suffit: bool = False
    ) -> tuple[list[Candidate], list[Candidate]]:
        """Celles qui réussissent tout, et celles qui ne réussissent que l'épreuve manquée."""
        justes: list[Candidate] = []
        prometteuses: list[Candidate] = []
        vus: set[object] = {signature(source.fonction.__code__) for source in self.mots}
        for candidate in candidates:
            if self.reste < 0 or (justes and une_suffit):
                break
            with self._retoucher(*candidate) as code:
                if code is None or signature(code) in vus:
                    continue
                vus.add(signature(code))
                if not self._reussites(self.ordre[:1], self.limite):
                    continue
                reussies = 1 + self._reussites(self.ordre[1:], max(self.limite, 150_000))
            if reussies == len(self.ordre):
                justes.append(candidate)
                self.reste = min(self.reste, PAS_APRES_UN_SUCCES)
            else:  # l'épreuve qui a piégé celle-ci piégera sans doute les suivantes
                self.ordre.insert(1, self.ordre.pop(reussies))
                prometteuses.append(candidate)
        return justes, prometteuses

    def _compter(self, epreuves: Sequence[Epreuve]) -> set[int]:
        return {k for k, epreuve in enumerate(epreuves) if self._reussites([epreuve], self.limite)}

    def _meilleure(self, justes: list[Candidate]) -> Candidate:
        """Celle qui tient sur le plus d'autres cas, puis la plus proche du corrigé."""
        if len({(source, retouche.ligne) for source, retouche in justes}) == 1:
            return justes[0]
        variantes = self.seance.exercice.controle.variantes()

        def credit(candidate: Candidate) -> tuple[int, float]:
            source, retouche = candidate
            avant = self._ressemblance(source)
            with self._retoucher(source, retouche):
                self.reste = PAS_APRES_UN_SUCCES
                gain = self._ressemblance(source) - avant
                return len(self._compter(variantes)), min(gain, 2) - retouche.rang

        return max(justes[:12], key=credit)

    def _ressemblance(self, source: CodeSource) -> int:
        composes = (ast.stmt, ast.Compare, ast.BinOp, ast.Call, ast.Subscript)
        formes = {ast.dump(n) for n in ast.walk(source.arbre) if isinstance(n, composes)}
        return len(formes & self.mots[source].formes)

    def _classer(self, prometteuses: list[Candidate]) -> list[Candidate]:
        """Celles qui gagnent le plus d'épreuves, sans en perdre."""
        echantillon = [self.ordre[0], *self.seance.epreuves[:: 1 + len(self.ordre) // 20]]
        acquises, gains = self._compter(echantillon), []
        for candidate in prometteuses[:40]:
            if self.reste > PAS_DE_RECHERCHE / 4:
                with self._retoucher(*candidate):
                    if (reussies := self._compter(echantillon)) > acquises:
                        gains.append((len(reussies), candidate))
        return [candidate for _, candidate in sorted(gains, key=lambda gain: -gain[0])[:6]]


def cout(essai: Essai) -> int:
    return PAS_PAR_ESSAI + PAS_PAR_APPEL * essai.appels + essai.total + essai.pas + 2 * essai.frais


def signature(code: CodeType) -> tuple[object, ...]:
    """Ce qui distingue deux codes, leurs numéros de lignes mis à part."""
    constantes = (signature(c) if isinstance(c, CodeType) else repr(c) for c in code.co_consts)
    return code.co_name, code.co_code, code.co_names, *constantes
