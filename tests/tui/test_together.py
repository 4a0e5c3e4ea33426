"""Together on the full screen."""

import re
from functools import partial

import pytest

from doolhof.bots.helping import opened_by_push, seat_to_thank
from doolhof.engine import Colour, Player, deal
from doolhof.setup.dealing import setup_of
from doolhof.storage.settings import Settings
from doolhof.text import language
from doolhof.training.lessons import LESSONS
from doolhof.tui.board.scene import faces
from doolhof.tui.canvas.targets import SeatTarget
from doolhof.tui.controller.scene import scene_of
from doolhof.tui.menus.new_game import NewGameScreen
from doolhof.tui.menus.scores import ScoresScreen
from doolhof.tui.pieces import symbols
from doolhof.tui.pieces.face import Goal
from doolhof.tui.results.look_back import LookBackScreen
from doolhof.tui.terminal.image_protocols import Protocol
from tests.sitting import Sitting, options_form
from tests.support import before_the_end, by_the_computer, changed, example, finished, together
from tests.tui.reading import text_in

STILL = Settings(animation="off")


def board(sitting):
    return faces(scene_of(sitting.state, sitting.view))


def last_walk(name, **options):
    game = example(name)
    return Sitting(before_the_end(game), **options).press(*str(game.history.last.turn.square), "enter").wait(4)


def test_only_the_movers_treasure_and_the_next_players_have_stars_and_no_home_is_drawn():
    sitting = Sitting(game := together(4))
    cards = [hand.cards[0] for hand in game.start.hands]
    tiles = (sitting.cells_in(sitting.layout.tile(game.start.maze.square_of(card))) for card in cards)
    assert [any(cell[0] == "★" for row in tile for cell in row) for tile in tiles] == [True, True, False, False]
    assert all(symbols.treasure(sitting.look, card) in text_in(sitting, "#players") for card in cards)
    assert not sitting.says("others look away") and "🏠" not in sitting.text


def test_a_preview_shows_whether_the_push_opens_the_way_for_the_next_player():
    sitting, seen = Sitting(game := changed(LESSONS[9].game(), 1, bot=None), settings=STILL), set()
    for arrow in ("b1", "d1"):
        maze = game.start.maze.shift(arrow, game.start.maze.spare)
        seen.add(opens := bool(opened_by_push(game.view(), maze)))
        assert sitting.press(*arrow).says("✓ way open" if opens else "✕ no way")
        assert board(sitting)[maze.square_of("owl")].goal is (Goal.NEAR if opens else Goal.NEXT)
    assert seen == {True, False}


def test_a_candle_burns_until_the_pawn_has_arrived_and_then_smokes():
    sitting = Sitting(together(), (80, 24)).press("b", "1", "enter").wait().press("s")
    assert sitting.says("20 candles", "A candle goes out") and sitting.text.count("♦") == 20
    assert sitting.wait().says("19 candles", "Joost's turn") and sitting.text.count("♦") == 19
    assert re.search("♦ ?♦ ?♦ ?♦ ?♦  +♦ ?♦ ?♦ ?♦ ?~", sitting.text)  # in groups of five


@pytest.mark.parametrize("look", [{}, {"ascii": True}, {"depth": "none"}])
def test_ninety_nine_candles_and_four_little_ones_fit_the_smallest_window(look):
    game = deal([Player(colour, little=True) for colour in Colour], cards=24, candles=99, seed=1)
    sitting = Sitting(game, settings=STILL, **look)
    assert sitting.says("99 candles")
    assert all(sitting.area_of(SeatTarget(seat)) for seat in range(4))


def test_a_find_thanks_whoever_made_it_possible():
    game = next(each for each in by_the_computer(together(3)) if seat_to_thank(each.view()) is not None)
    name = game.players[seat_to_thank(game.view())].name
    sitting = Sitting(before_the_end(game)).press(*str(game.history.last.turn.square), "enter").wait(1.3)
    assert sitting.says(f"Thanks, {name}!") and re.search(f"{name} .*💖", text_in(sitting.wait(), "#players"))


def test_a_win_is_everyones_and_a_new_maze_has_the_candles_that_were_announced():
    sitting = last_walk("together-won")
    assert sitting.says("Won together!", "25 candles still burn", "A new maze will have 9 candles.")
    assert not sitting.says("Play on")
    assert sitting.press("enter").view.candles == 9 and sitting.view.cards_in_all == 6


def test_a_loss_says_how_near_it_was_and_offers_the_same_deal():
    sitting = last_walk("together-lost")
    assert sitting.says("The candles are out", "You found 3 of 12.") and sitting.text.count(" ? ") == 9
    assert sitting.press("enter").view.maze == example("together-lost").start.maze
    assert sitting.says("Anna's turn", "4 candles")


def test_new_game_offers_it_as_a_picture_and_remembers_it():
    sitting = Sitting(NewGameScreen)
    for each in ("#together", "#small", "#seat-1"):
        sitting.wait(0.6).click(each)
    sitting.select("#candles", "22 candles").wait(0.6).click("#start")
    assert (len(sitting.view.seats), sitting.view.cards_in_all, sitting.view.candles) == (1, 8, 22)
    sitting.close()
    again = Sitting(NewGameScreen)
    assert again.says("✓ Together", "✓ Small")
    assert again.wait(0.6).click("#race").wait(0.6).click("#start").view.candles is None


def test_more_options_sets_the_stack_and_the_candles_follow():
    sitting = Sitting(partial(options_form, setup_of(together()))).select("#cards", "3").wait(0.6).click("#start")
    assert (sitting.view.cards_in_all, sitting.view.candles) == (3, 5)


def test_the_scores_and_the_review_and_the_help():
    finished(example("together-won"))
    assert Sitting(ScoresScreen).choose("All time").says("Anna, Joost, Mila (7x7)", "Fewest candles used: 5")
    review = Sitting(partial(LookBackScreen, example("together-won")))
    assert review.says("Anna could have opened the way for Joost.")
    assert review.press("up", "enter").says("✓ way open") and review.press("?").says("before the last candle goes out")


@pytest.mark.parametrize(
    ("code", "options"),
    [
        ("en", {"size": (120, 30), "images": Protocol.KITTY}),
        ("nl", {"size": (200, 50)}),
        ("fr", {}),
        ("de", {"ascii": True}),
    ],
)
def test_everything_fits(code, options):
    """`Sitting` fails on any text that is cut off."""
    language.set_language(code)
    game = together(4, cards=4, candles=1, seed=5)
    for seat in range(4):
        game = changed(game, seat, name=f"Wolfeschlegelstein{seat}")
    sitting = Sitting(game, settings=Settings(language=code), **options).press("?", "escape")
    for after in by_the_computer(game)[1:]:
        arrow, tile, square = after.history.last.turn
        sitting.press("t", "t", "t", "escape")
        sitting.press(*str(arrow), *"r" * sitting.state.chosen.tile.rotations.index(tile), "enter").wait(1)
        sitting.press(*str(square), "enter").wait(1).wait(2)
    assert sitting.view.outcome and sitting.screen.query("#podium")
    sitting.close()
    for screen in (NewGameScreen, partial(options_form, setup_of(game)), partial(LookBackScreen, after)):
        Sitting(screen, settings=Settings(language=code), **options).close()


def test_someone_who_wins_alone_has_not_won_together():
    sitting = Sitting(by_the_computer(together(1, cards=2))[-1]).wait()
    assert sitting.says("Everything is found!") and not sitting.says("Won together!")
