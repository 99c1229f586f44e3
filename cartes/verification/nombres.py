"""Juger la réponse à une question dont le résultat est un nombre."""

import ast
from collections.abc import Mapping
from dataclasses import replace
from decimal import Context
from fractions import Fraction
from functools import cached_property
from typing import Any

from cartes.affichage.calcul import Calcul
from cartes.affichage.francais import EXPOSANTS, accorder, exiger_entier, milliers
from cartes.carnet.code import arbre_de
from cartes.carnet.oublis import cellule_en_cours
from cartes.execution.appel import Echec, Executeur
from cartes.execution.valeurs import citer
from cartes.nombres.arrondis import approche, arrondir, concorde, est_exact, est_un_arrondi
from cartes.nombres.ecrit import Ecrit, lire, pas_de, valeur_exacte
from cartes.nombres.jetons import Illisible
from cartes.probabilites.meprises.liste import meprises_de
from cartes.probabilites.origine import Nature, origine_de
from cartes.verification.catalogue import Verificateur
from cartes.verification.diagnostic.defauts import nom_de_l_erreur
from cartes.verification.modeles import calcul_a_taper

LISIBLE = 10**15  # le plus grand entier que l'on écrit en entier
TROP_APPROCHEE = "valeur trop approchée"


def en_chiffres(valeur: Fraction, chiffres: int = 6) -> str:
    """Un nombre de n'importe quelle taille, à la française."""
    if valeur.denominator == 1 and abs(valeur) < LISIBLE:
        return milliers(valeur.numerator).replace("-", "−")
    contexte = Context(chiffres)
    arrondi = contexte.divide(valeur.numerator, valeur.denominator).normalize(contexte)
    puissance = arrondi.adjusted()
    texte = f"{arrondi:f}"
    if not -8 < puissance < chiffres:
        texte = f"{arrondi.scaleb(-puissance):f} × 10{str(puissance).translate(EXPOSANTS)}"
    return texte.replace(".", ",").replace("-", "−")


def lire_la_reponse(reponse: object) -> list[Ecrit]:
    if isinstance(reponse, tuple) and len(reponse) > 1:
        raise Echec(
            f"Python lit votre réponse comme {citer(reponse)} : pour lui, la virgule "
            "sépare deux valeurs. Mettez-la entre guillemets, ou employez un point.",
            "virgule sans guillemets",
        )
    if isinstance(reponse, str) and reponse.lstrip().startswith(("...", "…")):
        raise Echec("Effacez les `...` qui restent devant votre réponse.", "points non effacés")
    try:
        return lire(reponse)
    except Illisible as raison:
        message = f"La réponse {citer(reponse)} ne se lit pas comme un nombre : {raison}."
        raise Echec(message, "réponse illisible") from None


def lire_pour_l_auteur(nom: str, valeur: object) -> Ecrit:
    try:
        return Ecrit(valeur_exacte(valeur), flottant=lire(valeur)[0].flottant)
    except Illisible as raison:
        raise ValueError(
            f"Dans « {nom} », {citer(valeur)} ne se lit pas comme un nombre : {raison}."
        ) from None


def la_cellule_a_un_accent_circonflexe() -> bool:
    noeuds = ast.walk(arbre_de(cellule_en_cours().source))
    return any(isinstance(noeud, ast.BitXor) for noeud in noeuds)


def reunir(conseils: list[str]) -> tuple[str, str]:
    """Quand plusieurs erreurs donnent ce nombre, on ne choisit pas. Renvoie aussi leurs noms."""
    par_nom = {nom_de_l_erreur(conseil): conseil for conseil in conseils}
    lignes = list(par_nom.values())
    if len(lignes) > 1:
        lignes = ["Plusieurs erreurs donnent ce nombre.", *(f"• {ligne}" for ligne in lignes)]
    return "\n".join(lignes), " ou ".join(par_nom)


