"""Les briques d'une sortie de carnet. Leurs styles sont de ceux que Jupyter ne retire pas."""

from collections.abc import Iterable, Sequence

from cartes.affichage.francais import ecrire_valeur, milliers
from cartes.affichage.html import Contenu, Html, balise, prose

WIDGET = "application/vnd.jupyter.widget-view+json"  # la forme vivante d'une sortie
A_EXECUTER = "Exécutez cette cellule (Maj + Entrée) pour afficher l'écran interactif."


class Affichage(str):
    """Un texte qui, dans un carnet, se montre sous une forme plus riche."""

    html: Html

    def __new__(cls, texte: str, *contenu: Contenu) -> "Affichage":
        affichage = super().__new__(cls, texte)
        affichage.html = Html(contenu) or paragraphe(texte)
        return affichage

    def __repr__(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        return str(self.html)


def dessin_de(objet: object) -> Html:
    """Ce que Jupyter montrerait d'un objet qui sait se dessiner, et sinon rien."""
    dessiner = getattr(objet, "_repr_html_", None)
    if not dessiner:
        return Html()
    return Html.brut(dessiner())


def devoiler(*objets: object, titre: str = "Réponse") -> Affichage:
    """Cache des textes, des calculs ou des figures, jusqu'à ce qu'on clique sur le titre.

    >>> devoiler("Sur 1 000 essais :", {"succès": 250, "fréquence": 0.25})
    Réponse :
    Sur 1 000 essais :
    succès : 250
    fréquence : 0,25
    """
    if not objets:
        raise TypeError('Dites quoi dévoiler : devoiler("Une chance sur six.").')
    reponses = [mettre_en_forme(objet) for objet in objets]
    bouton = balise("summary", prose(str(titre)), style="cursor:pointer;font-weight:bold")
    contenu = (balise("div", reponse.html, style="margin-top:6px") for reponse in reponses)
    return Affichage("\n".join([f"{titre} :", *reponses]), balise("details", bouton, contenu))


def mettre_en_forme(objet: object) -> Affichage:
    """Un objet tel qu'il se dessine, un dictionnaire en deux colonnes, le reste en texte."""
    if not isinstance(objet, type):  # une classe a la méthode, mais rien à dessiner
        dessin = dessin_de(objet)
        if dessin:
            return Affichage(repr(objet), dessin)
    if isinstance(objet, dict):
        return en_deux_colonnes(objet)
    if type(objet) is int:
        return Affichage(milliers(objet))
    return Affichage(ecrire_valeur(objet))


def en_deux_colonnes(valeurs: dict[object, object]) -> Affichage:
    lignes = []
    rangs = []
    for cle, valeur in valeurs.items():
        nom = mettre_en_forme(cle)
        texte = mettre_en_forme(valeur)
        gauche = balise("td", prose(nom), style="text-align:left;padding:2px 12px")
        droite = balise("td", balise("b", prose(texte)), style="text-align:right;padding:2px 12px")
        lignes.append(f"{nom} : {texte}")
        rangs.append(balise("tr", gauche, droite))
    return Affichage("\n".join(lignes), balise("table", rangs, style="font-size:1em;margin:0"))


def paragraphe(texte: str) -> Html:
    return balise("p", prose(texte), style="margin:4px 0;white-space:pre-wrap;text-align:left")


def encadre(titre: str, teinte: str, *contenu: Contenu) -> Html:
    """Un message bordé d'une couleur, avec ou sans titre."""
    style = f"border-left:5px solid {teinte};padding:6px 14px;margin:4px 0;line-height:1.5"
    en_gras = balise("b", prose(titre)) if titre else None
    return balise("div", en_gras, contenu, style=style)


def rangee(dessins: Iterable[Html]) -> Html:
    """Des dessins côte à côte, qui vont à la ligne s'il le faut."""
    style = "display:inline-block;vertical-align:top;margin:3px"
    return balise("div", (balise("div", dessin, style=style) for dessin in dessins))


def legender(dessin: Html, legende: str) -> Html:
    """Un dessin, et quelques mots dessous."""
    style = "text-align:center;font-size:20px;line-height:1.2;white-space:pre-line"
    return balise("div", dessin, balise("br"), balise("b", legende), style=style)


def grille(lignes: Sequence[Sequence[object]]) -> Affichage:
    """Un tableau, dont la première ligne et la première colonne sont des titres."""
    textes = [list(map(str, ligne)) for ligne in lignes]
    largeurs = [max(map(len, colonne)) for colonne in zip(*textes)]
    texte = "\n".join(" | ".join(map(str.ljust, ligne, largeurs)).rstrip() for ligne in textes)

    def case(contenu: object, est_un_titre: bool) -> Html:
        return balise(
            "th" if est_un_titre else "td",
            getattr(contenu, "html", None) or prose(str(contenu)),
            style="text-align:center;padding:.2em .5em;border:1px solid #8886",
        )

    rangs = (
        balise("tr", (case(contenu, i == 0 or j == 0) for j, contenu in enumerate(ligne)))
        for i, ligne in enumerate(lignes)
    )
    style = "font-size:1.05em;margin-left:0;border-collapse:collapse"
    return Affichage(texte, balise("table", rangs, style=style))


def releve(lignes: Sequence[Sequence[Contenu]]) -> Html:
    """Un tableau aligné à gauche, dont la première ligne donne les titres."""

    def case(genre: str, contenu: Contenu) -> Html:
        if isinstance(contenu, str):
            contenu = prose(contenu)
        return balise(genre, contenu, style="text-align:left;padding:2px 10px;max-width:none")

    rangs = (
        balise("tr", (case("th" if i == 0 else "td", contenu) for contenu in ligne))
        for i, ligne in enumerate(lignes)
    )
    return balise("table", rangs, style="margin:8px 0;table-layout:auto")
