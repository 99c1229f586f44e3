"""L'écran de la table de tirage."""

import json
from collections import Counter
from contextlib import suppress

from cartes.affichage.faces import dos_de_carte, image_de_carte
from cartes.affichage.francais import accorder, choisir, enumerer, lire_entier
from cartes.affichage.html import Html, Morceaux, balise
from cartes.affichage.page import dessin_de
from cartes.carte import NOMS_COULEURS, face
from cartes.paquet import JEUX, Paquet
from cartes.probabilites.table import Table
from cartes.widgets.champs import Case, Champ, Entier, Menu
from cartes.widgets.ecran import NOMS_DES_JEUX, Ecran, bloc, bouton

HISTORIQUE = 1000  # le nombre de cartes que l'on y montre


def eventail(cartes: Paquet, largeur: int) -> Html:
    return bloc("eventail", (balise("span", image_de_carte(face(c), largeur)) for c in cartes))


class EcranDeTable(Ecran):
    cle = "cartes.table"

    def __init__(self, jeu: str | int | None = None, graine: int | None = None) -> None:
        super().__init__()
        self.jeu_impose, self.graine = jeu is not None, graine
        self.jeu = self.suivre(Menu("jeu", "52" if jeu is None else choisir(jeu, JEUX, "Le jeu")))
        self.remise = self.suivre(Case("remise"))
        self.nombre = self.suivre(Entier("nombre", 1, "Le nombre de cartes par tirage", 1, 13))
        self.joueurs = self.suivre(Entier("joueurs", 4, "Le nombre de joueurs", 2, 8))
        self.cartes = self.suivre(Entier("cartes", 5, "Le nombre de cartes par joueur", 1, 54))
        self._installer()

    def _installer(self) -> None:
        self.table = Table(self.jeu.valeur, self.graine)
        self.reserve = dessin_de(Paquet.complet(self.jeu.valeur))
        self.retenus = {"jeu": self.jeu.valeur} | {c.nom: c.saisie for c in self._entiers()}

    def _entiers(self) -> tuple[Entier, ...]:
        return self.nombre, self.joueurs, self.cartes

    def restaurer(self, reglages: str) -> None:
        """Reprend les réglages retenus par le navigateur, sauf ceux qui sont abîmés."""
        if self.gestes:  # l'écran a déjà servi : ce n'est qu'une seconde vue
            return
        with suppress(ValueError, TypeError):
            lus = dict(json.loads(reglages))
            for champ in self._entiers():
                with suppress(ValueError):
                    saisie = str(lus.get(champ.nom))
                    champ.saisie = str(lire_entier(saisie, champ.sujet, champ.mini, champ.maxi))
            if not self.jeu_impose:
                self.jeu.valeur = choisir(lus.get("jeu"), JEUX, "Le jeu")
        self._installer()

    def regler(self, champ: Champ) -> None:
        if champ is not self.remise:
            self.retenus[champ.nom] = str(champ.valeur)
            self.reglages = json.dumps({"format": 1, **self.retenus})
        if champ in (self.jeu, self.remise):
            self.remelanger()

    def remelanger(self) -> None:
        self.table.reprendre(self.jeu.valeur, self.remise.valeur)
        self.reserve = dessin_de(Paquet.complet(self.jeu.valeur))

    def tirer(self) -> None:
        nombre = self.nombre.valeur
        if self.table.paquet:
            self.table.tirer(nombre)

    def distribuer(self) -> None:
        self.table.distribuer(self.joueurs.valeur, self.cartes.valeur)
        self.remise.valeur = False

    def dessiner(self) -> Morceaux:
        table, reste = self.table, bool(self.table.paquet)
        yield bloc(
            "ligne",
            self.jeu.dessiner("Jeu", NOMS_DES_JEUX),
            self.remise.dessiner("Avec remise (la carte retourne dans le paquet)"),
        )
        compteur = bloc("compteur", "Cartes restantes : ", balise("b", len(table.paquet)))
        yield bloc("tapis table", compteur, self._mains() if table.mains else self._tirage())
        yield self.message(self._annonce())
        yield bloc(
            "ligne",
            bouton("Tirer une carte", self.lier(self.tirer), " ", actif=reste, fort=reste),
            bouton("Remélanger", self.lier(self.remelanger), fort=not reste),
            self.nombre.dessiner("Cartes par tirage (1 à 13)"),
        )
        yield bloc("titre", "Distribuer les cartes")
        yield bloc(
            "ligne",
            self.joueurs.dessiner("Nombre de joueurs (2 à 8)"),
            self.cartes.dessiner("Cartes par joueur"),
            bouton("Distribuer", self.lier(self.distribuer)),
        )
        yield bloc("titre", "Historique ", balise("span", self._resume(), classe="discret"))
        noms = " · ".join(map(str, table.historique[:HISTORIQUE]))
        yield bloc("journal", noms, " …" if table.historique[HISTORIQUE:] else None, tabindex=0)

    def _resume(self) -> str:
        """Le compte par couleur : la classe n'a pas à chercher les cœurs un par un."""
        tirees = self.table.historique
        comptes = Counter(carte.couleur for carte in tirees)
        detail = [f"{NOMS_COULEURS[c]} : {comptes[c]}" for c in sorted(comptes) if c <= 8]
        return " · ".join([accorder(len(tirees), "carte"), *detail])

    def _tirage(self) -> Html:
        tirage = self.table.tirage
        largeur = next(taille for n, taille in ((3, 160), (5, 104), (13, 74)) if len(tirage) <= n)
        dessins = [image_de_carte(face(carte), largeur) for carte in tirage] or [dos_de_carte(160)]
        return bloc("etalees", dessins, style=f"--colonnes:{min(len(dessins), 7)}")

    def _mains(self) -> Html:
        table, elus = self.table, self.table.plus_forts()
        largeur = 68 if len(table.mains) <= 6 else 54
        if table.tirage:
            largeur = 46

        def main(n: int, cartes: Paquet) -> Html:
            titre = bloc("elu", f"★ Joueur {n}") if n in elus else bloc(None, f"Joueur {n}")
            return bloc(None, titre, eventail(cartes, largeur))

        mains = (main(n, cartes) for n, cartes in enumerate(table.mains, start=1))
        colonnes = f"grid-template-columns:repeat({(len(table.mains) + 1) // 2}, 1fr)"
        return bloc("mains", mains, style=colonnes) + eventail(table.tirage, largeur)

    def _annonce(self) -> Morceaux:
        table, elus = self.table, self.table.plus_forts()
        tirage = table.tirage
        if not table.paquet:
            yield balise("b", "Le paquet est vide : cliquez sur « Remélanger ».") + " "
            if not tirage:
                return
        if len(tirage) > 8:
            yield bloc("serre", str(tirage))
        elif tirage:
            yield bloc("annonce" if len(tirage) <= 2 and table.paquet else None, str(tirage))
        elif len(elus) == 1:
            yield balise("b", f"Le joueur {elus[0]} commence")
            yield f" avec la carte la plus forte : {table.mains[elus[0] - 1]}."
        elif elus:
            yield balise("b", f"Égalité entre les joueurs {enumerer(elus)}")
            yield " : distribuez de nouveau."
        elif table.mains:
            yield "Chaque donne repart du paquet complet ; les tirages suivants viennent du talon."
        else:
            yield "Cliquez sur « Tirer une carte » ; ensuite, la barre d'espace suffit."
