"""Une sorte d'objets : lesquels en sont, et comment on en parle."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from cartes.affichage.francais import de, enumerer, ordinal
from cartes.probabilites.vocabulaire.citations import refus_du_texte, texte_etranger

Mot = Any  # un texte, un nombre, un objet, une liste de mots, ou une fonction d'un objet
MOTS_MAXI = 1000  # dans une liste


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
    niee: bool = False  # vrai pour « non rouge »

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

    @property
    def avec_article(self) -> str:
        """« l'as de pique », « la dame de cœur »."""
        if self.nom.startswith("a"):
            return f"l'{self.nom}"
        return f"{article(self.feminin)} {self.nom}"

    @property
    def obtenue(self) -> str:
        """Après « on obtient » : 6, pile, un nombre pair, ou un mot entre guillemets."""
        court = self.court
        if court.startswith("nombre "):
            return f"un {court}"
        if court in ("pile", "face") or not court[0].isalpha():
            return court
        return f"« {court} »"


def article(feminin: bool | None) -> str:
    return "la" if feminin else "le"


def sorte_citee(texte: str, accepte: Callable[[Any], object]) -> Sorte:
    """Pour un mot que l'on ne sait pas accorder : « 2 fois pile »."""
    return Sorte(f"fois {texte}", f"fois {texte}", accepte, feminin=None, etiquette=texte)


class Lexique:
    """Les mots d'une expérience."""

    nom = "résultat"
    pluriel = "résultats"
    feminin = False

    def chercher(self, mot: Mot) -> Sorte:
        """La sorte que désigne un seul mot."""
        raise NotImplementedError

    def lire(self, mot: Mot) -> Sorte:
        """La sorte que désigne un mot, une liste de mots ou une fonction."""
        if callable(mot):
            return self._lire_une_fonction(mot)
        if isinstance(mot, (set, frozenset)):
            return self._lire_une_liste(sorted(mot, key=str))
        if isinstance(mot, (list, range)):
            return self._lire_une_liste(mot)
        return self.chercher(mot)

    def _lire_une_fonction(self, fonction: Mot) -> Sorte:
        nom = getattr(fonction, "__name__", "<lambda>").replace("<lambda>", "la fonction")
        retenu = "retenue" if self.feminin else "retenu"
        return Sorte(
            f"{self.nom} {retenu} par {nom}",
            f"{self.pluriel} {retenu}s par {nom}",
            fonction,
            self.feminin,
            etiquette="oui" if " " in nom else nom,
            sur_mesure=True,
        )

    def _lire_une_liste(self, mots: Sequence[Mot]) -> Sorte:
        if not 0 < len(mots) <= MOTS_MAXI:
            raise ValueError('Donnez de 1 à 1 000 mots dans la liste : ["rouge", "verte"].')
        presents = [mot for mot in mots if not self._manque(mot)]
        sortes = list(map(self.lire, presents or mots))
        membres = {objet for sorte in sortes for objet in sorte.membres or ()}
        autres = [sorte for sorte in sortes if sorte.membres is None]

        def accepte(objet: object) -> bool:
            return objet in membres or any(sorte.accepte(objet) for sorte in autres)

        return self._nommer_un_choix(sortes, accepte)

    def _nommer_un_choix(self, sortes: list[Sorte], accepte: Callable[[Any], bool]) -> Sorte:
        """Des adjectifs s'accordent : « boules rouges ou vertes »."""
        choix = enumerer([sorte.court for sorte in sortes], "ou")
        if not all(sorte.nom == f"{self.nom} {sorte.attribut}" for sorte in sortes):
            return sorte_citee(choix, accepte)
        attribut = enumerer([sorte.attribut for sorte in sortes], "ou")
        pluriels = enumerer([un.pluriel.removeprefix(f"{self.pluriel} ") for un in sortes], "ou")
        noms = f"{self.nom} {attribut}", f"{self.pluriel} {pluriels}"
        return Sorte(*noms, accepte, self.feminin, attribut, choix)

    def _manque(self, mot: Mot) -> bool:
        """Dans une liste, une lettre ou un nombre absent n'est pas une faute de frappe."""
        try:
            self.lire(mot)
        except ValueError:
            return isinstance(mot, int) or len(str(mot)) == 1
        return False

    def affirmer(self, sorte: Sorte, rang: int | None, nie: bool, etape: str) -> str:
        """« la 2e carte est un as », « le dé donne 6 », « on obtient « garçon » au 2e tirage »."""
        if sorte.feminin is not None:
            complement = sorte.attribut or f"un{sorte.e} {sorte.nom}"
            verbe = "n'est pas" if nie else "est"
            return f"{sujet_de_la_phrase(self.nom, self.feminin, rang)} {verbe} {complement}"
        if self.nom in ("dé", "pièce"):
            verbe = "ne donne pas" if nie else "donne"
            nom = "dé" if self.nom == "dé" else "lancer"
            return f"{sujet_de_la_phrase(nom, False, rang)} {verbe} {sorte.obtenue}"
        constat = "on n'obtient pas" if nie else "on obtient"
        if rang is None:
            return f"{constat} {sorte.obtenue}"
        if etape == "tirage":
            return f"{constat} {sorte.obtenue} au {ordinal(rang, False)} tirage"
        return f"{constat} {sorte.obtenue} à la {ordinal(rang, True)} {etape}"


def sujet_de_la_phrase(nom: str, feminin: bool, rang: int | None) -> str:
    """« la 2e carte », ou « la carte » si l'on n'en tire qu'une."""
    if rang is not None:
        return f"{article(feminin)} {ordinal(rang, feminin)} {nom}"
    if de(nom).startswith("d'"):
        return f"l'{nom}"
    return f"{article(feminin)} {nom}"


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
    poids = tuple([int(bool(reponse)) for reponse in reponses])
    if sorte.sur_mesure and len(set(poids)) == 1:
        texte = texte_etranger(sorte.accepte, objets)
        if texte:
            raise refus_du_texte(texte, objets)
    return poids
