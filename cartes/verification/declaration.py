"""Écrire un exercice : une fonction décorée par `exercice`, ou un appel à `question`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from types import FunctionType
from typing import Any

from cartes.affichage.calcul import Calcul
from cartes.probabilites.redaction.figure import corrige_de
from cartes.verification.catalogue import Epreuve, Exercice, Verificateur, declarer
from cartes.verification.classes.verificateur import VerificateurDeClasse
from cartes.verification.fonctions.cas import Cas
from cartes.verification.fonctions.verificateur import F, VerificateurDeFonction
from cartes.verification.modeles import affectation, calcul_a_taper, reponse_modele
from cartes.verification.nombres import VerificateurDeNombre


def exercice(
    fiche: str,
    cas: Iterable[Any] | Callable[[], Iterable[Cas]] = (),
    indices: Sequence[str] = (),
    erreurs: Mapping[str, Any] | None = None,
    *,
    exemples: Sequence[Cas] | Mapping[str, Cas] = (),
    accepte: Callable[..., object] | None = None,
    intact: bool = False,
    interdits: Sequence[Callable[..., Any]] = (),
    decrire: Callable[..., str] | None = None,
    refus: Sequence[Any] = (),
) -> Callable[[F], F]:
    """Fait de la fonction ou de la classe décorée le corrigé d'un exercice, qui prend son nom.

    cas : un tuple d'arguments par appel à essayer ; pour une classe, une fonction qui s'en sert.
    refus : des cas où le corrigé provoque une erreur, que l'élève doit provoquer aussi.
    erreurs : à chaque conseil, une fonction qui fait l'erreur. `...` y veut dire « peu importe ».
    exemples : des cas de plus, que l'élève voit avec chaque verdict.
    accepte(resultat, *arguments) : quand plusieurs résultats sont justes.
    intact : la fonction ne doit pas modifier ses arguments.
    interdits : les fonctions qui feraient le travail.
    decrire(*arguments) : les mots qui suivent « avec », pour parler d'un cas.
    """
    if callable(fiche):
        raise TypeError('Donnez la fiche et les cas : @exercice(fiche="listes", cas=[([1, 2],)]).')
    options = fiche, cas, indices, erreurs or {}, exemples, accepte, intact, interdits, decrire

    def decorer(corrige: F) -> F:
        if isinstance(corrige, type):
            return VerificateurDeClasse(*options, refus=refus)(corrige)
        if not isinstance(getattr(corrige, "__wrapped__", corrige), FunctionType):
            raise TypeError("@exercice se place juste au-dessus d'un def, ou d'une classe.")
        return VerificateurDeFonction(*options, refus=refus)(corrige)

    return decorer


def question(
    nom: str,
    valeur: float | Fraction | str,
    fiche: str,
    indices: Sequence[str] = (),
    erreurs: Mapping[str, object] | None = None,
    *,
    decimales: int | None = None,
) -> None:
    """Déclare une question dont la réponse est un nombre.

    valeur : exacte. Ce peut être un calcul, comme "4/52 × 3/51", ou celui que rédige un tirage :
        `solution` le montrera.
    erreurs : à chaque conseil, la valeur qui le mérite, ou une liste de valeurs.
    decimales : seul cet arrondi est alors accepté, ou la valeur exacte.
    """
    erreurs = erreurs or {}
    if not isinstance(erreurs, Mapping):
        raise TypeError(f"Les erreurs de « {nom} » associent un conseil à une valeur fausse.")
    verificateur = VerificateurDeNombre(nom, valeur, erreurs, decimales)
    source = affectation(nom, reponse_modele(valeur, decimales))
    declaree = Exercice(nom, fiche, verificateur, indices, valeur, "valeur", source=source)
    if isinstance(valeur, Calcul):
        declaree.redaction = partial(corrige_de, valeur)
        declaree.corrige = calcul_a_taper(valeur) or valeur.valeur
    declarer(declaree)


def sur_mesure(
    fiche: str,
    epreuves: Sequence[Epreuve],
    indices: Sequence[str],
    interdits: Sequence[Callable[..., Any]] = (),
) -> Callable[[F], F]:
    """Comme `exercice`, pour ce qui ne se juge pas cas par cas : le hasard, par exemple."""

    def decorer(corrige: F) -> F:
        verificateur = Verificateur(*epreuves)
        declarer(
            Exercice(corrige.__name__, fiche, verificateur, indices, corrige, interdits=interdits)
        )
        return corrige

    return decorer
