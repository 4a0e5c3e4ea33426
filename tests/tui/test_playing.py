"""Playing a game with the keys and the mouse."""

from functools import partial

import pytest
from rich.cells import cell_len

from doolhof.analysis.replay import Replay
from doolhof.engine import SQUARES, Colour, Phase, Player, deal
from doolhof.text.commands import Command
from doolhof.tui.canvas.targets import ArrowTarget
from doolhof.tui.pieces import symbols
from doolhof.tui.play.replay import ReplayScreen
from tests.sitting import Sitting, options_form
from tests.support import changed, example, keys_for, sq, turns_of
from tests.tui.reading import panel_cells, tile_cells
from tests.web.support import family


def has_floor(sitting, square, kind):
    """Whether that square's floor is "lit", or part of the "lit-path"."""
    return any(sitting.colour(f"day-{kind}") in cell[1:3] for row in tile_cells(sitting, square) for cell in row)


def test_a_held_enter_never_plays_on():
    sitting = Sitting(deal(2, seed=1)).press("enter")
    assert sitting.says("Choose an arrow first")
    sitting.press("b", "1", *["enter"] * 5)
    assert (len(sitting.view.history), sitting.view.phase) == (1, Phase.MOVE)
    sitting.press("s", *["enter"] * 5)
    assert (len(sitting.view.history), sitting.view.phase) == (1, Phase.SHIFT)


@pytest.mark.parametrize(
    ("keys", "why"),
    [("b1\nsb7\n", "just come out there"), ("c1", "no arrow at c1"), ("s", "Push the spare in first"),
     ("b1\ng7\n", "No corridor leads to g7"), ("b1\nr", "The spare is in")],
)  # fmt: skip
def test_what_is_not_allowed_changes_nothing_and_says_why(keys, why):
    *before, last = ["enter" if key == "\n" else key for key in keys]
    sitting = Sitting(deal(2, seed=1)).press(*before)
    view = sitting.view
    assert sitting.press(last).says(why)
    assert sitting.view is view


def test_keys_during_an_animation_act_on_the_new_board():
    game, turns = example("open-cards", 0), turns_of(example("open-cards"))[:6]
    sitting = Sitting(game)
    for turn in turns:
        sitting.play(turn)  # the clock stands still, so every animation is cut short
    assert sitting.view.maze == example("open-cards", 6).position.maze


def test_reach_lights_up_and_the_path_is_drawn():
    sitting = Sitting(example("shifted-not-moved"))
    assert {square for square in SQUARES if has_floor(sitting, square, "lit")} == set(sitting.view.reachable)
    sitting.press("up", "up")  # the pawn is on e7
    assert [square for square in ("e7", "e6", "e5", "e4") if has_floor(sitting, square, "lit-path")] == [
        "e7",
        "e6",
        "e5",
    ]


def test_the_preview_starts_on_except_in_a_fair_game():
    sitting = Sitting(deal(2, seed=1)).press("b", "1")
    assert has_floor(sitting, "a1", "lit")
    assert not has_floor(sitting.press("p"), "a1", "lit")
    fair = Sitting(deal(2, seed=1, fair=True)).press("b", "1")
    assert not has_floor(fair, "a1", "lit")
    assert has_floor(fair.press("p"), "a1", "lit")


def test_wrapped_pawns_are_seen_outside_the_board_on_their_way_round():
    sitting = Sitting(example("wrapped-onto-own-treasure-and-stayed", 0)).press("b", "1", "enter").wait(0.65)
    margin = "".join(cell[0] for row in sitting.cells for cell in row[: sitting.layout.board.x])
    assert "🦊" in margin
    assert "🐳" in margin


def test_any_size_loses_nothing():
    sitting = Sitting(example("whole-game-for-4", 20)).press("d", "1", "r")
    before = sitting.cells
    for size in (20, 5), (1, 1), (79, 24), (80, 22), (80, 24), (467, 145), (93, 31), (120, 30), (200, 24):
        assert sitting.resize(*size).too_small == (size[0] < 80 or size[1] < 23)  # it also checks that all fits
        assert sitting.resize(80, 23).cells == before, size


def test_a_small_window_gets_a_notice_and_takes_no_keys():
    sitting = Sitting(deal(2, seed=1), (40, 10)).press("b", "1", "enter")
    assert sitting.says("needs 80x23")
    assert not sitting.view.history


