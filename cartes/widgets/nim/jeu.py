"""L'écran du jeu de Nim."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from math import ceil

from cartes.affichage.francais import choisir
from cartes.affichage.html import Html, Morceaux, balise, prose
from cartes.nim import phrases
from cartes.nim.conseils import conseiller
from cartes.nim.graphe import perdantes_depuis
from cartes.nim.partie import Nim, Strategie
from cartes.nim.rencontre import Rencontre
from cartes.nim.strategies import NIVEAUX
from cartes.nim.tournois import asseoir
from cartes.widgets.champs import Case, Champ, Entier
from cartes.widgets.ecran import bloc, bouton, pause, touches
from cartes.widgets.nim.allumettes import SIGNES, UNIQUE, Plateau, siege
from cartes.widgets.nim.reglages import ReglagesDeNim, abreger

PLACES_PAR_RANG = 4
REFLEXION = 900  # le temps que l'ordinateur fait mine de prendre, en millisecondes


def equipe(rencontre: Rencontre) -> list[bool]:
    """Pour chaque siège, vrai si c'est une personne."""
    return [strategie is None for strategie in rencontre.sieges.values()]


def est_anonyme(rencontre: Rencontre, numero: int) -> bool:
    return rencontre.partie.joueurs[numero] == f"Joueur {numero + 1}"


def memes_personnes(rencontre: Rencontre, suivante: Rencontre) -> bool:
    """Qui n'avait pas donné son nom peut le faire ; un autre nom, c'est un autre joueur."""
    noms = enumerate(zip(rencontre.sieges, suivante.sieges))
    return equipe(rencontre) == equipe(suivante) and all(
        ancien == nouveau or est_anonyme(rencontre, numero) for numero, (ancien, nouveau) in noms
    )


def meme_partie(rencontre: Rencontre, suivante: Rencontre) -> bool:
    """Mêmes règles, et mêmes joueurs."""
    return rencontre.positions[0] == suivante.positions[0] and equipe(rencontre) == equipe(suivante)


def dire_la_regle(partie: Nim) -> str:
    prise = "1 allumette" if partie.maximum == 1 else f"de 1 à {partie.maximum} allumettes"
    fin = "perd" if partie.dernier_perd else "gagne"
    return f"Chacun à son tour enlève {prise} ; qui prend la dernière {fin}."


