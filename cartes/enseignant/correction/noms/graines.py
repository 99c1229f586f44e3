"""Dans un devoir, les nombres viennent du nom tapé. Il ne doit pas être celui d'un camarade."""

from cartes.affichage.francais import enumerer, simplifier
from cartes.enseignant.correction.copie import Copie
from cartes.enseignant.correction.noms.chemins import mots_du_nom
from cartes.enseignant.correction.noms.doutes import NOMS_CITES
from cartes.problemes.hasard import lire_la_graine


def signe_de_son_nom(copie: Copie) -> bool:
    """Un mot suffit, comme son prénom. Sans titulaire, rien ne le contredit."""
    mots = (mot for mot in mots_du_nom(copie.signature) if len(mot) > 1)
    return not copie.titulaire or any(mot in simplifier(copie.titulaire) for mot in mots)


def reserver_les_graines(copies: list[Copie]) -> None:
    """Une graine est à l'élève qui porte ce nom ; à défaut, à ceux qui en ont signé leur copie."""
    portees = {copie: lire_la_graine(copie.titulaire) for copie in copies if copie.titulaire}
    signees = {copie: lire_la_graine(copie.signature) for copie in filter(signe_de_son_nom, copies)}
    noms = set(portees.values())
    surnoms = set(signees.values()) - noms
    for copie, sienne in portees.items():
        copie.graines_d_autrui = (noms - {sienne}) | (surnoms - {signees.get(copie)})


def signaler_les_memes_nombres(copies: list[Copie]) -> None:
    """Deux Léa ont pu ne taper que leur prénom : c'est au professeur d'en juger."""
    graines = {c: lire_la_graine(c.correction.graine) for c in copies if c.correction.graine}
    for copie, graine in graines.items():
        autres = [c.eleve for c in graines if c is not copie and graines[c] == graine]
        if autres:
            copie.doutes.append(f"Mêmes nombres que {enumerer(autres[:NOMS_CITES])}.")
