"""Une seule ligne peut remplir la mémoire, hors de vue de la garde : list(permutations(jeu)).

Sous Linux, le système l'arrête par une MemoryError, et le noyau de l'élève survit.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

MARGE = 1_000_000_000  # en octets, au-dessus de ce que le noyau occupe déjà
TAILLES = Path("/proc/self/statm")  # en pages ; la sixième est celle des données


@contextmanager
def memoire_plafonnee() -> Iterator[None]:
    """Sans effet si la mémoire est déjà limitée, comme pendant la correction d'une classe."""
    if sys.platform != "linux":
        yield
        return
    import resource

    limites = resource.getrlimit(resource.RLIMIT_DATA)
    libre = {*limites, *resource.getrlimit(resource.RLIMIT_AS)} == {resource.RLIM_INFINITY}
    if not libre or not TAILLES.exists():
        yield
        return
    occupee = int(TAILLES.read_text().split()[5]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_DATA, (occupee + MARGE, limites[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, limites)
