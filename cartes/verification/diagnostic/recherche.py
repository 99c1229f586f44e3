"""Trouver la ligne fautive : celle où une petite retouche rend la réponse juste partout.

L'idée. Une réponse fausse est souvent à une étourderie d'une réponse juste. On essaie donc des
retouches (voir `retouches/`), des plus banales aux plus rares : d'abord sur l'épreuve manquée, qui
les élimine presque toutes, puis sur les autres. Si aucune ne suffit, on garde celles qui gagnent
des épreuves sans en perdre, et l'on cherche pour chacune une seconde retouche.

    1  def somme(t):
    2      s = 0
    3      for i in range(1, len(t)):
    4          s += t[i]
    5      return s

`somme([5])` renvoie 0. Écrire `s = t[0]` répare ce cas, mais fait échouer `somme([])`. Remplacer
le 1 par 0 réussit toutes les épreuves : l'élève est renvoyé à la ligne 3, sans voir la retouche.

L'invariant. Une retouche ne vit que dans un bloc `with` : après lui, l'arbre et la fonction sont
redevenus ceux de l'élève. Et tout travail se paie sur un budget compté en pas, non en secondes : la
recherche s'arrête, et trouve la même ligne sur une machine lente ou rapide.
"""

import ast
import random
import warnings
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from types import CodeType
from typing import NamedTuple

from cartes.execution.appel import Echec, Executeur
from cartes.execution.memoire import remplacer
from cartes.execution.sources import CodeSource, intercaler, numeroter, rendre_appelable
from cartes.verification.banc import BancDEssai
from cartes.verification.catalogue import Epreuve
from cartes.verification.diagnostic.precautions import SIGNES_A_RISQUE, a_borner, borner
from cartes.verification.diagnostic.retouches.inventaire import Inventaire
from cartes.verification.diagnostic.retouches.retouche import Retouche, retouches_de

RANG_BANAL = 2  # voyez retouches/retouche.py
BUDGET = 2_800_000
BUDGET_BREF = BUDGET // 7
BUDGET_APRES_UN_SUCCES = 300_000  # pour lui chercher des rivales
DEPASSEMENT_PERMIS = 1_200_000  # pour finir d'éprouver la retouche en cours
# Ce que coûte, en pas, le travail que la garde ne compte pas.
COUT_D_UNE_RETOUCHE = 40
COUT_D_UN_NOEUD = 3  # à compiler
COUT_D_UNE_GARDE = 250
COUT_D_UN_APPEL = 25
# Les pas permis à un appel retouché, qui peut boucler sans fin.
LIMITE_BASSE = 3000
LIMITE_HAUTE = 200_000
LIMITE_DES_AUTRES_EPREUVES = 150_000

Candidate = tuple[CodeSource, Retouche]
Lignes = Collection[tuple[str, int]]  # chacune avec le nom de son fichier


class LigneFautive(NamedTuple):
    source: CodeSource
    retouche: Retouche  # l'élève en lira la ligne et le sujet
    seule: bool  # faux s'il faut ensuite une seconde retouche


