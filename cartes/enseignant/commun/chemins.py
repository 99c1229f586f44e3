"""Où mène un chemin."""

import os
from pathlib import Path


def reel(lieu: str | bytes | Path) -> Path:
    """Le chemin absolu, une fois ses liens suivis. Un lien qui tourne en rond ne lève rien."""
    return Path(os.path.realpath(os.fsdecode(lieu)))
