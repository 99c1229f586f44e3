"""Ce que le processus d'une copie dit à son surveillant.

Le code de l'élève y tourne : on n'en reçoit que du JSON, dont chaque valeur est relue.
"""

import json
from dataclasses import asdict
from typing import Any, NamedTuple

from cartes.affichage.html import Html
from cartes.enseignant.correction.copie import Cellule, Correction, Verdict
from cartes.verification.verdict import ALLURES, Resultat

TAILLE_MAXI = 50_000_000  # en octets


class Etape(NamedTuple):
    nom: str
    suspecte: bool


class MemoirePleine:
    pass


Message = Etape | MemoirePleine | Correction


def decrire_le_verdict(verdict: Verdict) -> dict[str, Any]:
    resultat = verdict.resultat
    return {
        "etat": resultat.etat,
        "message": resultat.message,
        "cause": resultat.cause,
        "ligne": resultat.ligne,
        "dessin": str(Html(resultat.sujet, resultat.preuves.values())),
        "cellule": asdict(verdict.cellule),
        "lignes": [verdict.lignes.start, verdict.lignes.stop],
        "donnee": asdict(verdict.donnee),
    }


def ecrire(message: Message) -> bytes:
    donnees: object = None
    if isinstance(message, Etape):
        donnees = message
    elif isinstance(message, Correction):
        verdicts = {nom: decrire_le_verdict(v) for nom, v in message.verdicts.items()}
        donnees = {"verdicts": verdicts, "remarques": message.remarques}
    return json.dumps(donnees).encode()


def lire_la_cellule(donnees: Any) -> Cellule:
    compteur = donnees["compteur"]
    return Cellule(
        str(donnees["source"]),
        int(donnees["numero"]),
        None if compteur is None else int(compteur),
        str(donnees["erreur"]),
        tuple(map(str, donnees["reussies"])),
    )


def lire_le_verdict(nom: str, donnees: Any) -> Verdict:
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
    cellule, donnee = lire_la_cellule(donnees["cellule"]), lire_la_cellule(donnees["donnee"])
    return Verdict(resultat, cellule, range(*donnees["lignes"]), donnee)


def lire(octets: bytes) -> Message:
    """Lève ValueError si ce n'est pas un message."""
    try:
        match json.loads(octets):
            case None:
                return MemoirePleine()
            case [str(nom), bool(suspecte)]:
                return Etape(nom, suspecte)
            case {"verdicts": dict(verdicts), "remarques": list(remarques)}:
                lus = {nom: lire_le_verdict(nom, verdict) for nom, verdict in verdicts.items()}
                return Correction(lus, list(map(str, remarques)))
    except (TypeError, LookupError, OverflowError, RecursionError) as erreur:
        raise ValueError(erreur) from erreur
    raise ValueError(octets[:100])
