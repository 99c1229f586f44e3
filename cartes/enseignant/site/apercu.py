"""La commande `cartes servir` : essayer un site sur son ordinateur, avant de le mettre en ligne."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import MimeTypes
from pathlib import Path
from typing import Any

from cartes.enseignant.site.a_publier import est_un_site

ADRESSE = "127.0.0.1"
PORTS = range(8000, 8100)


class Guichet(SimpleHTTPRequestHandler):
    # Les types de Python, et non ceux de Windows, qui peut donner un script pour du simple texte.
    extensions_map = MimeTypes().types_map[True]

    def log_message(self, *_: Any) -> None:
        pass


class Serveur(ThreadingHTTPServer):
    allow_reuse_address = False  # sous Windows, il prendrait le port d'un autre

    def handle_error(self, *_: Any) -> None:
        """Une page que l'on ferme en plein chargement n'est pas une erreur."""


def ouvrir_le_serveur(dossier: Path) -> Serveur:
    if not est_un_site(dossier):
        raise ValueError(f"{dossier} n'est pas un site : construisez-le avec « cartes site ».")
    for port in PORTS:
        with suppress(OSError):
            return Serveur((ADRESSE, port), partial(Guichet, directory=str(dossier)))
    raise ValueError("Aucun port n'est libre, de 8000 à 8099 : fermez vos autres aperçus.")


def servir_le_site(dossier: Path) -> None:
    with ouvrir_le_serveur(dossier) as serveur, suppress(KeyboardInterrupt):
        adresse = f"http://{ADRESSE}:{serveur.server_port}/"
        print(f"Ouvrez {adresse} dans votre navigateur. Ctrl + C pour quitter.", flush=True)
        serveur.serve_forever()
