"""Le laboratoire : poser une question avec des menus."""

from typing import Any

from cartes.affichage.html import Contenu, Html, Morceaux, balise, prose
from cartes.probabilites.evenements import Evenement, conditionner
from cartes.widgets.champs import Champ, Entier, Menu
from cartes.widgets.elements import bloc, bouton
from cartes.widgets.labo.anniversaires import SceneDesAnniversaires
from cartes.widgets.labo.menus import LOIS, RESSEMBLANCES, MenusDeQuestion, MenusDuTirage
from cartes.widgets.labo.mise_en_page import mettre_en_page, tiennent_ensemble
from cartes.widgets.labo.programme import programme_equivalent
from cartes.widgets.labo.volets import (
    Volet,
    VoletDeLaLoi,
    VoletDeLEchantillon,
    VoletDuCalcul,
    VoletDuCumul,
    VoletDuTableau,
)
from cartes.widgets.remise.cote import Cote
from cartes.widgets.remise.essais import EcranDEssais

LIENS = {"": "…", "&": "et", "|": "ou"}
CHEMINS_MAXI = 9  # au-delà, un arbre ne se lit plus du fond de la classe
FACES_MAXI = 10  # de même, pour le tableau de deux dés
QUESTION_CITEE = 60  # en signes : plus longue, elle ne tient pas dans l'annonce


