"""Caps Lock and other keyboard layouts, and what differs from one terminal to the next."""

import sys

import pytest

from doolhof.storage import settings
from doolhof.storage.keys import DEFAULT_KEYS
from doolhof.storage.settings import Settings
from doolhof.text.commands import Command
from doolhof.tui.menus.new_game import NewGameScreen
from doolhof.tui.menus.settings import SettingsScreen
from doolhof.tui.terminal import signals
from tests.sitting import Sitting
from tests.support import changed, example, keys_for, turns_of


@pytest.mark.parametrize(
    ("digits", "locked", "platform"),
    [
        ("1234567", True, "linux"),
        ("&é\"'(-è", False, "linux"),
        ("&é\"'(§è", False, "win32"),
        ("&É\"'(§È", True, "linux"),
        ('!"§$%&/', True, "win32"),
    ],
)
def test_six_turns_on_each_keyboard(digits, locked, platform, monkeypatch):
    whole = example("open-cards", 6)
    sitting = Sitting(example("open-cards", 0), settings=Settings(animation="off"))
    monkeypatch.setattr("doolhof.tui.terminal.keyboard.sys", type(sys)("sys"))
    monkeypatch.setattr("doolhof.tui.terminal.keyboard.sys.platform", platform, raising=False)
    for turn in turns_of(whole):
        keys = keys_for(sitting.view.maze, turn)
        if locked:  # R turns the other way, so three of it are one r
            keys = [each for key in keys for each in ("RRR" if key == "r" else [key.upper() if len(key) == 1 else key])]
        sitting.press(*(digits[int(key) - 1] if key.isdigit() else key for key in keys))
    assert sitting.view.history == whole.history


def test_capitals_and_other_alphabets_bring_a_hint_unless_they_are_bound():
    game = example("whole-game-for-2", 2)
    sitting = Sitting(game)
    assert not sitting.press("R", "U", "é").says("Caps Lock")
    assert sitting.press("B", "1").says("Caps Lock")
    assert not sitting.wait(5).says("Caps Lock")
    assert sitting.press("Q").says("Quit, leave or join?")
    assert sitting.press("escape", "й").says("Switch your keyboard's layout")
    own = Sitting(game, settings=Settings(keys={**DEFAULT_KEYS, Command.HELP: ("Q", "й", "&")}))
    assert all(own.press("escape", "b", key).says("How to play") for key in "Qй&")


def test_a_field_has_a_caret():
    sitting = Sitting(NewGameScreen).click("#add-person")
    sitting.press(*"Ana", "left", "n", "home", "left", "q", "end", "right", "É", "home", "delete", "right", "backspace")
    sitting.paste("Joa")
    assert sitting.screen.query_one("#name").value == "JoannaÉ"
    assert sitting.says("JoannaÉ")
    assert not sitting.says("Caps Lock")


def test_the_looks_are_stored_and_show_at_once():
    sitting = Sitting(SettingsScreen).select("#look", "small emoji")
    assert sitting.look.pieces == settings.load().pieces == "small"
    assert sitting.select("#look", "ASCII only").text.isascii() and settings.load().ascii
    assert sitting.select("#look", "large pixel art").says("This window is too small for large pixel art.")
    assert (settings.load().pieces, settings.load().ascii) == ("large", False)


@pytest.mark.parametrize(("name", "shown"), [("Jo❤️", "Jo❤"), ("Jo👍🏽", "Jo👍"), ("Jo👨‍👩‍👧", "Jo👨"), ("Jo1️⃣", "Jo1")])
def test_a_name_is_drawn_without_what_terminals_disagree_on(name, shown):
    one, other = (Sitting(changed(example("whole-game-for-2", 2), 0, name=each)) for each in (name, shown))
    assert one.cells == other.cells


@pytest.mark.skipif(sys.platform == "win32", reason="its consoles all have full colour")
@pytest.mark.parametrize(
    ("variables", "depth"),
    [
        ({"TERM": "tmux-256color", "COLORTERM": "truecolor"}, "256"),
        ({"TERM": "xterm-256color", "COLORTERM": "truecolor", "STY": "1.pts"}, "256"),
        ({"TERM": "screen"}, "16"),
        ({"TERM": "xterm-ghostty"}, "truecolour"),
    ],
)
def test_the_depth_of_colour_follows_the_terminal(monkeypatch, variables, depth):
    monkeypatch.setattr("os.environ", dict(variables))
    assert signals.colour_depth() == depth
