"""Vérifier une réponse, donner un indice, montrer la solution."""

import dis
from dataclasses import dataclass
from types import FunctionType

from cartes.affichage.francais import exiger_entier
from cartes.affichage.html import Html, balise
from cartes.affichage.page import Affichage, dessin_de, encadre, paragraphe
from cartes.affichage.svg import BLEU, GRIS, ORANGE, VERT
from cartes.verification.appel import Echec, Essai, citer
from cartes.verification.catalogue import Exercice, fiches, trouver
from cartes.verification.memoire import ABSENT, Sauvegarde, hasard_fixe

REUSSI, A_REVOIR, NON_FAIT = "réussi", "à revoir", "non fait"
ALLURES = {REUSSI: ("✔", VERT), A_REVOIR: ("✘", ORANGE), NON_FAIT: ("○", GRIS)}


@dataclass(frozen=True)
class Resultat:
    """Le verdict : `reussi` dit si la réponse est juste, `message` dit pourquoi."""

    nom: str
    etat: str
    message: str
    cause: str = ""
    dessin: Html | None = None

    @property
    def reussi(self) -> bool:
        """Vrai si la réponse est juste."""
        return self.etat == REUSSI

    def __bool__(self) -> bool:
        return self.reussi

    def __repr__(self) -> str:
        return f"{self.nom} : {self.etat}. {self.message}"

    def _repr_html_(self) -> str:
        signe, teinte = ALLURES[self.etat]
        titre = f"{signe} `{self.nom}` : {self.etat}"
        return str(encadre(titre, teinte, paragraphe(self.message), self.dessin))


def verifier(nom: str, reponse: object = ABSENT) -> Resultat:
    """Dit si la réponse à un exercice est juste et, sinon, où chercher.

    >>> verifier("un_as_sur_32", "12,5 %")
    un_as_sur_32 : réussi. Bravo, c'est juste.
    """
    exercice = trouver(nom)
    if reponse is ABSENT:
        raise TypeError(f'Donnez aussi votre réponse : verifier("{exercice.nom}", {exercice.nom}).')
    resultat = juger(exercice, reponse)
    if resultat.etat != A_REVOIR:
        return resultat
    # Un seul problème à la fois : d'abord les questions précédentes dont la réponse se sert.
    globales = Sauvegarde(reponse).globales
    for avant in fiches()[exercice.fiche]:
        if avant.numero < exercice.numero and avant.nom in globales:
            precedent = juger(avant, globales[avant.nom])
            if not precedent and precedent.cause != "solution toute faite":
                constat = resultat.message.split(". ")[0].rstrip(".")
                suite = f"Votre code emploie `{avant.nom}`, qui n'est pas encore juste"
                message = f"{constat}. {suite} : terminez d'abord cette question."
                return Resultat(exercice.nom, A_REVOIR, message, "", resultat.dessin)
    return resultat


def juger(exercice: Exercice, reponse: object) -> Resultat:
    """Met une réponse à l'épreuve, sans laisser de trace."""
    essai = Essai(exercice.interdits)
    try:
        with Sauvegarde(reponse) as sauvegarde, hasard_fixe(0), essai:
            essai.globales = sauvegarde.globales
            if est_vierge(reponse):
                conseil = f'Besoin d\'aide ? Exécutez `indice("{exercice.nom}")`.'
                message = (
                    f"Remplacez les `...` par votre réponse, puis exécutez sa cellule. {conseil}"
                )
                return Resultat(exercice.nom, NON_FAIT, message)
            attendu = {"fonction": callable(reponse), "classe": isinstance(reponse, type)}
            if not attendu.get(exercice.nature, True):
                raise Echec(
                    f"`verifier` attend une {exercice.nature}, et reçoit {citer(reponse)}. "
                    f"Donnez-lui son nom, sans parenthèses : `{exercice.nom}`.",
                    f"ce n'est pas une {exercice.nature}",
                )
            exercice.controler(reponse, essai)
    except Echec as echec:
        dessin = echec.dessin or dessin_de(essai.sujet or None)
        return Resultat(exercice.nom, A_REVOIR, echec.message, echec.cause, dessin)
    return Resultat(exercice.nom, REUSSI, "Bravo, c'est juste.")


def est_vierge(reponse: object) -> bool:
    """Vrai si le code de départ est resté tel quel : des `...`, des `pass`, rien d'autre."""
    if isinstance(reponse, FunctionType):
        neutres = ("RESUME", "NOP", "POP_TOP", "RETURN_VALUE", "RAISE_VARARGS")
        return all(
            i.opname in neutres
            or i.argval in (..., "NotImplementedError")
            or (i.argval is None and "CONST" in i.opname)
            for i in dis.get_instructions(reponse)
        )
    if isinstance(reponse, type):
        membres = [m for classe in reponse.__mro__[:-1] for m in vars(classe).values()]
        return all(est_vierge(m) for m in membres if isinstance(m, FunctionType))
    if isinstance(reponse, dict):  # le départ peut donner quelques valeurs en exemple
        blancs = sum(valeur is ... for valeur in reponse.values())
        return blancs >= len(reponse) - 2 and blancs > 0 or not reponse
    if isinstance(reponse, str):
        return reponse.strip() in ("", "...", "…")
    return reponse is ... or reponse is None


def indice(nom: str, niveau: int = 1) -> Affichage:
    """Un coup de pouce, de plus en plus précis du niveau 1 au niveau 3."""
    exercice = trouver(nom)
    niveau = exiger_entier(niveau, "Le niveau de l'indice", 1, 3)
    suivant = f'indice("{exercice.nom}", {niveau + 1})'
    suite = f"Indice suivant : `{suivant}`." if niveau < 3 else "C'était le dernier indice."
    titre, texte = f"Indice {niveau} sur 3", exercice.indices[niveau - 1]
    html = encadre(titre, BLEU, paragraphe(texte), paragraphe(suite))
    return Affichage(f"{titre} : {texte}\n{suite}", html)


def solution(nom: str) -> Affichage:
    """Une solution rédigée. Il en existe bien d'autres, tout aussi justes."""
    code = trouver(nom).solution.strip()
    return Affichage(code, encadre("Une solution", BLEU, balise("pre", code)))
