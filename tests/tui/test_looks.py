import sys

import pytest

from doolhof.engine import SQUARES, Colour, Player, deal
from doolhof.storage.settings import THEMES, Settings
from doolhof.text import spelling
from doolhof.tui.menus.start import StartScreen
from doolhof.tui.pieces import symbols
from doolhof.tui.terminal import signals
from tests.sitting import Sitting, options_form
from tests.support import changed, example, finished, played_out

DEPTHS = ("truecolour", "256", "16")


@pytest.mark.parametrize(
    ("theme", "depth", "ascii"),
    [
        *(
            (theme, depth, (row + column) % 2 == 1)
            for row, theme in enumerate(THEMES)
            for column, depth in enumerate(DEPTHS)
        ),
        ("dark", "none", True),
    ],
)
def test_everything_written_can_be_seen_in_every_look(theme, depth, ascii):
    game = changed(example("shifted-not-moved"), 1, open_cards=True)
    sitting = Sitting(game, (160, 50) if ascii else (80, 24), Settings(theme=theme), depth=depth, ascii=ascii)
    for key in ("up", "left", "s", "d", "7", "b", "1", "space", "q", "escape", "?"):
        for text, ink, paper, _bold in {cell for row in sitting.press(key).cells for cell in row}:
            assert not (text.isalnum() or text in "★✕X•·▲▼►◄") or not text or depth == "none" or ink != paper, (
                text,
                ink,
                paper,
            )


@pytest.mark.parametrize("ascii", [False, True])
def test_characters_alone_tell_the_reach_the_pawns_and_the_barred_arrow(ascii):
    sitting = Sitting(example("shifted-not-moved"), depth="none", ascii=ascii)

    def on(square):
        return "".join(cell[0] for row in sitting.cells_in(sitting.layout.tile(square)) for cell in row)

    dotted, occupied = {square for square in SQUARES if set(on(square)) & set(".·")}, set(sitting.view.maze.pawns)
    assert dotted - occupied == set(sitting.view.reachable) - occupied
    pawns = [symbols.pawn(sitting.look, seat.player.colour) for seat in sitting.view.seats]
    assert [pawn[-1] in on(seat.at) for pawn, seat in zip(pawns, sitting.view.seats, strict=True)] == [True] * 4
    assert len(set(pawns)) == 4
    assert "A" in on(SQUARES[0])
    assert sitting.press("s").text.count("XX" if ascii else "✕✕") == 1


@pytest.mark.parametrize(
    ("variables", "depth", "ascii"),
    [
        ({"TERM": "xterm-256color", "COLORTERM": "truecolor"}, "truecolour", False),
        ({"TERM": "xterm-256color"}, "256", False),
        ({"TERM": "linux"}, "16", True),
        ({"TERM": "xterm", "NO_COLOR": "1"}, "none", False),
        ({"TERM": "xterm", "LC_ALL": "nl_NL.ISO-8859-1"}, "16", True),
        ({"TERM": "xterm", "LC_ALL": "C"}, "16", True),
    ],
)
def test_the_terminal_is_recognised(monkeypatch, variables, depth, ascii):
    for name in ("COLORTERM", "NO_COLOR", "TMUX", "STY"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    if sys.platform == "win32" and depth != "none":
        depth = "truecolour"  # its consoles all have that, and set no TERM
    assert (signals.colour_depth(), spelling.needs_ascii()) == (depth, ascii)


def test_with_animation_off_nothing_moves_by_itself():
    sitting = Sitting(deal(2, seed=1), settings=Settings(animation="off")).press("b", "1", "enter", "s")
    assert sitting.screen.wake_at() is None


def test_a_child_with_open_cards_sits_among_secret_ones():
    players = [Player(Colour.RED, "Anna", True, False), Player(Colour.YELLOW, "Joost"), Player(Colour.BLUE, bot="easy")]
    sitting = Sitting(deal(players, seed=1, cards=[3, 8, 8])).press("b", "1", "enter")
    assert [len(seat.cards) for seat in sitting.view.seats] == [3, 0, 0]


def test_whoever_finishes_later_is_cheered_too():
    whole = played_out(example("whole-game-for-2").play_on())
    sitting = Sitting(list(whole.steps())[-3]).play(whole.history.last.turn)
    assert sitting.wait(1.2).says("Well done, Joost!", "in place 2")
    assert sitting.wait().says("Everyone has finished!", "Anna wins")


def test_playing_on_skips_those_who_have_finished_and_can_be_taken_back():
    sitting = Sitting(example("no-walk-home").play_on())
    assert sitting.says("Joost's turn", "winner")
    assert sitting.press("b", "1", "enter", "s").view.mover == 1
    assert sitting.press("u", "u", "u").wait(1).press("y").view.winner is None


@pytest.mark.parametrize(("depth", "theme"), [("16", "light"), ("none", "dark")])
def test_stock_widgets_keep_to_the_terminals_colours_and_show_the_focus(depth, theme):
    finished(example("whole-game-for-3"))
    sitting = Sitting(options_form, settings=Settings(theme=theme), depth=depth)
    allowed = {None, "reverse", *range(16)} if depth == "16" else {None, "reverse", "underline"}
    lit = sitting.colour("accent") if depth == "16" else "reverse"

    def check():
        assert {paint for row in sitting.cells for cell in row for paint in cell[1:3]} <= allowed
        for control in sitting.screen.focus_chain:
            backgrounds = {cell[2] for row in sitting.cells_in(control.region) for cell in row}
            assert (lit in backgrounds) == (control is sitting.screen.focused), control

    for key in ("tab", "tab", "tab", "7", "tab"):  # a button, choices and a field
        check()
        sitting.press(key)
    sitting.click("#first")
    assert {paint for row in sitting.cells for cell in row for paint in cell[1:3]} <= allowed
    sitting.press("escape").show(StartScreen).choose("Scores").choose("All time")
    for key in ("enter", "right", "right", "enter", "left", "escape", "escape", "escape"):  # a list and a dialog
        check()
        sitting.wait(0.2).press(key)
    sitting.press("escape").choose("Settings").choose("Keys")  # a scrollbar
    check()
