import pytest

from doolhof.bots import choose
from doolhof.engine import deal
from tests.support import Sitting, example


def sloppy(seed):
    game = deal(3, seed=seed, cards=4)
    while game.mover is not None:
        game = game.play(choose(game.view(), "easy", seed))
    return game


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
def test_from_the_end_screen_to_a_moment_in_the_replay(size):
    sitting = Sitting(example("whole-game-for-4"), size).wait().choose("Review").press("y")
    assert sitting.says("Moments that mattered")
    assert any(cell[2] in ("day-path", "night-path") for row in sitting.press("enter").cells for cell in row)
    assert sitting.press("right").says("turn 5 of 41")
    assert sitting.press("escape", "escape").says("Rematch")
