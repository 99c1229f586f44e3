"""L'écran de la table de tirage."""

import json
from contextlib import suppress
from dataclasses import replace

from cartes.affichage.francais import accorder, choisir
from cartes.affichage.html import Morceaux
from cartes.affichage.page import dessin_de
from cartes.paquet import JEUX, Paquet
from cartes.probabilites.table import Table
from cartes.widgets.champs import NOMS_DES_JEUX, Case, Champ, Entier, Menu
from cartes.widgets.ecran import Ecran
from cartes.widgets.elements import bloc, bouton, touches
from cartes.widgets.table.tapis import (
    commenter_la_table,
    dessiner_l_historique,
    dessiner_la_donne,
    dessiner_la_pioche,
    dessiner_le_tirage,
    dessiner_tout_le_jeu,
)


class EcranDeTable(Ecran):
    cle = "cartes.table"

    def __init__(self, jeu: str | int | None, graine: int | None) -> None:
        super().__init__()
        self.jeu_impose = jeu is not None
        self.graine = graine
        self.jeu = self.suivre(Menu("jeu", "52" if jeu is None else choisir(jeu, JEUX, "Le jeu")))
        self.remise = self.suivre(Case("remise"))
        self.nombre = self.suivre(Entier("nombre", "1", "Le nombre de cartes par tirage", 1, 13))
        self.joueurs = self.suivre(Entier("joueurs", "4", "Le nombre de joueurs", 2, 8))
        self.cartes = self.suivre(Entier("cartes", "5", "Le nombre de cartes par joueur", 1, 54))
        self.entiers = (self.nombre, self.joueurs, self.cartes)
        self._installer()

    def _installer(self) -> None:
        self.table = Table(self.jeu.valeur, self.graine)
        if self.remise.valeur:
            self.table.reprendre(self.jeu.valeur, remise=True)
        self.reserve = dessin_de(Paquet.complet(self.jeu.valeur))
        # La dernière saisie correcte de chaque entier.
        self.retenus = {champ.nom: champ.saisie for champ in self.entiers}
        self.remise_levee = False  # vrai juste après une donne qui l'a décochée

    def restaurer(self, reglages: str) -> None:
        """Reprend les réglages retenus par le navigateur, sauf ceux qui sont abîmés."""
        if self.gestes:  # l'écran a déjà servi : ce n'est qu'une seconde vue
            return
        with suppress(ValueError, TypeError):
            lus = dict(json.loads(reglages))
            for champ in self.entiers:
                with suppress(ValueError):
                    relu = replace(champ, saisie=str(lus.get(champ.nom)))
                    champ.saisie = str(relu.valeur)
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

    def annuler(self) -> None:
        self.table.annuler()
        self.jeu.valeur = str(self.table.jeu)
        self.remise.valeur = self.table.remise
        self.remise_levee = False
        self._retenir()

    def tirer(self) -> None:
        nombre = self.nombre.valeur
        reste = len(self.table.paquet)
        if 0 < reste < nombre:
            raise ValueError(
                f"Il ne reste que {accorder(reste, 'carte')} : mettez {reste} dans "
                "« Cartes par tirage », ou cliquez sur « Remélanger »."
            )
        if reste:
            self.table.tirer(nombre)

    def distribuer(self) -> None:
        self.table.distribuer(self.joueurs.valeur, self.cartes.valeur)
        self.remise_levee = self.remise.valeur
        if self.remise_levee:
            self.remise.valeur = False
            self._retenir()

    def dessiner(self) -> Morceaux:
        table = self.table
        yield bloc(
            "ligne",
            self.jeu.dessiner("Jeu", NOMS_DES_JEUX),
            self.remise.dessiner("Avec remise (la carte retourne dans le paquet)"),
        )
        pioche = dessiner_la_pioche(table.paquet, self.lier(self.tirer))
        yield bloc(
            "tapis pile",
            bloc("devant", pioche, dessiner_le_tirage(table)),
            self.message(commenter_la_table(table, self.remise_levee)),
            dessiner_la_donne(table) if table.mains else dessiner_tout_le_jeu(table),
        )
        yield bloc("ligne", self._boutons())
        yield bloc(
            "ligne",
            bloc("titre petit", "Distribuer les cartes"),
            self.joueurs.dessiner("Nombre de joueurs (2 à 8)"),
            self.cartes.dessiner("Cartes par joueur"),
            bloc("petit droite", bouton("Distribuer", self.lier(self.distribuer))),
        )
        yield dessiner_l_historique(table.historique)

    def _boutons(self) -> Morceaux:
        reste = bool(self.table.paquet)
        nombre = int(self.retenus["nombre"])
        tirer = f"Tirer {nombre} cartes" if nombre > 1 else "Tirer une carte"
        yield bouton(tirer, self.lier(self.tirer), " ", actif=reste, fort=reste)
        yield self.nombre.dessiner("Cartes par tirage (1 à 13)")
        yield touches("Espace : tirer")
        annuler = bouton("Annuler", self.lier(self.annuler), actif=bool(self.table.souvenirs))
        remelanger = bouton("Remélanger", self.lier(self.remelanger), fort=not reste)
        yield bloc("ligne droite", annuler, remelanger)
