"""L'écran de la machine qui apprend."""

from cartes.affichage.francais import accorder
from cartes.affichage.html import Contenu, Html, Morceaux, balise
from cartes.nim.machine import Machine
from cartes.nim.rencontre import Rencontre
from cartes.widgets.elements import bloc, bouton, classes, fragment
from cartes.widgets.nim.allumettes import Plateau
from cartes.widgets.nim.progres import dessiner_les_progres


class Gobelets(Plateau):
    def __init__(self, graine: int | None) -> None:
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
        gagnants = self.rencontre.gagnants
        if gagnants:
            self.machine.apprendre(self._coups_de_la_machine(), "la machine" in gagnants)

    def dessiner(self) -> Morceaux:
        legende = (fragment(f"pastille bille{n}", f"enlever {n}") for n in (1, 2, 3))
        oublier = bloc("droite petit", bouton("Tout oublier", self.lier(self.oublier)))
        yield bloc("ligne", bloc("titre", "Un gobelet par position."), "Billes :", legende, oublier)
        yield bloc("gobelets", map(self._gobelet, self.machine.gobelets))
        yield dessiner_les_progres(self.machine.resultats)
        reste = self.partie.allumettes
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
        yield self.reflexion(self.lier(self.continuer, self.partie.tour))

    def _gobelet(self, n: int) -> Html:
        billes = self.machine.gobelets[n]
        prefere = self.machine.coup_prefere(n)
        seuil = sum(billes.values()) * 0.4  # une couche plus mince n'a pas la place d'un nombre
        couches = (
            fragment(f"bille{coup}", k if k > seuil else None, style=f"flex:{k} 0 0")
            for coup, k in billes.items()
        )
        detail = ", ".join(f"{accorder(k, 'bille')} pour enlever {c}" for c, k in billes.items())
        return bloc(
            classes(ouvert=n in dict(self._coups_de_la_machine())),
            bloc("gobelet", couches, role="img", aria_label=detail, title=detail),
            balise("b", n),
            f"→{n - prefere}" if prefere else None,
        )

    def _commentaire(self) -> Contenu:
        if "la machine" in self.rencontre.gagnants:
            return [
                balise("b", "La machine a gagné !"),
                " Chaque bille jouée revient avec trois billes pareilles.",
            ]
        if self.rencontre.gagnants:
            return [
                balise("b", "Vous avez gagné !"),
                " Les billes jouées sont retirées des gobelets encadrés.",
            ]
        if not self.rencontre.attend_une_personne:
            return f"La machine pioche dans le gobelet {self.partie.allumettes}…"
        coups = self._coups_de_la_machine()
        if coups:
            return f"La machine en enlève {coups[-1][1]}. C'est à vous."
        return "Jouez contre la machine. C'est à vous."
