"""Simuler le tirage de deux as."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from cartes.affichage.francais import accorder, decimal
from cartes.carte import Carte
from cartes.execution.appel import Echec, Executeur, sur_une_serie
from cartes.execution.valeurs import citer, est_un_nombre
from cartes.exercices.outils import nommer_les_cartes
from cartes.paquet import JEUX, Paquet
from cartes.probabilites.tirage import Tirage
from cartes.verification.declaration import sur_mesure
from cartes.verification.diagnostic.defauts import variable_usurpee
from cartes.verification.hasard import improbable

# Dans de tout petits paquets, la moindre erreur déplace beaucoup la fréquence.
QUE_DES_AS = [Carte(1, 2), Carte(1, 3)]
UN_AS_SUR_DEUX = [Carte(1, 4), Carte(13, 1)]
DEUX_AS_SUR_TROIS = [Carte(1, 1), Carte(1, 2), Carte(13, 3)]
DEUX_AS_SUR_QUATRE = [Carte(12, 1), Carte(12, 4), Carte(1, 4), Carte(1, 3)]
COULEURS_INEGALES = [Carte(1, 1), *(Carte(hauteur, 2) for hauteur in range(7, 12)), Carte(1, 3)]
UNE_SEULE_COULEUR = [Carte(carte.hauteur, 2) for carte in COULEURS_INEGALES]


class SerieDeTirages(NamedTuple):
    """Les arguments d'un appel."""

    cartes: Sequence[Carte]
    essais: int
    remise: bool

    @property
    def proba(self) -> float:
        """Celle de tirer deux as."""
        n = len(self.cartes)
        favorables = sum(carte.hauteur == 1 for carte in self.cartes)
        if self.remise:
            return (favorables / n) ** 2
        return favorables * (favorables - 1) / (n * (n - 1))

    def exclut(self, frequence: float) -> bool:
        """Vrai si le hasard n'explique pas cette fréquence."""
        succes = frequence * self.essais
        return not 0 <= frequence <= 1 or improbable(succes, self.essais, self.proba, 18)


SERIES = [
    SerieDeTirages(UN_AS_SUR_DEUX, 60, False),
    SerieDeTirages(UN_AS_SUR_DEUX, 400, True),
    SerieDeTirages(DEUX_AS_SUR_TROIS, 600, False),
    SerieDeTirages(DEUX_AS_SUR_TROIS, 600, True),
    SerieDeTirages(DEUX_AS_SUR_QUATRE, 500, False),
    SerieDeTirages(DEUX_AS_SUR_QUATRE, 500, True),
    SerieDeTirages(COULEURS_INEGALES, 200, False),
    SerieDeTirages(COULEURS_INEGALES, 200, True),
    SerieDeTirages(JEUX["32"], 20, False),
]


def mesurer(
    fonction: Any, executeur: Executeur, cartes: Sequence[Carte], essais: int, remise: bool
) -> tuple[Any, str]:
    """La fréquence obtenue, et la phrase qui le dit."""
    executeur.sujet = Paquet(cartes) if len(cartes) < 9 else None
    paquet = Paquet(cartes)
    cas = (
        f"avec le paquet {nommer_les_cartes(cartes)}, "
        f"{accorder(essais, 'essai')} et `remise={remise}`"
    )
    conseil = "Chaque essai doit repartir du paquet complet : travaillez sur une copie."
    try:
        frequence = executeur.demander(cas, fonction, paquet, essais, remise)
    except Echec as echec:
        if "il en reste" in str(echec.__context__) or len(paquet) < len(cartes):
            raise Echec(f"{cas}, le paquet se vide. {conseil}", "paquet non reconstitué") from None
        raise
    if Counter(paquet) != Counter(cartes):
        raise Echec(f"{cas}, le paquet reçu a changé. {conseil}", "paquet non reconstitué")
    constat = f"{cas}, votre fonction renvoie"
    if not (est_un_nombre(frequence) and abs(frequence) < 1e30):
        raise Echec(
            f"{constat} {citer(frequence)}, qui n'est pas une fréquence.", "ce n'est pas un nombre"
        )
    return frequence, f"{constat} {decimal(frequence, 3)}"


def controler_le_certain(remise: bool, fonction: Any, executeur: Executeur) -> None:
    frequence, constat = mesurer(fonction, executeur, QUE_DES_AS, 7, remise)
    if abs(frequence - 1) < 1e-9:
        return
    echec = Echec(f"{constat} au lieu de 1, alors que chaque essai réussit.")
    if frequence == 7:
        raise echec.preciser(
            "C'est le nombre de succès : une fréquence est une proportion.",
            "effectif au lieu d'une fréquence",
        )
    if frequence == 100:
        raise echec.preciser("Renvoyez un nombre entre 0 et 1.", "pourcentage")
    nom = variable_usurpee(fonction, executeur.globales, (Paquet(), 7, remise))
    if nom:
        raise echec.preciser(
            f"Elle emploie la variable `{nom}` du carnet, et jamais son paramètre.",
            "variable globale au lieu du paramètre",
        )
    if frequence == 1 / 7:
        raise echec.preciser("Un seul succès compte.", "un seul succès compté")
    if frequence == 0:
        raise echec.preciser("Elle ne compte aucun succès.", "aucun succès compté")
    raise echec


