import sys

import pytest
from doolhof.tui.kit.form import Press

from doolhof.engine import SQUARES, Colour, Player, deal
from doolhof.storage.settings import THEMES, Settings
from doolhof.text import spelling
from doolhof.tui import routes, terminal
from doolhof.tui.painting import symbols
from doolhof.tui.painting.layout import lay_out
from doolhof.tui.painting.look import colour
from tests.support import Sitting, changed, example, played_out


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("depth", ["truecolour", "256", "16", "none"])
@pytest.mark.parametrize("ascii", [False, True])
def test_everything_written_can_be_seen_in_every_look(theme, depth, ascii):
    game = changed(example("shifted-not-moved"), 1, open_cards=True)
    sitting = Sitting(game, (160, 50) if ascii else (80, 24), Settings(theme=theme), depth=depth, ascii=ascii)
    for key in ("up", "left", "s", "d", "7", "b", "1", "space", "q", "escape", "?"):
        for text, ink, paper, _bold in {cell for row in sitting.press(key).cells for cell in row}:
            assert (
                not (text.isalnum() or text in "★✕X•·▲▼►◄")
                or not text
                or depth == "none"
                or colour(sitting.shell.look, ink) != colour(sitting.shell.look, paper)
            ), (text, ink, paper)


@pytest.mark.parametrize("ascii", [False, True])
def test_characters_alone_tell_the_reach_the_pawns_and_the_barred_arrow(ascii):
    sitting = Sitting(example("shifted-not-moved"), depth="none", ascii=ascii)

    def on(square):
        x, y, width, height = lay_out(80, 24).tile(square)
        return "".join(cell[0] for row in sitting.cells[y : y + height] for cell in row[x : x + width])

    assert {square for square in SQUARES if ".." in on(square) or "··" in on(square)} == set(sitting.view.reachable)
    pawns = [symbols.pawn(sitting.shell.look, seat.player.colour) for seat in sitting.view.seats]
    assert [pawn in on(seat.at) for pawn, seat in zip(pawns, sitting.view.seats, strict=True)] == [True] * 4
    assert len(set(pawns)) == 4
    assert "An" in on(SQUARES[0])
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
    assert (terminal.colour_depth(), spelling.needs_ascii()) == (depth, ascii)


def test_with_animation_off_nothing_moves_by_itself():
    sitting = Sitting(deal(2, seed=1), settings=Settings(animation="off")).press("b", "1", "enter")
    assert sitting.shell.next_tick() is None


def test_a_child_with_open_cards_sits_among_secret_ones_and_the_table_comes_back():
    players = [Player(Colour.RED, "Anna", True, False), Player(Colour.YELLOW, "Joost"), Player(Colour.BLUE, bot="easy")]
    sitting = Sitting(deal(players, seed=1, cards=[3, 8, 8])).press("b", "1", "enter")
    assert [len(seat.cards) for seat in sitting.view.seats] == [3, 0, 0]
    again = Sitting()
    assert again.says("The same as last time")
    assert [(seat.player, seat.left) for seat in again.press("enter").view.seats] == list(
        zip(players, [3, 8, 8], strict=True)
    )
    assert Sitting(routes.Setup()).click(Press(("cards", 0))).says("Start the game")


def test_whoever_finishes_later_is_cheered_too():
    whole = played_out(example("whole-game-for-2").play_on())
    sitting = Sitting(list(whole.steps())[-3]).play(whole.history.last.turn)
    assert sitting.wait(1.2).says("Well done, Joost!", "in place 2")
    assert sitting.wait().says("Everyone has finished!", "Anna wins")


def test_playing_on_skips_those_who_have_finished_and_can_be_taken_back():
    sitting = Sitting(example("no-walk-home")).wait().choose("Play on")
    assert sitting.says("Joost's turn", "winner")
    assert sitting.press("b", "1", "enter", "s").view.mover == 1
    assert sitting.press("u", "u", "u").wait(1).press("y").view.winner is None
