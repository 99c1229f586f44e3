"""Les deux bilans, et le retour de chaque élève. Tout ce qui vient de lui y reste du texte."""

import csv
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from io import StringIO
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from cartes.affichage.francais import accorder, majuscule, simplifier
from cartes.affichage.html import prose
from cartes.enseignant.commun.heritage import MARQUE
from cartes.enseignant.correction.bilan.extraits import Anonymat, extrait
from cartes.enseignant.correction.copie import Copie, Verdict
from cartes.enseignant.correction.noms.eleves import Classe
from cartes.enseignant.correction.rejeu.devoir import SANS_ENONCE
from cartes.exercices import fiches
from cartes.verification.verdict import A_REVOIR, ALLURES, REUSSI

BILANS = ("bilan.csv", "bilan.html")
RESERVES_PAR_WINDOWS = r"(?i)con|prn|aux|nul|(com|lpt)\d"
ERREURS_PROJETEES = 8
GABARITS = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("gabarits")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
GABARITS.filters.update(accorder=accorder, majuscule=majuscule, prose=prose)
GABARITS.globals.update(allures=ALLURES, marque=Markup(MARQUE))


def inerte(texte: str) -> str:
    """Un tableur prendrait =1+1 pour une formule : l'apostrophe l'en empêche."""
    texte = re.sub(r"[\x00-\x1f]+", " ", texte).strip()
    return f"'{texte}" if texte.startswith(("=", "+", "-", "@")) else texte


def bilan_csv(copies: list[Copie], noms: list[str]) -> str:
    """Des points-virgules et une marque d'ordre des octets, comme l'attend un Excel français."""
    tampon = StringIO()
    titres = ";".join(["eleve", *noms, "fichier", "remarque", "total", "identifiant"])
    tampon.write(f"\ufeff{titres}\r\n")
    # Les guillemets partout : un tableur qui coupe aussi aux virgules ne fabrique pas de formule.
    lignes = csv.writer(tampon, delimiter=";", quoting=csv.QUOTE_ALL)
    for c in copies:
        champs = [c.eleve, *map(c.correction.etat, noms), c.fichier, " ".join(c.remarques)]
        lignes.writerow(
            inerte(str(champ)) for champ in [*champs, c.correction.total, c.identifiant]
        )
    return tampon.getvalue()


def erreurs_de(copie: Copie) -> Iterator[tuple[str, str, Verdict]]:
    """Chacune avec sa question et sa cause."""
    for nom, verdict in copie.correction.verdicts.items():
        if verdict.resultat.etat == A_REVOIR and verdict.resultat.cause != SANS_ENONCE:
            yield nom, verdict.resultat.cause or "résultat faux", verdict


def compter_les_causes(copies: list[Copie]) -> list[tuple[str, int, Counter[str]]]:
    """Pour chacune, le nombre d'élèves qui y sont tombés : en tout, puis par question."""
    eleves = Counter(cause for c in copies for cause in {cause for _, cause, _ in erreurs_de(c)})
    questions: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for copie in copies:
        for nom, cause, _ in erreurs_de(copie):
            questions[cause][nom] += 1
    causes = sorted(questions, key=lambda cause: -eleves[cause])
    return [(cause, eleves[cause], questions[cause]) for cause in causes]


def erreurs_frequentes(copies: list[Copie]) -> list[tuple[str, str, list[Verdict]]]:
    """Les erreurs qui reviennent le plus, chacune avec son exemple le plus court d'abord."""
    groupes: defaultdict[tuple[str, str], list[Verdict]] = defaultdict(list)
    for copie in copies:
        for nom, cause, verdict in erreurs_de(copie):
            groupes[nom, cause].append(verdict)
    frequentes = sorted(groupes.items(), key=lambda groupe: -len(groupe[1]))[:ERREURS_PROJETEES]
    return [(*cle, sorted(verdicts, key=lambda v: len(extrait(v)))) for cle, verdicts in frequentes]


def noms_des_retours(copies: list[Copie]) -> list[str]:
    """Des noms de fichiers tous différents, que tout système accepte."""
    noms: dict[str, str] = {}
    for copie in copies:
        nom = base = re.sub(r" ?[^\w '’()-]+ ?", "_", copie.eleve).strip()[:60] or "_"
        if re.fullmatch(RESERVES_PAR_WINDOWS, nom):
            nom += "_"
        numero = 1
        while simplifier(nom) in noms:
            numero += 1
            nom = f"{base} ({numero})"
        noms[simplifier(nom)] = f"retours/{nom}.html"
    return list(noms.values())


def rediger(classe: Classe, fiche: str) -> dict[str, bytes]:
    """Le contenu de chaque fichier."""
    copies = classe.copies
    exercices = fiches()[fiche]
    retours = noms_des_retours(copies)
    noms = [exercice.nom for exercice in exercices]
    eleves = [nom for c in copies for nom in (c.eleve, *(piece.signature for piece in c.pieces))]
    corrige = "\n".join(exercice.solution for exercice in exercices if not exercice.versions)
    devoir = any(exercice.versions for exercice in exercices)
    textes = {
        "bilan.csv": bilan_csv(copies, noms),
        "bilan.html": GABARITS.get_template("bilan.html").render(
            fiche=fiche,
            noms=noms,
            copies=copies,
            rendues=sum(bool(copie.pieces) for copie in copies),
            orphelins=classe.orphelins,
            retours=retours,
            reussites={nom: sum(c.correction.etat(nom) == REUSSI for c in copies) for nom in noms},
            causes=compter_les_causes(copies) if devoir else [],
            erreurs=erreurs_frequentes(copies),
            anonymat=Anonymat(eleves, corrige),
        ),
    }
    for retour, copie in zip(retours, copies):
        les_autres = Anonymat([c.eleve for c in copies], corrige, copie.eleve)
        textes[retour] = GABARITS.get_template("retour.html").render(
            fiche=fiche, noms=noms, copie=copie, anonymat=les_autres
        )
    return {nom: texte.encode("utf-8", "replace") for nom, texte in textes.items()}
