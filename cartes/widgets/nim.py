"""L'écran du jeu de Nim."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress

from cartes.affichage.francais import accorder, choisir, enumerer
from cartes.affichage.html import Morceaux, balise, prose
from cartes.nim.graphe import perdantes_depuis
from cartes.nim.partie import Nim, Strategie
from cartes.nim.phrases import designer, phrase_de_victoire, phrase_du_coup, phrase_du_tour
from cartes.nim.rencontre import Rencontre
from cartes.nim.strategies import NIVEAUX, coups_gagnants
from cartes.nim.tournois import asseoir
from cartes.widgets.allumettes import UNIQUE, Plateau
from cartes.widgets.champs import Case, Champ, Entier
from cartes.widgets.ecran import bloc, bouton, pause, touches
from cartes.widgets.reglages_nim import ReglagesDeNim, abreger


def regles(rencontre: Rencontre) -> tuple[object, ...]:
    """Ce qui ne peut pas changer en cours de partie."""
    depart = rencontre.positions[0]
    return depart.allumettes, depart.maximum, depart.dernier_perd, depart.tour, equipe(rencontre)


def equipe(rencontre: Rencontre) -> list[bool]:
    """Pour chaque siège, vrai si c'est une personne."""
    return [strategie is None for strategie in rencontre.sieges.values()]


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
        self.score: Counter[int] = Counter()  # par siège, sans la partie en cours
        self.jeton = 0  # change avec la position : une pause périmée ne fait pas jouer

    def _gagnants(self) -> Counter[int]:
        return Counter(map(self.rencontre.partie.joueurs.index, self.rencontre.gagnants))

    def rejouer(self) -> None:
        suivante = self.formulaire.preparer()
        memes = equipe(suivante) == equipe(self.rencontre)
        self.score = self.score + self._gagnants() if memes else Counter()
        self.rencontre, self.jeton = suivante, self.jeton + 1

    def effacer_le_score(self) -> None:
        if self.rencontre.gagnants:
            self.rejouer()
        self.score.clear()

    def regler(self, champ: Champ) -> None:
        """Un nom ou un niveau change tout de suite. Une règle attend la fin de la partie."""
        if champ in (self.conseils, self.coup):
            return
        suivante, rencontre = self.formulaire.preparer(), self.rencontre
        if equipe(suivante) == equipe(rencontre):
            rencontre.asseoir(suivante.sieges)
        if regles(suivante) != regles(rencontre) and (
            rencontre.gagnants or rencontre.dernier_choix() is None
        ):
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
        rencontre, partie, gagnants = self.rencontre, self.rencontre.partie, self.rencontre.gagnants
        annonce = phrase_de_victoire(partie, gagnants) if gagnants else phrase_du_tour(partie)
        perdantes = perdantes_depuis(rencontre.positions[0]) if self.conseils.valeur else []
        yield self.formulaire.dessiner_les_joueurs()
        yield bloc("annonce", annonce, role="status")
        yield self.plateau(perdantes)
        yield self.message(bloc("petit", self._commentaire()))
        yield bloc("ligne", self._boutons())
        yield self.formulaire.dessiner_les_regles()
        score = self.score + self._gagnants()
        points = (
            [" · " if k else None, balise("span", f"{abreger(nom)} : {score[k]}")]
            for k, nom in enumerate(partie.joueurs)
        )
        effacer = bouton("Score à zéro", self.lier(self.effacer_le_score), actif=bool(score))
        yield bloc("ligne", bloc("score", balise("b", "Score "), points), bloc("petit", effacer))
        if not rencontre.attend_une_personne and not gagnants:
            yield pause(900, self.lier(self.continuer, self.jeton))

    def _boutons(self) -> Morceaux:
        rencontre = self.rencontre
        yield self.boutons_d_enlevement()
        if rencontre.partie.maximum > 9:
            action = self.lier(self.enlever_la_saisie)
            yield self.coup.dessiner("ou", data_entree=action["data_action"])
            yield bouton("Enlever", action | UNIQUE, actif=rencontre.attend_une_personne)
        a_joue, fini = rencontre.dernier_choix() is not None, bool(rencontre.gagnants)
        yield bouton("Annuler", self.lier(self.annuler) | UNIQUE, "backspace", actif=a_joue)
        # En pleine partie, une touche frôlée ne doit pas tout effacer.
        yield bouton("Rejouer", self.lier(self.rejouer), "r" if fini else None, fort=fini)
        yield self.conseils.dessiner("Conseils")
        if rencontre.partie.maximum <= 3:
            yield touches("R : rejouer" if fini else "Tapez un chiffre")

    def _commentaire(self) -> Morceaux:
        rencontre, partie = self.rencontre, self.rencontre.partie
        if rencontre.forfait:
            yield prose(rencontre.forfait)
            return
        fin = "perd" if partie.dernier_perd else "gagne"
        yield balise("b", f"Au plus {partie.maximum} par tour ; qui prend la dernière {fin}. ")
        yield [f"{phrase_du_coup(avant.joueur, coup)} " for avant, coup in rencontre.coups()[-1:]]
        if self._en_attente():
            yield balise("mark", "Vos nouveaux réglages attendent la prochaine partie.")
        elif self.conseils.valeur:
            yield self._conseil()
        elif rencontre.coups():
            restes = [str(position.allumettes) for position in rencontre.positions]
            yield f"({' → '.join(restes if len(restes) < 15 else ['…', *restes[-13:]])})"
        elif rencontre.attend_une_personne and (anonymes := self.formulaire.anonymes()):
            qui = "vos prénoms" if anonymes > 1 else "votre prénom"
            yield f"Écrivez {qui} en haut, puis cliquez sur les dernières allumettes."
        elif rencontre.attend_une_personne:
            yield "Cliquez sur les dernières allumettes."

    def _en_attente(self) -> bool:
        with suppress(ValueError):
            return regles(self.formulaire.preparer()) != regles(self.rencontre)
        return True

    def _conseil(self) -> str:
        rencontre, partie = self.rencontre, self.rencontre.partie
        if not partie.terminee:
            if coups_gagnants(partie):
                return (
                    f"Position gagnante pour {designer(partie.joueur)}. En jaune, les "
                    "positions sans victoire assurée."
                )
            if len(partie.joueurs) > 2:
                return "Aucun coup n'assure la victoire : tout dépend des autres."
            return f"Position perdante pour {designer(partie.joueur)}, si l'adversaire joue bien."
        if (numero := rencontre.coup_fatal()) is None:
            return "Aucun coup à regretter : la victoire n'a jamais été à la portée de qui a perdu."
        avant, coup = rencontre.coups()[numero]
        return (
            f"La partie s'est perdue au coup {numero + 1} : avec "
            f"{accorder(avant.allumettes, 'allumette')}, "
            f"{designer(avant.joueur)} en a enlevé {coup} au lieu de "
            f"{enumerer(coups_gagnants(avant)[:4], 'ou')}."
        )
