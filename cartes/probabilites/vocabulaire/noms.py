"""Les mots d'une urne ou d'un arbre : « blanches », 6, « pile »."""

import re
from collections import defaultdict
from collections.abc import Collection, Hashable, Sequence
from dataclasses import replace
from difflib import get_close_matches
from functools import cached_property
from typing import Any

from cartes.affichage.francais import ecrire_valeur, enumerer, simplifier
from cartes.affichage.grammaire import accorder_l_adjectif, au_pluriel, lire_le_nom, radical
from cartes.carte import Carte
from cartes.probabilites.vocabulaire.cartes import Cartes
from cartes.probabilites.vocabulaire.mots import (
    NIE,
    UN_OU_UNE,
    Cle,
    est_dans_un_compose,
    est_niee,
    est_un_numero,
    radicaux,
    sans_accents,
    traits,
    traits_et_restes,
)
from cartes.probabilites.vocabulaire.sortes import Lexique, Mot, Sorte, article, sorte_citee

NOMS_CITES = 12
PARITES = {"pair": 0, "impair": 1}
Ensembles = Sequence[Collection[Any]]


def citer_les_noms(noms: Sequence[Any]) -> str:
    choix = enumerer([f"« {ecrire_valeur(nom)} »" for nom in noms[:NOMS_CITES]], "ou")
    return f"Choisissez {choix}{'…' if len(noms) > NOMS_CITES else '.'}"


def formes_exactes(mot: Mot, formes: list[Any]) -> list[Any]:
    """Celles qui s'écrivent comme ce mot ; à défaut, aux accents et aux majuscules près."""
    identiques = [forme for forme in formes if forme == mot]
    return identiques or [forme for forme in formes if sans_accents(forme) == sans_accents(mot)]


