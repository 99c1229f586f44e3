"""La commande `cartes` : lire ses arguments, lancer un outil, et dire ce qui l'a arrêté."""

import io
import os
import sys
from collections.abc import Sequence

from cartes.commandes.erreurs import expliquer_l_acces
from cartes.commandes.options import analyseur

REFUS, INTERRUPTION = 2, 130  # les codes de sortie
# nbformat passerait deux secondes à charger ces modules facultatifs, dont il ne fait rien.
MODULES_INUTILES = ("rfc3987_syntax", "isoduration", "rfc3986_validator")


def passer_en_utf8() -> None:
    """Sur un système réglé en ASCII, Python ne sait pas nommer « Léa.ipynb » : on le relance."""
    if sys.getfilesystemencoding() == "ascii":
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


def main(arguments: Sequence[str] | None = None) -> int:
    """Lance la commande, et renvoie son code de sortie."""
    if arguments is None:
        passer_en_utf8()
        arguments = sys.argv[1:]
    for flux in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(flux, io.TextIOWrapper):
            flux.reconfigure(errors="replace")  # certaines consoles n'ont pas tous les caractères
    for module in MODULES_INUTILES:
        sys.modules.setdefault(module, None)  # type: ignore[arg-type]
    if list(arguments) in ([], ["--corriges"]):
        arguments = ["ouvrir", *arguments]
    try:
        options = vars(analyseur().parse_args(arguments))
        outil = options.pop("outil")
        return outil(**options) or 0
    except ValueError as erreur:
        print(erreur, file=sys.stderr)
    except OSError as erreur:
        print(expliquer_l_acces(erreur), file=sys.stderr)
    except KeyboardInterrupt:
        print("\nInterrompu.", file=sys.stderr)
        return INTERRUPTION
    return REFUS
