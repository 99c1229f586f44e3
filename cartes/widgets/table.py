"""L'écran de la table de tirage."""

import json
from collections import Counter
from contextlib import suppress
from math import ceil

from cartes.affichage.faces import dos_de_carte
from cartes.affichage.francais import accorder, choisir, enumerer, lire_entier
from cartes.affichage.html import Html, Morceaux, balise
from cartes.affichage.page import dessin_de
from cartes.carte import NOMS_COULEURS
from cartes.paquet import JEUX, Paquet
from cartes.probabilites.table import Table
from cartes.widgets.champs import Case, Champ, Entier, Menu
from cartes.widgets.ecran import NOMS_DES_JEUX, Ecran, bloc, bouton, touches

HISTORIQUE = 1000  # le nombre de cartes que l'on y montre


def eventail(cartes: Paquet) -> Html:
    return bloc("eventail", (balise("span", dessin_de(c)) for c in cartes))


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
        if self.remise.valeur:
            self.table.reprendre(self.jeu.valeur, remise=True)
        self.reserve = dessin_de(Paquet.complet(self.jeu.valeur))
        self.retenus = {c.nom: c.saisie for c in self._entiers()}
        self.remise_levee = False  # vrai juste après une donne qui l'a décochée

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
            self.remise.valeur = lus.get("remise") is True
            if not self.jeu_impose:
                self.jeu.valeur = choisir(lus.get("jeu"), JEUX, "Le jeu")
        self._installer()

    def regler(self, champ: Champ) -> None:
        if isinstance(champ, Entier):
            self.retenus[champ.nom] = str(champ.valeur)
        self._retenir()
        if champ in (self.jeu, self.remise):
            self.remelanger()

    def _retenir(self) -> None:
        choix = {"format": 1, "jeu": self.jeu.valeur, "remise": self.remise.valeur}
        self.reglages = json.dumps(choix | self.retenus)

    def remelanger(self) -> None:
        self.table.reprendre(self.jeu.valeur, self.remise.valeur)
        self.reserve = dessin_de(Paquet.complet(self.jeu.valeur))

    def tirer(self) -> None:
        nombre = self.nombre.valeur
        if self.table.paquet:
            self.table.tirer(nombre)

    def distribuer(self) -> None:
        self.table.distribuer(self.joueurs.valeur, self.cartes.valeur)
        self.remise_levee, self.remise.valeur = self.remise.valeur, False
        if self.remise_levee:
            self._retenir()

    def dessiner(self) -> Morceaux:
        table, reste = self.table, bool(self.table.paquet)
        yield bloc(
            "ligne",
            self.jeu.dessiner("Jeu", NOMS_DES_JEUX),
            self.remise.dessiner("Avec remise (la carte retourne dans le paquet)"),
        )
        restantes = balise("b", len(table.paquet), classe="vedette")
        cartes = bloc("pose", self._mains() if table.mains else self._tirage())
        yield bloc("tapis grand", bloc("compteur", "Cartes restantes : ", restantes), cartes)
        yield self.message(self._annonce())
        nombre = int(self.retenus["nombre"])
        tirer = f"Tirer {nombre} cartes" if nombre > 1 else "Tirer une carte"
        yield bloc(
            "ligne",
            bouton(tirer, self.lier(self.tirer), " ", actif=reste, fort=reste),
            bouton("Remélanger", self.lier(self.remelanger), fort=not reste),
            self.nombre.dessiner("Cartes par tirage (1 à 13)"),
            touches("Espace : tirer"),
        )
        yield bloc(
            "ligne",
            bloc("titre petit", "Distribuer les cartes"),
            self.joueurs.dessiner("Nombre de joueurs (2 à 8)"),
            self.cartes.dessiner("Cartes par joueur"),
            bloc("petit", bouton("Distribuer", self.lier(self.distribuer))),
        )
        yield bloc("petit", balise("b", "Historique "), self._resume())
        noms = " · ".join(map(str, table.historique[:HISTORIQUE]))
        suite = " …" if table.historique[HISTORIQUE:] else None
        yield bloc("journal", noms, suite, tabindex=0, data_defile="")

    def _resume(self) -> str:
        """Le compte par couleur : la classe n'a pas à chercher les cœurs un par un."""
        tirees = self.table.historique
        comptes = Counter(carte.couleur for carte in tirees)
        detail = [f"{NOMS_COULEURS[c]} : {comptes[c]}" for c in sorted(comptes) if c <= 8]
        return " · ".join([accorder(len(tirees), "carte"), *detail])

    def _tirage(self) -> Html:
        dessins = [dessin_de(carte) for carte in self.table.tirage] or [dos_de_carte(160)]
        rangs = 1 if len(dessins) <= 7 else 2
        style = f"--rangs:{rangs};--colonnes:{ceil(len(dessins) / rangs)}"
        return bloc("etalees", dessins, style=style)

    def _mains(self) -> Html:
        table, elus = self.table, self.table.plus_forts()

        def main(n: int, cartes: Paquet) -> Html:
            titre = bloc("elu", f"★ Joueur {n}") if n in elus else bloc(None, f"Joueur {n}")
            return bloc(None, titre, eventail(cartes))

        mains = (main(n, cartes) for n, cartes in enumerate(table.mains, start=1))
        rangs = 1 if len(table.mains) <= 3 else 2
        grille = bloc("mains", mains, style=f"--colonnes:{ceil(len(table.mains) / rangs)}")
        style = f"--rangs:{rangs + 1 if table.tirage else rangs}"
        return bloc(None, grille, eventail(table.tirage), style=style)

    def _annonce(self) -> Morceaux:
        table, elus = self.table, self.table.plus_forts()
        tirage = table.tirage
        if self.remise_levee and table.mains and not tirage:
            yield "Une donne se fait sans remise : la case est décochée. "
        if not table.paquet and table.mains and not tirage:
            yield f"Tout le paquet est distribué : {len(table.mains[0])} cartes par joueur."
            return
        if not table.paquet:
            yield balise("b", "Le paquet est vide : cliquez sur « Remélanger ».") + " "
        if len(tirage) > 5:
            yield balise("span", str(tirage), classe="petit")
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
            yield "Cliquez sur « Tirer », ou distribuez les cartes."
