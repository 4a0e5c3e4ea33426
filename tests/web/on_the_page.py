"""What the browser tests share. A file that imports this is skipped where there is no browser."""

import os
import re
import sys
from contextlib import contextmanager

import pytest

from doolhof import record
from doolhof.storage import saves
from doolhof.storage.saves import Save
from tests.support import changed
from tools import browsers

if sys.platform == "win32" or not (browsers.CHROMIUM or os.environ.get("DOOLHOF_TEST_BROWSER")):
    pytest.skip("the browser tests need Chromium on PATH, and a Unix terminal", allow_module_level=True)

from tools.terminal import DOOLHOF, Terminal

chromium_only = pytest.mark.skipif(browsers.ENGINE != "chromium", reason="it needs Chromium's own controls")
TAP_GUARD, KEY_GUARD = 0.52, 0.75  # seconds after a turn, from which a phone and the keyboard may play
# The page's clocks are `ahead` by as many milliseconds as a test says.
SKIPPING_CLOCK = """{
    const [now, date] = [performance.now.bind(performance), Date.now];
    window.ahead = 0;
    performance.now = () => now() + ahead;
    Date.now = () => date() + ahead;
}"""


@contextmanager
def in_a_terminal(game, port="0"):
    Save().write(game)
    with Terminal(
        DOOLHOF, "resume", "--phones", "--host", "127.0.0.1", "--port", port, "--animation", "off"
    ) as terminal:
        terminal.see("http://")
        terminal.drain()
        terminal.url = re.search(r"http://\S+", terminal.text())[0]
        terminal.type("\r")
        terminal.drain()
        yield terminal


def saved():
    return record.load(saves.entries()[0].path)


def square(name):
    return f"[data-square={name}]"


def try_push(page, maze, turn):
    page.tap(f"[data-arrow={turn.arrow}]")
    for _ in range(maze.spare.rotations.index(turn.tile)):
        page.tap("#spare")
    label = (
        f'{square(turn.arrow)}:is([aria-label="{turn.arrow}, {turn.tile}"], [aria-label^="{turn.arrow}, {turn.tile},"])'
    )
    return page.see(label).see(".arrow.chosen")


def tiles_on(page):
    return [label.split(", ")[1] for label in page.shown("[data-square]", "node.getAttribute('aria-label')")]


def tiles_of(maze):
    return [str(maze.tile_at(each)) for each in maze.board.squares]


def hand_points_at(page, selector):
    def middle(of):
        return page.shown(
            of, "(({x, y, width, height}) => [x + width / 2, y + height / 2])(node.getBoundingClientRect())"
        )

    corner = "[parseFloat(node.style.left), parseFloat(node.style.top)]"
    return page.count("#hand") and page.shown("#hand", corner)[0] == pytest.approx(middle(selector)[0], abs=8)


def little(game):
    return changed(game, 0, open_cards=True, return_home=False, little=True)


LAYOUT_FAULTS = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const overflowing = all("html, #banner, #prompt, #title, #controls .label, #players small, #next *")
        .filter((part) => part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 3);
    const sticksOut = (part, parent) => {
        const [one, box] = [part, parent].map((node) => node.getBoundingClientRect());
        return one.width && (one.top < box.top - 1 || one.bottom > box.bottom + 1 || one.right > box.right + 1);
    };
    const parents = { ".open, #players small": "li", ".arrow": "#board", ".face *": "#card", "#title *": "#banner" };
    const outside = Object.entries(parents)
        .flatMap(([parts, parent]) => all(parts).filter((part) => sticksOut(part, part.closest(parent))));
    return [...overflowing, ...outside].map((part) => part.id || part.className || part.tagName);
}"""
