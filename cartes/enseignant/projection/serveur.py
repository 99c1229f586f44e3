"""Une extension du serveur de JupyterLab : « Projeter » et « Version papier ».

Elle répond aux adresses de Voilà et de nbconvert, à leur place. Chaque cellule part vers le
navigateur dès qu'elle est exécutée : la première étape se montre pendant que la suite se calcule.
De Voilà, on ne garde que les scripts, qui animent les widgets et composent les formules.
"""

import asyncio
import secrets
import warnings
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import PurePosixPath
from typing import Any
from weakref import WeakValueDictionary

from jinja2 import Environment, FileSystemLoader
from jupyter_core.utils import ensure_async
from jupyter_server.auth.decorator import authorized
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.utils import ApiPath, url_escape
from nbclient import NotebookClient
from nbformat import NotebookNode
from tornado import web
from tornado.iostream import StreamClosedError

from cartes.carnet.modele import lire_le_carnet
from cartes.enseignant.commun.tolerance import client_tolerant, tenter
from cartes.enseignant.projection import GABARITS
from cartes.enseignant.projection.blocs import Bloc, bloc_de
from cartes.enseignant.projection.plan import decouper_en_etapes, titre_du_carnet

PAGES = Environment(loader=FileSystemLoader(GABARITS), autoescape=True, enable_async=True)
ATTENTES: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()  # par noyau
SECONDES_POUR_LA_PAGE = 5
SECONDES_ENTRE_DEUX_RONDES = 10
ABSENCES_MAXI = 9
# Ce que contient la copie d'un élève ne doit pas agir au nom de l'enseignant qui l'imprime.
NOS_SCRIPTS_SEULS = (
    "script-src 'nonce-{}' 'strict-dynamic' 'unsafe-eval'; "
    "frame-src 'none'; object-src 'none'; base-uri 'none'; form-action 'none'"
)


class PageDeCarnet(JupyterHandler):
    """Ce qu'ont en commun la projection et le papier."""

    auth_resource = "kernels"
    noyau = ""
    travail: asyncio.Task[None] | None = None

    async def composer(self, carnet: NotebookNode) -> None:
        raise NotImplementedError

    @web.authenticated
    @authorized("execute")  # type: ignore[untyped-decorator]
    async def get(self, chemin: str) -> None:
        self.chemin = PurePosixPath(chemin)
        if self.chemin.suffix.lower() != ".ipynb":  # une image de la page, par exemple
            self.redirect(f"{self.base_url}files/{url_escape(chemin)}")
            return
        # Le fil qui lit un fichier vit autant que la tâche qui l'a demandé. Si c'était la nôtre,
        # qui dure, il empêcherait le serveur de s'arrêter.
        lecture = ensure_async(self.contents_manager.get(chemin, type="notebook"))
        fichier = await asyncio.create_task(lecture)
        self.set_header("Cache-Control", "no-store")
        with suppress(asyncio.CancelledError, StreamClosedError):
            await self.composer(fichier["content"])

    def on_connection_close(self) -> None:
        """La page a été fermée avant la fin du calcul."""
        if self.travail:
            self.travail.cancel()

    def write_error(self, status_code: int, **_: Any) -> None:
        nom = "introuvable.html" if status_code == 404 else "illisible.html"
        self.finish((GABARITS / nom).read_bytes())

    @asynccontextmanager
    async def ouvrir_un_noyau(self, carnet: NotebookNode) -> AsyncIterator[NotebookClient]:
        noyaux = self.kernel_manager
        dossier = ApiPath(str(self.chemin.parent))
        self.noyau = await noyaux.start_kernel(kernel_name="python3", path=dossier)
        self.travail = asyncio.current_task()
        client = client_tolerant(carnet, km=noyaux.get_kernel(self.noyau))
        client.kc = canaux = noyaux.get_kernel(self.noyau).client()
        canaux.start_channels(stdin=False, hb=False)
        try:
            yield client
        finally:
            canaux.stop_channels()
            if self.noyau in noyaux:
                await noyaux.shutdown_kernel(self.noyau, now=True)

    async def executer(self, client: NotebookClient) -> AsyncIterator[Bloc]:
        await self.flush()
        assert client.kc
        await ensure_async(client.kc.wait_for_ready())  # type: ignore[attr-defined]
        for rang in range(len(client.nb.cells)):
            yield bloc_de(await tenter(client, rang), client.widget_state)
            await self.flush()

    async def envoyer(self, gabarit: str, carnet: NotebookNode, **valeurs: object) -> None:
        # Importé plus tôt, Voilà afficherait ses avertissements.
        from voila.configuration import VoilaConfiguration
        from voila.utils import get_page_config

        reglages = get_page_config(self.base_url, self.settings, self.log, VoilaConfiguration())
        morceaux = PAGES.get_template(gabarit).generate_async(
            titre=titre_du_carnet(carnet) or self.chemin.stem, voila=reglages, **valeurs
        )
        async for morceau in morceaux:
            self.write(morceau)
        await self.finish()


