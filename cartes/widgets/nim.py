"""L'écran du jeu de Nim."""

from collections import Counter
from collections.abc import Mapping

from cartes.affichage.francais import accorder, choisir, enumerer
from cartes.affichage.html import Html, Morceaux, balise, prose
from cartes.nim.graphe import perdantes_depuis
from cartes.nim.partie import Nim, Strategie
from cartes.nim.phrases import phrase_de_victoire, phrase_du_coup, phrase_du_tour
from cartes.nim.strategies import NIVEAUX, coups_gagnants
from cartes.nim.tournois import asseoir
from cartes.widgets.allumettes import boutons_d_enlevement, plateau
from cartes.widgets.champs import Case, Champ, Entier
from cartes.widgets.ecran import Ecran, bloc, bouton, pause
from cartes.widgets.reglages_nim import ReglagesDeNim


class EcranDeNim(Ecran):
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
        self.score: Counter[str] = Counter()  # sans la partie en cours, que l'on peut annuler
        self.jeton = 0  # change avec la position : une pause périmée ne fait pas jouer

    def rejouer(self) -> None:
        suivante = self.formulaire.preparer()
        self.score.update(self.rencontre.gagnants)
        self.rencontre, self.jeton = suivante, self.jeton + 1

    def regler(self, champ: Champ) -> None:
        if champ in (self.conseils, self.coup):
            return
        if self.rencontre.dernier_choix() is not None and not self.rencontre.gagnants:
            self.formulaire.preparer()  # un mauvais réglage est signalé tout de suite
            raise ValueError(
                "Ce réglage vaudra pour la prochaine partie : finissez "
                "celle-ci, ou cliquez sur « Rejouer »."
            )
        self.rejouer()

    def enlever(self, coup: int | None = None) -> None:
        if self.rencontre.attend_une_personne:
            self.coup.maxi = self.rencontre.partie.coups_possibles()[-1]
            self.rencontre.jouer(coup or self.coup.valeur)
            self.jeton += 1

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
        score = self.score + Counter(gagnants)
        yield bloc("annonce une-ligne", annonce, role="status")
        yield plateau(rencontre, self.lier_aux_valeurs(self.enlever), perdantes)
        if rencontre.forfait:
            yield self.message(bloc("serre", prose(rencontre.forfait)))
        else:
            yield self.message(self._commentaire())
        yield bloc("ligne", self._boutons())
        points = " · ".join(f"{nom} : {score[nom]}" for nom in partie.joueurs)
        yield bloc("ligne", bloc("titre", "Score"), points)
        yield self._journal()
        yield self.formulaire.dessiner()
        if not rencontre.attend_une_personne and not gagnants:
            yield pause(900, self.lier(self.continuer, self.jeton))

    def _boutons(self) -> Morceaux:
        rencontre = self.rencontre
        yield boutons_d_enlevement(rencontre, self.lier_aux_valeurs(self.enlever))
        if rencontre.partie.maximum > 9:
            yield self.coup.dessiner("ou")
            yield bouton("Enlever", self.lier(self.enlever), actif=rencontre.attend_une_personne)
        a_joue = rencontre.dernier_choix() is not None
        yield bouton("Annuler", self.lier(self.annuler), touche="backspace", actif=a_joue)
        yield bouton("Rejouer", self.lier(self.rejouer), touche="r")
        yield self.conseils.dessiner("Conseils")

    def _journal(self) -> Html:
        lignes = [
            f"{k}. {phrase_du_coup(avant.joueur, coup)[:-1]} "
            f"({avant.allumettes} → {avant.allumettes - coup})"
            for k, (avant, coup) in enumerate(self.rencontre.coups(), start=1)
        ]
        recentes = (balise("div", ligne) for ligne in reversed(lignes))
        return bloc("journal", recentes, tabindex=0, aria_label="Coups joués")

    def _commentaire(self) -> str:
        rencontre = self.rencontre
        dernier = [phrase_du_coup(avant.joueur, coup) for avant, coup in rencontre.coups()[-1:]]
        if self.conseils.valeur:
            return " ".join([*dernier, self._conseil()])
        regle = f"Qui prend la dernière {'perd' if rencontre.partie.dernier_perd else 'gagne'}."
        return "".join(dernier) or (
            f"{regle} Cliquez sur les allumettes de droite, ou tapez un chiffre "
            "(R : rejouer ; Retour arrière : annuler)."
        )

    def _conseil(self) -> str:
        rencontre, partie = self.rencontre, self.rencontre.partie
        if not partie.terminee:
            if coups_gagnants(partie):
                return (
                    f"Position gagnante pour {partie.joueur}. En jaune, les "
                    "positions sans victoire assurée."
                )
            if len(partie.joueurs) > 2:
                return (
                    f"Aucun coup n'assure la victoire à {partie.joueur} : tout dépend des autres."
                )
            return f"Position perdante pour {partie.joueur}, si l'adversaire joue bien."
        if (numero := rencontre.coup_fatal()) is None:
            return "Aucun coup à regretter : la victoire n'a jamais été à la portée de qui a perdu."
        avant, coup = rencontre.coups()[numero]
        return (
            f"La partie s'est perdue au coup {numero + 1} : avec "
            f"{accorder(avant.allumettes, 'allumette')}, "
            f"{avant.joueur} en a enlevé {coup} au lieu de "
            f"{enumerer(coups_gagnants(avant)[:4], 'ou')}."
        )
