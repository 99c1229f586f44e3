"""L'écran de la table de tirage."""

import json
from collections import Counter
from contextlib import suppress
from math import ceil

from cartes.affichage.faces import dos_de_carte
from cartes.affichage.francais import accorder, choisir, enumerer, lire_entier
from cartes.affichage.html import Html, Morceaux, balise, prose
from cartes.affichage.page import dessin_de
from cartes.carte import NOMS_COULEURS, Carte
from cartes.paquet import JEUX, Paquet
from cartes.probabilites.table import Table
from cartes.widgets.champs import Case, Champ, Entier, Menu
from cartes.widgets.dessins.miniatures import miniature, miniatures
from cartes.widgets.ecran import NOMS_DES_JEUX, Ecran, bloc, bouton, touches

HISTORIQUE = 1000  # le nombre de cartes que l'on y montre
COINS_PAR_RANG = 36  # la largeur du tapis, en coins de cartes ; une carte entière en vaut quatre


def eventail(cartes: Paquet, **attributs: object) -> Html:
    dessins = (balise("span", dessin_de(carte)) for carte in cartes)
    return bloc("eventail", dessins, style=f"--cartes:{len(cartes)}", **attributs)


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

    def annuler(self) -> None:
        self.table.annuler()
        self.jeu.valeur, self.remise.valeur = str(self.table.jeu), self.table.remise
        self.remise_levee = False
        self._retenir()

    def tirer(self) -> None:
        nombre, reste = self.nombre.valeur, len(self.table.paquet)
        if 0 < reste < nombre:
            raise ValueError(
                f"Il ne reste que {accorder(reste, 'carte')} : mettez {reste} dans "
                "« Cartes par tirage », ou cliquez sur « Remélanger »."
            )
        if reste:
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
        yield bloc(
            "tapis pile",
            bloc("devant", self._pioche(), self._tirage()),
            self.message(self._annonce()),
            self._mains() if table.mains else self._tout_le_jeu(),
        )
        nombre = int(self.retenus["nombre"])
        tirer = f"Tirer {nombre} cartes" if nombre > 1 else "Tirer une carte"
        annuler = bouton("Annuler", self.lier(self.annuler), actif=bool(table.souvenirs))
        remelanger = bouton("Remélanger", self.lier(self.remelanger), fort=not reste)
        yield bloc(
            "ligne",
            bouton(tirer, self.lier(self.tirer), " ", actif=reste, fort=reste),
            self.nombre.dessiner("Cartes par tirage (1 à 13)"),
            touches("Espace : tirer"),
            bloc("ligne droite", annuler, remelanger),
        )
        yield bloc(
            "ligne",
            bloc("titre petit", "Distribuer les cartes"),
            self.joueurs.dessiner("Nombre de joueurs (2 à 8)"),
            self.cartes.dessiner("Cartes par joueur"),
            bloc("petit droite", bouton("Distribuer", self.lier(self.distribuer))),
        )
        noms = " · ".join(map(str, table.historique[:HISTORIQUE]))
        suite = " …" if table.historique[HISTORIQUE:] else None
        titre = Html(balise("b", "Historique "), self._resume(), balise("br"))
        yield bloc("journal", titre, noms, suite, tabindex=0, data_defile="")

    def _resume(self) -> str:
        """Le compte par couleur : la classe n'a pas à chercher les cœurs un par un."""
        tirees = self.table.historique
        comptes = Counter(carte.couleur for carte in tirees)
        detail = [f"{NOMS_COULEURS[c]} : {comptes[c]}" for c in sorted(comptes) if c <= 8]
        return " · ".join([accorder(len(tirees), "carte"), *detail])

    def _pioche(self) -> Html:
        """Le paquet lui-même : un clic dessus tire."""
        reste = len(self.table.paquet)
        paquet = balise(
            "button",
            dos_de_carte(160) if reste else None,
            **self.lier(self.tirer),
            aria_label="Le paquet",
            aria_disabled=None if reste else "true",
            tabindex=-1,  # au clavier, on emploie le bouton « Tirer »
        )
        compte = bloc("petit", "Cartes restantes : ", balise("b", reste, classe="vedette"))
        return bloc("pioche", paquet, compte)

    def _tirage(self) -> Html:
        table = self.table
        cartes = eventail(table.tirage, data_neuf=len(table.historique))
        if not table.tirage:
            cartes = bloc("invite", "Cliquez sur le paquet pour tirer." if table.paquet else None)
        return bloc("emplacement", bloc("petit", "Cartes tirées"), cartes)

    def _mains(self) -> Html:
        mains, elus = self.table.mains, self.table.plus_forts()

        def main(n: int, cartes: Paquet) -> Html:
            if n in elus:
                return bloc(None, bloc("petit elu", f"★ Joueur {n}"), eventail(cartes))
            return bloc(None, bloc("petit", f"Joueur {n}"), eventail(cartes))

        rangs = 1 if len(mains) * (len(mains[0]) + 3) <= COINS_PAR_RANG else 2
        dessins = (main(n, cartes) for n, cartes in enumerate(mains, start=1))
        return bloc("mains", dessins, style=f"--colonnes:{ceil(len(mains) / rangs)}")

    def _tout_le_jeu(self) -> Html:
        """Sans remise, il se vide ; avec remise, il compte les sorties de chaque carte."""
        table = self.table
        sorties, restantes, dernieres = Counter(table.historique), {*table.paquet}, {*table.tirage}

        def dessiner(carte: Carte) -> Html:
            classe = "allumee" if carte in dernieres else ""
            if table.remise:
                return miniature(carte, classe, sorties[carte] or "")
            return miniature(carte, classe if carte in restantes else f"{classe} absente")

        jeu = Paquet.complet(table.jeu)
        resume = f"Tout le jeu : {accorder(len(restantes), 'carte')} sur {len(jeu)} dans le paquet"
        return miniatures(jeu, dessiner, resume)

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
        elif table.souvenirs:
            yield prose("Le paquet est de nouveau complet. « Annuler » revient en arrière.")
        elif table.remise:
            yield "Le paquet reste complet : sous chaque carte, on compte ses sorties."
        else:
            yield "Voici tout le paquet : chaque carte tirée y laisse un vide."
