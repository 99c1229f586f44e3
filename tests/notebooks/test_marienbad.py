"""What the lesson says of each position, against a full search."""

from tests.nim.test_marienbad import winning_moves, wins
from tests.notebooks.outils import cells, run


def test_the_positions_are_what_the_lesson_says():
    names = {}
    for cell in cells("marienbad", "code"):
        run(cell.source, names)
    assert not any(wins(heaps, False) for heaps in [*names["perdantes"], names["depart"].tas])
    assert all(wins(heaps, False) for heaps in [*names["gagnantes"], (2, 3, 5, 7)])
    assert [heaps for heaps in names["a_classer"] if not wins(heaps, False)] == [(3, 4, 7)]
    assert winning_moves((3, 4, 5), False) == [(0, 2)]
    assert winning_moves((1, 1, 5), True) == [(2, 4)]
