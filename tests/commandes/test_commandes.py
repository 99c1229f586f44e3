import errno
import json
import os
import re
import socket
import subprocess
import sys
import time
import zipfile
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener, url2pathname

import pytest

import lancer
from cartes.commandes import main
from cartes.enseignant.ouvrir.jupyter import port_reserve
from tests.outils import ROOT, python

posix = pytest.mark.skipif(os.name == "nt", reason="needs POSIX paths and signals")
PUPIL = "def meilleur_atout(jeu):\n    return 'pique'\n"


def notebooks(folder):
    return {
        path.relative_to(folder).as_posix()
        for path in folder.glob("[ne]*/**/*.ipynb")
        if "checkpoint" not in path.name
    }


def test_copying_never_overwrites_and_leaves_the_answers_out(tmp_path):
    folder = tmp_path / "mon dossier é"
    assert main(["copier", str(folder)]) == 0
    assert notebooks(folder) == {name for name in notebooks(ROOT) if "corriges" not in name}
    (folder / "exercises/belote.ipynb").write_text("mon travail")
    assert main(["copier", str(folder), "--corriges"]) == 0
    assert notebooks(folder) == notebooks(ROOT)
    assert (folder / "exercises/belote.ipynb").read_text() == "mon travail"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["jouer"], "n'existe pas"),
        (["copier"], "il manque DOSSIER"),
        (["nim", "--allumettes", "x"], "nombre entier"),
        (["nim", "--allumettes", "1"], "de 2 à 10 000"),
        (["nim", "--joueurs", "9"], "de 2 à 8"),
        (["nim", "--maximum", "0"], "maximum"),
        (["nim", "--niveau", "dur"], "difficile"),
        (["nim", "--vite"], "pas prévu"),
        (["copier", __file__], "Impossible d'accéder"),
    ],
)
def test_bad_arguments(arguments, words):
    done = python("-m", "cartes", *arguments, input="")
    assert done.returncode == 2 and words in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize("command", ["", "ouvrir", "copier", "exporter", "nim", "corriger"])
def test_the_help_is_french(command):
    colours = os.environ | {"PYTHONUTF8": "1", "PYTHON_COLORS": "1"}  # as in a terminal
    shown = python("-m", "cartes", *command.split(), "--help", env=colours).stdout
    assert shown.startswith("usage : cartes") and "\noptions :" in shown
    assert not re.search(r"\w:|positional|show this|default", shown)


@pytest.fixture(params=["ouvrir", "copier", "exporter", "corriger", "--sortie"])
def refusal(request, tmp_path, capsys):
    """Gives a path to each argument that takes one, and returns the complaint."""
    (tmp_path / "zoe.py").write_text(PUPIL)

    def run(path):
        arguments = {
            "corriger": ["corriger", path, "--sortie", tmp_path / "bilan"],
            "--sortie": ["corriger", tmp_path / "zoe.py", "--sortie", path],
        }.get(request.param, [request.param, path])
        with pytest.raises(SystemExit, match="2"):
            sys.exit(main(list(map(str, arguments))))
        complaint = capsys.readouterr().err
        assert str(path) in complaint and not re.search(r"Errno|argument|/\.\w+\.", complaint)
        return complaint

    return run


@posix
def test_a_bad_path_is_named_with_its_cause(refusal, tmp_path):
    (tmp_path / "boucle").symlink_to("boucle")
    assert "aucun dossier personnel" in refusal("~inconnu-du-kit/x")
    assert "trop long" in refusal(tmp_path / ("x" * 300))
    assert "tourne en rond" in refusal(tmp_path / "boucle/x")
    assert re.search("par un fichier|n'existe pas", refusal(tmp_path / "zoe.py/x"))


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (errno.EACCES, "pas le droit"),
        (errno.EROFS, "lecture seule"),
        (errno.ENOSPC, "plein"),
        (errno.EIO, os.strerror(errno.EIO)),
    ],
)
def test_a_folder_that_refuses(code, words, refusal, tmp_path, monkeypatch):
    """The refusals are staged, since permissions do not bind root."""
    folder = tmp_path / "clé"
    folder.mkdir()

    def guarded(real):
        def call(path, *arguments, **options):
            if Path(path).is_relative_to(folder):
                raise OSError(code, os.strerror(code), str(path))
            return real(path, *arguments, **options)

        return call

    for owner, name in ((Path, "write_bytes"), (Path, "unlink"), (os, "listdir")):
        monkeypatch.setattr(owner, name, guarded(getattr(owner, name)))
    assert words in refusal(folder)


def test_a_pupils_file_never_stands_in_for_a_module(tmp_path):
    for name in ("random", "typing", "argparse", "re", "json", "dataclasses", "numpy"):
        (tmp_path / f"{name}.py").write_text(PUPIL)
    done = python("-m", "cartes", "corriger", ".", "--sortie", "bilan", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "bilan/bilan.csv").read_text(encoding="utf-8").count("à revoir") == 7


