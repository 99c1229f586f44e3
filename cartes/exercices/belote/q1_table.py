"""La table des points à l'atout."""

from collections.abc import Mapping
from typing import Any

from cartes.affichage.francais import enumerer
from cartes.belote import VALEURS, VALEURS_ATOUT
from cartes.carte import Carte
from cartes.execution.appel import TOUTE_FAITE, Echec, Executeur
from cartes.execution.valeurs import citer, est_un_nombre
from cartes.paquet import Paquet
from cartes.verification.catalogue import Exercice, Verificateur, declarer

# Le correcteur a ses propres tables : un élève peut modifier VALEURS par mégarde.
SANS_ATOUT = {7: 0, 8: 0, 9: 0, 10: 10, 11: 2, 12: 3, 13: 4, 1: 11}
AVEC_ATOUT = SANS_ATOUT | {9: 14, 11: 20}
NOM_DE = {code: Carte(code, 1).hauteur_carte() for code in SANS_ATOUT}
TABLE_ORDINAIRE = {NOM_DE[code]: points for code, points in SANS_ATOUT.items()}
TABLE_DE_L_ATOUT = {NOM_DE[code]: points for code, points in AVEC_ATOUT.items()}


def controler_l_objet(table: Any) -> None:
    """C'est un dictionnaire, et celui de l'élève."""
    if table is VALEURS_ATOUT:
        raise Echec(
            "C'est la table de la bibliothèque. Écrivez la vôtre : c'est le but de l'exercice.",
            TOUTE_FAITE,
        )
    if table is VALEURS:
        raise Echec(
            "`VALEURS_ATOUT = VALEURS` ne copie rien : les deux noms désignent le même "
            "dictionnaire, et modifier l'un modifie l'autre. Écrivez une seconde table, où le 9 "
            "et le Valet changent : `VALEURS` a déjà retrouvé ses points.",
            "même dictionnaire que VALEURS",
        )
    if not isinstance(table, Mapping):
        message = f"Il faut un dictionnaire, `{{clé: valeur, ...}}`, et non {citer(table)}."
        raise Echec(message, "ce n'est pas un dictionnaire")


def controler_les_cles(presentes: list[object], attendues: list[object]) -> None:
    manquantes = [citer(cle) for cle in attendues if cle not in presentes]
    for cle in presentes:
        if cle not in attendues:
            conseil = "Retirez-la."
            if manquantes:
                conseil = f"Il manque {enumerer(manquantes)}, à écrire exactement ainsi."
            raise Echec(
                f"La clé {citer(cle)} n'a pas sa place dans cette table. {conseil}",
                "clé mal écrite",
            )
    if manquantes:
        raise Echec(
            f"Il manque {enumerer(manquantes)}. "
            "Chaque hauteur a son entrée, même celles qui valent 0.",
            "clé manquante",
        )


def controler_l_entree(cle: object, valeur: object) -> None:
    if valeur is ...:
        raise Echec(f"Il reste à compléter l'entrée {citer(cle)}.", "table incomplète")
    if not est_un_nombre(valeur):
        raise Echec(
            f"L'entrée {citer(cle)} vaut {citer(valeur)}, qui n'est pas un nombre. "
            "Écrivez les points en chiffres, sans guillemets, pour pouvoir les additionner.",
            "points écrits comme du texte",
        )


def controler_la_table(table: Any, executeur: Executeur) -> None:
    """Ses clés peuvent être les noms des hauteurs ou leurs codes : la majorité en décide."""
    controler_l_objet(table)
    par_code = sum(isinstance(cle, int) for cle in table) > len(table) / 2
    cles = {code: code if par_code else nom for code, nom in NOM_DE.items()}
    controler_les_cles(list(table), list(cles.values()))
    points = {}
    for code, cle in cles.items():
        points[code] = table[cle]
        controler_l_entree(cle, points[code])
    fausses = [code for code in points if points[code] != AVEC_ATOUT[code]]
    executeur.sujet = Paquet(Carte(code, 2) for code in fausses[:2])
    if points == SANS_ATOUT:
        raise Echec(
            "Votre table est identique à `VALEURS`. À l'atout, le 9 et le Valet valent plus.",
            "copie de VALEURS",
        )
    if points == AVEC_ATOUT | {9: 20, 11: 14}:
        raise Echec("Les points du 9 et du Valet sont échangés.", "9 et Valet échangés")
    if fausses:
        code = fausses[0]
        executeur.sujet = executeur.sujet[:1]
        raise Echec(
            f"À l'atout, l'entrée {citer(cles[code])} ne vaut pas {points[code]}. "
            f"Relisez la colonne « {NOM_DE[code]} » du tableau, à la ligne de l'atout.",
            f"points faux ({NOM_DE[code]})",
        )


def retablir_les_valeurs() -> None:
    VALEURS.clear()
    VALEURS.update(TABLE_ORDINAIRE)


class ControleDeLaTable(Verificateur):
    def ranger(self) -> None:
        """Après `VALEURS_ATOUT = VALEURS`, remplir l'une abîme l'autre."""
        retablir_les_valeurs()


def reparer_la_table(table: Any) -> object:
    """La table peut être lue par noms ou par codes, et avoir abîmé VALEURS au passage."""
    retablir_les_valeurs()
    if table is VALEURS or not isinstance(table, dict):
        table = {}
    table |= AVEC_ATOUT | TABLE_DE_L_ATOUT
    return table


INDICES = [
    "Affichez `VALEURS` : votre table a les mêmes clés.",
    "Comparez les deux lignes du tableau des points : deux colonnes seulement diffèrent.",
    "Le 9 et le Valet changent de valeur ; recopiez les six autres entrées de `VALEURS`.",
]
SOLUTION = (
    "VALEURS_ATOUT = {\n" + "".join(f'    "{n}": {p},\n' for n, p in TABLE_DE_L_ATOUT.items()) + "}"
)
declarer(
    Exercice(
        "VALEURS_ATOUT",
        "belote",
        ControleDeLaTable(controler_la_table),
        INDICES,
        TABLE_DE_L_ATOUT,
        "valeur",
        source=SOLUTION,
        secours=reparer_la_table,
    )
)
