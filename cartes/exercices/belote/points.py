"""Le total des points d'une main."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from cartes.belote import calculer_points, detailler_points, points
from cartes.carte import COULEURS, Carte
from cartes.exercices.belote.valeurs_atout import AVEC_ATOUT, SANS_ATOUT
from cartes.exercices.outils import (
    entre_guillemets,
    memes_cartes,
    nommer_les_cartes,
    paquet_du_carnet,
    pareil,
)
from cartes.paquet import Paquet
from cartes.verification.appel import Echec, Essai, citer
from cartes.verification.catalogue import Exercice, declarer

ATOUTS = ("pique", "cœur", "carreau", "trèfle")
Donne = tuple[Sequence[Carte], str]  # une main et son atout


def total_juste(main: Sequence[Carte], atout: str) -> int:
    code = ATOUTS.index(atout) + 1 if atout else 0
    return sum([(AVEC_ATOUT if c.couleur == code else SANS_ATOUT)[c.hauteur] for c in main])


def mains_d_essai(nombre: int) -> list[list[Carte]]:
    """Chaque carte seule, puis des mains de plus en plus grandes, jusqu'au jeu entier."""
    jeu, hasard = list(Paquet.complet("32")), Random(0)
    seules = [[carte] for carte in sorted(jeu, key=lambda carte: carte.hauteur != 11)]
    return [*seules, *(hasard.sample(jeu, 2 + 7 * i // nombre) for i in range(nombre)), jeu]


def drapeau_jamais_baisse(main: Sequence[Carte], atout: str) -> int:
    debut = next((i for i, c in enumerate(main) if c.couleur_carte() == atout), len(main))
    return total_juste(main[:debut], "") + sum(AVEC_ATOUT[c.hauteur] for c in main[debut:])


ERREURS_DE_TOTAL: dict[tuple[str, str], Callable[[Sequence[Carte], str], object]] = {
    (
        "atout ignoré",
        "Elle compte les cartes de l'atout comme des cartes ordinaires.",
    ): lambda main, atout: total_juste(main, ""),
    (
        "toutes les cartes comptées à l'atout",
        "Elle compte toutes les cartes comme des atouts.",
    ): lambda main, atout: sum(AVEC_ATOUT[c.hauteur] for c in main),
    (
        "tables inversées",
        "Elle compte les atouts comme des cartes ordinaires, et inversement.",
    ): lambda main, atout: (
        sum(AVEC_ATOUT[c.hauteur] + SANS_ATOUT[c.hauteur] for c in main) - total_juste(main, atout)
    ),
    (
        "seuls les atouts comptent",
        "Elle oublie les cartes qui ne sont pas de l'atout.",
    ): lambda main, atout: total_juste([c for c in main if c.couleur_carte() == atout], atout),
    (
        "les atouts sont oubliés",
        "Elle ne donne aucun point aux cartes de l'atout.",
    ): lambda main, atout: total_juste([c for c in main if c.couleur_carte() != atout], atout),
    (
        "atouts comptés deux fois",
        "Elle compte chaque atout deux fois, une fois par table.",
    ): lambda main, atout: (
        total_juste(main, "") + total_juste([c for c in main if c.couleur_carte() == atout], atout)
    ),
    (
        "seule la première carte compte",
        "Elle ne compte que la première carte : votre `return` est-il dans la boucle ?",
    ): lambda main, atout: total_juste(main[:1], atout),
    (
        "seule la dernière carte compte",
        "Elle ne compte que la dernière carte : à chaque tour, le total repart de zéro "
        "au lieu d'augmenter.",
    ): lambda main, atout: total_juste(main[-1:], atout),
    (
        "première carte oubliée",
        "Elle oublie la première carte : les positions commencent à 0.",
    ): lambda main, atout: total_juste(main[1:], atout),
    (
        "dernière carte oubliée",
        "Elle oublie la dernière carte : `range(n)` s'arrête déjà à `n - 1`.",
    ): lambda main, atout: total_juste(main[:-1], atout),
    (
        "une carte sur deux oubliée",
        "Elle saute une carte sur deux : retirez-vous des cartes pendant la boucle ?",
    ): lambda main, atout: total_juste(main[::2], atout),
    (
        "codes additionnés",
        "Elle additionne les codes des hauteurs, et non leurs points.",
    ): lambda main, atout: sum(c.hauteur for c in main),
    (
        "l'atout déteint sur les cartes suivantes",
        "Après un premier atout, elle compte toutes les cartes comme des "
        "atouts : son résultat dépend de l'ordre des cartes.",
    ): drapeau_jamais_baisse,
}


class Mouchard(str):
    """Un nom d'atout qui retient à quoi on le compare."""

    vus: list[object]
    __hash__ = str.__hash__

    def __eq__(self, autre: object) -> bool:
        self.vus.append(autre)
        return str(self) == autre

    def __ne__(self, autre: object) -> bool:
        return not self == autre


def controler_le_total(fonction: Any, essai: Essai) -> None:
    def tenter(main: Sequence[Carte], atout: str) -> object:
        """Le résultat de la fonction, ou l'échec qu'elle provoque."""
        essai.sujet, jeu = Paquet(main), Paquet(main)
        cas = f"avec la main {nommer_les_cartes(main)} et l'atout {atout}"
        try:
            total = essai.demander(cas, fonction, jeu, atout)
        except Echec as echec:
            if essai.arret:
                raise
            return echec
        if not memes_cartes(jeu, main) and pareil(total, total_juste(main, atout)):
            message = f"{cas}, le total est juste, mais la main a perdu ou gagné des cartes."
            raise Echec(f"{message} Lisez les cartes sans les retirer du paquet.", "main vidée")
        return total

    def fausse(main: Sequence[Carte], atout: str) -> bool:
        return not pareil(tenter(main, atout), total_juste(main, atout))

    donnes: list[Donne] = [(main, atout) for main in mains_d_essai(56) for atout in ATOUTS]
    donne = next((d for d in [*donnes, ([], "pique")] if fausse(*d)), None)
    if donne is None:
        return
    main, atout = donne
    while plus_petite := next((m for m in une_carte_de_moins(main) if fausse(m, atout)), None):
        main = plus_petite
    obtenu, sujet = tenter(main, atout), Paquet(main)
    cas, attendu = essai.cas, total_juste(main, atout)
    try:
        cause, conseil = diagnostiquer(tenter, donnes, essai.globales)
    except Echec:  # un second problème : il attendra son tour
        cause = conseil = ""
    essai.sujet = sujet
    if isinstance(obtenu, Echec):
        if cause != "nom d'atout mal écrit" or not obtenu.cause.startswith("erreur"):
            raise obtenu
        raise Echec(f"{obtenu.message} {conseil}", cause)
    if isinstance(obtenu, str):
        cause, conseil = "texte au lieu d'un nombre", "Renvoyez un nombre, et non un texte."
    constat = f"{cas}, votre fonction renvoie {citer(obtenu)} au lieu de {attendu}."
    conseil = conseil or "Suivez votre code pas à pas sur cette main."
    raise Echec(f"{constat} {conseil}", cause or "résultat faux")


def une_carte_de_moins(main: Sequence[Carte]) -> Iterator[list[Carte]]:
    return ([*main[:i], *main[i + 1 :]] for i in range(len(main)) if len(main) > 1)


def diagnostiquer(
    tenter: Callable[[Sequence[Carte], str], object], donnes: list[Donne], globales: dict[str, Any]
) -> tuple[str, str]:
    """Le nom de l'erreur et son conseil, si le comportement de la fonction la prouve."""
    obtenus = [(main, atout, tenter(main, atout)) for main, atout in donnes]
    if not pareil(tenter(*donnes[0]), obtenus[0][2]):
        conseil = (
            "Deux appels identiques donnent deux résultats : où le total est-il remis à zéro ?"
        )
        return "total jamais remis à zéro", conseil
    if len({(atout, repr(total)) for _, atout, total in obtenus}) == len(ATOUTS):
        conseil = "Elle donne la même réponse pour toutes les mains"
        if nom := paquet_du_carnet(globales):
            suite = f"elle emploie la variable `{nom}` du carnet, et non son paramètre."
            return "variable globale au lieu du paramètre", f"{conseil} : {suite}"
        return "même réponse pour toutes les mains", f"{conseil}."
    rates = {a for main, a, total in obtenus if not pareil(total, total_juste(main, a))}
    if rates and rates <= {"cœur", "trèfle"}:
        memes = {nom: nom for nom in COULEURS.values()}  # les objets mêmes que portent les cartes
        if all(pareil(tenter(m, memes[a]), total_juste(m, a)) for m, a in donnes):
            return "is au lieu de ==", "Elle compare des textes avec `is` : il faut `==`."
        noms = entre_guillemets(sorted(rates))
        conseil = f"comparez votre écriture de {noms} à celle de `COULEURS`."
        return "nom d'atout mal écrit", f"Elle réussit avec les autres atouts : {conseil}"
    for (cause, conseil), erreur in ERREURS_DE_TOTAL.items():
        if all(pareil(total, erreur(main, atout)) for main, atout, total in obtenus):
            return comparaison_impossible(tenter) or (cause, conseil)
    return "", ""


def comparaison_impossible(
    tenter: Callable[[Sequence[Carte], str], object],
) -> tuple[str, str] | None:
    """Un atout ignoré et un atout mal comparé donnent les mêmes totaux : le mouchard tranche."""
    atout = Mouchard("pique")
    atout.vus = []
    tenter([Carte(11, 1)], atout)
    if atout.vus and all(isinstance(vu, int) for vu in atout.vus):
        return "code de couleur comparé à un texte", (
            "Elle compare le code de la couleur au texte `atout`, "
            "or un entier n'est jamais égal à une chaîne de caractères."
        )
    if atout.vus and all(map(callable, atout.vus)):
        conseil = "Elle compare `atout` à une méthode : il manque les parenthèses qui l'appellent."
        return "méthode sans parenthèses", conseil
    return None


declarer(
    Exercice(
        "calculer_points",
        "belote",
        2,
        controler_le_total,
        interdits=(calculer_points, detailler_points, points),
        indices=(
            "Partez d'un total nul, puis parcourez les cartes : `for carte in jeu:`.",
            "Pour chaque carte, comparez `carte.couleur_carte()` à "
            "`atout` : cela décide de la table.",
            "La clé des deux tables est `carte.hauteur_carte()`. Ajoutez les points au total "
            "avec `+=`, et ne le renvoyez qu'après la boucle.",
        ),
        solution='''
def calculer_points(jeu, atout):
    """Renvoie le total des points du paquet `jeu`."""
    total = 0
    for carte in jeu:
        if carte.couleur_carte() == atout:
            total += VALEURS_ATOUT[carte.hauteur_carte()]
        else:
            total += VALEURS[carte.hauteur_carte()]
    return total
''',
    )
)