class Projection(PageDeCarnet):
    async def composer(self, carnet: NotebookNode) -> None:
        etapes = decouper_en_etapes(carnet)
        async with self.ouvrir_un_noyau(carnet) as client:
            blocs = self.la_premiere_etape_d_abord(client, etapes)
            await self.envoyer(
                "en_direct.html", carnet, blocs=blocs, etapes=etapes, noyau=self.noyau
            )
            assert client.kc
            client.kc.stop_channels()
            await self.veiller()

    async def la_premiere_etape_d_abord(
        self, client: NotebookClient, etapes: list[range]
    ) -> AsyncIterator[Bloc]:
        """La suite attend qu'elle soit montrée : elle lui prendrait le noyau et le processeur."""
        montree = ATTENTES[self.noyau] = asyncio.Event()
        faites = 0
        async for bloc in self.executer(client):
            yield bloc
            faites += 1
            if faites == len(etapes[0]):
                await self.flush()
                with suppress(asyncio.TimeoutError):
                    await asyncio.wait_for(montree.wait(), SECONDES_POUR_LA_PAGE)

    async def veiller(self) -> None:
        """Une page que l'on ferme arrête son noyau ; un navigateur qui s'effondre, non."""
        absences = 0
        while self.noyau in self.kernel_manager and absences < ABSENCES_MAXI:
            absences += 1
            if self.kernel_manager.kernel_model(self.noyau)["connections"]:
                absences = 0
            await asyncio.sleep(SECONDES_ENTRE_DEUX_RONDES)


class Signal(JupyterHandler):
    """Une page dit ici qu'elle a reçu sa première étape."""

    @web.authenticated
    def get(self, noyau: str) -> None:
        if noyau in ATTENTES:
            ATTENTES[noyau].set()


class Papier(PageDeCarnet):
    async def composer(self, carnet: NotebookNode) -> None:
        """Une leçon est exécutée. Une fiche s'imprime telle qu'elle est enregistrée."""
        if not lire_le_carnet(carnet).questions:
            async with self.ouvrir_un_noyau(carnet) as client:
                await self.envoyer("papier.html", carnet, blocs=self.executer(client))
            return
        sceau = secrets.token_hex()
        self.set_header("Content-Security-Policy", NOS_SCRIPTS_SEULS.format(sceau))
        blocs = [bloc_de(cellule, {}) for cellule in carnet.cells]
        a_remplir = any(bloc.a_remplir for bloc in blocs)
        await self.envoyer("papier.html", carnet, blocs=blocs, fiche=a_remplir, sceau=sceau)


def _link_jupyter_server_extension(_: object) -> None:
    # Voilà rallume ces avertissements, qui s'afficheraient en anglais dans le terminal.
    warnings.filterwarnings("ignore", category=DeprecationWarning)


def _load_jupyter_server_extension(serveur: Any) -> None:
    """Les extensions se chargent par ordre alphabétique : nos adresses passent avant Voilà."""
    pages = [
        ("voila/render/(.*)", Projection),
        ("nbconvert/html/(.+)", Papier),
        ("cartes/suite/(.+)", Signal),
    ]
    serveur.web_app.add_handlers(".*", [(serveur.base_url + lieu, page) for lieu, page in pages])
