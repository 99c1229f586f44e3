"""Dessiner ce dans quoi l'on tire, assez petit pour un téléphone ou une feuille."""

from collections import Counter
from math import inf

from cartes.affichage.francais import ecrire_valeur
from cartes.affichage.html import Html, balise
from cartes.affichage.mains import aligner_les_cartes
from cartes.affichage.objets import sigle
from cartes.affichage.page import dessin_de
from cartes.carte import face
from cartes.probabilites.experience import DansUneUrne, EnChemins
from cartes.probabilites.origine import Origine
from cartes.probabilites.urne import Urne, dessiner

SORTES_MAXI = 12
OBJETS_MAXI = 30
LARGEUR_DES_CARTES = {4: 68, 12: 44, 24: 32, inf: 21}
VIGNETTE = "display:inline-block;vertical-align:top;width:28px;margin:2px"


def se_lisent_en_petit(urne: Urne) -> bool:
    """Chaque objet ne porte alors que son initiale, ou son numéro."""
    if sum(urne.values()) > OBJETS_MAXI or any(isinstance(objet, tuple) for objet in urne):
        return False
    sigles = {sigle(ecrire_valeur(objet).rpartition(" ")[2]) for objet in urne}
    return len(sigles) == len(urne)


def dessiner_le_decor(origine: Origine) -> Html:
    """Rien, pour des probabilités ou pour le choix d'une urne : ce ne sont pas des objets."""
    experience = origine.experience
    if not experience.equiprobable or not isinstance(experience, (DansUneUrne, EnChemins)):
        return Html()
    contenu = {experience.objets[un]: n for un, n in experience.loterie(()).items()}
    if experience.de_cartes:
        faces = [face(carte) for carte in Counter(contenu).elements()]
        return aligner_les_cartes(faces, LARGEUR_DES_CARTES)
    if len(contenu) > SORTES_MAXI:
        return Html()
    urne = Urne(contenu, experience.mots.nom)
    if not se_lisent_en_petit(urne):
        return dessin_de(urne)
    dessins = [dessiner(objet, urne.nom, bref=True) for objet in Counter(contenu).elements()]
    return balise("div", (balise("span", dessin, style=VIGNETTE) for dessin in dessins))
