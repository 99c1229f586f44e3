"""Écrire dans un dossier, sans jamais toucher à ce qu'une personne y a écrit ou modifié.

Chaque commande note dans un registre l'empreinte des fichiers qu'elle écrit. Elle ne remplace et
n'efface ensuite que ceux dont l'empreinte est restée la même.
"""

import json
import os
import shutil
import signal
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from cartes.enseignant.commun.ecriture import ecrire_au_brouillon, ecrire_en_entier

REGISTRE, CHANTIER = ".cartes-fichiers.json", ".chantier-cartes-"
Empreintes = dict[str, list[str]]  # un fichier en a deux, le temps d'être remplacé


def empreinte(fichier: Path) -> str:
    """Vide, si ce n'est pas un fichier ordinaire."""
    if fichier.is_symlink() or not fichier.is_file():
        return ""
    return sha256(fichier.read_bytes()).hexdigest()


def fichiers_de(dossier: Path) -> set[str]:
    return {f.relative_to(dossier).as_posix() for f in dossier.rglob("*") if not f.is_dir()}


def lire_le_registre(dossier: Path) -> dict[str, Any]:
    """Ce que chaque commande y a noté. Un registre abîmé ne dit rien : on ne remplacera rien."""
    try:
        commandes = json.loads((dossier / REGISTRE).read_bytes())["commandes"]
        return {nom: notes for nom, notes in commandes.items() if notes["fichiers"].keys()}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return {}


@contextmanager
def aux_signaux(reaction: Any, *noms: str) -> Iterator[None]:
    """Change un moment la réaction à ces signaux, s'ils existent sur ce système."""
    with ExitStack() as retours:
        for numero in (getattr(signal, nom) for nom in noms if hasattr(signal, nom)):
            retours.callback(signal.signal, numero, signal.signal(numero, reaction))
        yield


class Depot:
    """Le dossier où écrit une commande.

    `heritage` lit ce qu'une version précédente y a laissé. Un dépôt `complet` retire aussi les
    fichiers qu'il avait écrits et qu'il n'écrit plus. `origine` dit d'où vient son contenu.
    """

    def __init__(
        self,
        dossier: Path,
        commande: str,
        heritage: Callable[[Path], Empreintes],
        complet: bool = False,
    ) -> None:
        self.dossier = dossier
        self.commande = commande
        self.complet = complet
        notes = lire_le_registre(dossier).get(commande, {})
        self.siens: Empreintes = notes.get("fichiers") or heritage(dossier)
        self.origine: Any = notes.get("origine")
        self.retires: list[str] = []
        self.laisses: list[str] = []  # ceux qu'il aurait retirés, s'ils étaient restés intacts

    def intacts(self) -> set[str]:
        """Ses propres fichiers, s'ils sont tels qu'il les a écrits."""
        dedans = (nom for nom in self.siens if ".." not in Path(nom).parts and not Path(nom).anchor)
        return {nom for nom in dedans if empreinte(self.dossier / nom) in self.siens[nom]}

    def verifier(self, noms: Iterable[str]) -> None:
        """Refuse, si l'on ne peut pas écrire sous chacun de ces noms."""
        # Pour Windows et macOS, « Léa » et « léa » sont le même fichier : on compare les contenus.
        intacts = {(nom.casefold(), e) for nom in self.intacts() for e in self.siens[nom]}
        for nom in sorted(noms):
            cible = self.dossier / nom
            if not os.path.lexists(cible):
                continue
            if (nom.casefold(), empreinte(cible)) not in intacts:
                raison = "a été modifié depuis" if nom in self.siens else "ne vient pas de"
                raise ValueError(
                    f"{cible} {raison} « cartes {self.commande} » : renommez-le, ou donnez un "
                    "autre dossier. Rien n'a été modifié."
                )
            if est_ouvert(cible):
                raise ValueError(
                    f"{cible} est ouvert dans un autre programme, ou protégé : fermez-le, puis "
                    "relancez. Rien n'a été modifié."
                )

    @contextmanager
    def chantier(self) -> Iterator[Path]:
        """Prête un dossier vide, dont le contenu ne sera mis en place que si tout va bien."""
        nouveau = not os.path.lexists(self.dossier)
        self.dossier.mkdir(parents=True, exist_ok=True)
        for abandonne in self.dossier.glob(f"{CHANTIER}*"):
            shutil.rmtree(abandonne)
        brouillon = self.dossier / f"{CHANTIER}{os.getpid()}"
        try:
            with aux_signaux(signal.default_int_handler, "SIGTERM"):
                brouillon.mkdir()
                yield brouillon
                self._installer(brouillon)
        finally:
            shutil.rmtree(brouillon, ignore_errors=True)
            with suppress(OSError):
                if nouveau:
                    self.dossier.rmdir()  # il n'est vide qu'après un échec

    def livrer(self, fichiers: Mapping[str, bytes]) -> None:
        """Écrit tout, ou rien."""
        with self.chantier() as brouillon:
            ecrire_au_brouillon(brouillon, fichiers)

    def _installer(self, brouillon: Path) -> None:
        nouveaux = {nom: [empreinte(brouillon / nom)] for nom in fichiers_de(brouillon)}
        a_ecrire = [nom for nom in nouveaux if empreinte(self.dossier / nom) not in nouveaux[nom]]
        self.verifier(a_ecrire)
        for nom in a_ecrire:
            (self.dossier / nom).parent.mkdir(parents=True, exist_ok=True)
        # Un fichier qui était déjà là, tout pareil, reste à qui l'a écrit.
        ecrits = {nom: nouveaux[nom] for nom in nouveaux.keys() & {*a_ecrire, *self.siens}}
        gardes = self.siens
        if self.complet:
            gardes = {}
            self._trier_les_perimes(self.siens.keys() - nouveaux.keys())
        # Il ne reste que des fichiers à renommer : c'est bref, et rien ne l'interrompt.
        with aux_signaux(signal.SIG_IGN, "SIGINT", "SIGTERM", "SIGHUP"):
            self._noter(self.siens | {n: self.siens.get(n, []) + e for n, e in ecrits.items()})
            self._remplacer(brouillon, a_ecrire)
            self._noter(gardes | ecrits)

    def _trier_les_perimes(self, perimes: set[str]) -> None:
        intacts = self.intacts()
        self.retires = sorted(perimes & intacts)
        self.laisses = sorted(nom for nom in perimes - intacts if (self.dossier / nom).exists())

    def _remplacer(self, brouillon: Path, noms: list[str]) -> None:
        for nom in self.retires:
            (self.dossier / nom).unlink()
        for nom in noms:
            (brouillon / nom).replace(self.dossier / nom)
        for nom in self.retires:
            with suppress(OSError):
                os.removedirs((self.dossier / nom).parent)  # s'ils sont vides

    def _noter(self, fichiers: Empreintes) -> None:
        notes = {"fichiers": fichiers, "origine": self.origine}
        commandes = lire_le_registre(self.dossier) | {self.commande: notes}
        texte = json.dumps({"format": 1, "commandes": commandes}, indent=1, sort_keys=True)
        ecrire_en_entier(self.dossier / REGISTRE, texte.encode())


def est_ouvert(fichier: Path) -> bool:
    """Excel interdit d'écrire dans le fichier qu'il montre ; LibreOffice pose un verrou à côté."""
    try:
        fichier.open("r+b").close()
    except PermissionError:
        return True
    return fichier.with_name(f".~lock.{fichier.name}#").exists()
