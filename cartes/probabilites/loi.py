"""La loi d'une variable aléatoire."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from math import sqrt
from numbers import Real
from typing import Any

from cartes.affichage.formules import Formule, aligner, carre, formule, joindre, parentheses
from cartes.affichage.francais import ecrire_valeur, majuscule
from cartes.affichage.html import balise
from cartes.affichage.options import SANS_MATPLOTLIB, exiger
from cartes.affichage.page import Affichage, grille, paragraphe
from cartes.affichage.schemas import diagramme_en_barres
from cartes.probabilites.ecriture import Ecriture, en_nombre, quotient

TERMES_MAXI = 7  # dans une somme que l'on écrit en entier


def sont_des_nombres(valeurs: Iterable[object]) -> bool:
    return all(isinstance(valeur, Real) for valeur in valeurs)


def ranger(poids: Mapping[Any, Any]) -> dict[Any, Any]:
    """Les nombres par ordre croissant ; les autres valeurs, de la plus rare à la moins rare."""
    if sont_des_nombres(poids):
        return dict(sorted(poids.items()))
    return dict(sorted(poids.items(), key=lambda ligne: ligne[1]))


def exiger_des_nombres(valeurs: Iterable[object]) -> None:
    if not sont_des_nombres(valeurs):
        raise TypeError("Ces valeurs n'ont pas de moyenne : il faudrait que ce soient des nombres.")


class Loi(Mapping[Any, Fraction]):
    """Comme un dictionnaire : à chaque valeur possible, sa probabilité exacte."""

    def __init__(
        self,
        poids: Mapping[Any, int],
        nom: str,
        lettre: str = "X",
        virgule: bool = False,
        epreuves: int = 0,
    ) -> None:
        # Simplifier une fraction de mille chiffres est long : on attend qu'on la demande.
        self._poids, self._total = ranger(poids), sum(poids.values())
        self._nom, self._lettre, self.virgule = nom, lettre, virgule
        self._epreuves = epreuves  # leur nombre si la loi est binomiale, et sinon 0

    def _moyenne(self, puissance: int) -> Fraction:
        exiger_des_nombres(self)
        termes = (en_nombre(v + 0, "Une valeur") ** puissance * n for v, n in self._poids.items())
        return Fraction(sum(termes)) / self._total

    @cached_property
    def esperance(self) -> Fraction:
        """La moyenne des valeurs, pondérée par leurs probabilités."""
        return self._moyenne(1)

    @cached_property
    def variance(self) -> Fraction:
        """La moyenne des carrés des écarts à l'espérance."""
        return self._moyenne(2) - self.esperance**2

    @property
    def ecart_type(self) -> float:
        """La racine carrée de la variance."""
        return sqrt(self.variance)

    def approchee(self) -> dict[Any, float]:
        """Les probabilités, en nombres à virgule."""
        return {valeur: n / self._total for valeur, n in self._poids.items()}

    def tracer(self, ax: Any = None) -> Any:
        """Le diagramme en barres, sur les axes matplotlib `ax` ou dans une figure neuve."""
        return tracer_des_barres(self, {}, self._nom, ax)

    def calcul(self, decimales: int | None = None) -> Affichage:
        """La loi, puis le calcul de l'espérance, de la variance et de l'écart type."""
        ecriture = Ecriture(self.virgule, decimales, 10**7)
        ecart_type = formule(f"σ({self._lettre}) ", ecriture.ecart_type(self.variance))
        if self._epreuves and len(self) > TERMES_MAXI:
            return self._afficher(ecriture, [*self._binomiale(ecriture), ecart_type])
        return self._afficher(
            ecriture, [self.esperance_redigee(ecriture), self._variance(ecriture), ecart_type]
        )

    def _binomiale(self, ecriture: Ecriture) -> list[Formule]:
        x, n, succes = self._lettre, self._epreuves, self.esperance / self._epreuves
        p, q = ecriture.exact(succes), ecriture.exact(1 - succes)
        esperance, variance = ecriture.resultat(self.esperance), ecriture.resultat(self.variance)
        return [
            formule(f"{x} suit la loi binomiale de paramètres n = {n} et p = ", p),
            formule(f"E({x}) = np = ", joindre("×", [n, p]), " ", esperance),
            formule(f"V({x}) = np(1 − p) = ", joindre("×", [n, p, q]), " ", variance),
        ]

    def __getitem__(self, valeur: Any) -> Fraction:
        if isinstance(valeur, float) and valeur not in self._poids:
            valeur = en_nombre(valeur, "Une valeur")
        if valeur not in self._poids:
            conseil = f"pour obtenir 0, écrivez .get({valeur}, 0)"
            raise KeyError(f"{self._lettre} ne vaut jamais {valeur} : {conseil}.")
        return quotient(self._poids[valeur], self._total)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._poids)

    def __len__(self) -> int:
        return len(self._poids)

    def _valeur(self, valeur: Any) -> Formule:
        if isinstance(valeur, (int, Fraction)) and not isinstance(valeur, bool):
            return Ecriture(virgule=True).exact(valeur)
        return formule(ecrire_valeur(valeur))

    def _probas(self, ecriture: Ecriture) -> list[Formule]:
        """Au même dénominateur, quand il est petit : on voit que leur somme fait 1."""
        commun = max(proba.denominator for proba in self.values())
        if commun <= 1000 and all(commun % proba.denominator == 0 for proba in self.values()):
            return [ecriture.poids(int(proba * commun), commun) for proba in self.values()]
        return [ecriture.exact(proba) for proba in self.values()]

    def _somme(self, ecriture: Ecriture, carres: bool) -> Formule | None:
        if len(self) > TERMES_MAXI or any("≈" in str(p) for p in self._probas(ecriture)):
            return None
        valeurs = [self._valeur(valeur + 0) for valeur in self]
        facteurs = [carre(v) if carres else parentheses(v) if "−" in str(v) else v for v in valeurs]
        return joindre(
            "+", [joindre("×", paire) for paire in zip(facteurs, self._probas(ecriture))]
        )

    def esperance_redigee(self, ecriture: Ecriture | None = None) -> Formule:
        """« E(X) = −2 × 1/2 + 3 × 1/2 = 1/2 = 0,5 »."""
        ecriture = ecriture or Ecriture(self.virgule, lisible=10**7)
        somme = self._somme(ecriture, carres=False)
        detail = formule("= ", somme, " ") if somme else ""
        return formule(f"E({self._lettre}) ", detail, ecriture.resultat(self.esperance))

    def _variance(self, ecriture: Ecriture) -> Formule:
        x, detail = self._lettre, formule()
        carres, esperance = ecriture.exact(self._moyenne(2)), ecriture.exact(self.esperance)
        if "≈" not in f"{carres}{esperance}":
            somme = self._somme(ecriture, carres=True) or carres
            detail = formule("= ", somme, " − ", carre(esperance), " ")
        return formule(f"V({x}) = E({x}²) − E({x})² ", detail, ecriture.resultat(self.variance))

    def en_deux_lignes(self, ecriture: Ecriture | None = None) -> Affichage | None:
        """Le tableau de la loi, s'il tient dans la largeur d'une page."""
        ecriture = ecriture or Ecriture(self.virgule, lisible=10**7)
        if len(self) > 16:
            return None
        valeurs, probas = [self._valeur(valeur) for valeur in self], self._probas(ecriture)
        if ecriture.decimales is not None:
            fins = (ecriture.seul(proba).split(" ")[-2:] for proba in self.values())
            probas = [formule(" ".join(fin).removeprefix("= ")) for fin in fins]
        largeurs = (max(len(str(v)), *map(len, str(p).split("/"))) for v, p in zip(valeurs, probas))
        if sum(largeurs) + 3 * len(self) > 68:
            return None
        return grille([["k", *valeurs], [f"P({self._lettre} = k)", *probas]])

    def _table(self, ecriture: Ecriture) -> Affichage:
        lignes = ((self._valeur(valeur), ecriture.seul(proba)) for valeur, proba in self.items())
        return self.en_deux_lignes(ecriture) or grille([("k", f"P({self._lettre} = k)"), *lignes])

    def _afficher(self, ecriture: Ecriture, calculs: Sequence[Formule]) -> Affichage:
        titre, lignes = f"{self._lettre} : {self._nom}.", aligner(calculs)
        if len(self) <= 16:
            table = self._table(ecriture)
            return Affichage(
                f"{titre}\n{table}\n{lignes}".strip(),
                paragraphe(titre),
                table.html,
                lignes.html if calculs else None,
            )
        parts = self.approchee()
        seuil = max(parts.values()) / 2000  # en dessous, une barre ne se verrait pas
        visibles = {str(self._valeur(valeur)): p for valeur, p in parts.items() if p > seuil}
        table = grille(
            [
                ("k", f"P({self._lettre} = k)"),
                *((k, f"≈ {ecriture.arrondi(p, 4)}") for k, p in visibles.items()),
            ]
        )
        rares = len(self) - len(visibles)
        note = f"Valeurs trop rares pour être montrées : {rares} sur {len(self)}." if rares else ""
        repli = balise("summary", "Le tableau de la loi"), table.html, paragraphe(note)
        return Affichage(
            "\n".join(filter(None, [titre, str(table), note, str(lignes)])),
            diagramme_en_barres(visibles, majuscule(self._nom)),
            balise("details", repli),
            lignes.html if calculs else None,
        )

    def _resume(self) -> Affichage:
        ecriture = Ecriture(self.virgule, lisible=10**7)
        chiffree = sont_des_nombres(self) and not all(isinstance(v, bool) for v in self)
        return self._afficher(ecriture, [self.esperance_redigee(ecriture)] if chiffree else [])

    def __repr__(self) -> str:
        return str(self._resume())

    def _repr_html_(self) -> str:
        return str(self._resume().html)


def tracer_des_barres(loi: Loi | None, frequences: Mapping[Any, float], titre: str, ax: Any) -> Any:
    """Une loi, des fréquences, ou les deux."""
    exiger("matplotlib", SANS_MATPLOTLIB)
    from cartes.affichage.figures import tracer_la_loi

    moments = (float(loi.esperance), loi.ecart_type) if loi and sont_des_nombres(loi) else None
    return tracer_la_loi(loi.approchee() if loi else {}, moments, frequences, titre, ax)
