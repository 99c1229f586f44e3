"""Ce que le processus d'une copie dit à son surveillant.

Le code de l'élève y tourne : on n'en reçoit que du JSON, dont chaque valeur est relue.
"""

import json
from typing import Any, NamedTuple

from cartes.affichage.html import Html
from cartes.carnet.modele import Cellule
from cartes.enseignant.correction.copie import Correction, Verdict
from cartes.verification.verdict import ALLURES, Resultat

TAILLE_MAXI = 50_000_000  # en octets


class DebutDEtape(NamedTuple):
    nom: str
    suspecte: bool


class MemoirePleine:
    pass


Message = DebutDEtape | MemoirePleine | Correction


def decrire_le_verdict(verdict: Verdict) -> dict[str, Any]:
    resultat = verdict.resultat
    return {
        "etat": resultat.etat,
        "message": resultat.message,
        "cause": resultat.cause,
        "ligne": resultat.ligne,
        "dessin": str(Html(resultat.sujet, resultat.preuves.values())),
        "cellule": verdict.cellule.numero,
        "lignes": [verdict.lignes.start, verdict.lignes.stop],
        "donnee": verdict.donnee.numero,
    }


def ecrire_le_message(message: Message) -> bytes:
    donnees: object = None
    if isinstance(message, DebutDEtape):
        donnees = message
    elif isinstance(message, Correction):
        verdicts = {nom: decrire_le_verdict(v) for nom, v in message.verdicts.items()}
        donnees = {"verdicts": verdicts, "remarques": message.remarques, "graine": message.graine}
    return json.dumps(donnees).encode()


def lire_le_verdict(nom: str, donnees: Any, cellules: list[Cellule]) -> Verdict:
    if donnees["etat"] not in ALLURES:
        raise ValueError(donnees["etat"])
    resultat = Resultat(
        nom,
        donnees["etat"],
        str(donnees["message"]),
        str(donnees["cause"]),
        None if donnees["ligne"] is None else int(donnees["ligne"]),
        sujet=Html.brut(str(donnees["dessin"])),  # les pages rendues interdisent tout script
    )
    par_numero = {cellule.numero: cellule for cellule in cellules}
    cellule = par_numero.get(donnees["cellule"], Cellule())
    donnee = par_numero.get(donnees["donnee"], Cellule())
    return Verdict(resultat, cellule, range(*donnees["lignes"]), donnee)


def lire_le_message(octets: bytes, cellules: list[Cellule]) -> Message:
    """Lève ValueError si ce n'est pas un message."""
    try:
        match json.loads(octets):
            case None:
                return MemoirePleine()
            case [str(nom), bool(suspecte)]:
                return DebutDEtape(nom, suspecte)
            case {"verdicts": dict(verdicts), "remarques": list(remarques), "graine": str(graine)}:
                lus = {nom: lire_le_verdict(nom, v, cellules) for nom, v in verdicts.items()}
                return Correction(lus, list(map(str, remarques)), graine)
    except (TypeError, LookupError, OverflowError, RecursionError) as erreur:
        raise ValueError(erreur) from erreur
    raise ValueError(octets[:100])
