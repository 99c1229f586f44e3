"""A seed is stored data: it gives the same problem in every release, and on every Python."""

import json
from pathlib import Path

import pytest

from tests.promesses.seeds import record

FROZEN = json.loads((Path(__file__).parent / "sample/release_3/problems.json").read_text("utf-8"))


@pytest.mark.parametrize("name", FROZEN)
def test_a_seed_gives_the_frozen_problem(name):
    assert record(name) == FROZEN[name]
