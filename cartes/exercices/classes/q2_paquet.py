"""La classe Paquet."""

from typing import Any

from cartes.carte import Carte
from cartes.execution.appel import Echec, Executeur
from cartes.execution.valeurs import citer
from cartes.exercices.classes.methodes import appeler_la_methode, controler_les_methodes
from cartes.paquet import JEUX
from cartes.paquet import Paquet as Modele
from cartes.verification.declaration import sur_mesure
from cartes.verification.egalite import pareil


def controler_le_paquet(classe: Any, executeur: Executeur) -> None:
    controler_les_methodes(classe, ["__init__", "ajoute_carte", "taille", "carte_pos"])
    fabrique = executeur.globales.get(
        "Carte", Carte
    )  # la classe de l'élève, si son paquet s'en sert
    # Des cartes dans le désordre, et des doublons : un paquet ne doit ni trier ni filtrer.
    modeles = [*JEUX["32"][::-3], JEUX["32"][-1], *JEUX["32"]]
    cartes = [
        executeur.appeler("en créant une carte", fabrique, c.hauteur, c.couleur) for c in modeles
    ]
    paquet = executeur.appeler("avec `Paquet()`", classe)
    voisin = executeur.appeler("avec `Paquet()`", classe)  # il doit rester vide
    avant = appeler_la_methode(executeur, "avec un paquet neuf", voisin, "taille")
    for n, carte in enumerate(cartes, start=1):
        cas = f"après l'ajout de {n} cartes" if n > 1 else "après l'ajout d'une carte"
        appeler_la_methode(executeur, "en ajoutant une carte", paquet, "ajoute_carte", carte)
        if appeler_la_methode(executeur, cas, voisin, "taille") != avant:
            raise Echec(
                "Ajouter une carte à un paquet l'ajoute aussi aux autres : ils partagent la même "
                "liste. Chaque appel de `__init__` doit créer la sienne ; un attribut de classe "
                "ou une valeur par défaut n'est créé qu'une fois.",
                "liste partagée",
            )
        if not pareil(avant, 0):
            raise Echec(f"Avec un paquet neuf, `taille()` renvoie {citer(avant)} au lieu de 0.")
        if n in (2, 3, len(cartes)):
            executeur.sujet = Modele(modeles[:n]) if n <= 3 else None
            controler_les_positions(paquet, cartes[:n], cas, executeur)
        taille = appeler_la_methode(executeur, cas, paquet, "taille")
        if not pareil(taille, n):
            raise Echec(f"{cas}, `taille()` renvoie {citer(taille)} au lieu de {n}.")


def meme_carte(lue: object, carte: object) -> bool:
    """Une copie convient, même si la classe de l'élève ne définit pas `==`."""
    return lue is carte or (type(lue) is type(carte) and vars(lue) == vars(carte))


def controler_les_positions(paquet: Any, cartes: list[Any], cas: str, executeur: Executeur) -> None:
    def lire(position: int) -> object:
        """La carte, ou l'échec de l'appel : une autre position peut encore l'expliquer."""
        try:
            return appeler_la_methode(executeur, cas, paquet, "carte_pos", position)
        except Echec as echec:
            if executeur.arret:
                raise
            return echec

    def se_suivent(attendues: list[Any], debut: int) -> bool:
        return all(meme_carte(lire(i), carte) for i, carte in enumerate(attendues, debut))

    for position, carte in enumerate(cartes):
        lue = lire(position)
        if meme_carte(lue, carte):
            if appeler_la_methode(executeur, cas, paquet, "taille") == len(cartes) - 1:
                raise Echec(
                    f"{cas}, `carte_pos({position})` retire la carte du paquet. "
                    "Elle doit seulement la lire.",
                    "carte_pos retire la carte",
                )
            continue
        constat = f"{cas}, `carte_pos({position})` ne renvoie pas la carte attendue"
        if se_suivent(cartes, debut=1):
            conseil = "Vos positions commencent à 1, or la première carte est en position 0."
            raise Echec(f"{constat}. {conseil}", "positions à partir de 1")
        if se_suivent(cartes[::-1], debut=0):
            conseil = "Vos cartes sont à l'envers : la première ajoutée est en position 0."
            raise Echec(f"{constat}. {conseil}", "cartes à l'envers")
        if isinstance(lue, Echec):
            raise lue
        autre = "une autre carte" if type(lue) is type(carte) else citer(lue)
        raise Echec(f"{constat}, mais {autre}.")


@sur_mesure(
    fiche="classes",
    epreuves=[controler_le_paquet],
    interdits=[Modele.taille, Modele.carte_pos],
    indices=[
        "Un paquet n'a besoin que d'un attribut : la liste de ses cartes, vide au départ.",
        "Créez cette liste dans `__init__`, pour que chaque paquet ait la sienne.",
        "Chaque méthode tient en une ligne, avec `append`, `len` ou des crochets.",
    ],
)
class Paquet:
    """Des cartes, dans l'ordre où elles ont été ajoutées."""

    def __init__(self) -> None:
        """Crée un paquet vide."""
        self.contenu: list[Carte] = []

    def ajoute_carte(self, carte: Carte) -> None:
        """Ajoute la carte après les autres."""
        self.contenu.append(carte)

    def taille(self) -> int:
        """Renvoie le nombre de cartes."""
        return len(self.contenu)

    def carte_pos(self, position: int) -> Carte:
        """Renvoie cette carte, sans la retirer (0 : la première)."""
        return self.contenu[position]
