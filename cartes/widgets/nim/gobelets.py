"""L'écran de la machine qui apprend."""

from cartes.affichage.francais import accorder, milliers, pourcent
from cartes.affichage.html import Contenu, Html, Morceaux, balise
from cartes.affichage.svg import VERT
from cartes.nim.machine import Machine
from cartes.nim.rencontre import Rencontre
from cartes.widgets.dessins.courbe import Repere, cadre, ligne
from cartes.widgets.ecran import bloc, bouton, pause
from cartes.widgets.nim.allumettes import Plateau


class Gobelets(Plateau):
    def __init__(self, graine: int | None = None) -> None:
        super().__init__()
        self.graine = graine
        self.oublier()

    def oublier(self) -> None:
        self.machine = Machine(self.graine)
        self.rejouer()

    def rejouer(self) -> None:
        self.rencontre = Rencontre(Machine.depart, [None, self.machine.choisir])

    def entrainer(self, parties: int) -> None:
        self.machine.s_entrainer(parties)
        self.rejouer()

    def continuer(self, tour: int) -> None:
        self.jouer(self.machine.choisir(self.rencontre.positions[tour]))

    def _coups_de_la_machine(self) -> list[tuple[int, int]]:
        return [(avant.allumettes, coup) for avant, coup in self.rencontre.coups()[1::2]]

    def jouer(self, coup: int) -> None:
        self.rencontre.jouer(coup)
        if gagnants := self.rencontre.gagnants:
            self.machine.apprendre(self._coups_de_la_machine(), "la machine" in gagnants)

    def dessiner(self) -> Morceaux:
        rencontre = self.rencontre
        legende = (balise("span", f"enlever {n}", classe=f"pastille bille{n}") for n in (1, 2, 3))
        oublier = bloc("droite petit", bouton("Tout oublier", self.lier(self.oublier)))
        yield bloc("ligne", bloc("titre", "Un gobelet par position."), "Billes :", legende, oublier)
        yield bloc("gobelets", map(self._gobelet, self.machine.gobelets))
        yield self._courbe()
        reste = rencontre.partie.allumettes
        compteur = bloc("compteur", "Il en reste ", balise("b", reste, classe="vedette"))
        yield bloc("tapis grand", compteur, self.allumettes())
        yield self.message(bloc("petit", self._commentaire()))
        yield bloc(
            "ligne petit",
            self.boutons_d_enlevement(),
            bouton("Rejouer", self.lier(self.rejouer), touche="r"),
            bloc("droite", "Entraîner :"),
            (bouton(accorder(n, "partie"), self.lier(self.entrainer, n)) for n in (10, 100, 1000)),
        )
        if not rencontre.attend_une_personne and not rencontre.gagnants:
            yield pause(900, self.lier(self.continuer, rencontre.partie.tour))

    def _gobelet(self, n: int) -> Html:
        billes, prefere = self.machine.gobelets[n], self.machine.coup_prefere(n)
        seuil = sum(billes.values()) * 0.4  # une couche plus mince n'a pas la place d'un nombre
        couches = (
            balise("span", k if k > seuil else None, classe=f"bille{coup}", style=f"flex:{k} 0 0")
            for coup, k in billes.items()
        )
        detail = ", ".join(f"{accorder(k, 'bille')} pour enlever {c}" for c, k in billes.items())
        return bloc(
            "ouvert" if n in dict(self._coups_de_la_machine()) else None,
            bloc("gobelet", couches, role="img", aria_label=detail, title=detail),
            balise("b", n),
            f"→{n - prefere}" if prefere else None,
        )

    def _courbe(self) -> Html:
        """Le taux de victoire sur les cent dernières parties, au fil de l'entraînement."""
        resultats = self.machine.resultats
        total = len(resultats)
        fins = sorted({max(1, total * k // 100) for k in range(101)}) if total else []
        taux = {n: sum(resultats[max(0, n - 100) : n]) / min(n, 100) for n in fins}
        resume = Html("Aucune partie pour l'instant.")
        if total:
            base = "les 100 dernières" if total > 100 else accorder(total, "partie")
            resume = bloc("vedette", pourcent(taux[total], 0)) + bloc(
                "discret", f"de victoires sur {base}"
            )
        repere = Repere(0, max(total, 1), 0, 1)
        axes = {0.0: "0", repere.droite: milliers(total)} if total else {0.0: "0"}
        courbe = cadre(
            repere,
            ligne(repere, list(taux.items())),
            None,
            "Taux de victoire",
            axes,
            {0: "0 %", 1: "100 %"},
        )
        return bloc("progres", bloc(None, resume, role="status"), courbe, style=f"--teinte:{VERT}")

    def _commentaire(self) -> Contenu:
        rencontre, coups = self.rencontre, self._coups_de_la_machine()
        if "la machine" in rencontre.gagnants:
            suite = " Chaque bille jouée revient avec trois billes pareilles."
            return balise("b", "La machine a gagné !") + suite
        if rencontre.gagnants:
            suite = " Les billes jouées sont retirées des gobelets encadrés."
            return balise("b", "Vous avez gagné !") + suite
        if not rencontre.attend_une_personne:
            return f"La machine pioche dans le gobelet {rencontre.partie.allumettes}…"
        debut = f"La machine en enlève {coups[-1][1]}." if coups else "Jouez contre la machine."
        return f"{debut} C'est à vous."
