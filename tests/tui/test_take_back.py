"""Taking back, redoing, and watching a replay."""

from dataclasses import replace
from functools import partial

from doolhof.analysis.replay import Replay
from doolhof.engine import Phase, deal
from doolhof.storage.settings import Settings
from doolhof.tui.play.replay import ReplayScreen
from tests.sitting import Sitting
from tests.support import changed, example, twin, with_ids
from tests.tui.reading import card_shown


def test_take_back_as_far_as_the_start_and_redo():
    game = with_ids(example("whole-game-for-1", 6))
    sitting = Sitting(game)
    for _ in range(12):
        sitting.press("u")
        if sitting.says("Does everyone agree?"):
            sitting.press("y")
    assert sitting.view.maze == game.start.maze
    assert sitting.press("u").says("nothing to take back")
    assert sitting.press(*"U" * 12).view == replace(game.view(), helped={0})
    assert sitting.press("U").says("nothing to redo")


def test_a_new_action_drops_the_redo_line():
    assert Sitting(deal(2, seed=1)).press("b", "1", "enter", "u", "d", "1", "enter", "U").says("nothing to redo")


def test_into_anothers_secret_turn_asks_and_no_is_the_default():
    sitting = Sitting(deal(2, seed=1)).press("b", "1", "enter", "s", "u")
    assert sitting.says("into Red's turn")
    assert not sitting.press("y").says("Take back")
    assert sitting.wait(0.7).says("Take back")
    assert sitting.press("enter").view.mover == 1
    assert sitting.press("u").hold("y", 2).view.mover == 1
    assert sitting.wait(0.2).press("y").view.mover == 0


def test_with_open_cards_only_a_find_asks():
    open_cards = changed(changed(deal(2, seed=1), 0, open_cards=True), 1, open_cards=True)
    assert Sitting(open_cards).press("b", "1", "enter", "s", "u").view.phase is Phase.MOVE
    assert Sitting(example("open-cards", 1)).press("u").says("takes back a find")


def watching(game, animation="normal"):
    return Sitting(partial(ReplayScreen, Replay(game)), (80, 24), Settings(animation=animation))


def test_replay_steps_and_plays_both_ways():
    sitting = watching(example("no-walk-home"), "fast")
    first = sitting.cells
    assert sitting.press("right", "right").wait().says("Turn 2 of 17")
    assert sitting.press("left", "left", "left").wait().cells == first
    assert sitting.press("space").wait(90).says("Anna wins")
    assert sitting.press("u").wait(90).cells == first
    assert not sitting.press("escape").has_quit


def test_replay_keeps_an_unfinished_games_cards_hidden():
    game = example("whole-game-for-3", 12)
    one, other = watching(game), watching(twin(game))
    for _ in range(25):
        assert one.press("right").wait(0.2).cells == other.press("right").wait(0.2).cells
    alone = watching(example("whole-game-for-1"))
    assert card_shown(alone) == "cup"


def test_replay_keeps_the_cards_hidden_that_the_others_could_play_on_for():
    game = example("whole-game-for-4")
    replay, shown = Replay(game), set()
    for step in range(replay.end):
        replay.go_to(step)
        shown |= {card for seat in replay.view.seats for card in seat.cards}
    assert shown == {played.found for played in game.history} - {None}


def test_the_end_screen_leads_to_the_replay_and_back():
    sitting = Sitting(example("no-walk-home")).wait().choose("Look back").press("n").choose("Watch again")
    assert sitting.says("Turn 1 of 17")
    assert sitting.press("escape", "escape").says("Anna wins", "Rematch")


def test_the_replay_of_an_unfinished_game_shows_no_card_not_even_one_found_later():
    replay = Replay(example("whole-game-for-3", 12))
    for step in range(replay.end + 1):
        replay.go_to(step)
        assert [seat.cards for seat in replay.view.seats] == [(), (), ()]
    assert any(seat.found for seat in replay.view.seats)


def test_a_question_shows_no_key_until_it_takes_an_answer():
    sitting = Sitting(deal(3, seed=3)).press("b", "1", "enter", "s").wait(2).press("u")
    assert sitting.says("Does everyone agree?")
    assert sitting.text.splitlines()[-1].strip() == ""
    assert sitting.wait(1).says("y yes")
