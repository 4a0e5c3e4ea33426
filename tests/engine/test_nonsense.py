import pytest

from doolhof.bots import choose, solve
from doolhof.engine import Square, Tile, Turn, deal

GAME = deal(2, seed=1, board="small")
MAZE = GAME.view().maze


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: MAZE.with_pawn(-1, "a1"), "seat -1"),
        (lambda: MAZE.with_pawn(2, "a1"), "seat 2"),
        (lambda: MAZE.with_pawn(0, 49), "49"),
        (lambda: MAZE.with_pawn(0, "g7"), "g7: this board has no such square"),
        (lambda: MAZE.pawn(2), "seat 2"),
        (lambda: MAZE.shift("z9", MAZE.spare), "'z9' is not a square"),
        (lambda: MAZE.shift("b1", None), "None"),
        (lambda: MAZE.tile_at(-1), "-1"),
        (lambda: MAZE.treasure_at(50), "50"),
        (lambda: MAZE.square_of("cat"), "cat"),
        (lambda: MAZE.reach(-1), "-1"),
        (lambda: MAZE.path("a1", None), "None"),
        (lambda: GAME.view().after(5), "seat 5"),
        (lambda: GAME.play(None), "None"),
        (lambda: Square.parse(3), "3 is not a square"),
        (lambda: Tile.parse(3), "3 is not a tile"),
        (lambda: Turn.parse(3), "3 is not a turn"),
        (lambda: deal(["Anna"], seed=1), "Anna"),
        (lambda: deal(2, seed=1, cards=2.5), "2.5"),
        (lambda: choose(GAME), "not a Game"),
        (lambda: solve(GAME), "not a Game"),
    ],
)
def test_nonsense_is_refused_by_name(call, named):
    with pytest.raises((ValueError, TypeError), match=named):
        call()


def test_a_maze_takes_names_and_numbers_for_its_squares():
    b1 = Square.parse("b1")
    assert MAZE.shift("b1", str(MAZE.spare)) == MAZE.shift(1, int(MAZE.spare)) == MAZE.shift(b1, MAZE.spare)
    assert repr(MAZE.with_pawn(1, "b1").pawn(1)) == repr(MAZE.with_pawn(1, 1).pawn(1)) == "b1"
    assert (MAZE.path("b1", "b1"), MAZE.reach("b1"), MAZE.tile_at("b1")) == ((b1,), MAZE.reach(b1), MAZE.tile_at(b1))
