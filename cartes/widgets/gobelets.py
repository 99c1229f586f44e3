"""L'écran de la machine qui apprend."""

from cartes.affichage.francais import accorder, milliers, pourcent
from cartes.affichage.html import Contenu, Html, Morceaux, balise
from cartes.affichage.svg import GRIS, VERT, ecrire
from cartes.nim.machine import Machine
from cartes.nim.rencontre import Rencontre
from cartes.widgets.allumettes import boutons_d_enlevement, plateau
from cartes.widgets.ecran import Ecran, bloc, bouton, pause


class Gobelets(Ecran):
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

    def enlever(self, coup: int) -> None:
        if self.rencontre.attend_une_personne:
            self._jouer(coup)

    def continuer(self, tour: int) -> None:
        self._jouer(self.machine.choisir(self.rencontre.positions[tour]))

    def _coups_de_la_machine(self) -> list[tuple[int, int]]:
        return [(avant.allumettes, coup) for avant, coup in self.rencontre.coups()[1::2]]

    def _jouer(self, coup: int) -> None:
        self.rencontre.jouer(coup)
        if gagnants := self.rencontre.gagnants:
            self.machine.apprendre(self._coups_de_la_machine(), "la machine" in gagnants)

    def dessiner(self) -> Morceaux:
        rencontre, enlever = self.rencontre, self.lier_aux_valeurs(self.enlever)
        legende = (balise("span", f"enlever {n}", classe=f"pastille bille{n}") for n in (1, 2, 3))
        yield bloc("ligne", bloc("titre", "Un gobelet par position."), "Billes :", legende)
        yield bloc("gobelets", map(self._gobelet, self.machine.gobelets))
        yield bloc(
            "ligne",
            "Entraîner :",
            (bouton(accorder(n, "partie"), self.lier(self.entrainer, n)) for n in (10, 100, 1000)),
            bouton("Tout oublier", self.lier(self.oublier)),
        )
        yield self._courbe()
        yield plateau(rencontre, enlever, hauteur=44)
        yield self.message(self._commentaire())
        rejouer = bouton("Rejouer", self.lier(self.rejouer), touche="r")
        yield bloc("ligne", boutons_d_enlevement(rencontre, enlever), rejouer)
        if not rencontre.attend_une_personne and not rencontre.gagnants:
            yield pause(900, self.lier(self.continuer, rencontre.partie.tour))

    def _gobelet(self, n: int) -> Html:
        billes, prefere = self.machine.gobelets[n], self.machine.coup_prefere(n)
        seuil = sum(billes.values()) / 5  # une couche plus mince n'a pas la place d'un nombre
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
        points = " ".join(f"{50 + 540 * n / total:.0f},{62 - 54 * t:.0f}" for n, t in taux.items())
        resume = Html("Aucune partie pour l'instant.")
        if total:
            victoires = balise("b", f"{pourcent(taux[total], 0)} de victoires")
            fin = " sur les 100 dernières." if total > 100 else "."
            resume = Html(f"{accorder(total, 'partie')} : ", victoires, fin)
        reperes = [(44, 12, "100 %"), (44, 65, "0 %"), (590, 75, milliers(total))]
        svg: Contenu = [
            [ecrire(x, y, texte, 11, "currentColor", "end") for x, y, texte in reperes],
            balise("path", d="M50 8H590M50 62H590", stroke=GRIS, stroke_width=0.5),
            balise("polyline", points=points, fill="none", stroke=VERT, stroke_width=2.5),
        ]
        graphique = balise("svg", svg, viewBox="0 0 600 78", aria_hidden="true")
        return bloc(None, resume, role="status") + graphique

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
