"""Les mots d'une urne ou d'un arbre : « blanches », 6, « pile »."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Hashable, Sequence
from dataclasses import replace
from difflib import get_close_matches
from functools import cached_property
from numbers import Real
from typing import Any

from cartes.affichage.francais import ecrire_valeur, enumerer, simplifier
from cartes.affichage.grammaire import accorder_l_adjectif, au_pluriel, lire_le_nom, radical
from cartes.probabilites.vocabulaire.sortes import Mot, Sorte, Vocabulaire

CHIFFRES = "zero un deux trois quatre cinq six sept huit neuf dix"
EN_CHIFFRES = {nom: str(valeur) for valeur, nom in enumerate(CHIFFRES.split())}
PETITS_MOTS = r"^(?:(?:le|la|les|des) |l'|n° ?|numero )+"
UN_OU_UNE = r"^une? "  # un nom le garde : « un défaut » n'est pas « défaut »
NEGATION = r"\b(?:non|pas|sans)[ -](?:de |d')?"
ENTRE_DEUX_MOTS = r" |(?<=[a-z])['-](?=[a-z])"
MOTS_QUI_NIENT = "non ne n pas sans ni aucun jamais hors 0 absence"
NEGATIONS = {*map(radical, MOTS_QUI_NIENT.split())}
NIE = r"(?i)(?:non|pas|sans)[ -]+(?:de |d['’])?(.+)"
NOMS_CITES = 12
Cle = tuple[str, ...]


def traits(objet: Any) -> tuple[Any, ...]:
    """Un objet peut avoir plusieurs traits : ("rouge", 1) est rouge, et porte le numéro 1."""
    return objet if isinstance(objet, tuple) else (objet,)


def traits_et_restes(objet: Any) -> list[tuple[Any, tuple[Any, ...]]]:
    """Chaque trait, avec les autres."""
    siens = traits(objet)
    return [(trait, siens[:rang] + siens[rang + 1 :]) for rang, trait in enumerate(siens)]


def est_un_numero(trait: object) -> bool:
    return isinstance(trait, Real) and not isinstance(trait, bool)


def sans_accents(mot: object) -> str:
    """Une barre n'est pas un accent : Ā n'est pas A."""
    lettres = unicodedata.normalize("NFD", ecrire_valeur(mot).replace("−", "-"))
    return simplifier(re.sub("[\u0304\u0305]", "‾", lettres))


def est_niee(partie: Cle, nom: Cle) -> bool:
    """Vrai si, dans ce nom, une négation précède cette partie : « défaut » dans « sans défaut »."""
    fin = max(map(nom.index, partie))
    return any(mot in NEGATIONS and mot not in partie for mot in nom[:fin])


def est_dans_un_compose(partie: Cle, nom: object) -> bool:
    """Vrai pour « pensionnaire » dans « demi-pensionnaire »."""
    fins = re.findall(r"(\w+)-(\w+)", sans_accents(nom))
    return any(radical(fin) in partie and radical(debut) not in partie for debut, fin in fins)


def citer_les_noms(noms: Sequence[Any]) -> str:
    choix = enumerer([f"« {ecrire_valeur(nom)} »" for nom in noms[:NOMS_CITES]], "ou")
    return f"Choisissez {choix}{'…' if len(noms) > NOMS_CITES else '.'}"


class Noms(Vocabulaire):
    """Un mot désigne un nom entier ; à défaut, tous les noms dont il est une partie.

    Dans un arbre, `etapes` donne les objets de chacune, et `urnes` ceux de chaque nœud.
    """

    def __init__(
        self,
        objets: Sequence[Any],
        objet: str = "",
        etapes: Sequence[Collection[Any]] = (),
        urnes: Sequence[Collection[Any]] = (),
    ) -> None:
        self.objets, self.precise = objets, objet not in ("", "boule")
        self.etapes = etapes or [objets]
        self.urnes = urnes or [objets]
        self.nom, self.feminin = lire_le_nom(objet or "résultat")
        self.pluriel = au_pluriel(self.nom)
        self.porteurs: dict[Any, list[Any]] = {}  # pour chaque trait, les objets qui l'ont
        for un in objets:
            for trait in traits(un):
                self.porteurs.setdefault(trait, []).append(un)
        self.traits = list(self.porteurs)

    def _cle(self, mot: object) -> Cle:
        """Ce qui reste d'un mot sans article et sans accord."""
        texte = re.sub(NEGATION, "non ", re.sub(PETITS_MOTS, "", sans_accents(mot)))
        mots = re.split(ENTRE_DEUX_MOTS, texte)
        cle = tuple(radical(EN_CHIFFRES.get(un, un)) for un in mots)
        return tuple(un for un in cle if un != self._nom_superflu) or cle

    @cached_property
    def _nom_superflu(self) -> str:
        """« boule rouge » vaut « rouge », sauf si certains objets seulement sont des boules."""
        nom = radical(simplifier(self.nom))
        le_portent = {nom in map(radical, sans_accents(un).split()) for un in self.objets}
        return nom if len(le_portent) == 1 else ""

    def _rivaux(self, trait: Any) -> set[Any]:
        """Les traits qui peuvent sortir à sa place, toutes choses égales par ailleurs."""
        rivaux = set()
        for urne in self.urnes:
            places = {(reste, sien) for un in urne for sien, reste in traits_et_restes(un)}
            restes = {reste for reste, sien in places if sien == trait}
            rivaux |= {sien for reste, sien in places if reste in restes}
        return rivaux - {trait}

    def _tout_entier(self, mot: Mot, formes: list[Any]) -> Sorte:
        """« vacciné » vaut aussi « vaccinée », sauf si l'un peut sortir à la place de l'autre."""
        exactes = [forme for forme in formes if forme == mot]
        exactes = exactes or [f for f in formes if sans_accents(f) == sans_accents(mot)]
        trait = (exactes or formes)[0]
        autres = {forme for forme in formes if sans_accents(forme) != sans_accents(trait)}
        rivales = autres and autres & self._rivaux(trait)
        if len(exactes) > 1 or (not exactes and len(formes) > 1 + len(autres - rivales)):
            choix = enumerer(map(repr, exactes or formes), "ou")
            raise ValueError(f"« {mot} » est ambigu : écrivez exactement {choix}.")
        retenues = [trait, *(autres - rivales)]
        if len(retenues) > 1:
            self._refuser_les_accords(mot, retenues)
        return self._designer(trait, [un for forme in retenues for un in self.porteurs[forme]])

    def _refuser_les_accords(self, mot: Mot, retenus: list[Any]) -> None:
        """Entre « client déçu » et « cliente déçue », on ne sait quel accord fait la différence."""
        vus: dict[tuple[Cle, ...], Any] = {}
        for objet in (un for trait in retenus for un in self.porteurs[trait]):
            jumeau = vus.setdefault(tuple(map(self._cle, traits(objet))), objet)
            differents = {*ecrire_valeur(objet).split()} ^ {*ecrire_valeur(jumeau).split()}
            en_cause = any({*self._cle(un)} <= {*self._cle(mot)} for un in differents)
            if en_cause and any(objet in urne and jumeau in urne for urne in self.urnes):
                raise ValueError(
                    f"« {mot} » est ambigu : seul un accord distingue « {ecrire_valeur(jumeau)} » "
                    f"de « {ecrire_valeur(objet)} ». Nommez-les par des paires, comme "
                    '("femme", "déçu"), où chaque mot s\'écrit toujours de même.'
                )

    @cached_property
    def _par_mot(self) -> defaultdict[str, dict[Any, Cle]]:
        """Pour chaque mot, les traits dont la clé le contient."""
        index: defaultdict[str, dict[Any, Cle]] = defaultdict(dict)
        for trait in self.traits:
            cle = self._cle(trait)
            for mot in cle:
                index[mot][trait] = cle
        return index

    def chercher(self, mot: Mot) -> Sorte:
        if isinstance(mot, tuple) and mot in self.objets:
            return self._designer(ecrire_valeur(mot), [mot])
        if not isinstance(mot, str) and isinstance(mot, Hashable) and mot in self.porteurs:
            return self._designer(mot, self.porteurs[mot])
        cle = self._cle(mot)
        if cle not in self._par_mot[cle[0]].values():
            cle = self._cle(re.sub(UN_OU_UNE, "", sans_accents(mot)))
        voisins = self._par_mot[cle[0]]
        if formes := [trait for trait in voisins if voisins[trait] == cle]:
            return self._tout_entier(mot, formes)
        if cle in (("pair",), ("impair",)) and any(map(est_un_numero, self.traits)):
            return self._de_parite(cle[0])
        partiels = [trait for trait in voisins if {*cle} < {*voisins[trait]}]
        if any(est_niee(cle, voisins[trait]) for trait in partiels):
            choix = citer_les_noms(partiels if len(partiels) > 1 else self.traits)
            raise ValueError(f"« {mot} » n'est qu'une partie d'un nom qui le nie. {choix}")
        if any(est_dans_un_compose(cle, trait) for trait in partiels):
            choix = citer_les_noms(partiels)
            raise ValueError(f"« {mot} » n'est que la fin d'un mot composé. {choix}")
        if partiels:
            self._refuser_les_accords(mot, partiels)
            return self._designer(mot, [un for trait in partiels for un in self.porteurs[trait]])
        if nie := re.fullmatch(NIE, str(mot).strip()):
            return self._nier(nie[0], self.chercher(nie[1]))
        return self._croiser(mot)

    def _de_parite(self, nom: str) -> Sorte:
        reste = 0 if nom == "pair" else 1
        numeros = (t for t in self.traits if est_un_numero(t) and t % 2 == reste)
        membres = frozenset(un for numero in numeros for un in self.porteurs[numero])
        noms = f"numéro {nom}", f"numéros {nom}s"
        return Sorte(*noms, membres.__contains__, None, "", f"nombre {nom}", membres)

    def _nier(self, mot: str, sorte: Sorte) -> Sorte:
        """« non malade », c'est le reste de l'étape où l'on peut être malade."""
        siennes = [etape for etape in self.etapes if any(map(sorte.accepte, etape))]
        reste = {un for etape in siennes for un in etape if not sorte.accepte(un)}
        for etape in (etape for etape in self.etapes if etape not in siennes):
            if not reste.isdisjoint(etape) and not reste.issuperset(etape):
                choix = citer_les_noms([un for un in self.objets if not sorte.accepte(un)])
                raise ValueError(f"« {mot} » change de sens d'une étape à l'autre. {choix}")
        return replace(self._designer(mot, reste), niee=sorte)

    def _croiser(self, mot: Mot) -> Sorte:
        """« rouge impaire » demande deux traits à la fois."""
        mots = mot if isinstance(mot, tuple) else str(mot).split()
        if len(mots) != 2 or self._cle(mots[0])[0].isdigit():  # « 2 rouges » serait un compte
            raise self._inconnu(mot)
        premier, second = map(self.chercher, mots)
        retenus = [un for un in self.objets if premier.accepte(un) and second.accepte(un)]
        if not retenus:
            raise self._inconnu(mot)
        return self._designer(" ".join(map(ecrire_valeur, mots)), retenus)

    def _designer(self, nom: Any, objets: Collection[Any]) -> Sorte:
        membres = frozenset(objets)
        return replace(self._nommer(nom, membres.__contains__), membres=membres)

    def _nommer(self, trait: Any, accepte: Any) -> Sorte:
        texte = ecrire_valeur(trait)
        if est_un_numero(trait) and self.nom not in ("dé", "résultat"):
            noms = f"{self.nom} n° {texte}", f"{self.pluriel} n° {texte}"
            return Sorte(
                *noms, accepte, self.feminin, f"{'la' if self.feminin else 'le'} n° {texte}", texte
            )
        if self.nom != "résultat" and (
            adjectif := accorder_l_adjectif(texte, self.feminin, self.precise)
        ):
            noms = f"{self.nom} {adjectif[0]}", f"{self.pluriel} {adjectif[1]}"
            return Sorte(*noms, accepte, self.feminin, adjectif[0], texte)
        if texte in ("succès", "échec"):
            return Sorte(texte, au_pluriel(texte), accepte)
        if texte.isalpha() and texte.islower() and len(texte) > 2 and texte not in ("pile", "face"):
            return Sorte(texte, au_pluriel(texte), accepte, None)
        cite = f"le {texte}" if est_un_numero(trait) else texte
        return Sorte(f"fois {cite}", f"fois {cite}", accepte, None, etiquette=texte)

    def _inconnu(self, mot: Mot) -> ValueError:
        conseil = citer_les_noms(self.traits)
        connus = (trait for trait in self.traits if isinstance(trait, str))
        if isinstance(mot, str) and (proches := get_close_matches(mot, connus, 1, 0.7)):
            conseil = f"Pensiez-vous à « {proches[0]} » ?"
        return ValueError(f"Rien ne s'appelle « {mot} » dans cette expérience. {conseil}")