def controler_un_seul_essai(fonction: Any, executeur: Executeur) -> None:
    frequence, constat = mesurer(fonction, executeur, DEUX_AS_SUR_TROIS, 1, False)
    if frequence not in (0, 1):
        conseil = "Un seul essai ne peut donner que 0 ou 1 : faites vraiment les essais demandés."
        cause = "valeur exacte sans essai" if abs(frequence - 1 / 3) < 0.005 else ""
        raise Echec(f"{constat}. {conseil}", cause)


def controler_la_precision(fonction: Any, executeur: Executeur) -> None:
    """Deux as sortent une fois sur 221 : arrondie au centième, cette fréquence vaudrait 0."""
    for essais in (7, 11, 13):
        frequence, constat = mesurer(fonction, executeur, DEUX_AS_SUR_TROIS, essais, True)
        if abs(frequence - round(frequence * essais) / essais) > 0.001:
            echec = Echec(f"{constat}, qui n'est pas un nombre de succès divisé par {essais}.")
            if frequence == round(frequence, 2):
                echec.preciser(
                    "Ne l'arrondissez pas : un événement rare y disparaîtrait.", "arrondi"
                )
            raise echec


def controler_les_series(fonction: Any, executeur: Executeur) -> None:
    ecarts = []
    for serie in SERIES:
        frequence, constat = mesurer(fonction, executeur, *serie)
        if serie.exclut(frequence):
            echec = sur_une_serie(f"{constat}, loin de {decimal(serie.proba)}.")
            if not executeur.sans_message:
                echec.preciser(*expliquer_l_ecart(fonction, executeur, serie.remise))
            executeur.sujet = Paquet(serie.cartes)
            raise echec
        ecarts.append(abs(frequence - serie.proba) * serie.essais)
    if max(ecarts) < 1:
        raise sur_une_serie(
            "Vos fréquences tombent toutes sur la valeur exacte, à un essai près. Le hasard ne "
            "vise pas si bien : faites vraiment les essais demandés.",
            "valeur exacte sans essai",
        )


def expliquer_l_ecart(fonction: Any, executeur: Executeur, remise: bool) -> tuple[str, str]:
    """Le conseil et la cause."""

    def frequence(serie: SerieDeTirages) -> Any:
        return mesurer(fonction, executeur, *serie)[0]

    mesures = [(serie, frequence(serie)) for serie in SERIES]
    for supposee, mode in ((False, "sans"), (True, "avec")):
        if not any(serie._replace(remise=supposee).exclut(f) for serie, f in mesures):
            return f"Elle tire toujours {mode} remise, quel que soit `remise`.", "remise ignorée"
    if all(f in (0, 1) for serie, f in mesures if serie.remise == remise):
        return (
            "Elle ne renvoie que 0 ou 1 : le paquet est-il mélangé avant chaque essai ?",
            "toujours 0 ou 1",
        )
    inegales = SerieDeTirages(COULEURS_INEGALES, 1000, remise)
    unies = SerieDeTirages(UNE_SEULE_COULEUR, 1000, remise)
    echoue_en_couleurs = inegales.exclut(frequence(inegales))
    echoue_sans_couleurs = unies.exclut(frequence(unies))
    if echoue_en_couleurs and not echoue_sans_couleurs:
        return (
            "Son résultat dépend des couleurs, or chaque carte doit avoir la même chance.",
            "cartes non équiprobables",
        )
    return "Le hasard n'explique pas un tel écart.", ""


@sur_mesure(
    fiche="probabilites",
    epreuves=[
        partial(controler_le_certain, False),
        partial(controler_le_certain, True),
        controler_un_seul_essai,
        controler_les_series,
        controler_la_precision,
    ],
    interdits=[Tirage.simuler, Tirage.proba, Tirage.loi],
    indices=[
        "Répétez `essais` fois l'expérience, et comptez les succès dans une variable.",
        "À chaque essai, copiez le paquet avec `Paquet(paquet)` et mélangez la copie.",
        "`copie.tirer_cartes(2, remise)` donne les deux cartes ; un as a la hauteur "
        "1. À la fin, divisez les succès par `essais`.",
    ],
)
def frequence_deux_as(paquet: Paquet, essais: int, remise: bool) -> float:
    """Renvoie la proportion des essais qui donnent deux as."""
    succes = 0
    for _ in range(essais):
        copie = Paquet(paquet)
        copie.melanger()
        premiere, seconde = copie.tirer_cartes(2, remise)
        if premiere.hauteur == 1 and seconde.hauteur == 1:
            succes += 1
    return succes / essais