def test_a_port_is_skipped_while_reserved_or_in_use():
    with port_reserve() as first, port_reserve() as second:
        assert first != second
    with socket.create_server(("127.0.0.1", first)), port_reserve() as third:
        assert third != first


def listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def launch(tmp_path):
    """Starts `cartes ouvrir`, with a browser that only notes the address it is given."""
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "$1" > "$ADDRESS.part" && mv "$ADDRESS.part" "$ADDRESS"\n')
    browser.chmod(0o755)

    def start(name):
        address, log = tmp_path / f"{name}.address", tmp_path / f"{name}.log"
        variables = {"BROWSER": browser, "ADDRESS": address, "JUPYTER_RUNTIME_DIR": tmp_path}
        with log.open("w") as output:
            process = subprocess.Popen(
                [sys.executable, "-m", "cartes", "ouvrir", tmp_path / "carnets"],
                env=os.environ | variables | {"HOME": tmp_path},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        running.callback(process.wait, 60)
        running.callback(process.terminate)

        def opened():
            deadline = time.monotonic() + 120
            while not address.exists():
                assert process.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.1)
            given = urlsplit(address.read_text().strip())
            redirect = Path(url2pathname(given.path))
            assert (given.scheme, given.query) == ("file", "")  # no token on a command line
            assert not redirect.relative_to(tmp_path).parts[0].startswith(".")  # for snap browsers
            assert redirect.parent.stat().st_mode & 0o077 == 0
            url = urlsplit(re.search(r'href="(.*?)"', redirect.read_text())[1])
            assert (url.scheme, url.hostname) == ("http", "127.0.0.1")
            assert url.path.endswith("bienvenue.ipynb")
            status = url._replace(path="/api/status").geturl()  # needs this server's own token
            while not listening(url.port):  # Jupyter opens the browser just before it listens
                assert process.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.1)
            build_opener(ProxyHandler({})).open(status, timeout=60).close()
            return url.port

        return opened

    with ExitStack() as running:
        yield start


# A server extension loads after Jupyter has chosen its port, and before it listens on it.
MEETING = """
import os, pathlib, time

def _load_jupyter_server_extension(server):
    pathlib.Path(f"{os.getpid()}.arrived").touch()
    deadline = time.monotonic() + 60
    while len(list(pathlib.Path().glob("*.arrived"))) < 2 and time.monotonic() < deadline:
        time.sleep(0.05)
"""


@posix
@pytest.mark.slow
def test_two_launches_at_once(launch, tmp_path):
    """Each server is held until both have chosen a port, so the race always happens."""
    config = tmp_path / "carnets/.jupyter-cartes"
    config.mkdir(parents=True)
    (config / "meeting.py").write_text(MEETING)
    options = {"ServerApp": {"jpserver_extensions": {"meeting": True}}}
    (config / "jupyter_server_config.json").write_text(json.dumps(options))
    first, second = launch("first"), launch("second")
    assert first() != second() and len(list(config.glob("*.arrived"))) == 2


@posix
@pytest.mark.slow
def test_a_teachers_own_port_wins(launch, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    config = tmp_path / "carnets/.jupyter-cartes/jupyter_server_config.json"
    config.parent.mkdir(parents=True)
    config.write_text(json.dumps({"ServerApp": {"port": port}}))
    assert launch("only")() == port


def test_the_wheel_carries_the_notebooks_and_the_widgets(tmp_path):
    assert (
        python("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT).returncode == 0
    )
    site = tmp_path / "site"
    zipfile.ZipFile(next(tmp_path.glob("cartes_lycee-*.whl"))).extractall(site)
    assert (
        python(
            "-S", "-m", "cartes", "copier", tmp_path / "copie", "--corriges", cwd=site
        ).returncode
        == 0
    )
    assert python("-S", "-m", "cartes", "exporter", tmp_path / "export", cwd=site).returncode == 0
    assert notebooks(tmp_path / "copie") == notebooks(ROOT)
    for page in (ROOT / "cartes/enseignant").rglob("*.*"):
        assert page.suffix == ".pyc" or (site / page.relative_to(ROOT)).exists()
    assert (site / "cartes/widgets/ecran.js").exists() and not list(site.rglob("*checkpoint*"))


def test_on_windows_the_environment_is_short_local_and_per_project(tmp_path, monkeypatch):
    project = tmp_path / "OneDrive - Académie" / ("séquence " * 20)
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path / "Local"))
    monkeypatch.setattr(sys, "base_prefix", "C:/Python313")
    place = lancer.emplacement(project, windows=True)
    assert len(str(place.relative_to(tmp_path / "Local"))) < 20
    assert lancer.emplacement(project, True) == place != lancer.emplacement(tmp_path, True)
    assert lancer.emplacement(project, windows=False) == project / ".environnement"
    monkeypatch.setattr(sys, "base_prefix", "C:/Program Files/WindowsApps/Python.3.13")
    assert lancer.emplacement(project, windows=True).parent == Path.home() / ".cartes"