class Noms(Lexique):
    """Un mot désigne un nom entier ; à défaut, tous les noms dont il est une partie.

    Dans un arbre, `etapes` donne les objets de chacune, et `urnes` ceux de chaque nœud.
    """

    def __init__(
        self, objets: Sequence[Any], objet: str, etapes: Ensembles, urnes: Ensembles
    ) -> None:
        self.objets = objets
        self.precise = objet not in ("", "boule")  # l'enseignant a choisi le nom des objets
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
        cle = radicaux(mot)
        return tuple(un for un in cle if un != self._nom_superflu) or cle

    @cached_property
    def _nom_superflu(self) -> str:
        """« boule rouge » vaut « rouge », sauf si certains objets seulement sont des boules."""
        nom = radical(simplifier(self.nom))
        le_portent = {nom in map(radical, sans_accents(un).split()) for un in self.objets}
        return nom if len(le_portent) == 1 else ""

    def _porteurs_de(self, choisis: list[Any]) -> list[Any]:
        return [objet for trait in choisis for objet in self.porteurs[trait]]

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
        exactes = formes_exactes(mot, formes)
        trait = (exactes or formes)[0]
        autres = {forme for forme in formes if sans_accents(forme) != sans_accents(trait)}
        if autres:
            autres -= self._rivaux(trait)
        retenues = [trait, *autres]
        if len(exactes) > 1 or (not exactes and len(retenues) < len(formes)):
            choix = enumerer(map(repr, exactes or formes), "ou")
            raise ValueError(f"« {mot} » est ambigu : écrivez exactement {choix}.")
        if len(retenues) > 1:
            self._refuser_les_accords(mot, retenues)
        return self._designer(trait, self._porteurs_de(retenues))

    def _refuser_les_accords(self, mot: Mot, retenus: list[Any]) -> None:
        """Entre « client déçu » et « cliente déçue », on ne sait quel accord fait la différence."""
        vus: dict[tuple[Cle, ...], Any] = {}
        for objet in self._porteurs_de(retenus):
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
        formes = [trait for trait in voisins if voisins[trait] == cle]
        if formes:
            return self._tout_entier(mot, formes)
        if len(cle) == 1 and cle[0] in PARITES and any(map(est_un_numero, self.traits)):
            return self._de_parite(cle[0])
        return self._en_partie(mot, cle) or self._composer(mot)

    def _en_partie(self, mot: Mot, cle: Cle) -> Sorte | None:
        """« bleu » désigne « bleu clair » et « bleu foncé »."""
        voisins = self._par_mot[cle[0]]
        partiels = [trait for trait in voisins if set(cle) < set(voisins[trait])]
        if not partiels:
            return None
        if any(est_niee(cle, voisins[trait]) for trait in partiels):
            choix = citer_les_noms(partiels if len(partiels) > 1 else self.traits)
            raise ValueError(f"« {mot} » n'est qu'une partie d'un nom qui le nie. {choix}")
        if any(est_dans_un_compose(cle, trait) for trait in partiels):
            choix = citer_les_noms(partiels)
            raise ValueError(f"« {mot} » n'est que la fin d'un mot composé. {choix}")
        self._refuser_les_accords(mot, partiels)
        return self._designer(mot, self._porteurs_de(partiels))

    def _composer(self, mot: Mot) -> Sorte:
        """Un mot qui n'est dans aucun nom peut encore en nier un, ou en croiser deux."""
        nie = re.fullmatch(NIE, str(mot).strip())
        if nie:
            return self._nier(nie[0], self.chercher(nie[1]))
        return self._croiser(mot)

    def _de_parite(self, nom: str) -> Sorte:
        numeros = [un for un in self.traits if est_un_numero(un) and un % 2 == PARITES[nom]]
        membres = frozenset(self._porteurs_de(numeros))
        noms = f"numéro {nom}", f"numéros {nom}s"
        return Sorte(*noms, membres.__contains__, None, etiquette=f"nombre {nom}", membres=membres)

    def _nier(self, mot: str, sorte: Sorte) -> Sorte:
        """« non malade », c'est le reste de l'étape où l'on peut être malade."""
        siennes = [etape for etape in self.etapes if any(map(sorte.accepte, etape))]
        reste = {un for etape in siennes for un in etape if not sorte.accepte(un)}
        for etape in self.etapes:
            if etape not in siennes and not reste.isdisjoint(etape) and not reste.issuperset(etape):
                choix = citer_les_noms([un for un in self.objets if not sorte.accepte(un)])
                raise ValueError(f"« {mot} » change de sens d'une étape à l'autre. {choix}")
        return replace(self._designer(mot, reste), niee=True)

    def _croiser(self, mot: Mot) -> Sorte:
        """« rouge impaire » demande deux traits à la fois."""
        mots = mot if isinstance(mot, tuple) else str(mot).split()
        if len(mots) != 2 or self._cle(mots[0])[0].isdigit():  # « 2 rouges » serait un compte
            raise self._inconnu(mot)
        premier, second = map(self.chercher, mots)
        retenus = [un for un in self.objets if premier.accepte(un) and second.accepte(un)]
        if not retenus:
            raise self._inconnu(mot)
        return self._accorder_les_deux(self._designer(ecrire_valeur(tuple(mots)), retenus), mots)

    def _accorder_les_deux(self, sorte: Sorte, mots: Sequence[Mot]) -> Sorte:
        """« boule rouge de numéro impair », ou « boule rouge n° 3 »."""
        premier, second = map(self.chercher, mots)
        if not premier.attribut:
            return sorte
        if second.nom.startswith("numéro "):
            suite = f"de {second.nom}"
        elif " n° " in second.nom:
            suite = f"n° {second.court}"
        else:
            return sorte
        nom = f"{premier.nom} {suite}"
        pluriel = f"{premier.pluriel} {suite}"
        return replace(sorte, nom=nom, pluriel=pluriel, feminin=premier.feminin)

    def _designer(self, nom: Any, objets: Collection[Any]) -> Sorte:
        membres = frozenset(objets)
        return replace(self._nommer(nom, membres.__contains__), membres=membres)

    def _nommer(self, trait: Any, accepte: Any) -> Sorte:
        texte = ecrire_valeur(trait)
        if est_un_numero(trait) and self.nom not in ("dé", "résultat", "chiffre", "nombre"):
            noms = f"{self.nom} n° {texte}", f"{self.pluriel} n° {texte}"
            return Sorte(*noms, accepte, self.feminin, f"{article(self.feminin)} n° {texte}", texte)
        adjectif = accorder_l_adjectif(texte, self.feminin, self.precise)
        if adjectif and self.nom != "résultat":
            noms = f"{self.nom} {adjectif[0]}", f"{self.pluriel} {adjectif[1]}"
            return Sorte(*noms, accepte, self.feminin, adjectif[0], texte)
        if texte in ("succès", "échec"):
            return Sorte(texte, au_pluriel(texte), accepte)
        if texte.isalpha() and texte.islower() and len(texte) > 2 and texte not in ("pile", "face"):
            return Sorte(texte, au_pluriel(texte), accepte, None)
        if est_un_numero(trait):
            return replace(sorte_citee(f"le {texte}", accepte), etiquette=texte)
        return sorte_citee(texte, accepte)

    def _inconnu(self, mot: Mot) -> ValueError:
        conseil = citer_les_noms(self.traits)
        if isinstance(mot, str):
            connus = [trait for trait in self.traits if isinstance(trait, str)]
            proches = get_close_matches(mot, connus, n=1, cutoff=0.7)
            if proches:
                conseil = f"Pensiez-vous à « {proches[0]} » ?"
        return ValueError(f"Rien ne s'appelle « {mot} » dans cette expérience. {conseil}")


def lexique_de(
    objets: list[Any],
    objet: str = "",
    nombre: int = 1,
    etapes: Ensembles = (),
    urnes: Ensembles = (),
) -> Lexique:
    if all(isinstance(un, Carte) for un in objets):
        return Cartes(objets, nombre)
    return Noms(objets, objet, etapes, urnes)