@pytest.mark.parametrize(
    "name", ["[/bold]", "[B x=", "{0} %s", "{name}", "杯寇缎的", "e\u0301\u0301", "杯" * 40, "\u0301"]
)
def test_names_stay_text_and_move_nothing(name):
    sitting = Sitting(deal([Player(Colour.RED, name), Player(Colour.BLUE, name)], seed=1))
    assert len(name) == 40 or name == "\u0301" or f"{name}'s turn" in sitting.text
    assert {cell_len(line) for line in sitting.text.splitlines()} == {80}
    won = Sitting(changed(example("whole-game-for-1"), 0, name=name))
    assert won.says("wins")
    assert {cell_len(line) for line in won.text.splitlines()} == {80}


@pytest.mark.parametrize("cards", [[12, 12], [6, 6, 6, 6], [24], [21, 1, 1, 1]])
def test_every_open_card_fits(cards):
    game = deal([Player(colour, open_cards=True) for colour in list(Colour)[: len(cards)]], seed=1, cards=cards)
    sitting = Sitting(game)
    panel = "".join(cell[0] for row in panel_cells(sitting) for cell in row)
    assert all(symbols.treasure(sitting.look, card) in panel for hand in game.start.hands for card in hand.cards)


def test_escape_never_leaves_and_quitting_asks():
    sitting = Sitting(example("whole-game-for-2", 3)).press("escape", "escape", "?", "escape", "q")
    assert sitting.says("Quit, leave or join?", "y Quit")
    assert not sitting.press("escape", "escape", "q", "n").has_quit
    assert sitting.press("q", "y").has_quit
    assert not Sitting().press("escape").has_quit


def test_the_end_ignores_a_doubled_enter_and_then_offers_a_rematch():
    whole = example("whole-game-for-2")
    sitting = Sitting(example("whole-game-for-2", len(whole.history) - 1))
    sitting.press(*keys_for(sitting.view.maze, whole.history.last.turn), "enter", "enter")
    winner = whole.players[whole.view().winner].name
    assert sitting.says(f"{winner} wins", "1.", "2.")
    assert sitting.hold("enter", 2).says("Rematch")
    assert sitting.wait().press("enter").says("Joost's turn")
    assert not sitting.view.history


def test_the_whole_margin_is_the_arrows_target():
    sitting = Sitting(deal(2, seed=1))
    for size in ((80, 24), (160, 50)):
        layout = sitting.resize(*size).layout
        tile = layout.tile(sq("a4"))
        for spot in (layout.surround.x, tile.y), (tile.x - 1, tile.bottom - 1):
            assert sitting.press("escape").click_at(*spot).state.selection.square == sq("a4")


def test_the_start_screen_by_mouse_and_by_keys():
    sitting = Sitting().choose("New game").choose("+ Player").choose("+ Person")
    sitting.press(*"Joq?", "backspace", "space", "x", "enter").choose("More options").select("#first", "Joq x")
    assert [seat.player.name for seat in sitting.choose("Start the game").view.seats] == ["Joq x", "", "", ""]
    assert sitting.click(Command.HELP).says("How to play")


def test_the_wheel_steps_a_replay_forward_when_it_rolls_down():
    sitting = Sitting(partial(ReplayScreen, Replay(example("no-walk-home"))))
    assert sitting.press(*["wheel-down"] * 5, "wheel-up").wait().says("Turn 3 of 17")


def test_taking_anothers_colour_swaps_and_minus_goes_back_through_a_choice():
    sitting = Sitting(options_form).click("#colour-0").press("escape")  # Esc closes the list that a click opens
    sitting.press("+", "+").wait(0.6).click("#cards").press("escape", "-", "-", "+")
    assert [(seat.player.colour, seat.left) for seat in sitting.wait(0.6).click("#start").view.seats] == [
        ("blue", 3),
        ("red", 3),
    ]


def test_a_burst_of_keys_and_clicks_keeps_its_order():
    game = family(2, seed=1)
    inputs = [
        *(ArrowTarget(sq("d1")), "r", "b", "1", Command.TURN, "x", "enter", "s"),
        *("?", "escape", ArrowTarget(sq("a4")), "down", Command.TURN, "q", "n", "enter", "u", "g", "2", "enter"),
    ]
    one_by_one, at_once = Sitting(game), Sitting(game)
    for each in inputs:
        one_by_one.press(each) if type(each) is str else one_by_one.click(each)
    at_once.burst(*inputs)
    assert [str(played.turn.arrow) for played in one_by_one.view.history] == ["b1", "g2"]
    assert at_once.view == one_by_one.view
    assert at_once.wait().cells == one_by_one.wait().cells
