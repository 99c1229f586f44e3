"""Le laboratoire : poser une question avec des menus."""

import re
from typing import Any

from cartes.affichage.html import Contenu, Html, Morceaux, balise, prose
from cartes.probabilites.evenements import Evenement, conditionner
from cartes.widgets.champs import Champ, Entier, Menu
from cartes.widgets.ecran import bloc, bouton
from cartes.widgets.labo.menus import FORMES, LOIS, Phrase, Source
from cartes.widgets.remise.cote import Cote, en_valeur
from cartes.widgets.remise.ecran import Comparaison

VOLETS = ["Essais", "Calcul", "Arbre", "Python"]
LIENS = {"": "…", "&": "et", "|": "ou"}
CHEMINS_MAXI = 9  # au-delà, un arbre ne se lit plus du fond de la classe
SIGNES_PAR_LIGNE = 90


class Laboratoire(Comparaison):
    def __init__(self) -> None:
        super().__init__()
        self.source = Source(self)
        self.question = Phrase(self, "a", "==", 2, "as")
        self.lien = self.suivre(Menu("lien", ""))
        self.seconde = Phrase(self, "c", ">=", 1, "roi")
        self.condition = Phrase(self, "b", "", 1, "cœur")
        self.gain = self.suivre(Entier("gain", 5, "Le gain", -999, 999))
        self.mise = self.suivre(Entier("mise", 2, "La mise", 0, 999))
        self.volet, self.cote_de_l_arbre = VOLETS[0], 0
        self.regler(self.lien)

    def _phrases(self) -> list[Phrase]:
        """Celles qui sont à l'écran."""
        liee = self.lien.valeur and self.question.forme.valeur in FORMES
        return [
            self.question,
            *([self.seconde] if liee else []),
            *([self.condition] if self.condition.forme.valeur else []),
        ]

    def _lire(self) -> tuple[Any, str]:
        question, code = self.question.lire()
        if self.question.forme.valeur == "gain":
            gain, mise = self.gain.valeur, self.mise.valeur
            return gain * question - mise, f"{gain} * {code} - {mise}"
        if self.seconde in self._phrases():
            seconde, suite = self.seconde.lire()
            reliee = question & seconde if self.lien.valeur == "&" else question | seconde
            return reliee, f"({code}) {self.lien.valeur} ({suite})"
        return question, code

    def regler(self, champ: Champ) -> None:
        self.cotes, self.annonce = [], ""  # si un réglage est refusé, rien ne reste de l'ancien
        source, nombre = self.source, self.source.nombre.valeur
        contenu, code_du_contenu = source.lire()
        # Deux totaux à la fois seraient trop longs à compter : seule la première phrase y a droit.
        des = source.jeu.valeur == "dés"
        changees = [p.adapter(source, des or p is self.question) for p in self._phrases()]
        question, code = self._lire()
        sachant, condition = self.condition.lire() if self.condition.forme.valeur else (None, "")
        trop = not isinstance(contenu, str) and nombre > sum(contenu.values())
        self.poser(contenu, nombre, question, sachant, [True] if des or trop else [False, True])
        if any(changees):
            texte = conditionner(self.cotes[0].urne, question, sachant)
            self.annonce = f"Ce réglage change la question : « {texte} »."
            if len(texte) > 60:
                self.annonce = "Ce réglage change la question : relisez les menus."
        elif trop and not des:
            self.annonce = f"Sans remise, l'urne n'a pas assez de boules pour en tirer {nombre}."
        self.volet = self.volet if self.volet == "Python" else VOLETS[0]
        methode = "proba" if isinstance(question, Evenement) else "loi"
        arguments = f"{code}, sachant={condition}" if condition else code
        code = f"tirage = Tirage({code_du_contenu}, {nombre}, remise={self.cotes[0].urne.remise})\n"
        code += f"tirage.{methode}({arguments})"
        noms = sorted(set(re.findall(r"(?<![.\w])(\w+)\(", code)) - {"range"})
        self.code = f"from cartes import {', '.join(noms)}\n\n{code}"

    def montrer(self, volet: str) -> None:
        self.volet = volet

    def choisir_l_arbre(self, cote: int) -> None:
        self.cote_de_l_arbre = cote

    def _arbre(self) -> Morceaux:
        choisi = min(self.cote_de_l_arbre, len(self.cotes) - 1)
        cote, phrase = self.cotes[choisi], self.question
        boutons = (
            bouton(c.titre, self.lier(self.choisir_l_arbre, k), fort=c is cote)
            for k, c in enumerate(self.cotes)
        )
        if cote.sachant is not None and isinstance(cote.question, Evenement):
            arbre = cote.tirage.arbre(cote.sachant, cote.question)
        elif self.seconde in self._phrases():
            arbre = cote.tirage.arbre(phrase.lire()[0], self.seconde.lire()[0])
        elif phrase.sorte.valeur == "somme" and cote.urne.nombre == 2 and cote.urne.taille <= 10:
            yield bloc("grille", cote.tirage.tableau().html)
            return
        elif 2**cote.urne.nombre <= CHEMINS_MAXI and phrase.sorte.valeur in self.source.sortes():
            toutes = (
                not cote.urne.de_cartes
                and len(cote.urne.objets) ** cote.urne.nombre <= CHEMINS_MAXI
            )
            arbre = cote.tirage.arbre(None if toutes else phrase.sorte.valeur)
        else:
            yield bloc("centre", "L'arbre aurait trop de branches.")
            return
        legende = bloc("petit", (bloc(None, prose(ligne)) for ligne in arbre.legende.splitlines()))
        yield bloc("arbre", bloc("cotes", boutons, legende), bloc("planche", arbre.dessin))

    def _calcul(self, cote: Cote) -> Html:
        if cote.loi is None or isinstance(cote.question, Evenement):
            signes = max(len(str(c.calcul())) for c in self.cotes)
            taille = 2 if signes <= 45 else 1.5 if signes <= 75 else 1.2
            calcul = bloc("formule", en_valeur(cote.calcul()), style=f"--taille:{taille}em")
            return bloc("titre", cote.titre) + calcul
        table, esperance = cote.loi.en_deux_lignes(), cote.loi.esperance_redigee()
        if table and len(str(esperance)) > SIGNES_PAR_LIGNE:
            esperance = cote.calcul()
        return (
            bloc("titre", cote.titre)
            + bloc("grille", table.html if table else None)
            + bloc(None, en_valeur(esperance))
        )

    def _volet(self) -> Contenu:
        if self.volet == "Calcul":
            return map(self._calcul, self.cotes)
        if self.volet == "Python":
            return balise("pre", self.code, aria_label="La même question en Python")
        return self._arbre()

    def _ligne_de_la_question(self) -> Morceaux:
        if self.question.forme.valeur == "gain":
            gain = Html(self.gain.dessiner("", aria_label="Gain"), bloc("petit", "€ par"))
            yield self.question.dessiner("Question", FORMES | LOIS, "Événement", gain)
            yield self.mise.dessiner("moins la mise, en €")
            return
        yield self.question.dessiner("Question", FORMES | LOIS, "Événement")
        if self.question.forme.valeur in FORMES:
            yield self.lien.dessiner("", LIENS, "Relier à un second événement")
        if self.seconde in self._phrases():
            yield self.seconde.dessiner("", FORMES, "Second événement")

    def dessiner(self) -> Morceaux:
        condition = self.condition.dessiner("Sachant", {"": "(rien)"} | FORMES, "Sachant")
        onglets = (bouton(v, self.lier(self.montrer, v), fort=v == self.volet) for v in VOLETS)
        yield bloc("ligne menus", self.source.dessiner())
        yield bloc("ligne menus", self._ligne_de_la_question())
        yield bloc("ligne menus", condition, bloc("ligne onglets droite", onglets))
        yield self.avis(self.annonce)
        if self.cotes and self.volet == VOLETS[0]:
            yield self.resultats()
        elif self.cotes:
            yield bloc("volet", self._volet())
