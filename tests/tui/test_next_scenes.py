"""What is drawn ahead, while the mover thinks."""

import pytest

from doolhof.engine import deal
from doolhof.tui.board.scene import faces
from doolhof.tui.controller.next_scenes import next_scenes
from doolhof.tui.controller.scene import scene_of
from tests.sitting import Sitting
from tests.support import changed, example, twin


@pytest.mark.parametrize("open_cards", [False, True])
def test_the_board_after_each_choice_was_foreseen(open_cards):
    sitting = Sitting(changed(deal(2, seed=1), 0, open_cards=open_cards)).wait()
    for keys in (["left"], ["r"], ["b", "1"], ["enter"], ["down"], ["right"]):
        foreseen = list(map(faces, next_scenes(sitting.state)))
        sitting.press(*keys).wait()
        assert keys == ["enter"] or faces(scene_of(sitting.state, sitting.view)) in foreseen


def test_nothing_in_it_depends_on_a_card_that_is_being_peeked_at():
    game = example("whole-game-for-3", 0)
    one, other = (Sitting(each).wait().press("space", "w") for each in (game, twin(game)))
    assert one.cells != other.cells
    assert list(map(faces, next_scenes(one.state))) == list(map(faces, next_scenes(other.state)))
