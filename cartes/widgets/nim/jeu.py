"""L'écran du jeu de Nim."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from math import ceil
from typing import Any

from cartes.affichage.francais import choisir
from cartes.affichage.html import Html, Morceaux, balise, prose
from cartes.nim import phrases
from cartes.nim.conseils import conseiller
from cartes.nim.graphe import perdantes_depuis
from cartes.nim.marienbad import Position
from cartes.nim.partie import Nim, Strategie
from cartes.nim.strategies import NIVEAUX
from cartes.nim.tournois import asseoir
from cartes.widgets.champs import Case, Champ, Entier
from cartes.widgets.elements import bloc, bouton, classes, fragment, touches
from cartes.widgets.nim.allumettes import SIGNES, UN_CHIFFRE, UNIQUE, Plateau
from cartes.widgets.nim.annonces import (
    bandeau_du_tour,
    dire_la_regle,
    dire_le_dernier_coup,
    ligne_du_score,
)
from cartes.widgets.nim.joueurs import abreger, est_anonyme, meme_partie, memes_personnes
from cartes.widgets.nim.rangees import dessiner_les_rangees
from cartes.widgets.nim.reglages import ReglagesDeNim

PLACES_PAR_RANG = 4


class EcranDeNim(Plateau):
    def __init__(
        self,
        depart: Position | None,
        niveau: str | None,
        strategies: Mapping[str, Strategie] | None,
    ) -> None:
        super().__init__()
        depart = depart or Nim()
        if not isinstance(depart, Position):
            raise TypeError("Le départ est une position : écrivez par exemple jeu_de_nim(Nim(30)).")
        toutes = asseoir({} if strategies is None else strategies)
        if niveau:
            niveau = choisir(niveau, toutes, "Le niveau")
        else:  # on affronte la première stratégie invitée, s'il y en a une
            niveau = next((nom for nom in toutes if nom not in NIVEAUX), "moyen")
        self.formulaire = ReglagesDeNim(self, depart, toutes, niveau)
        self.conseils = self.suivre(Case("conseils"))
        self.binaire = self.suivre(Case("binaire"))
        self.coup = self.suivre(Entier("coup", "10", "Le nombre d'allumettes à enlever", 1, 100))
        self.rencontre = self.formulaire.preparer()
        self.victoires: Counter[str] = Counter()  # par nom, sans la partie en cours
        self.jeton = 0  # change avec la position : une pause périmée ne fait pas jouer

    @property
    def engagee(self) -> bool:
        """Vrai du premier coup d'une personne jusqu'à la fin de la partie."""
        return self.rencontre.dernier_choix() is not None and not self.rencontre.gagnants

    def rejouer(self) -> None:
        suivante = self.formulaire.preparer()
        self.victoires.update(self.rencontre.gagnants)
        self.rencontre = suivante
        self.jeton += 1

    def effacer_le_score(self) -> None:
        if self.rencontre.gagnants:
            self.rejouer()
        self.victoires.clear()

    def regler(self, champ: Champ) -> None:
        """Une partie finie ne change plus. Une partie engagée garde ses règles et ses joueurs."""
        if champ in (self.conseils, self.binaire, self.coup):
            return
        rencontre = self.rencontre
        suivante = self.formulaire.preparer()
        if not rencontre.gagnants and memes_personnes(rencontre, suivante):
            rencontre.asseoir(suivante.sieges)
        if not self.engagee and not meme_partie(rencontre, suivante):
            self.rejouer()

    def jouer(self, coup: Any) -> None:
        self.rencontre.jouer(coup)
        self.jeton += 1

    def enlever_la_saisie(self) -> None:
        if self.rencontre.attend_une_personne:
            self.coup.maxi = min(self.maximum, self.partie.allumettes)
            self.enlever(self.coup.valeur)

    def continuer(self, jeton: int) -> None:
        self.rencontre.faire_jouer()
        self.jeton = jeton + 1

    def _tas_a_relacher(self) -> bool:
        """Qui s'est trompé de tas n'annule que ce choix."""
        return len(self.partie.tas) > 1 and self.tas_choisi is not None

    def annuler(self) -> None:
        if not self._tas_a_relacher():
            self.rencontre.annuler()
        self._position_du_choix = None
        self.jeton += 1

    def dessiner(self) -> Morceaux:
        rencontre = self.rencontre
        yield bloc("ligne", self.formulaire.dessiner_le_mode(), self._regles())
        tour = bandeau_du_tour(self.partie, rencontre.gagnants)
        yield bloc("tapis pile", tour, self._plateau(), self._places())
        yield self.message(self._commentaire())
        yield bloc("ligne", self._boutons())
        yield ligne_du_score(rencontre, self.victoires)
        yield self.reflexion(self.lier(self.continuer, self.jeton))

    def _plateau(self) -> Html:
        depart = self.rencontre.positions[0]
        conseils = self.conseils.valeur
        if isinstance(depart, Nim):
            return self.allumettes(perdantes_depuis(depart) if conseils else ())
        return dessiner_les_rangees(self, conseils, self.binaire.valeur)

    def _regles(self) -> Html:
        a_effacer = bool(self.victoires or self.rencontre.gagnants)
        effacer = bouton("Score à zéro", self.lier(self.effacer_le_score), actif=a_effacer)
        volet = bloc(
            None,
            bloc("titre", dire_la_regle(self.partie)),
            self.formulaire.dessiner_les_regles(),
            bloc("petit droite", effacer),
        )
        repliable = balise(
            "details", balise("summary", "Règles et réglages"), volet, classe="repliable"
        )
        binaire = self.binaire.dessiner("Binaire") if len(self.partie.tas) > 1 else None
        # Les cases sont groupées : le volet garde son rang, et reste ouvert quand le jeu change.
        cases = bloc("ligne", binaire, self.conseils.dessiner("Conseils"))
        return bloc("ligne droite", cases, repliable)

    def _places(self) -> Html:
        nombre = len(self.rencontre.sieges)
        rangs = ceil(nombre / PLACES_PAR_RANG)
        return bloc(
            classes("places-de-nim", nombreuses=rangs > 1),
            map(self._place, range(nombre)),
            style=f"--colonnes:{ceil(nombre / rangs)}",
        )

    def _place(self, numero: int) -> Html:
        """Son nom, et les allumettes qu'il a prises, coup par coup."""
        rencontre = self.rencontre
        nom = self.partie.joueurs[numero]
        qui = Html(phrases.en_tete(abreger(nom)))
        if rencontre.sieges[nom] is None:
            fige = self.engagee and not est_anonyme(rencontre, numero)
            qui = self.formulaire.dessiner_le_nom(numero, fige)
        butin = (
            fragment(
                classes(recent=avant is rencontre.positions[-2]),
                [balise("i")] * coup,
                style=f"--coup:{coup}",
            )
            for avant, coup in rencontre.coups()
            if avant.joueur == nom
        )
        active = nom in (rencontre.gagnants or [self.partie.joueur])
        return bloc(
            classes(f"place joueur{numero}", active=active),
            bloc("qui", balise("span", SIGNES[numero]), qui),
            bloc("butin", butin),
        )

    def _boutons(self) -> Morceaux:
        rencontre = self.rencontre
        yield self.boutons_d_enlevement()
        if self.maximum > UN_CHIFFRE:
            action = self.lier(self.enlever_la_saisie)
            yield self.coup.dessiner("ou", data_entree=action["data_action"])
            yield bouton("Enlever", action | UNIQUE, actif=rencontre.attend_une_personne)
        a_joue = rencontre.dernier_choix() is not None or self._tas_a_relacher()
        fini = bool(rencontre.gagnants)
        if self.maximum <= 3:
            a_taper = "ou tapez le chiffre" if self.maximum else "Tapez le numéro d'un tas"
            yield touches("R : rejouer" if fini else a_taper)
        annuler = bouton("Annuler", self.lier(self.annuler) | UNIQUE, "backspace", actif=a_joue)
        # En pleine partie, une touche frôlée ne doit pas tout effacer.
        rejouer = bouton("Rejouer", self.lier(self.rejouer), "r" if fini else None, fort=fini)
        yield bloc("ligne droite", annuler, rejouer)

    def _commentaire(self) -> Morceaux:
        rencontre = self.rencontre
        if rencontre.forfait:
            yield bloc("petit", prose(rencontre.forfait))
        elif self.coup_choisi:
            yield prose(f"Pour jouer ce coup, cliquez sur « Enlever {self.coup_choisi} ».")
        elif self._tas_a_relacher():
            yield prose("Combien en enlevez-vous ? Pour changer de tas : « Annuler ».")
        elif self._en_attente() and not self.partie.terminee:
            yield balise("mark", prose("Vos réglages attendent la prochaine partie : « Rejouer »."))
        elif self.conseils.valeur:
            yield bloc("petit", dire_le_dernier_coup(rencontre), " ", prose(conseiller(rencontre)))
        elif rencontre.coups():
            yield dire_le_dernier_coup(rencontre)
        else:
            yield dire_la_regle(self.partie)
            if rencontre.attend_une_personne:
                quoi = "une des dernières allumettes"
                if len(self.partie.tas) > 1:
                    quoi = "la première allumette à enlever"
                yield balise("br") + f"Choisissez {quoi}, puis confirmez."

    def _en_attente(self) -> bool:
        """Vrai si les réglages affichés ne sont pas ceux de la partie en cours."""
        with suppress(ValueError):
            return not meme_partie(self.rencontre, self.formulaire.preparer())
        return True
