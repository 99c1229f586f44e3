"""Les deux bilans. Tout ce qui vient d'un élève y reste du texte."""

import csv
import re
from collections import defaultdict
from io import StringIO
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from cartes.affichage.francais import accorder, majuscule
from cartes.affichage.html import prose
from cartes.commandes.correction.copies import Copie
from cartes.verification.verdict import A_REVOIR, ALLURES, NON_FAIT


def etat(copie: Copie, nom: str) -> str:
    ecrit = copie.verdicts.get(nom, ("",))[0]
    return ecrit if ecrit in ALLURES else NON_FAIT


def inerte(texte: str) -> str:
    """Un tableur prendrait =1+1 pour une formule : l'apostrophe l'en empêche."""
    texte = re.sub(r"[\x00-\x1f]+", " ", texte).strip()
    return f"'{texte}" if texte.startswith(("=", "+", "-", "@")) else texte


def bilan_csv(copies: list[Copie], noms: list[str]) -> str:
    """Des points-virgules et une marque d'ordre des octets, comme l'attend un Excel français."""
    tampon = StringIO()
    lignes = [["eleve", *noms, "fichier", "remarque"]] + [
        [c.eleve, *(etat(c, nom) for nom in noms), str(c.chemin), " ".join(c.remarques)]
        for c in copies
    ]
    # Les guillemets partout : un tableur qui coupe aussi aux virgules ne fabrique pas de formule.
    tampon.write("\ufeff" + ";".join(lignes[0]) + "\r\n")
    csv.writer(tampon, delimiter=";", quoting=csv.QUOTE_ALL).writerows(
        map(inerte, ligne) for ligne in lignes[1:]
    )
    return tampon.getvalue()


def erreurs_frequentes(copies: list[Copie]) -> list[tuple[tuple[str, str], list[Copie]]]:
    """Les dix couples (exercice, cause) qui reviennent le plus, avec leurs copies."""
    groupes: defaultdict[tuple[str, str], list[Copie]] = defaultdict(list)
    for copie in copies:
        for nom, (verdict, _, cause) in copie.verdicts.items():
            if verdict == A_REVOIR:
                groupes[nom, cause or "résultat faux"].append(copie)
    return sorted(groupes.items(), key=lambda ligne: -len(ligne[1]))[:10]


def bilan_html(copies: list[Copie], noms: list[str], fiche: str) -> str:
    """Une seule page, sans script ni ressource extérieure."""
    modeles = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    modeles.filters.update(accorder=accorder, etat=etat, majuscule=majuscule, prose=prose)
    return modeles.get_template("bilan.html.j2").render(
        fiche=fiche, copies=copies, noms=noms, allures=ALLURES, erreurs=erreurs_frequentes(copies)
    )
