"""Les fréquences sans remise et avec remise, côte à côte."""

from collections.abc import Iterable
from fractions import Fraction

from cartes.affichage.faces import dos_de_carte
from cartes.affichage.francais import accorder, milliers, pourcent
from cartes.affichage.html import Contenu, Html, Morceaux, balise
from cartes.affichage.page import dessin_de
from cartes.carte import Carte
from cartes.probabilites.calcul import detail_du_calcul
from cartes.probabilites.essais import Simulation
from cartes.probabilites.evenements import Evenement, Question, en_evenement, nombre_de
from cartes.probabilites.loi import ecrire_proba
from cartes.probabilites.tirage import Tirage
from cartes.widgets.courbe import Repere, cadrer, courbe_de_frequence
from cartes.widgets.ecran import Ecran, bloc, bouton
from cartes.widgets.scene import ETALES, Scene

QUATRE_CARTES = (Carte(1, 1), Carte(1, 2), Carte(13, 3), Carte(13, 4))
MONTREES = 13  # le plus grand tirage que l'on joue au ralenti


class Cote:
    """Une question, d'un côté de l'écran. Une condition peut n'être possible qu'avec remise."""

    def __init__(self, tirage: Tirage, evenement: Evenement, sachant: Evenement | None) -> None:
        self.tirage, self.evenement, self.sachant = tirage, evenement, sachant
        self.experience = experience = tirage.experience
        self.titre = "Avec remise" if experience.remise else "Sans remise"
        self.proba: Fraction | None = None
        if sachant is None or any(b for _, b in experience.compter(evenement, sachant)):
            self.proba = experience.proba(evenement, sachant)
        etalees = experience.cartes if len(experience.cartes) <= ETALES else ()
        images = [dessin_de(carte) for carte in etalees]
        nombre = min(experience.nombre, MONTREES)
        self.scene = Scene(images, dos_de_carte(90), nombre, experience.remise)
        self.vider()

    def vider(self) -> None:
        self.simulation = Simulation(self.experience, self.evenement, self.sachant, None)
        self.dernier: tuple[list[int], object] | None = None  # les places tirées, et l'issue

    def ajouter(self, essais: int) -> None:
        self.dernier = self.simulation.un_essai() if essais == 1 else None
        if essais > 1:
            self.simulation.prolonger(essais, patience=float("inf"))

    def calcul(self, place: int = 1000) -> Html:
        """Le calcul s'il tient en tant de signes, et sinon son résultat."""
        if self.proba is None:
            return Html("condition impossible")
        detail, _ = detail_du_calcul(self.experience, self.evenement, self.sachant, self.proba)
        if len(str(detail)) > place:
            detail = ecrire_proba(self.proba, 10**4)
        return Html("p ", detail.html)

    def dessiner(self, repere: Repere, devoile: bool) -> Html:
        simulation = self.simulation
        exacte = float(self.proba) if devoile and self.proba is not None else None
        calcul = self.calcul(32) if devoile or self.proba is None else "p = ?"
        frequence = pourcent(simulation.frequence) if simulation.retenus else "–"
        essais = accorder(simulation.retenus, "essai" if self.sachant is None else "retenu")
        compte = Html("fréquence", balise("br"), f"{milliers(simulation.succes)} sur {essais}")
        return bloc(
            "cote",
            bloc("ligne", bloc("titre", self.titre), bloc(None, calcul)),
            self._scene(),
            courbe_de_frequence(repere, simulation.trajectoire(), exacte, bool(self.dernier)),
            bloc(
                "ligne ensuite" if self.dernier else "ligne",
                bloc("vedette", frequence),
                bloc("discret", compte),
                role="status",
            ),
            style=f"--fin:{self.scene.duree * self.scene.nombre:.2f}s",
            data_neuf=simulation.essais if self.dernier else None,
        )

    def _scene(self) -> Html:
        cartes, experience = self.experience.cartes, self.experience
        if self.dernier is None:
            return self.scene.dessiner([], accorder(len(cartes), "carte"), None)
        places, reussi = self.dernier
        reste = f"il en reste {len(cartes) - experience.nombre}"
        if experience.remise:
            reste = f"toujours {accorder(len(cartes), 'carte')}"
        issue: Contenu = bloc("succes", "✔ succès") if reussi else "✘ échec"
        tirees = [(place, dessin_de(cartes[place])) for place in places[:MONTREES]]
        return self.scene.dessiner(
            tirees, reste, "écarté par la condition" if reussi is None else issue
        )


class Comparaison(Ecran):
    """Ce que cet écran partage avec le laboratoire."""

    def poser(
        self,
        paquet: str | int | Iterable[Carte],
        nombre: int,
        evenement: Evenement,
        sachant: Evenement | None,
    ) -> None:
        paquet = paquet if isinstance(paquet, (str, int)) else list(paquet)
        tirages = [Tirage(paquet, nombre, remise) for remise in (False, True)]
        self.cotes = [Cote(tirage, evenement, sachant) for tirage in tirages]
        self.devoile = False

    def ajouter(self, essais: int) -> None:
        for cote in self.cotes:
            cote.ajouter(essais)

    def recommencer(self) -> None:
        for cote in self.cotes:
            cote.vider()

    def devoiler(self) -> None:
        self.devoile = not self.devoile

    def resultats(self) -> Morceaux:
        probas = [float(cote.proba) for cote in self.cotes if cote.proba is not None]
        repere = cadrer([cote.simulation.trajectoire() for cote in self.cotes], probas)
        yield bloc("colonnes", (cote.dessiner(repere, self.devoile) for cote in self.cotes))
        boutons = (
            bouton(
                f"+ {milliers(n)}",
                self.lier(self.ajouter, n),
                " " if n == 1 else None,
                bool(probas),
                True,
            )
            for n in (1, 100, 10_000, 1_000_000)
        )
        yield bloc(
            "ligne",
            "Essais :",
            boutons,
            bouton("Recommencer", self.lier(self.recommencer)),
            bloc("droite", self.bouton_de_reponse(self.devoiler, self.devoile)),
        )


class AvecOuSansRemise(Comparaison):
    def __init__(
        self,
        paquet: str | int | Iterable[Carte] = QUATRE_CARTES,
        nombre: int = 2,
        evenement: Question | None = None,
    ) -> None:
        super().__init__()
        evenement = nombre_de("as") == 2 if evenement is None else evenement
        self.poser(paquet, nombre, en_evenement(evenement), None)

    def dessiner(self) -> Morceaux:
        cote = self.cotes[0]
        yield bloc("titre", f"{str(cote.tirage).split(',')[0]} : {cote.evenement}")
        yield self.resultats()
        yield self.avis()
