"""Le laboratoire : poser une question avec des menus."""

import re

from cartes.affichage.html import Contenu, Html, Morceaux, balise
from cartes.carte import COULEURS
from cartes.paquet import JEUX
from cartes.probabilites.evenements import (
    Evenement,
    conditionner,
    en_position,
    nombre_de,
    points_belote,
)
from cartes.probabilites.mots import MOTS_DE_COULEUR, MOTS_DE_HAUTEUR, lire_critere
from cartes.widgets.champs import Champ, Menu
from cartes.widgets.ecran import NOMS_DES_JEUX, Ecran, bloc, bouton
from cartes.widgets.remise import Comparaison, Cote

FORMES = {"==": "exactement", ">=": "au moins", "<=": "au plus", "position": "la carte n°"}
POINTS = {f"points {atout}": f"points (atout {atout})" for atout in COULEURS.values()}
SORTES = [
    *dict.fromkeys(critere.nom for critere in MOTS_DE_COULEUR.values()),
    *dict.fromkeys(critere.nom for critere in reversed(MOTS_DE_HAUTEUR.values())),
]
CRITERES = {nom: lire_critere(nom) for nom in ("as", *SORTES, "as de pique", "dame de cœur")}


VOLETS = ["Essais", "Calcul", "Arbre sans remise", "Arbre avec remise", "Python"]


class Phrase:
    """Trois menus qui disent un événement : « exactement », « 2 », « as »."""

    def __init__(self, ecran: Ecran, lettre: str, forme: str, seuil: int, sorte: str) -> None:
        self.forme = ecran.suivre(Menu(f"forme_{lettre}", forme))
        self.seuil = ecran.suivre(Menu(f"seuil_{lettre}", seuil))
        self.sorte = ecran.suivre(Menu(f"sorte_{lettre}", sorte))

    def adapter(self, jeu: str, nombre: int, belote: bool) -> bool:
        """Les menus ne proposent que ce qui a un sens. Vrai s'il a fallu changer la phrase."""
        avant = self.seuil.valeur, self.sorte.valeur
        position = self.forme.valeur == "position"
        presentes = [nom for nom, c in CRITERES.items() if any(map(c.accepte, JEUX[jeu]))]
        points = POINTS if belote and not position else {}
        if self.sorte.valeur not in [*presentes, *points]:
            self.sorte.valeur = "as"
        self.seuils = range(1 if position else 0, nombre + 1)
        if self.sorte.valeur in POINTS:
            self.seuils = range(101)
        self.seuil.valeur = min(max(self.seuil.valeur, self.seuils[0]), self.seuils[-1])
        self.sortes = {nom: self._accorder(nom) for nom in presentes} | points
        return avant != (self.seuil.valeur, self.sorte.valeur)

    def _accorder(self, nom: str) -> str:
        if self.forme.valeur == "position":
            return f"est un{CRITERES[nom].e} {nom}"
        return CRITERES[nom].pluriel if self.seuil.valeur > 1 else nom

    def lire(self) -> tuple[Evenement, str]:
        """L'événement choisi, et la façon de l'écrire en Python."""
        forme, seuil, sorte = self.forme.valeur, self.seuil.valeur, self.sorte.valeur
        if forme == "position":
            return en_position(seuil, sorte), f'en_position({seuil}, "{sorte}")'
        fonction = points_belote if sorte in POINTS else nombre_de
        mot = sorte.removeprefix("points ")
        x = fonction(mot)
        evenement = {"==": x == seuil, ">=": x >= seuil, "<=": x <= seuil}[forme]
        return evenement, f'{fonction.__name__}("{mot}") {forme} {seuil}'

    def dessiner(self, etiquette: str, formes: dict[str, str]) -> Html:
        menus = [self.forme.dessiner(etiquette, formes)]
        if self.forme.valeur:
            menus.append(self.seuil.dessiner("", self.seuils, f"{etiquette} : nombre"))
            menus.append(self.sorte.dessiner("", self.sortes, f"{etiquette} : cartes"))
        return Html(menus)


class Laboratoire(Comparaison):
    def __init__(self) -> None:
        super().__init__()
        self.jeu = self.suivre(Menu("jeu", "52"))
        self.nombre = self.suivre(Menu("nombre", 2))
        self.question = Phrase(self, "a", "==", 2, "as")
        self.condition = Phrase(self, "b", "", 1, "cœur")
        self.volet = VOLETS[0]
        self.regler(self.jeu)

    def regler(self, champ: Champ) -> None:
        jeu, nombre = self.jeu.valeur, self.nombre.valeur
        changee = self.question.adapter(jeu, nombre, belote=jeu == "32" and nombre <= 8)
        evenement, code = self.question.lire()
        sachant = None
        if self.condition.forme.valeur:
            changee |= self.condition.adapter(jeu, nombre, belote=False)
            sachant, condition = self.condition.lire()
            code += f", sachant={condition}"
        self.poser(jeu, nombre, evenement, sachant)
        self.volet = self.volet if self.volet == "Python" else VOLETS[0]
        self.annonce = (
            f"Ce tirage change la question : « {conditionner(evenement, sachant)} »."
            if changee
            else ""
        )
        noms = sorted({"Tirage", *re.findall(r"(\w+)\(", code)})
        self.code = f"from cartes import {', '.join(noms)}\n\n"
        self.code += f'Tirage("{jeu}", {nombre}, remise=False).proba({code})'

    def montrer(self, volet: str) -> None:
        self.volet = volet

    def _arbre(self, cote: Cote) -> Morceaux:
        yield bloc("titre", cote.titre)
        if cote.sachant is not None:
            arbre = cote.tirage.arbre(cote.sachant, cote.evenement)
        elif self.nombre.valeur <= 2 and self.question.sorte.valeur not in POINTS:
            arbre = cote.tirage.arbre(self.question.sorte.valeur)
        else:
            yield "L'arbre aurait trop de branches."
            return
        yield bloc(None, arbre.html)

    def _volet(self) -> Contenu:
        if self.volet == "Calcul":
            return [[bloc("titre", c.titre), bloc("annonce", c.calcul())] for c in self.cotes]
        if self.volet == "Python":
            return balise("pre", self.code, aria_label="La même question en Python")
        return self._arbre(self.cotes["avec" in self.volet])

    def dessiner(self) -> Morceaux:
        jeu = self.jeu.dessiner("Jeu", NOMS_DES_JEUX)
        nombre = self.nombre.dessiner("Cartes tirées", range(1, 14))
        yield bloc("ligne", jeu, nombre, self.question.dessiner("Événement", FORMES))
        yield bloc("ligne", self.condition.dessiner("Sachant", {"": "(aucune condition)"} | FORMES))
        yield self.avis(self.annonce)
        onglets = (bouton(v, self.lier(self.montrer, v), fort=v == self.volet) for v in VOLETS)
        yield bloc("ligne onglets", onglets)
        yield self.resultats() if self.volet == VOLETS[0] else bloc("volet", self._volet())
