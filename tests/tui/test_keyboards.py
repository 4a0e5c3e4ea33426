"""What real keyboards and terminals send."""

import os
import sys

import pytest
from doolhof.tui.kit.form import Press
from hypothesis import given
from hypothesis import strategies as st
from textual import events

from doolhof.storage import settings
from doolhof.storage.keys import DEFAULT_KEYS
from doolhof.storage.settings import Settings
from doolhof.text.commands import Command
from doolhof.tui import terminal
from doolhof.tui.input_splitter import InputSplitter
from doolhof.tui.workarounds import Reader
from tests.support import Sitting, changed, example, keys_for, turns_of

NO_KEYS = [
    "\x1b[200~b1\x1b[Ar\r\rq\x1b\x1b[201~",
    "\x1b[200~a\x1b[201~q\r\x1b[201~",
    "\x1b[M qs",
    "\x1b[32;10;10M",
    "\x1b[<128;10;10M",
    "\x1b[<129;10;10m",
    "\x1b[<0;-3;10M",
    "\x1b]11;rgb:1b1b/2c2c/3d3d\x07",
    "\x1b]52;c;cXE=\x1b\\",
    "\x1bP>|xterm(390)\x1b\\",
    "\x1b_Gi=1;OK\x1b\\",
    "\x1b[?64;1;2;6;9;15;16;17;18;21;22;28;29c",
    "\x1b[>41;390;0c",
    "\x1b[?1u",
    "\x1b[8;24;80t",
    "\x1b[2;1$y",
    "\x1b[99999999u",
]


def pressed(*chunks):
    reader = Reader()
    found = [event for chunk in chunks for event in reader.feed(chunk)]
    return [getattr(event, "key", "click") for event in found if isinstance(event, events.Key | events.MouseDown)]


@pytest.mark.parametrize("code", NO_KEYS)
def test_only_a_key_press_is_a_key(code):
    assert pressed(f"a{code}\x1b[A\x1bOB\x1b[<0;3;4M\x1b\x1b[3~b") == [
        "a",
        "up",
        "down",
        "click",
        "escape",
        "delete",
        "b",
    ]


@given(st.sampled_from(NO_KEYS[:1] + NO_KEYS[2:]), st.integers(1, 40))
def test_a_code_may_arrive_in_two_parts(code, cut):
    assert pressed(code[:cut], code[cut:], "b") == ["b"]


def test_esc_alone_is_a_key_and_an_unfinished_code_never_holds_the_keyboard():
    sieve = InputSplitter()
    assert [list(sieve.sift(*each)) for each in [("\x1b", 0), ("", 0.05), ("", 0.2)]] == [[], [], ["\x1b"]]
    for unfinished in ("\x1b[200~q", "\x1b]11;q", "\x1b[1;"):
        assert [list(sieve.sift(*each)) for each in [(unfinished, 0), ("", 1), ("", 3), ("s", 3)]] == [
            [],
            [],
            [],
            ["s"],
        ]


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
def test_a_whole_game_on_each_keyboard(digits, locked, platform, monkeypatch):
    whole = example("open-cards")
    sitting = Sitting(example("open-cards", 0), settings=Settings(animation="off"))
    monkeypatch.setattr("doolhof.tui.keyboard.sys", type(sys)("sys"))
    monkeypatch.setattr("doolhof.tui.keyboard.sys.platform", platform, raising=False)
    for turn in turns_of(whole):
        keys = keys_for(sitting.view.maze, turn)
        if locked:  # R turns the other way, so three of it are one r
            keys = [each for key in keys for each in ("RRR" if key == "r" else [key.upper() if len(key) == 1 else key])]
        sitting.press(*(digits[int(key) - 1] if key.isdigit() else key for key in keys))
    assert sitting.view.history == whole.history


def test_capitals_and_other_alphabets_bring_a_hint_unless_they_are_bound():
    game = example("whole-game-for-2", 2)
    assert Sitting(game).press("B", "1").says("Caps Lock")
    assert not Sitting(game).press("B", "1").wait(5).says("Caps Lock")
    assert Sitting(game).press("Q").says("Quit this game?")
    assert Sitting(game).press("й").says("Switch your keyboard's layout")
    assert not Sitting(game).press("R", "U", "é").says("Caps Lock")
    own = Settings(keys={**DEFAULT_KEYS, Command.HELP: ("Q", "й", "&")})
    assert all(Sitting(game, settings=own).press("b", key).says("How to play") for key in "Qй&")


def test_a_field_has_a_caret():
    sitting = Sitting().choose("Settings").click(Press(0))
    sitting.press(*"Ana", "left", "n", "home", "left", "q", "end", "right", "É", "home", "delete", "right", "backspace")
    sitting.shell.paste("Joa")
    assert settings.load().names == ("JoannaÉ",)
    assert sitting.says("JoannaÉ")
    assert not sitting.says("Caps Lock")


def test_the_looks_are_stored_and_show_at_once():
    sitting = Sitting().choose("Settings").click(Press("colours")).click(Press("colours"))
    assert sitting.shell.look.depth == settings.load().colours == "256"
    assert sitting.click(Press("ascii")).text.isascii()
    assert settings.load().ascii


@pytest.mark.parametrize(("name", "shown"), [("Jo❤️", "Jo❤"), ("Jo👍🏽", "Jo👍"), ("Jo👨‍👩‍👧", "Jo👨"), ("Jo1️⃣", "Jo1")])
def test_a_name_is_drawn_without_what_terminals_disagree_on(name, shown):
    one, other = (Sitting(changed(example("whole-game-for-2", 2), 0, name=each)) for each in (name, shown))
    assert one.cells == other.cells


@pytest.mark.skipif(sys.platform == "win32", reason="its consoles all have full colour")
@pytest.mark.parametrize(
    ("variables", "depth", "textuals"),
    [
        ({"TERM": "tmux-256color", "COLORTERM": "truecolor"}, "256", "256"),
        ({"TERM": "xterm-256color", "COLORTERM": "truecolor", "STY": "1.pts"}, "256", "256"),
        ({"TERM": "screen"}, "16", "standard"),
        ({"TERM": "xterm-ghostty"}, "truecolour", "truecolor"),
    ],
)
def test_the_depth_is_decided_once(monkeypatch, variables, depth, textuals):
    monkeypatch.setattr(os, "environ", dict(variables))
    monkeypatch.setattr(sys, "setswitchinterval", lambda seconds: None)
    terminal.prepare(terminal.colour_depth())
    assert (terminal.colour_depth(), os.environ["TEXTUAL_COLOR_SYSTEM"]) == (depth, textuals)
