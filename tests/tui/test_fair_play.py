"""A fair game, and the traces that help leaves, on the screen."""

from dataclasses import replace
from functools import partial

import pytest

from doolhof.analysis.replay import Replay
from doolhof.engine import deal
from doolhof.text.commands import Command
from doolhof.tui.menus.new_game import NewGameScreen
from doolhof.tui.play.replay import ReplayScreen
from tests.sitting import Sitting
from tests.support import example


def test_the_form_starts_a_fair_game_which_offers_no_help():
    sitting = Sitting(NewGameScreen, (120, 30))
    assert sitting.click("#fair").says("[✓] Fair game") and sitting.wait(0.6).click("#start").view.fair
    assert sitting.press("t").says("there are no tips") and not sitting.says("look away!")
    assert sitting.press("b", "1", "enter", "u").says("nothing is taken back")
    assert not (sitting.area_of(Command.TIP) or sitting.area_of(Command.TAKE_BACK))


def test_guests_on_the_small_board_get_no_tips_in_a_fair_game():
    sitting = Sitting(NewGameScreen).click("#small").wait(0.6).click("#fair").wait(0.6).click("#start")
    assert sitting.view.players[0].open_cards and sitting.press("t").says("there are no tips")


def test_the_replay_of_a_fair_game_has_no_rewind():
    for fair in (False, True):
        sitting = Sitting(partial(ReplayScreen, replay := Replay(replace(example("open-cards", 2), fair=fair))))
        assert (sitting.press("down", "u").wait(9).says("Rewind"), replay.index == 0) == (not fair, not fair)


def test_the_end_does_not_mention_help_and_counts_finds_seen_only_for_those_without():
    game = example("whole-game-for-4")
    end = Sitting(replace(game, helped=frozenset({0, 2}))).wait()
    assert end.says("Anna wins", "Joost: You saw 6 of 6 finds.")
    assert not end.says("take-backs")
    assert not end.says("Anna: You saw")


@pytest.mark.parametrize("size", [(80, 23), (120, 30)])
@pytest.mark.parametrize("fair", [False, True])
def test_the_board_and_the_end_say_when_a_game_is_fair(fair, size):
    assert Sitting(deal(2, seed=1, fair=fair), size).says("Fair game") == fair
    assert Sitting(replace(example("whole-game-for-4"), fair=fair), size).wait().says("This was a fair game.") == fair


def test_a_look_at_a_waiting_players_card_leaves_a_line_until_their_next_turn_is_over():
    sitting, line = Sitting(deal(3, seed=7)), "Card seen out of turn: Blue."
    assert not sitting.press("space").wait(4).press("tab", "tab").says("out of turn")
    assert sitting.press("space").wait(4).says(line)
    sitting.close()
    sitting = Sitting().choose("Continue")
    assert sitting.says(line)
    for arrow in ("b1", "d1"):
        assert sitting.press(*arrow, "enter", "s").wait().says(line)
    assert sitting.press("f", "1", "enter").wait().says(line)
    assert not sitting.press("s").wait().says("out of turn")
