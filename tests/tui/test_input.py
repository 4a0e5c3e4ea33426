"""What terminals send besides keys: replies, mouse reports, pastes, and codes that are broken off."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events

from doolhof.tui.terminal.input_splitter import InputSplitter, Paste
from doolhof.tui.terminal.workarounds import InputFailed, StrictParser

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
    parser = StrictParser()
    found = [event for chunk in chunks for event in parser.feed(chunk)]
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


def split(*arrivals):
    """What comes out for each pair of text and time."""
    splitter = InputSplitter()
    return [list(splitter.split(*arrival)) for arrival in arrivals]


def test_esc_alone_is_a_key():
    assert split(("\x1b", 0), ("", 0.05), ("", 0.2)) == [[], [], ["\x1b"]]


@pytest.mark.parametrize("unfinished", ["\x1b[200~q", "\x1b]11;q", "\x1b[1;"])
def test_an_unfinished_code_never_holds_the_keyboard(unfinished):
    assert split((unfinished, 0), ("", 1), ("", 3), ("s", 3)) == [[], [], [], ["s"]]


@pytest.mark.parametrize("unfinished", ["\x1b[200~qq", "\x1b]11;q"])
def test_nor_does_it_while_someone_keeps_typing(unfinished):
    assert split((unfinished, 0), ("s", 0.8), ("s", 1.6), ("s", 2.4), ("b", 2.6))[3:] == [["s"], ["b"]]


@pytest.mark.parametrize("character", "][OPX^_b")
def test_keys_after_a_key_with_alt_all_count(character):
    assert split((f"\x1b{character}", 0), ("1", 0.2), ("G", 0.4), ("\r", 0.6)) == [[], ["1"], ["G"], ["\r"]]


@pytest.mark.parametrize("character", "]PX^_")
def test_even_in_one_burst(character):
    assert pressed(f"\x1b{character}b1\r") == ["b", "1", "enter"]


@pytest.mark.parametrize(
    "unfinished", ["\x1b[200~some text", "\x1b]11;rgb", "\x1bP>|xterm", "\x1b[1;", "\x1b]", "\x1b"]
)
def test_ctrl_c_gets_through_whatever_came_before(unfinished):
    assert pressed(unfinished, "\x03")[-1:] == pressed(f"{unfinished}\x03")[-1:] == ["ctrl+c"]


@pytest.mark.parametrize("stall", [0.5, 2.5, 600])
def test_a_paste_that_stalls_is_still_one_paste(stall):
    arrivals = (
        ("\x1b[200~one ", 0),
        ("", stall),
        ("b1\r", stall),
        ("", 2 * stall),
        ("\x1b[201~", 2 * stall),
        ("s", 2 * stall),
    )
    assert split(*arrivals) == [[], [], [], [], [Paste("one b1\r")], ["s"]]


def test_an_error_while_reading_goes_to_the_app(monkeypatch):
    monkeypatch.setattr(InputSplitter, "split", lambda *_: 1 / 0)
    [message] = StrictParser().feed("a")
    assert isinstance(message, InputFailed) and isinstance(message.error, ZeroDivisionError)
