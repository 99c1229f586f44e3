"""Le laboratoire : poser une question avec des menus."""

from typing import Any

from cartes.affichage.html import Contenu, Html, Morceaux, balise, prose
from cartes.probabilites.evenements import Evenement, conditionner
from cartes.widgets.champs import Champ, Entier, Menu
from cartes.widgets.elements import bloc, bouton
from cartes.widgets.labo.menus import FORMES, LOIS, MenusDeQuestion, MenusDuTirage
from cartes.widgets.labo.volets import programme_equivalent, volet_des_calculs
from cartes.widgets.remise.cote import Cote
from cartes.widgets.remise.essais import EcranDEssais

VOLETS = ["Essais", "Calcul", "Arbre", "Python"]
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
        self.volet = "Essais"
        self.cote_de_l_arbre = 0
        self.regler(self.lien)

    @property
    def a_deux_evenements(self) -> bool:
        return self.lien.valeur != "" and self.question.forme.valeur in FORMES

    def _adapter_les_menus(self) -> bool:
        """Vrai si cela change la question."""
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
        # Si un réglage est refusé, rien ne reste de l'ancien.
        self.cotes = []
        self.annonce = ""
        urne, code_de_l_urne = self.tirage.lire()
        changee = self._adapter_les_menus()
        question, arguments = self._lire_la_question()
        sachant = None
        if self.condition.forme.valeur:
            sachant, condition = self.condition.lire()
            arguments += f", sachant={condition}"
        remises = [False, True]
        if self.tirage.lance_des_des or self.tirage.manque_de_boules():
            remises = [True]
        self.poser(urne, self.tirage.nombre.valeur, question, sachant, remises)
        self.annonce = self._annonce(self.cotes[0], changee)
        self.code = programme_equivalent(self.cotes, code_de_l_urne, arguments)
        if self.volet != "Python":  # les autres volets donneraient la réponse
            self.volet = "Essais"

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

    def choisir_l_arbre(self, cote: int) -> None:
        self.cote_de_l_arbre = cote

    def _volet_de_l_arbre(self) -> Html:
        """Un arbre à deux niveaux s'il y a deux événements, et sinon un niveau par objet tiré."""
        cote = self.cotes[min(self.cote_de_l_arbre, len(self.cotes) - 1)]
        urne = cote.urne
        sorte = self.question.sorte.valeur
        if cote.sachant is not None and isinstance(cote.question, Evenement):
            arbre = cote.tirage.arbre(cote.sachant, cote.question)
        elif self.a_deux_evenements:
            arbre = cote.tirage.arbre(self.question.lire()[0], self.seconde.lire()[0])
        elif (
            self.question.total
            and sorte == "somme"
            and urne.nombre == 2
            and urne.taille <= FACES_MAXI
        ):
            return bloc("grille", cote.tirage.tableau().html)
        elif 2**urne.nombre > CHEMINS_MAXI or self.question.total:
            return bloc("centre", "L'arbre aurait trop de branches.")
        elif urne.de_cartes or len(urne.objets) ** urne.nombre > CHEMINS_MAXI:
            arbre = cote.tirage.arbre(sorte)
        else:
            arbre = cote.tirage.arbre()
        boutons = (
            bouton(autre.titre, self.lier(self.choisir_l_arbre, rang), fort=autre is cote)
            for rang, autre in enumerate(self.cotes)
        )
        legende = bloc("petit", (bloc(None, prose(ligne)) for ligne in arbre.legende.splitlines()))
        return bloc("arbre", bloc("cotes", boutons, legende), bloc("planche", arbre.dessin))

    def _volet(self) -> Contenu:
        if self.volet == "Calcul":
            return volet_des_calculs(self.cotes)
        if self.volet == "Python":
            return balise("pre", self.code, aria_label="La même question en Python")
        return self._volet_de_l_arbre()

    def _ligne_de_la_question(self) -> Morceaux:
        forme = self.question.forme.valeur
        gain = None
        if forme == "gain":
            gain = self.gain.dessiner("", aria_label="Gain") + bloc("petit", "€ par")
        yield self.question.dessiner("Question", FORMES | LOIS, "Événement", gain)
        if gain:
            yield self.mise.dessiner("moins la mise, en €")
        if forme in FORMES:
            yield self.lien.dessiner("", LIENS, "Relier à un second événement")
        if self.a_deux_evenements:
            yield self.seconde.dessiner("", FORMES, "Second événement")

    def dessiner(self) -> Morceaux:
        condition = self.condition.dessiner("Sachant", {"": "(rien)"} | FORMES, "Sachant")
        onglets = (bouton(v, self.lier(self.montrer, v), fort=v == self.volet) for v in VOLETS)
        yield bloc("ligne menus", self.tirage.dessiner())
        yield bloc("ligne menus", self._ligne_de_la_question())
        yield bloc("ligne menus", condition, bloc("ligne onglets droite", onglets))
        yield self.avis(self.annonce)
        if not self.cotes:
            return
        if self.volet == "Essais":
            yield self.resultats()
        else:
            yield bloc("volet", self._volet())