class Laboratoire(EcranDEssais):
    def __init__(self) -> None:
        super().__init__()
        self.tirage = MenusDuTirage(self)
        self.question = MenusDeQuestion(self, "a", "==", 2, "as")
        self.lien = self.suivre(Menu("lien", ""))
        self.seconde = MenusDeQuestion(self, "c", ">=", 1, "roi")
        self.condition = MenusDeQuestion(self, "b", "", 1, "cœur")
        self.gain = self.suivre(Entier("gain", "5", "Le gain", -999, 999))
        self.mise = self.suivre(Entier("mise", "2", "La mise", 0, 999))
        self.cumul = VoletDuCumul(self)
        self.echantillon = VoletDeLEchantillon(self)
        self.volets: dict[str, Volet] = {}  # ceux qui rédigent un calcul
        self.volet = "Essais"
        self.rang_du_cote = 0  # celui que l'on montre, quand il n'y a de place que pour un
        self.regler(self.lien)

    @property
    def a_deux_evenements(self) -> bool:
        return self.lien.valeur != "" and self.question.forme.valeur not in LOIS

    def _adapter_les_menus(self) -> bool:
        """Vrai si cela change la question."""
        self.tirage.adapter()
        if self.tirage.de_dates:
            self.lien.valeur = ""
            self.condition.forme.valeur = ""
        changee = self.question.adapter(self.tirage, avec_totaux=True)
        # Sauf aux dés, deux totaux à la fois seraient trop longs à compter.
        avec_totaux = self.tirage.lance_des_des
        if self.a_deux_evenements:
            changee |= self.seconde.adapter(self.tirage, avec_totaux)
        if self.condition.forme.valeur:
            changee |= self.condition.adapter(self.tirage, avec_totaux)
        return changee

    def _lire_la_question(self) -> tuple[Any, str]:
        """Ce qui est demandé, et la façon de l'écrire en Python."""
        question, code = self.question.lire()
        if self.question.forme.valeur == "gain":
            gain = self.gain.valeur
            mise = self.mise.valeur
            return gain * question - mise, f"{gain} * {code} - {mise}"
        if not self.a_deux_evenements:
            return question, code
        seconde, suite = self.seconde.lire()
        if self.lien.valeur == "&":
            return question & seconde, f"({code}) & ({suite})"
        return question | seconde, f"({code}) | ({suite})"

    def regler(self, champ: Champ) -> None:
        if any(champ in volet.reglages for volet in self.volets.values()):
            return  # la question reste la même
        # Si un réglage est refusé, rien ne reste de l'ancien.
        self.cotes = []
        self.annonce = ""
        urne, self.code_de_l_urne = self.tirage.lire()
        changee = self._adapter_les_menus()
        question, _ = self._lire_la_question()
        sachant = self.condition.lire()[0] if self.condition.forme.valeur else None
        self.poser(urne, self.tirage.nombre.valeur, question, sachant, self.tirage.remises())
        if self.tirage.de_dates:
            [cote] = self.cotes
            cote.titre = f"{cote.urne.nombre} personnes"
            cote.scene = SceneDesAnniversaires(cote.tirage)
        self.annonce = self._annonce(self.cotes[0], changee)
        self.volets = self._choisir_les_volets()
        if self.volet != "Python":  # les autres volets donneraient la réponse
            self.volet = "Essais"

    def _evenements_croises(self) -> list[tuple[Evenement, str]]:
        """La condition et la question, ou les deux événements que relie « et » ou « ou »."""
        if self.condition.forme.valeur and self.question.forme.valeur not in LOIS:
            return [self.condition.lire(), self._lire_la_question()]
        if self.a_deux_evenements:
            return [self.question.lire(), self.seconde.lire()]
        return []

    def _choisir_les_volets(self) -> dict[str, Volet]:
        _, arguments = self._lire_la_question()
        if self.condition.forme.valeur:
            arguments += f", sachant={self.condition.lire()[1]}"
        if self.question.forme.valeur in LOIS:
            loi = VoletDeLaLoi(arguments)
            return {"Calcul": loi, "Cumul": self.cumul, "Échantillon": self.echantillon}
        volets: dict[str, Volet] = {"Calcul": VoletDuCalcul(arguments)}
        croises = self._evenements_croises()
        if croises:
            volets["Tableau"] = VoletDuTableau(*croises)
        return volets

    def _annonce(self, cote: Cote, changee: bool) -> str:
        if changee:
            texte = conditionner(cote.urne, cote.question, cote.sachant)
            if len(texte) > QUESTION_CITEE:
                return "Ce réglage change la question : relisez les menus."
            return f"Ce réglage change la question : « {texte} »."
        if self.tirage.manque_de_boules():
            return f"Sans remise, l'urne n'a pas assez de boules pour en tirer {cote.urne.nombre}."
        return ""

    def montrer(self, volet: str) -> None:
        self.volet = volet

    def choisir_le_cote(self, rang: int) -> None:
        self.rang_du_cote = rang

    @property
    def cote_choisi(self) -> Cote:
        return self.cotes[min(self.rang_du_cote, len(self.cotes) - 1)]

    def _boutons_des_cotes(self) -> Morceaux:
        for rang, cote in enumerate(self.cotes):
            action = self.lier(self.choisir_le_cote, rang)
            yield bouton(cote.titre, action, fort=cote is self.cote_choisi)

    def _volet_de_l_arbre(self) -> Html:
        """Un arbre à deux niveaux s'il y a deux événements, et sinon un niveau par objet tiré."""
        tirage = self.cote_choisi.tirage
        urne = tirage.experience
        croises = self._evenements_croises()
        sorte = self.question.sorte_comptee()
        if croises:
            arbre = tirage.arbre(*(evenement for evenement, _ in croises))
        elif (
            self.tirage.lance_des_des
            and sorte is None
            and urne.nombre == 2
            and urne.taille <= FACES_MAXI
        ):
            compare = self.question.forme.valeur in RESSEMBLANCES
            return bloc(
                "grille", tirage.tableau(self.cote_choisi.question if compare else None).html
            )
        elif not urne.de_cartes and len(urne.objets) ** urne.nombre <= CHEMINS_MAXI:
            arbre = tirage.arbre()
        elif sorte is not None and 2**urne.nombre <= CHEMINS_MAXI:
            arbre = tirage.arbre(sorte)
        else:
            return bloc("centre", "L'arbre aurait trop de branches.")
        legende = bloc("petit", (bloc(None, prose(ligne)) for ligne in arbre.legende.splitlines()))
        cotes = bloc("cotes", self._boutons_des_cotes(), legende)
        return bloc("arbre", cotes, bloc("planche", arbre.dessin))

    def _volet_redige(self, volet: Volet) -> Morceaux:
        """Tous les côtés s'ils tiennent ensemble, et sinon celui que l'on choisit."""
        calculs = {cote.titre: volet.pour(cote) for cote in self.cotes}
        choix = None
        if len(calculs) > 1 and not tiennent_ensemble(calculs):
            choix = bloc("ligne onglets", self._boutons_des_cotes())
        if choix or len(calculs) == 1:
            calculs = {"": calculs[self.cote_choisi.titre]}
        yield bloc("ligne", choix, volet.dessiner())
        yield mettre_en_page(calculs)

    def _volet(self) -> Contenu:
        if self.volet == "Arbre":
            return self._volet_de_l_arbre()
        if self.volet == "Python":
            code = programme_equivalent(self.cotes, self.code_de_l_urne, self.volets.values())
            return balise("pre", code, aria_label="La même question en Python")
        return self._volet_redige(self.volets[self.volet])

    def _ligne_de_la_question(self) -> Morceaux:
        evenements = self.tirage.evenements()
        if self.tirage.de_dates:
            yield self.question.dessiner("Question", evenements, "Événement")
            return
        forme = self.question.forme.valeur
        gain = None
        if forme == "gain":
            gain = self.gain.dessiner("", aria_label="Gain") + bloc("petit", "€ par")
        yield self.question.dessiner("Question", evenements | LOIS, "Événement", gain)
        if gain:
            yield self.mise.dessiner("moins la mise, en €")
        if forme in evenements:
            yield self.lien.dessiner("", LIENS, "Relier à un second événement")
        if self.a_deux_evenements:
            yield self.seconde.dessiner("", evenements, "Second événement")

    def _ligne_de_la_condition(self) -> Morceaux:
        if not self.tirage.de_dates:
            formes = {"": "(rien)"} | self.tirage.evenements()
            yield self.condition.dessiner("Sachant", formes, "Sachant")
        noms = ["Essais", *self.volets, "Arbre", "Python"]
        onglets = (
            bouton(nom, self.lier(self.montrer, nom), fort=nom == self.volet) for nom in noms
        )
        yield bloc("ligne onglets droite", onglets)

    def dessiner(self) -> Morceaux:
        yield bloc("ligne menus", self.tirage.dessiner())
        yield bloc("ligne menus", self._ligne_de_la_question())
        yield bloc("ligne menus", self._ligne_de_la_condition())
        yield self.avis(self.annonce)
        if not self.cotes:
            return
        if self.volet == "Essais":
            yield self.resultats()
        else:
            yield bloc("volet", self._volet())
