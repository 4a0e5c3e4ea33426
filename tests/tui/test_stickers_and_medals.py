"""A little one's puzzles, a person's page and the week, on the full screen."""

from dataclasses import replace

import pytest

from doolhof.storage.settings import Settings
from doolhof.text import language
from doolhof.text.commands import Command
from doolhof.text.language import LANGUAGES, _
from doolhof.training.puzzles import stickers
from doolhof.tui.canvas.targets import ArrowTarget
from doolhof.tui.controller.scene import scene_of
from doolhof.tui.menus.scores import ScoresScreen
from tests.sitting import AtTable, Sitting
from tests.support import before_the_end, changed, example, finished, person, save_people, won_against_match
from tests.tui.reading import open_page_of

MILA, STILL = person("Mila", "green", little=True), Settings(animation="off")


@pytest.fixture(autouse=True)
def saved_people():
    save_people(person("Anna"), MILA)


def hand(sitting):
    return scene_of(sitting.state, sitting.view).pointer


def on_the_path(number):
    start = AtTable(lambda table: table.exercises.start_sticker(stickers.on_path(number), MILA.id))
    return Sitting(start, settings=STILL)


def test_the_hand_comes_only_when_asked_and_shows_one_part_each_time():
    sitting, (arrow, tile, square) = on_the_path(10), stickers.on_path(10).solution
    assert hand(sitting.wait(30)) is None
    assert hand(sitting.click(Command.TIP).wait(10)) == ArrowTarget(arrow)
    assert hand(sitting.click(ArrowTarget(arrow)).wait(1)) is None
    assert hand(sitting.click(Command.TIP).wait(1)) is Command.TURN
    while hand(sitting):
        sitting.click(Command.TURN).wait(1)
    assert sitting.state.chosen.tile == tile
    assert hand(sitting.click(Command.TIP).wait(1)) == square
    assert sitting.click(square).wait(3).says("You get the cup as a sticker!")


def test_after_a_wrong_turn_a_picture_button_starts_again():
    sitting = on_the_path(5).press("e", "4", "enter", "s").wait(1)
    assert len(sitting.view.history) == 1
    assert sitting.click(Command.RETRY).view.maze == stickers.on_path(5).maze


def test_asked_again_the_hand_does_that_part_for_her():
    sitting = on_the_path(11).press("t", "t", "t")
    assert hand(sitting) == stickers.on_path(11).solution.square
    assert sitting.press("enter").wait(1).press("enter").wait(3).says("as a sticker!")


@pytest.mark.parametrize("ascii", [False, True])
@pytest.mark.parametrize("code", LANGUAGES)
def test_enter_leads_from_her_face_to_a_sticker_the_next_puzzle_and_her_page(code, ascii):
    language.set_language(code)
    sitting = open_page_of(Sitting(ScoresScreen, settings=STILL, ascii=ascii), "Mila")
    for _screen in ("Puzzles", "the sheet", "the first puzzle"):
        sitting.wait(1).press("enter")
    sitting.play(stickers.on_path(1).solution).wait(3).press("enter").wait(1)
    assert sitting.screen.session.puzzle.number == 2
    sitting.press("q").wait(1).press("escape").wait(1).press("escape").wait(1)
    assert sitting.says(sitting.look.spell(_("{number} of {most}", number=1, most=12)))


@pytest.mark.parametrize("ascii", [False, True])
@pytest.mark.parametrize("code", LANGUAGES)
def test_a_new_medal_is_celebrated_and_the_page_offers_the_next(code, ascii):
    language.set_language(code)
    for name in ("whole-game-for-4", "together-won", "chase-won"):
        finished(example(name))
    game = won_against_match(7)
    sitting = Sitting(before_the_end(game), settings=STILL, ascii=ascii)
    assert sitting.press(*str(game.history.last.turn.square), "enter").wait(4).screen.query("#medal")
    open_page_of(sitting.show(ScoresScreen), "Anna")
    for size in ((120, 30), (200, 50), (80, 30), (130, 24), (80, 23)):
        assert sitting.resize(*size).says(sitting.look.spell(_("{number} of {most}", number=3, most=10)), "100%")
    assert sitting.press("enter").wait(1).says(sitting.look.spell(_("{number} of {most}", number=8, most=20)))
    assert sitting.view.fair


def test_scores_opens_on_the_week_with_games_alone_apart_and_help_named():
    finished(example("whole-game-for-3"))
    finished(example("together-won"))
    finished(replace(changed(example("whole-game-for-2"), 1, name="", bot="easy"), helped=frozenset({0})))
    sitting = Sitting(ScoresScreen)
    assert sitting.says("the last seven days", "won 2 of 2", "won 1 of 2", "Alone with the computer")
    assert sitting.says("won 1 of 1 (1 with help)")
    assert sitting.choose("All time").says("2 games, 1 win (1 with help)", "Anna, Joost, Mila (7x7)")
    assert open_page_of(sitting.press("escape").wait(1), "Anna").says("Together: 1 game, 1 win")


def test_the_chart_has_only_games_without_help():
    finished(example("whole-game-for-2"))
    finished(replace(example("whole-game-for-4"), helped=frozenset({0})))
    assert open_page_of(Sitting(ScoresScreen), "Anna").says("Finds seen in each game", "You saw 13 of 13")
