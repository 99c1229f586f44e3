"""Une extension du serveur, qui ouvre le navigateur sans lui donner le jeton en argument.

Les autres comptes d'un ordinateur voient les arguments de chaque programme. Jupyter écrit donc le
jeton dans une page de renvoi ; mais un navigateur installé par snap, comme ceux d'Ubuntu, ne lit
que le dossier personnel, et pas ses dossiers cachés. On en pose une copie là où il peut la lire.
"""

import atexit
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp
from typing import Any


def lieu_lisible(prive: Path) -> Path:
    """Le dossier privé du kit s'il convient, et sinon le dossier personnel."""
    personnel = Path.home()
    if not prive.is_relative_to(personnel):
        return personnel
    cache = prive.relative_to(personnel).as_posix().startswith(".")
    return personnel if cache else prive


def _load_jupyter_server_extension(serveur: Any) -> None:
    ouvrir = serveur.launch_browser

    def ouvrir_par_une_copie() -> None:
        original = serveur.browser_open_file
        with suppress(OSError):
            dossier = mkdtemp(prefix="cartes-ouverture-", dir=lieu_lisible(Path.cwd()))  # privé
            atexit.register(shutil.rmtree, dossier, ignore_errors=True)
            serveur.browser_open_file = str(shutil.copyfile(original, Path(dossier, "cartes.html")))
        ouvrir()
        serveur.browser_open_file = original

    serveur.launch_browser = ouvrir_par_une_copie
