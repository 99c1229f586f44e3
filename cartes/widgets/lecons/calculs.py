"""Un tableau de probabilités qui se remplit ligne à ligne, avec les cartes qu'il compte."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from cartes.affichage.francais import accorder, milliers, ordinal, pourcent
from cartes.affichage.html import Html, Morceaux, balise, prose
from cartes.affichage.page import releve
from cartes.carte import Carte
from cartes.probabilites import Tirage, nombre_de
from cartes.probabilites.redaction.calcul import calcul_en_une_ligne
from cartes.probabilites.vocabulaire.sortes import trier
from cartes.widgets.dessins.miniatures import miniature, miniatures
from cartes.widgets.ecran import Ecran
from cartes.widgets.elements import a_la_telecommande, bloc, bouton, classes
from cartes.widgets.remise.cote import en_valeur

ESSAIS = 100_000
LIGNES_MAXI = 6
TIREES_MAXI = 4
CARTES_MAXI = 54
EXEMPLE = '[(Tirage("52", 1), "as"), (Tirage("32", 2), "cœur")]'


class LigneDeCalcul:
    """La probabilité que toutes les cartes tirées soient d'une même sorte."""

    def __init__(self, tirage: Tirage, mot: Any) -> None:
        self.tirage = tirage
        self.urne = urne = tirage.experience
        if not urne.de_cartes or len(urne.objets) != urne.taille:
            raise ValueError("Ce tableau montre des cartes : donnez un paquet sans doublon.")
        if urne.taille > CARTES_MAXI or urne.nombre > TIREES_MAXI:
            raise ValueError(f"Tirez au plus {TIREES_MAXI} cartes, parmi {CARTES_MAXI} au plus.")
        sorte = urne.mots.lire(mot)
        self.favorables = [c for c, oui in zip(urne.objets, trier(sorte, urne.objets)) if oui]
        self.evenement = nombre_de(mot) == urne.nombre
        self.titre = accorder(urne.nombre, sorte.nom, sorte.pluriel)
        self.situation = f"en tirant {urne if urne.nombre > 1 else urne.decrire()}"
        self.calcul = calcul_en_une_ligne(urne, self.evenement, None)

    @cached_property
    def frequence(self) -> float:
        return self.tirage.simuler(self.evenement, ESSAIS).frequence

    def expliquer(self) -> str:
        """« 1re carte : 4 sur 52 ; 2e carte : 3 sur 51, car chacune reste dehors. »"""
        urne = self.urne
        favorables = len(self.favorables)
        if urne.nombre == 1:
            comptees = accorder(favorables, "carte convient", "cartes conviennent")
            return f"{comptees}, sur {urne.taille}."
        phrases = []
        dehors = 0
        for rang in range(1, urne.nombre + 1):
            chances = f"{max(favorables - dehors, 0)} sur {urne.taille - dehors}"
            phrases.append(f"{ordinal(rang, feminin=True)} carte : {chances}")
            if not urne.remise:
                dehors += 1
        raison = "retourne dans le paquet" if urne.remise else "reste dehors"
        return f"{' ; '.join(phrases)}, car chacune {raison}."

    def allumer(self, carte: Carte) -> Html:
        """Les cartes qui conviennent sont allumées, et numérotées."""
        if carte in self.favorables:
            return miniature(carte, "allumee", self.favorables.index(carte) + 1)
        return miniature(carte, "eteinte", "")


class TableauDeCalculs(Ecran):
    simule = True

    def __init__(self, lignes: Sequence[tuple[Tirage, Any]]) -> None:
        super().__init__()
        couples = isinstance(lignes, (list, tuple)) and all(map(est_un_couple, lignes))
        if not couples or not 0 < len(lignes) <= LIGNES_MAXI:
            raise ValueError(f"Donnez de 1 à {LIGNES_MAXI} couples (tirage, mot) : {EXEMPLE}.")
        self.lignes = [LigneDeCalcul(tirage, mot) for tirage, mot in lignes]
        self.remplies: list[int] = []  # les rangs des lignes ; on voit les cartes de la dernière

    def remplir(self, rang: int) -> None:
        self.remplies = [*(autre for autre in self.remplies if autre != rang), rang]

    def cacher(self) -> None:
        self.remplies.pop()

    def apercu(self) -> Html:
        reponses = (
            (f"{ligne.titre}, {ligne.situation}", Html("p ", ligne.calcul.html))
            for ligne in self.lignes
        )
        tableau = releve([("Obtenir…", "Calcul"), *reponses])
        return balise("details", balise("summary", "Réponses"), tableau)

    def dessiner(self) -> Morceaux:
        titres = ("Obtenir…", "Probabilité", f"En {milliers(ESSAIS)} essais")
        entete = bloc("discret", (bloc(None, t, role="columnheader") for t in titres), role="row")
        yield bloc("calculs", entete, map(self._ligne, range(len(self.lignes))), role="table")
        yield self._cartes()
        yield self.avis()

    def _ligne(self, rang: int) -> Html:
        ligne = self.lignes[rang]
        action = self.lier(self.remplir, rang)
        enonce = balise(
            "button", balise("b", ligne.titre), bloc("petit", ligne.situation), **action
        )
        calcul = bouton("Calculer", action | a_la_telecommande("Réponse"))
        frequence = ""
        if rang in self.remplies:
            calcul = Html("p ", en_valeur(ligne.calcul))
            frequence = pourcent(ligne.frequence)
        return bloc(
            classes(regardee=rang in self.remplies[-1:]),
            bloc(None, enonce, role="rowheader"),
            bloc(None, calcul, role="cell"),
            bloc(None, frequence, role="cell"),
            role="row",
        )

    def _cartes(self) -> Html:
        """Le paquet de la dernière ligne remplie, ou à défaut celui de la première."""
        if self.remplies:
            ligne = self.lignes[self.remplies[-1]]
            phrase = ligne.expliquer()
            cartes = miniatures(ligne.urne.objets, ligne.allumer, phrase)
            cacher = bloc("petit droite", bouton("Cacher la réponse", self.lier(self.cacher)))
        else:
            phrase = "Quelles cartes faut-il compter ?"
            cartes = miniatures(self.lignes[0].urne.objets, lambda c: miniature(c, "", ""), phrase)
            cacher = Html()
        legende = bloc("ligne", bloc(None, prose(phrase), role="status"), cacher)
        return bloc("tapis comptees", cartes, legende)


def est_un_couple(ligne: object) -> bool:
    return isinstance(ligne, (tuple, list)) and len(ligne) == 2 and isinstance(ligne[0], Tirage)
