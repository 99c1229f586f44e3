"""Dans un devoir, chaque élève a ses énoncés : sa page les lui rappelle."""

from dataclasses import replace

from cartes.affichage.page import dessin_de
from cartes.enseignant.correction.copie import Copie
from cartes.problemes.probleme import themes


def joindre_les_enonces(copies: list[Copie], fiche: str) -> None:
    problemes = themes().get(fiche, [])
    for correction in (copie.correction for copie in copies if copie.correction.graine):
        verdicts = correction.verdicts
        for probleme in problemes:
            try:
                enonce = dessin_de(probleme.sujet(correction.graine))
            except ValueError as faute:
                correction.remarques.append(str(faute))
            else:
                verdicts[probleme.nom] = replace(verdicts[probleme.nom], enonce=enonce)
