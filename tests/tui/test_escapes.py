"""Whatever was on the terminal, the codes for the changed cells leave the wanted canvas there."""

import random

import pyte
import pytest

from doolhof.tui.host.escapes import repaint
from doolhof.tui.painting.look import colour
from tests.support import Sitting, changed, example


def shown_on(screen, canvas):
    for y, row in enumerate(canvas.rows):
        for x, (text, ink, paper, bold) in enumerate(row):
            cell = screen.buffer[y][x]
            assert cell.data == text, (x, y)
            if text and canvas.look.depth == "none":
                assert cell.reverse == (paper in canvas.look.theme.reverse), (x, y)
            elif text:
                assert cell.bg == colour(canvas.look, paper).get_truecolor().hex[1:], (x, y)
                assert text == " " or (cell.fg, cell.bold) == (colour(canvas.look, ink).get_truecolor().hex[1:], bold)


@pytest.mark.parametrize(("size", "depth"), [((80, 24), "truecolour"), ((130, 45), "256"), ((100, 30), "none")])
def test_a_terminal_ends_up_showing_each_canvas(size, depth):
    whole, chance = example("whole-game-for-3"), random.Random(1)
    sitting = Sitting(changed(example("whole-game-for-3", 0), 0, name="杯x寇", open_cards=True), size, depth=depth)
    screen, shown = pyte.Screen(*size), None
    stream = pyte.Stream(screen)
    for played in list(whole.history)[:3]:
        for keys in ([*str(played.turn.arrow), "r"], ["enter"], [], ["q"], ["escape", "s"], [], ["enter"]):
            canvas = sitting.press(*keys).wait(chance.choice([0.1, 0.2, 0.8])).shell.canvas
            stream.feed(repaint(shown, canvas))
            shown_on(screen, shown := canvas)


def test_only_what_changed_is_written():
    sitting = Sitting(example("whole-game-for-3", 0), (170, 45))
    before = sitting.shell.canvas
    assert repaint(before, sitting.press("escape").shell.canvas) == ""
    assert 0 < len(repaint(before, sitting.press("r").shell.canvas)) < len(repaint(None, before)) / 10