class EcranDeNim(Plateau):
    def __init__(
        self,
        depart: Nim | None = None,
        niveau: str | None = None,
        strategies: Mapping[str, Strategie] | None = None,
    ) -> None:
        super().__init__()
        if not isinstance(depart := depart or Nim(), Nim):
            raise TypeError("Le départ est une position : écrivez par exemple jeu_de_nim(Nim(30)).")
        toutes = asseoir({} if strategies is None else strategies)
        invitee = next((nom for nom in toutes if nom not in NIVEAUX), "moyen")
        niveau = choisir(niveau, toutes, "Le niveau") if niveau else invitee
        self.formulaire = ReglagesDeNim(self, depart, toutes, niveau)
        self.conseils = self.suivre(Case("conseils"))
        self.coup = self.suivre(Entier("coup", 10, "Le nombre d'allumettes à enlever", 1, 100))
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
        self.rencontre, self.jeton = suivante, self.jeton + 1

    def effacer_le_score(self) -> None:
        if self.rencontre.gagnants:
            self.rejouer()
        self.victoires.clear()

    def regler(self, champ: Champ) -> None:
        """Une partie finie ne change plus. Une partie engagée garde ses règles et ses joueurs."""
        if champ in (self.conseils, self.coup):
            return
        suivante, rencontre = self.formulaire.preparer(), self.rencontre
        if not rencontre.gagnants and memes_personnes(rencontre, suivante):
            rencontre.asseoir(suivante.sieges)
        if not self.engagee and not meme_partie(rencontre, suivante):
            self.rejouer()

    def jouer(self, coup: int) -> None:
        self.rencontre.jouer(coup)
        self.jeton += 1

    def enlever_la_saisie(self) -> None:
        if self.rencontre.attend_une_personne:
            self.coup.maxi = self.rencontre.partie.coups_possibles()[-1]
            self.jouer(self.coup.valeur)

    def continuer(self, jeton: int) -> None:
        self.rencontre.faire_jouer()
        self.jeton = jeton + 1

    def annuler(self) -> None:
        self.rencontre.annuler()
        self.jeton += 1

    def dessiner(self) -> Morceaux:
        rencontre = self.rencontre
        perdantes = perdantes_depuis(rencontre.positions[0]) if self.conseils.valeur else []
        yield bloc("ligne", self.formulaire.dessiner_le_mode(), self._regles())
        yield bloc("tapis pile", self._tour(), self.allumettes(perdantes), self._places())
        yield self.message(self._commentaire())
        yield bloc("ligne", self._boutons())
        yield self._score()
        if not rencontre.attend_une_personne and not rencontre.gagnants:
            yield pause(REFLEXION, self.lier(self.continuer, self.jeton))

    def _regles(self) -> Html:
        a_effacer = bool(self.victoires or self.rencontre.gagnants)
        effacer = bouton("Score à zéro", self.lier(self.effacer_le_score), actif=a_effacer)
        volet = bloc(
            None,
            bloc("titre", prose(dire_la_regle(self.rencontre.partie))),
            self.formulaire.dessiner_les_regles(),
            bloc("petit droite", effacer),
        )
        repliable = balise(
            "details", balise("summary", "Règles et réglages"), volet, classe="repliable"
        )
        return bloc("ligne droite", self.conseils.dessiner("Conseils"), repliable)

    def _tour(self) -> Html:
        """Un bandeau aux couleurs de qui doit jouer, ou de qui a gagné."""
        partie, gagnants = self.rencontre.partie, self.rencontre.gagnants
        numero = partie.joueurs.index(gagnants[0]) if gagnants else siege(partie)
        annonce = f"{SIGNES[numero]} {phrases.phrase_du_tour(partie)}"
        if gagnants:
            annonce = phrases.phrase_de_victoire(partie, gagnants)
        unite = " allumettes" if partie.allumettes > 1 else " allumette"
        return bloc(
            f"tour joueur{numero}",
            bloc("annonce", prose(annonce)),
            bloc(None, "Il reste ", balise("b", partie.allumettes), unite),
            role="status",
        )

    def _places(self) -> Html:
        nombre = len(self.rencontre.sieges)
        rangs = ceil(nombre / PLACES_PAR_RANG)
        classe = "places-de-nim" if rangs == 1 else "places-de-nim nombreuses"
        places = map(self._place, range(nombre))
        return bloc(classe, places, style=f"--colonnes:{ceil(nombre / rangs)}")

    def _place(self, numero: int) -> Html:
        """Son nom, et les allumettes qu'il a prises, coup par coup."""
        rencontre = self.rencontre
        nom = rencontre.partie.joueurs[numero]
        qui = Html(phrases.en_tete(abreger(nom)))
        if rencontre.sieges[nom] is None:
            fige = self.engagee and not est_anonyme(rencontre, numero)
            qui = self.formulaire.dessiner_le_nom(numero, fige)
        butin = (
            balise(
                "span",
                [balise("i")] * coup,
                classe="recent" if avant is rencontre.positions[-2] else None,
                style=f"--coup:{coup}",
            )
            for avant, coup in rencontre.coups()
            if avant.joueur == nom
        )
        active = nom in (rencontre.gagnants or [rencontre.partie.joueur])
        return bloc(
            f"place joueur{numero}" + (" active" if active else ""),
            bloc("qui", balise("span", SIGNES[numero]), qui),
            bloc("butin", butin),
        )

    def _boutons(self) -> Morceaux:
        rencontre = self.rencontre
        yield self.boutons_d_enlevement()
        if rencontre.partie.maximum > 9:
            action = self.lier(self.enlever_la_saisie)
            yield self.coup.dessiner("ou", data_entree=action["data_action"])
            yield bouton("Enlever", action | UNIQUE, actif=rencontre.attend_une_personne)
        a_joue, fini = rencontre.dernier_choix() is not None, bool(rencontre.gagnants)
        if rencontre.partie.maximum <= 3:
            yield touches("R : rejouer" if fini else "ou tapez le chiffre")
        annuler = bouton("Annuler", self.lier(self.annuler) | UNIQUE, "backspace", actif=a_joue)
        # En pleine partie, une touche frôlée ne doit pas tout effacer.
        rejouer = bouton("Rejouer", self.lier(self.rejouer), "r" if fini else None, fort=fini)
        yield bloc("ligne droite", annuler, rejouer)

    def _score(self) -> Html:
        """Ceux qui jouent, puis ceux qui ont gagné avant eux."""
        victoires = self.victoires + Counter(self.rencontre.gagnants)
        noms = dict.fromkeys([*self.rencontre.sieges, *victoires])
        points = (
            [" · " if rang else None, balise("span", f"{abreger(nom)} : {victoires[nom]}")]
            for rang, nom in enumerate(noms)
        )
        return bloc("score", balise("b", "Score "), points, data_defile="")

    def _commentaire(self) -> Morceaux:
        rencontre, partie = self.rencontre, self.rencontre.partie
        if rencontre.forfait:
            yield bloc("petit", prose(rencontre.forfait))
        elif self.coup_choisi:
            yield prose(f"Pour jouer ce coup, cliquez sur « Enlever {self.coup_choisi} ».")
        elif self._en_attente() and not partie.terminee:
            yield balise("mark", prose("Vos réglages attendent la prochaine partie : « Rejouer »."))
        elif self.conseils.valeur:
            yield bloc("petit", self._dernier_fait(), " ", prose(conseiller(rencontre)))
        elif rencontre.coups():
            yield self._dernier_fait()
        else:
            yield prose(dire_la_regle(partie))
            if rencontre.attend_une_personne:
                yield balise("br") + "Choisissez une des dernières allumettes, puis confirmez."

    def _dernier_fait(self) -> Morceaux:
        partie = self.rencontre.partie
        for avant, coup in self.rencontre.coups()[-1:] if partie.allumettes else ():
            yield phrases.phrase_du_coup(avant.joueur, coup)
        if partie.terminee:
            yield [" ", balise("b", phrases.phrase_de_la_derniere(partie))]

    def _en_attente(self) -> bool:
        with suppress(ValueError):
            return not meme_partie(self.rencontre, self.formulaire.preparer())
        return True