class VerificateurDeNombre(Verificateur):
    """`erreurs` associe un conseil aux valeurs qui le méritent. `decimales` exige un arrondi."""

    def __init__(
        self, nom: str, valeur: object, erreurs: Mapping[str, object], decimales: int | None
    ) -> None:
        super().__init__(self.eprouver)
        self.redige = valeur if isinstance(valeur, Calcul) else None
        if isinstance(valeur, Calcul):
            valeur = calcul_a_taper(valeur) or valeur.valeur
        self.calcul = valeur
        self.cible = lire_pour_l_auteur(nom, valeur)
        self.exacte = self.cible.valeur
        self.decimales = decimales
        if decimales is not None:
            exiger_entier(decimales, f"Dans « {nom} », le nombre de décimales", 0, 10)
        self.erreurs = [
            (lire_pour_l_auteur(nom, fausse), conseil)
            for conseil, fausses in erreurs.items()
            for fausse in (fausses if isinstance(fausses, list) else [fausses])
        ]
        for fausse, conseil in self.erreurs:
            if est_exact(self.arrondi(fausse), self.arrondi(self.cible)):
                raise ValueError(f"Dans « {nom} », l'erreur « {conseil} » donne la bonne réponse.")

    def arrondi(self, ecrit: Ecrit) -> Ecrit:
        """Celui que l'énoncé demande, s'il en demande un."""
        if self.decimales is None:
            return ecrit
        return Ecrit(arrondir(ecrit.valeur, Fraction(1, 10**self.decimales)))

    @cached_property
    def meprises(self) -> list[tuple[Ecrit, str]]:
        """Les erreurs habituelles, que l'on déduit d'un calcul rédigé."""
        meprises = [] if self.redige is None else meprises_de(self.redige)
        return [(Ecrit(valeur), conseil) for conseil, valeur in meprises if valeur != self.exacte]

    def erreurs_qui_concordent(self, ecrit: Ecrit, erreurs: list[tuple[Ecrit, str]]) -> list[str]:
        """Les conseils de celles dont il a la valeur, puis de celles dont il a les chiffres."""
        exactes = [conseil for fausse, conseil in erreurs if est_exact(ecrit, fausse)]
        if est_un_arrondi(ecrit, self.exacte):  # ces chiffres-là ne prouvent rien
            return exactes
        return exactes + [conseil for fausse, conseil in erreurs if self.arrondit(ecrit, fausse)]

    def arrondit(self, ecrit: Ecrit, fausse: Ecrit) -> bool:
        """Avec assez de chiffres, ou bien comme l'énoncé le demande."""
        comme_demande = ecrit.valeur not in (0, 1) and est_exact(ecrit, self.arrondi(fausse))
        return comme_demande or approche(ecrit, fausse.valeur)

    def accepte(self, ecrit: Ecrit) -> bool:
        if est_exact(ecrit, self.cible):
            return True
        if self.decimales is not None:
            return est_exact(ecrit, self.arrondi(self.cible))
        if not approche(ecrit, self.exacte):
            return False
        return not any(concorde(ecrit, fausse.valeur) for fausse, _ in self.erreurs + self.meprises)

    def eprouver(self, reponse: Any, executeur: Executeur | None) -> None:
        """À côté d'un membre juste, un autre peut être arrondi grossièrement : « 2/3 ≈ 0,7 »."""
        ecrits = lire_la_reponse(reponse)
        refuses = [ecrit for ecrit in ecrits if not self.accepte(ecrit)]
        if len(refuses) == len(ecrits):
            chiffres = min(max(refuses[0].chiffres, 6), 10)
            echec = Echec(f"Votre réponse vaut {en_chiffres(refuses[0].valeur, chiffres)}.")
            raise echec.preciser(*self.expliquer(refuses[0], reponse))
        for ecrit in refuses:
            if not est_un_arrondi(ecrit, self.exacte) or abs(ecrit.valeur) in (0, 1):
                raise Echec(
                    "L'un des membres de votre égalité est juste, mais un autre vaut "
                    f"{en_chiffres(ecrit.valeur)}.",
                    "égalité fausse",
                )

    def feliciter(self, reponse: Any) -> str:
        if any(est_exact(ecrit, self.cible) for ecrit in lire(reponse)):
            return super().feliciter(reponse)
        if self.decimales is not None:
            return f"Bravo, c'est l'arrondi demandé. La valeur exacte est {self.ecrire()}."
        return f"C'est une bonne valeur approchée. La valeur exacte est {self.ecrire()}."

    def ecrire(self) -> str:
        """La valeur exacte : en chiffres si elle en a peu, sinon en fraction, sinon son calcul."""
        exacte = self.exacte
        if pas_de(exacte) * 10**8 >= 1 and abs(exacte) < 10**6:
            return en_chiffres(exacte, 14)
        limite = 10**5 if self.cible.flottant else LISIBLE  # au-delà, ce serait une coïncidence
        if max(abs(exacte.numerator), exacte.denominator) < limite:
            return str(exacte).replace("-", "−")
        if isinstance(self.calcul, str):
            return f"`{self.calcul}`"
        return f"proche de {en_chiffres(exacte, 10)}"

    def expliquer(self, ecrit: Ecrit, reponse: object) -> tuple[str, str]:
        """Un conseil, et le nom de l'erreur."""
        if isinstance(reponse, int) and la_cellule_a_un_accent_circonflexe():
            conseil = "Hors des guillemets, `^` n'est pas une puissance : Python l'écrit `**`."
            return conseil, "^ sans guillemets"
        if self.decimales is None and approche(ecrit, self.exacte):
            conseil = "Une erreur fréquente donne les mêmes chiffres : écrivez-en davantage."
            return conseil, TROP_APPROCHEE
        declarees = self.erreurs_qui_concordent(ecrit, self.erreurs)[:1]
        conseils = declarees or self.erreurs_qui_concordent(ecrit, self.meprises)
        if conseils:
            return reunir(conseils)
        return self.expliquer_l_echelle(ecrit, reponse) or self.expliquer_l_arrondi(ecrit, reponse)

    def expliquer_l_echelle(self, ecrit: Ecrit, reponse: object) -> tuple[str, str] | None:
        """Pour ce qui peut être une probabilité."""
        origine = origine_de(self.redige)
        if origine and origine.nature is not Nature.PROBABILITE:
            return None
        pourcent = isinstance(reponse, str) and "%" in reponse
        decimal = replace(ecrit, pas=ecrit.pas or pas_de(ecrit.valeur))
        if not pourcent and self.accepte(decimal.fois(Fraction(1, 100))):
            guillemets = "" if isinstance(reponse, str) else ", entre guillemets"
            conseil = f"Si c'est un pourcentage, ajoutez le signe %{guillemets}."
            return conseil, "signe % oublié"
        if pourcent and self.accepte(ecrit.fois(Fraction(100))):
            return "Le signe % divise par 100 : est-il de trop ?", "signe % en trop"
        if 0 < self.exacte < 1 and not 0 <= ecrit.valeur <= 1:
            conseil = (
                "Il faut un nombre compris entre 0 et 1, ou un pourcentage suivi de son signe."
            )
            return conseil, "hors de [0 ; 1]"
        return None

    def expliquer_l_arrondi(self, ecrit: Ecrit, reponse: object) -> tuple[str, str]:
        exacte = self.exacte
        arrondi = concorde(ecrit, exacte) and ecrit.valeur != 0
        proche = abs(ecrit.valeur - exacte) < abs(exacte) / 20 and exacte.denominator > 1
        if not arrondi and not proche:
            return "Ce n'est pas cela : reprenez votre calcul pas à pas.", ""
        if exacte.denominator == 1 or (self.decimales is not None and self.tombe_juste()):
            return "C'est proche, mais il faut la valeur exacte.", TROP_APPROCHEE
        if self.decimales is not None:
            precision = accorder(self.decimales, "décimale") if self.decimales else "l'unité"
            return f"C'est proche, mais il faut l'arrondi à {precision}.", "mauvais arrondi"
        if not ecrit.pas:
            return "C'est proche, mais il faut la fraction exacte.", "fraction approchée"
        if isinstance(reponse, float) and self.accepte(replace(ecrit, pas=ecrit.pas / 10)):
            conseil = (
                "Il faut deux chiffres significatifs, et Python efface un zéro final : "
                "pour le garder, écrivez votre réponse entre guillemets."
            )
            return conseil, TROP_APPROCHEE
        if not arrondi and ecrit.chiffres > 1:
            return "C'est proche, mais les derniers chiffres sont faux.", TROP_APPROCHEE
        if ecrit.chiffres > 1:
            return "C'est proche : donnez un chiffre de plus, ou la valeur exacte.", TROP_APPROCHEE
        conseil = (
            "Ce chiffre seul ne permet pas de juger : donnez la valeur exacte, ou un arrondi à "
            "deux chiffres significatifs au moins."
        )
        return conseil, TROP_APPROCHEE

    def tombe_juste(self) -> bool:
        return est_exact(self.arrondi(self.cible), self.cible)
