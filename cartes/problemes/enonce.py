"""Un sujet : une version d'un problème. Il montre son énoncé, et garde sa réponse pour lui."""

from typing import Any

from cartes.affichage.arbres import ArbreDessine, Chemin, dessiner_l_arbre
from cartes.affichage.calcul import Bloc, Calcul, composer
from cartes.affichage.francais import ecrire_valeur
from cartes.affichage.html import Html
from cartes.affichage.page import Affichage, grille, paragraphe
from cartes.probabilites.lois.loi import Loi
from cartes.probabilites.origine import origine_de
from cartes.probabilites.redaction.calcul import sans_redite
from cartes.probabilites.redaction.figure import corrige_de
from cartes.problemes.cases import cases_de
from cartes.problemes.decor import dessiner_le_decor

LOI_DES_NOEUDS = (
    "Une branche porte la probabilité de son issue, sachant celles qui la précèdent. "
    "Les branches qui partent d'un même nœud totalisent 1."
)


class Sujet:
    """Sa `reponse` est un calcul rédigé, un nombre, une loi ou un arbre."""

    def __init__(self, nom: str, enonce: str, reponse: object, decimales: int | None) -> None:
        self.nom = nom
        self.enonce = enonce
        self.reponse = reponse
        self.cases = cases_de(nom, reponse, decimales)
        self.valeurs = [case.valeur for case in self.cases]

    @property
    def a_completer(self) -> bool:
        return isinstance(self.reponse, (Loi, ArbreDessine))

    @property
    def valeur(self) -> Any:
        """Un nombre ; pour une loi, un dictionnaire ; pour un arbre, la liste de ses poids."""
        if isinstance(self.reponse, Loi):
            return dict(self.reponse)
        if self.a_completer:
            return list(self.valeurs)
        [valeur] = self.valeurs
        return int(valeur) if valeur.denominator == 1 else valeur

    def decor(self) -> Html:
        """L'urne ou les cartes dont il parle."""
        origine = origine_de(self.cases[0].reponse)
        return dessiner_le_decor(origine) if origine else Html()

    def remplir(self, textes: list[str]) -> Affichage:
        """Le tableau de la loi, ou l'arbre, avec un texte dans chaque case."""
        cles = [case.cle for case in self.cases]
        if isinstance(self.reponse, Loi):
            entete = f"P({self.reponse.lettre} = k)"
            return grille([["k", *map(ecrire_valeur, cles)], [entete, *textes]])
        assert isinstance(self.reponse, ArbreDessine)
        poids = dict(zip(cles, textes))
        debuts = {cle[:-1] for cle in cles}
        chemins = [
            Chemin(tuple((nom, poids[cle[: k + 1]]) for k, nom in enumerate(cle)), "")
            for cle in self.reponse.origines
            if cle not in debuts
        ]
        return dessiner_l_arbre(chemins, "")

    def corrige(self) -> Affichage:
        if isinstance(self.reponse, Calcul):
            return corrige_de(self.reponse)
        if not self.a_completer:
            return Affichage(f"Réponse : {self.cases[0].verificateur.ecrire()}.")
        blocs: list[Bloc] = []
        for case in self.cases:
            assert isinstance(case.reponse, Calcul)
            blocs += case.reponse.blocs
        if isinstance(self.reponse, Loi):
            return composer([*sans_redite(blocs), self.reponse.en_tableau()])
        assert isinstance(self.reponse, ArbreDessine)
        poids = [self.reponse.poids[case.cle] for case in self.cases]
        return composer([self.remplir(poids), LOI_DES_NOEUDS])

    def _afficher(self) -> Affichage:
        enonce = Affichage(self.enonce, paragraphe(self.enonce), self.decor())
        if not self.a_completer:
            return enonce
        lettres = [case.lettre for case in self.cases]
        consigne = f"Répondez par la liste `[{', '.join(lettres)}]`."
        return composer([enonce, self.remplir(lettres), consigne])

    def __repr__(self) -> str:
        return str(self._afficher())

    def _repr_html_(self) -> str:
        return str(self._afficher().html)
