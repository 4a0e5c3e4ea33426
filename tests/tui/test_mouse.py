"""Which clicks count."""

import pytest
from textual import events

from doolhof.engine import deal
from doolhof.tui.canvas.targets import ArrowTarget
from tests.sitting import Sitting
from tests.support import sq

B1 = ArrowTarget(sq("b1"))


def test_only_the_left_button_clicks():
    sitting = Sitting(deal(2, seed=1))
    assert [sitting.click(B1, button).state.selection.square for button in (2, 3, 1)] == [None, None, sq("b1")]
    menu = Sitting()
    assert [menu.wait(1).click("#scores", button).says("no scores yet") for button in (2, 3, 1)] == [False, False, True]


@pytest.mark.parametrize("focus_comes_first", [True, False])
def test_a_click_that_gives_the_window_its_focus_back_does_nothing_else(focus_comes_first):
    sitting = Sitting(deal(2, seed=1)).click(B1).send(events.AppBlur()).wait(5)
    if focus_comes_first:
        sitting.send(events.AppFocus()).wait(0.05).click(B1)
    else:
        sitting.click(B1).send(events.AppFocus())
    assert not sitting.view.history
    assert sitting.wait(0.6).click(B1).view.history


def test_a_click_counts_after_the_window_got_its_focus_in_another_way():
    sitting = Sitting(deal(2, seed=1)).send(events.AppFocus()).click(B1)  # some terminals say that at the start
    assert sitting.send(events.AppBlur()).wait(5).send(events.AppFocus()).wait(0.5).click(B1).view.history
