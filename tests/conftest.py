import pytest

from cartes.exercices import fiches  # noqa: F401 (loads the kit's exercises)
from cartes.verification.catalogue import DECLARES


@pytest.fixture(autouse=True)
def forget_new_exercises():
    before = dict(DECLARES)
    yield
    DECLARES.clear()
    DECLARES.update(before)
