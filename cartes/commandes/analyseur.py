"""argparse, en français."""

import argparse
import re
from typing import Any, NoReturn

PHRASES = {
    r"the following arguments are required: (.*)": r"il manque \1",
    r"unrecognized arguments: (.*)": r"« \1 » n'est pas prévu ici",
    r"argument (\S+): invalid int value: (.*)": r"\1 attend un nombre entier, et non \2",
    r"argument (\S+): expected (?:at least )?one argument": r"\1 attend une valeur",
    r"argument (\S+): ignored explicit argument.*": r"\1 s'écrit sans valeur",
    r"argument \S+: invalid choice: (.*?)(?:, maybe.*)? \(choose from (.*)\)": (
        r"la commande \1 n'existe pas ; choisissez parmi \2"
    ),
    r"argument (\S+): not allowed with argument (\S+)": r"choisissez entre \2 et \1",
    r"^argument \S+: ": "",
}


class UneSeuleFois(argparse.Action):
    """De lui-même, argparse ne garderait que la dernière valeur d'une option répétée."""

    def __call__(self, analyseur: Any, options: Any, valeur: Any, nom: str | None = None) -> None:
        if self.dest in analyseur.deja_donnees:
            analyseur.error(f"{nom} est écrit deux fois : lancez une commande pour chaque valeur")
        analyseur.deja_donnees.add(self.dest)
        setattr(options, self.dest, valeur)


class Analyseur(argparse.ArgumentParser):
    """Traduit l'aide et les erreurs."""

    def __init__(self, **options: Any) -> None:
        super().__init__(add_help=False, allow_abbrev=False, **options)
        self.deja_donnees: set[str] = set()
        self.register("action", None, UneSeuleFois)
        self.color = False  # depuis Python 3.14, des codes de couleur entourent les mots à traduire
        self.add_argument("-h", "--help", "--aide", action="help", help="affiche cette aide")

    def format_help(self) -> str:
        aide = super().format_help().replace("positional arguments", "arguments")
        return re.sub(r"(?m)^(usage|arguments|options|commandes):", r"\1 :", aide)

    def error(self, message: str) -> NoReturn:
        for motif, phrase in PHRASES.items():
            message = re.sub(motif, phrase, message)
        self.exit(2, f"Erreur : {message}. Pour l'aide : {self.prog} --aide\n")
