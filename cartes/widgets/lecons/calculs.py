"""Un tableau de probabilités qui se remplit ligne à ligne, avec les cartes qu'il compte."""

from collections.abc import Iterable
from typing import Any

from cartes.affichage.francais import accorder, milliers, ordinal, pourcent
from cartes.affichage.html import Contenu, Html, Morceaux, balise, prose
from cartes.affichage.page import releve
from cartes.carte import Carte
from cartes.probabilites import Tirage, nombre_de
from cartes.probabilites.ecriture import Ecriture
from cartes.probabilites.redaction.calcul import detail_du_calcul
from cartes.probabilites.vocabulaire.sortes import trier
from cartes.widgets.dessins.miniatures import miniature, miniatures
from cartes.widgets.ecran import Ecran, a_la_telecommande, bloc, bouton
from cartes.widgets.remise.cote import en_valeur

ESSAIS = 100_000
LIGNES_MAXI, TIREES_MAXI, CARTES_MAXI = 6, 4, 54
EXEMPLE = '[(Tirage("52", 1), "as"), (Tirage("32", 2), "cœur")]'


class Ligne:
    """La probabilité que toutes les cartes tirées soient d'une même sorte."""

    def __init__(self, tirage: Tirage, mot: Any) -> None:
        self.tirage, self.urne = tirage, tirage.experience
        urne = self.urne
        if not urne.de_cartes or len(urne.objets) != urne.taille:
            raise ValueError("Ce tableau montre des cartes : donnez un paquet sans doublon.")
        if urne.taille > CARTES_MAXI or urne.nombre > TIREES_MAXI:
            raise ValueError(f"Tirez au plus {TIREES_MAXI} cartes, parmi {CARTES_MAXI} au plus.")
        sorte = urne.mots.lire(mot)
        self.favorables = [c for c, oui in zip(urne.objets, trier(sorte, urne.objets)) if oui]
        self.evenement = nombre_de(mot) == urne.nombre
        self.titre = accorder(urne.nombre, sorte.nom, sorte.pluriel)
        self.situation = f"en tirant {urne if urne.nombre > 1 else urne.decrire()}"
        self.calcul, _ = detail_du_calcul(urne, self.evenement, None, Ecriture())
        self.frequence: float | None = None  # tant que la ligne est vide

    def expliquer(self) -> str:
        """« 1re carte : 4 chances sur 52. 2e carte : 3 sur 51. »"""
        urne, favorables = self.urne, len(self.favorables)
        if urne.nombre == 1:
            comptees = accorder(favorables, "carte convient", "cartes conviennent")
            return f"{comptees}, sur {urne.taille}."
        phrases = []
        for rang in range(urne.nombre):
            dehors = 0 if urne.remise else rang
            chances = f"{max(favorables - dehors, 0)} sur {urne.taille - dehors}"
            phrases.append(f"{ordinal(rang + 1, feminin=True)} carte : {chances}")
        raison = "chacune retourne dans le paquet" if urne.remise else "chacune reste dehors"
        return f"{' ; '.join(phrases)}, car {raison}."


class TableauDeCalculs(Ecran):
    simule = True

    def __init__(self, lignes: Iterable[tuple[Tirage, Any]]) -> None:
        super().__init__()
        couples = list(lignes) if isinstance(lignes, (list, tuple)) else []
        if not 0 < len(couples) <= LIGNES_MAXI or not all(map(est_un_couple, couples)):
            raise ValueError(f"Donnez de 1 à {LIGNES_MAXI} couples (tirage, mot) : {EXEMPLE}.")
        self.lignes = [Ligne(tirage, mot) for tirage, mot in couples]
        self.remplies: list[int] = []  # les rangs des lignes ; on voit les cartes de la dernière

    def remplir(self, rang: int) -> None:
        ligne = self.lignes[rang]
        if ligne.frequence is None:
            ligne.frequence = ligne.tirage.simuler(ligne.evenement, ESSAIS).frequence
        self.remplies = [*(autre for autre in self.remplies if autre != rang), rang]

    def cacher(self) -> None:
        del self.remplies[-1:]

    def apercu(self) -> Html:
        lignes: list[list[Contenu]] = [
            [f"{ligne.titre}, {ligne.situation}", Html("p ", ligne.calcul.html)]
            for ligne in self.lignes
        ]
        return balise(
            "details", balise("summary", "Réponses"), releve([["Obtenir…", "Calcul"], *lignes])
        )

    def dessiner(self) -> Morceaux:
        titres = ("Obtenir…", "Probabilité", f"En {milliers(ESSAIS)} essais")
        entete = bloc("discret", (bloc(None, t, role="columnheader") for t in titres), role="row")
        yield bloc("calculs", entete, map(self._ligne, range(len(self.lignes))), role="table")
        yield self._cartes()
        yield self.avis()

    def _ligne(self, rang: int) -> Html:
        ligne, action = self.lignes[rang], self.lier(self.remplir, rang)
        enonce = balise(
            "button", balise("b", ligne.titre), bloc("petit", ligne.situation), **action
        )
        calcul = bouton("Calculer", action | a_la_telecommande("Réponse"))
        frequence = ""
        if rang in self.remplies:
            calcul = Html("p ", en_valeur(ligne.calcul))
            frequence = pourcent(ligne.frequence or 0)
        return bloc(
            "regardee" if rang in self.remplies[-1:] else None,
            bloc(None, enonce, role="rowheader"),
            bloc(None, calcul, role="cell"),
            bloc(None, frequence, role="cell"),
            role="row",
        )

    def _cartes(self) -> Html:
        """Celles qui conviennent sont allumées, et numérotées."""
        ligne = self.lignes[self.remplies[-1] if self.remplies else 0]

        def dessiner(carte: Carte) -> Html:
            if not self.remplies:
                return miniature(carte, "", "")
            if carte in ligne.favorables:
                return miniature(carte, "allumee", ligne.favorables.index(carte) + 1)
            return miniature(carte, "eteinte", "")

        phrase, cacher = "Quelles cartes faut-il compter ?", None
        if self.remplies:
            phrase = ligne.expliquer()
            cacher = bloc("petit droite", bouton("Cacher la réponse", self.lier(self.cacher)))
        legende = bloc("ligne", bloc(None, prose(phrase), role="status"), cacher)
        return bloc("tapis comptees", miniatures(ligne.urne.objets, dessiner, phrase), legende)


def est_un_couple(ligne: object) -> bool:
    return isinstance(ligne, (tuple, list)) and len(ligne) == 2 and isinstance(ligne[0], Tirage)
