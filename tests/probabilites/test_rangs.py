"""Ranks cut from one random number must still be independent and uniform."""

from collections import Counter
from itertools import product
from math import sqrt

import pytest

from cartes.probabilites.moteur.blocs import ParBlocs


@pytest.mark.parametrize("bounds", [(52, 51), (3, 2, 1, 7), (6,) * 5, (256, 2, 9), (1, 1, 5)])
def test_successive_ranks_are_jointly_uniform(bounds):
    ranks = ParBlocs([], 1, 0).rangs_successifs(bounds, 300_000)
    counts = Counter(zip(*(rank.tolist() for rank in ranks)))
    assert set(counts) == set(product(*map(range, bounds)))
    expected = 300_000 / len(counts)
    chi_square = sum((n - expected) ** 2 / expected for n in counts.values())
    assert chi_square < len(counts) + 5 * sqrt(2 * len(counts))
