"""Les éléments dont sont faits les écrans. Le dossier styles les met en forme."""

from cartes.affichage.html import Contenu, Html, balise, prose

Action = dict[str, str]  # les attributs qui lient un élément de la page à une méthode


def classes(*toujours: str, **selon_le_cas: object) -> str | None:
    """Les classes CSS d'un élément, ou None s'il n'en a aucune.

    >>> classes("place", active=True, recente=False)
    'place active'
    """
    retenues = [nom for nom, utile in selon_le_cas.items() if utile]
    return " ".join([*toujours, *retenues]) or None


def drapeau(present: object) -> str | None:
    """La valeur d'un attribut comme `checked`, qui n'agit que par sa présence."""
    return "" if present else None


def bloc(classe: str | None, *contenu: Contenu, **attributs: object) -> Html:
    return balise("div", contenu, classe=classe, **attributs)


def fragment(classe: str | None, *contenu: Contenu, **attributs: object) -> Html:
    """Comme un bloc, mais au fil du texte."""
    return balise("span", contenu, classe=classe, **attributs)


def bouton(
    texte: str, action: Action, touche: str | None = None, actif: bool = True, fort: bool = False
) -> Html:
    """Un bouton, que l'on peut aussi presser avec une touche."""
    return balise(
        "button",
        prose(texte),
        **action,
        data_touche=touche,
        classe=classes(fort=fort),
        aria_disabled=None if actif else "true",
    )


def touches(texte: str) -> Html:
    """Le rappel des touches : il ne se voit que lorsque l'écran les reçoit."""
    return bloc("touches discret", texte)


def a_la_telecommande(annonce: str) -> Action:
    """En projection, la flèche qui fait avancer presse le premier bouton ainsi marqué."""
    return {"data_devoiler": annonce}