class Recherche:
    def __init__(self, banc: BancDEssai, manquee: Epreuve, executeur: Executeur) -> None:
        """`executeur` vient de passer l'épreuve `manquee`."""
        self.banc = banc
        self.ordre = [manquee, *(e for e in banc.epreuves if e is not manquee)]
        self.limite = LIMITE_BASSE
        if not executeur.arret:
            self.limite = min(max(LIMITE_BASSE, 5 * executeur.pas), LIMITE_HAUTE)
        self.budget = max(BUDGET - cout_de(executeur), BUDGET // 3)
        self.inventaires = {
            source: Inventaire(source.arbre, banc.corrige_de(source), banc.espace)
            for source in banc.sources
        }
        textes = [banc.exercice.solution, *(ast.unparse(s.arbre) for s in banc.sources)]
        self.a_risque = any(signe in texte for texte in textes for signe in SIGNES_A_RISQUE)

    def chercher(self, executees: Lignes, en_bref: bool) -> LigneFautive | None:
        """`executees` : les lignes par où passe l'échec. `en_bref` si l'on a déjà une cause."""
        if en_bref:
            self.budget = min(self.budget, BUDGET_BREF)
        with warnings.catch_warnings(), rendre_appelable(borner):
            warnings.simplefilter("ignore")
            justes, prometteuses = self._trier(self._candidates(executees))
            if justes:
                return LigneFautive(*self._meilleure(justes), seule=True)
            if self.budget <= 0:
                return None
            for premiere in self._plus_prometteuses(prometteuses):
                with self._retoucher(*premiere):
                    banales = [c for c in self._candidates(()) if c[1].rang <= RANG_BANAL]
                    justes, _ = self._trier(banales, une_suffit=True)
                if justes:
                    return LigneFautive(*premiere, seule=False)
        return None

    def _candidates(self, executees: Lignes) -> list[Candidate]:
        """Les plus banales d'abord. Une ligne que l'échec évite recule de trois rangs."""
        toutes = [
            (source, retouche)
            for source, inventaire in self.inventaires.items()
            for retouche in retouches_de(source.arbre, inventaire)
        ]
        self.budget -= COUT_D_UNE_RETOUCHE * len(toutes)

        def rang(candidate: Candidate) -> int:
            source, retouche = candidate
            if (source.code.co_filename, retouche.ligne) in executees:
                return retouche.rang
            return retouche.rang + 3

        return sorted(toutes, key=rang)

    @contextmanager
    def _retoucher(self, source: CodeSource, retouche: Retouche) -> Iterator[CodeType | None]:
        """Donne le code retouché, ou None si Python le refuse."""
        self.budget -= COUT_D_UNE_GARDE + COUT_D_UN_NOEUD * len(self.inventaires[source].noeuds)
        numeroter(retouche.nouveau, retouche.ligne)
        with remplacer(retouche.noeud, retouche.champ, retouche.valeur), ExitStack() as retours:
            code = None
            with suppress(SyntaxError, ValueError, TypeError), ExitStack() as bornes:
                if self.a_risque:
                    for noeud, champ, limite in list(a_borner(source.arbre)):
                        bornes.enter_context(intercaler(borner, noeud, champ, limite))
                retours.enter_context(source.installer())
                code = source.fonction.__code__
            yield code

    def _reussites(self, epreuves: Sequence[Epreuve], limite: int) -> int:
        """Le nombre d'épreuves réussies avant la première qui échoue."""
        reussies = 0
        executeur = self.banc.preparer(limite, sans_message=True)
        with suppress(Echec), executeur:
            for epreuve in epreuves:
                if cout_de(executeur) > self.budget + DEPASSEMENT_PERMIS:
                    break
                random.seed(0)
                epreuve(self.banc.reponse, executeur)
                reussies += 1
        self.budget -= cout_de(executeur)
        if executeur.arret and executeur.pas < limite:  # peu de pas, mais très lourds
            self.budget -= max(4 * limite, BUDGET_APRES_UN_SUCCES)
        return reussies

    def _trier(
        self, candidates: Sequence[Candidate], une_suffit: bool = False
    ) -> tuple[list[Candidate], list[Candidate]]:
        """Celles qui réussissent tout ; celles qui réparent l'épreuve manquée, mais pas tout."""
        justes: list[Candidate] = []
        prometteuses = []
        deja_essayes = {empreinte_du_code(source.fonction.__code__) for source in self.inventaires}
        for candidate in candidates:
            if self.budget < 0 or (justes and une_suffit):
                break
            with self._retoucher(*candidate) as code:
                if code is None or empreinte_du_code(code) in deja_essayes:
                    continue
                deja_essayes.add(empreinte_du_code(code))
                if not self._reussites(self.ordre[:1], self.limite):
                    continue
                limite = max(self.limite, LIMITE_DES_AUTRES_EPREUVES)
                reussies = 1 + self._reussites(self.ordre[1:], limite)
            if reussies == len(self.ordre):
                justes.append(candidate)
                self.budget = min(self.budget, BUDGET_APRES_UN_SUCCES)
            else:  # l'épreuve qui a piégé celle-ci piégera sans doute les suivantes
                self.ordre.insert(1, self.ordre.pop(reussies))
                prometteuses.append(candidate)
        return justes, prometteuses

    def _numeros_reussis(self, epreuves: Sequence[Epreuve]) -> set[int]:
        return {k for k, epreuve in enumerate(epreuves) if self._reussites([epreuve], self.limite)}

    def _meilleure(self, justes: list[Candidate]) -> Candidate:
        """Des douze premières : celle qui tient sur le plus d'autres cas, puis imite le corrigé."""
        if len({(source, retouche.ligne) for source, retouche in justes}) == 1:
            return justes[0]
        voisines = self.banc.exercice.verificateur.epreuves_voisines()

        def credit(candidate: Candidate) -> tuple[int, int]:
            source, retouche = candidate
            avant = self._ressemblance(source)
            with self._retoucher(source, retouche):
                self.budget = BUDGET_APRES_UN_SUCCES
                # Se rapprocher du corrigé rachète jusqu'à deux rangs de rareté.
                gain = self._ressemblance(source) - avant
                return len(self._numeros_reussis(voisines)), min(gain, 2) - retouche.rang

        return max(justes[:12], key=credit)

    def _ressemblance(self, source: CodeSource) -> int:
        """Le nombre de ses instructions et de ses calculs qui figurent aussi dans le corrigé."""
        composes = (ast.stmt, ast.Compare, ast.BinOp, ast.Call, ast.Subscript)
        formes = {ast.dump(n) for n in ast.walk(source.arbre) if isinstance(n, composes)}
        return len(formes & self.inventaires[source].formes_du_corrige)

    def _plus_prometteuses(self, prometteuses: list[Candidate]) -> list[Candidate]:
        """Sur une vingtaine d'épreuves, les six qui en gagnent le plus sans en perdre."""
        echantillon = [self.ordre[0], *self.banc.epreuves[:: 1 + len(self.ordre) // 20]]
        acquises = self._numeros_reussis(echantillon)
        gains = []
        for candidate in prometteuses[:40]:
            if self.budget <= BUDGET / 4:  # il en faut pour la seconde retouche
                break
            with self._retoucher(*candidate):
                numeros = self._numeros_reussis(echantillon)
            if numeros > acquises:  # cet ensemble contient l'autre, et davantage
                gains.append((len(numeros), candidate))
        gains.sort(key=lambda gain: -gain[0])
        return [candidate for _, candidate in gains[:6]]


def cout_de(executeur: Executeur) -> int:
    hors_garde = COUT_D_UNE_GARDE + COUT_D_UN_APPEL * executeur.appels + 2 * executeur.appels_du_kit
    return executeur.total + executeur.pas + hors_garde


def empreinte_du_code(code: CodeType) -> tuple[object, ...]:
    """Ce qui distingue deux codes, leurs numéros de lignes mis à part."""
    constantes = (
        empreinte_du_code(c) if isinstance(c, CodeType) else repr(c) for c in code.co_consts
    )
    return code.co_name, code.co_code, code.co_names, *constantes