OFFLINE = "WARNING: Retrying (Retry(total=0, connect=None)) after connection broken by 'ProxyError'"
HICCUP = OFFLINE.replace("total=0", "total=4")
FAILED = "ERROR: Could not install packages due to an OSError:"


class Installer:
    """Stands in for venv and pip, and records what the launcher asks of them."""

    def __init__(self, folder, monkeypatch):
        self.steps, self.outcome, self.output = [], 0, ""
        monkeypatch.setattr(lancer, "TEMOIN", folder / "installe.txt")
        monkeypatch.setattr(lancer, "PYTHON", str(folder / "python"))
        monkeypatch.setattr(lancer.venv, "create", self.create)
        monkeypatch.setattr(subprocess, "run", self.pip)

    def create(self, *_, clear, **__):
        self.steps.append("new" if clear else "reused")
        Path(lancer.PYTHON).touch()

    def pip(self, command, **_):
        self.steps.append(command[-1])
        if self.outcome is KeyboardInterrupt:
            raise KeyboardInterrupt
        return subprocess.CompletedProcess(command, self.outcome, self.output)


def test_the_launcher_installs_once_and_mends_an_interruption(tmp_path, monkeypatch):
    installer = Installer(tmp_path, monkeypatch)
    installer.outcome = KeyboardInterrupt
    with pytest.raises(KeyboardInterrupt):
        lancer.installer([])
    installer.outcome = 0
    for extras in ([], [], ["tests"], ["site"], ["tests"], ["site"], []):
        lancer.installer(extras)
    assert installer.steps == ["new", ".", "new", ".", ".[tests]", ".[site]"]


def test_asking_for_the_tests_offline_does_not_break_the_kit(tmp_path, monkeypatch):
    installer = Installer(tmp_path, monkeypatch)
    lancer.installer([])
    installer.outcome, installer.output = 1, OFFLINE
    with pytest.raises(SystemExit, match="connexion"):
        lancer.installer(["tests"])
    lancer.installer([])
    assert installer.steps == ["new", ".", ".[tests]"]


@pytest.mark.parametrize(
    ("output", "words"),
    [
        (f"{FAILED} [Errno 2]\nHINT: does not have Windows Long Path support enabled", "trop long"),
        (f"{FAILED} [WinError 206] Nom de fichier ou extension trop long", "chemins longs"),
        (f"{HICCUP}\n{FAILED} [Errno 28] No space left on device", "plein"),
        (f"{FAILED} [Errno 13] Permission denied: 'x'", "droit d'écrire"),
        (f"{FAILED} [WinError 5] Accès refusé: 'x'", "droit d'écrire"),
        ("bruit\n" * 99 + f"{HICCUP}\nERROR: ResolutionImpossible", "ResolutionImpossible"),
    ],
    ids=range(6),
)
def test_a_failed_install_names_its_cause(output, words, tmp_path, monkeypatch):
    installer = Installer(tmp_path, monkeypatch)
    installer.outcome, installer.output = 1, output
    with pytest.raises(SystemExit, match=words) as stop:
        lancer.lancer([])
    assert "Internet" not in str(stop.value) and str(stop.value).count("\n") < 20


def test_a_failure_before_pip_names_its_cause_too(tmp_path, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    Installer(tmp_path, monkeypatch).outcome = 1
    monkeypatch.setattr(lancer.venv, "create", full)
    with pytest.raises(SystemExit, match="plein"):
        lancer.lancer([])


def test_the_real_pip_is_understood_when_offline(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        index = f"http://127.0.0.1:{closed.getsockname()[1]}"
        variables = {k: v for k, v in os.environ.items() if not re.search("(?i)^pip_|proxy", k)}
        done = python(
            *["-m", "pip", "download", "--quiet", "--disable-pip-version-check", "--retries=1"],
            *["--index-url", index, "--dest", tmp_path, "hatchling"],
            env=variables | {"PIP_CONFIG_FILE": os.devnull},
        )
    assert "connexion à Internet" in lancer.expliquer(done.stderr)


def test_a_second_launch_leaves_an_installation_alone(tmp_path, monkeypatch):
    installer, pip = Installer(tmp_path, monkeypatch), lancer.appeler_pip

    def meanwhile(extras):
        with pytest.raises(SystemExit, match="autre fenêtre"):
            lancer.installer(extras)
        pip(extras)

    monkeypatch.setattr(lancer, "appeler_pip", meanwhile)
    lancer.installer([])
    assert installer.steps == ["new", "."]
