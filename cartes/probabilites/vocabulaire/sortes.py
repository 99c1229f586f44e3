"""Une sorte d'objets : lesquels en sont, et comment on en parle."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from cartes.affichage.francais import de, ecrire_valeur, enumerer, ordinal
from cartes.probabilites.vocabulaire.citations import refus_du_texte, texte_etranger

Mot = Any  # un texte, un nombre, un objet, une liste de mots, ou une fonction d'un objet


@dataclass(frozen=True)
class Sorte:
    nom: str  # « boule blanche »
    pluriel: str
    accepte: Callable[[Any], object]
    feminin: bool | None = False  # None si on l'ignore : on évite alors « un » et « aucun »
    attribut: str = ""  # « blanche », dans « la 2e boule est blanche »
    etiquette: str = ""  # au bout d'une branche
    membres: frozenset[Any] | None = None  # les objets acceptés, si on les connaît d'avance
    sur_mesure: bool = False  # vrai si `accepte` est la fonction de l'enseignant
    niee: "Sorte | None" = None  # pour « non rouge », c'est « rouge »

    @property
    def e(self) -> str:
        """La marque du féminin : « un as », « une dame »."""
        return "e" if self.feminin else ""

    @property
    def court(self) -> str:
        return self.etiquette or self.attribut or self.nom

    @property
    def aucun(self) -> str:
        if self.feminin is None:
            return f"pas {de(self.court)}"
        return f"aucun{self.e} {self.nom}"

    def verbe(self, nie: bool) -> str:
        """« est un as », « n'est pas blanche », « donne 6 »."""
        if self.feminin is None:
            issue = f"un {self.court}" if self.court.startswith("nombre ") else self.court
            return f"{'ne donne pas' if nie else 'donne'} {issue}"
        return ("n'est pas " if nie else "est ") + (self.attribut or f"un{self.e} {self.nom}")


class Vocabulaire:
    """Les mots d'une expérience. Celui-ci ne connaît aucun objet : il prend tout mot tel quel."""

    nom, pluriel, feminin = "résultat", "résultats", False

    def chercher(self, mot: Mot) -> Sorte:
        """La sorte que désigne un seul mot."""
        texte = ecrire_valeur(mot)
        return Sorte(f"fois {texte}", f"fois {texte}", lambda objet: objet == mot, None, "", texte)

    def lire(self, mot: Mot) -> Sorte:
        """La sorte que désigne un mot, une liste de mots ou une fonction."""
        if callable(mot):
            nom = getattr(mot, "__name__", "<lambda>").replace("<lambda>", "la fonction")
            retenu = "retenue" if self.feminin else "retenu"
            noms = f"{self.nom} {retenu} par {nom}", f"{self.pluriel} {retenu}s par {nom}"
            return Sorte(
                *noms, mot, self.feminin, etiquette="oui" if " " in nom else nom, sur_mesure=True
            )
        if not isinstance(mot, (list, set, frozenset, range)):
            return self.chercher(mot)
        if not 0 < len(mot) <= 1000:
            raise ValueError('Donnez de 1 à 1 000 mots dans la liste : ["rouge", "verte"].')
        mots = mot if isinstance(mot, (list, range)) else sorted(mot, key=str)
        sortes = [self.lire(un) for un in [un for un in mots if not self.manque(un)] or mots]
        courts = enumerer([sorte.court for sorte in sortes], "ou")
        membres = {objet for sorte in sortes for objet in sorte.membres or ()}
        autres = [sorte for sorte in sortes if sorte.membres is None]

        def accepte(objet: object) -> bool:
            return objet in membres or any(sorte.accepte(objet) for sorte in autres)

        return Sorte(f"fois {courts}", f"fois {courts}", accepte, None, etiquette=courts)

    def manque(self, mot: Mot) -> bool:
        """Dans une liste, une lettre ou un nombre absent n'est pas une faute de frappe."""
        try:
            self.lire(mot)
        except ValueError:
            return isinstance(mot, int) or len(str(mot)) == 1
        return False

    def sujet(self, position: int, nombre: int, sorte: Sorte) -> str:
        """« la 2e carte », ou « la carte » si l'on n'en tire qu'une."""
        nom, feminin = self.nom, self.feminin
        if sorte.feminin is None and nom != "dé":
            nom, feminin = ("lancer" if nom == "pièce" else "tirage"), False
        article = "la" if feminin else "le"
        if nombre > 1:
            return f"{article} {ordinal(position, feminin)} {nom}"
        return f"l'{nom}" if de(nom).startswith("d'") else f"{article} {nom}"


def trier(sorte: Sorte, objets: Sequence[Any]) -> tuple[int, ...]:
    """1 pour chaque objet de cette sorte, et 0 pour les autres."""
    reponses = [sorte.accepte(objet) for objet in objets]
    for objet, reponse in zip(objets, reponses):
        if callable(reponse):
            raise TypeError(
                f"Pour {objet}, votre fonction renvoie une méthode, et non True ou False : "
                "ajoutez les parenthèses qui l'appellent."
            )
    if all(reponse is None for reponse in reponses):
        raise TypeError("Votre fonction ne renvoie rien : ajoutez un return, suivi d'un test.")
    poids = tuple([1 if reponse else 0 for reponse in reponses])
    if sorte.sur_mesure and len({*poids}) == 1 and (texte := texte_etranger(sorte.accepte, objets)):
        raise refus_du_texte(texte, objets)
    return poids
