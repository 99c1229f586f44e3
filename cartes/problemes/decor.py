"""Dessiner ce dans quoi l'on tire."""

from cartes.affichage.html import Html
from cartes.affichage.mains import etaler_en_petit
from cartes.affichage.page import dessin_de
from cartes.carte import face
from cartes.probabilites.experience import DansUneUrne, EnChemins
from cartes.probabilites.origine import Origine
from cartes.probabilites.urne import Urne

SORTES_MAXI = 12


def dessiner_le_decor(origine: Origine) -> Html:
    """Rien, pour des probabilités ou pour le choix d'une urne : ce ne sont pas des objets."""
    experience = origine.experience
    if not experience.equiprobable or not isinstance(experience, (DansUneUrne, EnChemins)):
        return Html()
    contenu = {experience.objets[un]: n for un, n in experience.loterie(()).items()}
    if experience.de_cartes:
        return etaler_en_petit([face(carte) for carte in contenu])
    if len(contenu) > SORTES_MAXI:
        return Html()
    return dessin_de(Urne(contenu, experience.mots.nom))
