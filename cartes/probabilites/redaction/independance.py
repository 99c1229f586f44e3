"""Deux événements sont-ils indépendants ? On compare P(A ∩ B) à P(A) × P(B)."""

from cartes.affichage.calcul import Bloc, composer
from cartes.affichage.formules import joindre
from cartes.affichage.page import Affichage
from cartes.probabilites.ecriture import Ecriture
from cartes.probabilites.evenements import Evenement
from cartes.probabilites.experience import DansUneUrne, Experience
from cartes.probabilites.redaction.calcul import sans_redite
from cartes.probabilites.redaction.demande import Demande
from cartes.probabilites.redaction.formules import rappeler, rediger_en_lettres
from cartes.probabilites.redaction.lettres import avec_des_lettres, notation, sens_des_lettres
from cartes.probabilites.redaction.lignes import egalites
from cartes.probabilites.redaction.methodes import detailler
from cartes.probabilites.redaction.sommes import au_meme_denominateur


class Independance(int):
    """Vraie ou fausse, comme un booléen, et elle montre pourquoi."""

    preuve: Affichage

    def __repr__(self) -> str:
        return str(self.preuve)

    def _repr_html_(self) -> str:
        return str(self.preuve.html)


def etudier_l_independance(
    experience: Experience, premier: Evenement, second: Evenement, ecriture: Ecriture
) -> Independance:
    evenements = avec_des_lettres(experience, premier, second)
    lettres = premier.noms() | second.noms()
    a, b = [Demande(experience, evenement, ecriture, lettres=lettres) for evenement in evenements]
    les_deux = a.pour(a.evenement & b.evenement)
    valeurs = au_meme_denominateur(a, [a.proba, b.proba])
    produit = joindre("×", [notation(a), notation(b)])
    independants = les_deux.proba == a.proba * b.proba
    # Dans une urne, P(A) × P_A(B) supposerait déjà ce que l'on cherche.
    methode = detailler if isinstance(experience, DansUneUrne) else rediger_en_lettres
    intersection = methode(les_deux).etapes
    conclusion = f"{notation(les_deux)} ≠ {produit} : ces événements ne sont pas indépendants."
    if independants:
        conclusion = f"{notation(les_deux)} = {produit} : ces événements sont indépendants."
    blocs: list[Bloc] = [
        " ".join(sens_des_lettres(experience, *evenements)),
        *rappeler([a, b], valeurs),
        egalites(notation(les_deux), intersection, ecriture.resultat(les_deux.proba, proba=True)),
        egalites(produit, [joindre("×", valeurs)], ecriture.resultat(a.proba * b.proba, True)),
        conclusion,
    ]
    independance = Independance(independants)
    independance.preuve = composer(sans_redite(blocs))
    return independance
