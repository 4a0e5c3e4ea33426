import pytest
from doolhof.tui.kit.form import Press
from rich.cells import cell_len

from doolhof.analysis.replay import Replay
from doolhof.engine import ARROWS, Board, Colour, Phase, Player, deal
from doolhof.text.commands import Command
from doolhof.tui import routes
from doolhof.tui.controller.selection import round_the_rim
from doolhof.tui.painting import symbols
from doolhof.tui.painting.layout import lay_out
from doolhof.tui.painting.margins import ArrowTarget
from tests.support import Sitting, changed, example, keys_for, sq, turns_of

DIRECTIONS = [(0, -1), (0, 1), (-1, 0), (1, 0)]


def papers(sitting, square):
    x, y, width, height = lay_out(*sitting.shell.size).tile(sq(square))
    return {
        cell[2].removeprefix("night-").removeprefix("stage-")
        for row in sitting.cells[y : y + height]
        for cell in row[x : x + width]
    }


def test_the_keys_travel_round_the_whole_rim_and_never_off_it():
    sitting, visited = Sitting(deal(2, seed=1)).press("b", "1"), []
    for key in ["right"] * 3 + ["j"] * 3 + ["left"] * 3 + ["k"] * 3:
        visited.append(sitting.press(key).state.selection.square)
    assert visited == [*ARROWS[1:], ARROWS[0]]
    assert {round_the_rim(Board.CLASSIC, arrow, way) for arrow in (None, *ARROWS) for way in DIRECTIONS} == set(ARROWS)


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
    lit = {
        f"{column}{row}" for column in "abcdefg" for row in range(1, 8) if "lit" in papers(sitting, f"{column}{row}")
    }
    assert lit == set(map(str, sitting.view.reachable))
    sitting.press("up", "up")
    assert ["path" in papers(sitting, square) for square in ("e7", "e6", "e5", "e4")] == [
        False,
        True,
        True,
        False,
    ]  # the pawn is on e7


def test_the_preview_lights_the_reach_after_the_chosen_shift():
    sitting = Sitting(deal(2, seed=1)).press("b", "1")
    assert "lit" not in papers(sitting, "a1") | papers(sitting, "b1") | papers(sitting, "a2")
    assert "lit" in papers(sitting.press("p"), "a1")
    assert "lit" in papers(Sitting(changed(deal(2, seed=1), 0, open_cards=True)).press("b", "1"), "a1")


def test_wrapped_pawns_are_seen_outside_the_board_on_their_way_round():
    sitting = Sitting(example("wrapped-onto-own-treasure-and-stayed", 0)).press("b", "1", "enter").wait(0.65)
    margin = "".join(cell[0] for row in sitting.cells for cell in row[:4])
    assert "🦊" in margin
    assert "🐳" in margin


@pytest.mark.parametrize(
    "size", [(20, 5), (1, 1), (79, 24), (80, 22), (80, 24), (467, 145), (93, 31), (120, 30), (200, 24)]
)
def test_any_size_loses_nothing(size):
    sitting = Sitting(example("whole-game-for-4", 20)).press("d", "1", "r")
    before = sitting.cells
    sitting.shell.resize(*size)
    assert sitting.shell.cramped or not sitting.shell.canvas.clipped
    assert sitting.shell.cramped == (size[0] < 80 or size[1] < 23)
    sitting.shell.resize(80, 23)
    assert sitting.cells == before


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
    panel = "".join(cell[0] for row in sitting.cells[10:] for cell in row[50:])
    assert all(symbols.treasure(sitting.shell.look, card) in panel for hand in game.start.hands for card in hand.cards)


def test_escape_never_leaves_and_quitting_asks():
    sitting = Sitting(example("whole-game-for-2", 3)).press("escape", "escape", "?", "escape", "q")
    assert sitting.says("Quit this game?")
    assert not sitting.press("escape", "escape", "q", "n").shell.finished
    assert sitting.press("q", "y").shell.finished
    assert not Sitting().press("escape").shell.finished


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
    for size in ((80, 24), (160, 50)):
        canvas, layout = Sitting(deal(2, seed=1), size).shell.canvas, lay_out(*size)
        tile = layout.tile(sq("a4"))
        assert canvas.target_at(layout.surround.x, tile.y) == ArrowTarget(sq("a4"))
        assert canvas.target_at(tile.x - 1, tile.bottom - 1) == ArrowTarget(sq("a4"))


def test_the_start_screen_by_mouse_and_by_keys():
    sitting = (
        Sitting().choose("All the options").click(Press("Players")).click(Press("Who begins")).click(Press(("name", 1)))
    )
    sitting.press(*"Joq?", "backspace", "space", "x", "escape", "enter")
    assert [seat.player.name for seat in sitting.view.seats] == ["Joq x", "", ""]
    assert [seat.player.colour for seat in sitting.view.seats] == ["yellow", "blue", "red"]
    assert sitting.click(Command.HELP).says("How to play")


def test_the_wheel_steps_a_replay_forward_when_it_rolls_down():
    sitting = Sitting(routes.Watch(Replay(example("no-walk-home"))))
    assert sitting.press(*["wheel-down"] * 5, "wheel-up").wait().says("turn 3 of 17")


def test_taking_anothers_colour_swaps_and_minus_goes_back_through_a_choice():
    sitting = (
        Sitting(routes.Setup()).click(Press(("colour", 0))).press("+").click(Press(("cards", 0))).press("+", "+", "-")
    )
    assert [(seat.player.colour, seat.left) for seat in sitting.press("escape", "enter").view.seats] == [
        ("blue", 2),
        ("yellow", 12),
    ]
