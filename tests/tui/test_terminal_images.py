"""Asking a real terminal whether it shows images."""

import json
import re
import signal
import struct
import sys

import pytest

pytest.importorskip("termios")
from tools.terminal import DOOLHOF, KITTY, WITHOUT_IMAGES, XTERM, Terminal

PLAY = ("play", "--players", "2", "--seed", "1")
WEZTERM = "\x1bP>|WezTerm 20240203\x1b\\\x1b[?65;4;6;18;22c"
IMAGE_CODE = re.compile(rb"\x1b_G|\x1bP0;1q|\x1b\]1337")
reads_after_the_end = pytest.mark.skipif(sys.platform == "darwin", reason="macOS revokes a terminal as its owner exits")


def kittys_store(terminal):
    store = set()
    for deleted, number in re.findall(rb"\x1b_Ga=(?:(d),d=I|T,U=1,f=24,o=z,s=\d+,v=\d+),i=(\d+)", terminal.output):
        store.discard(number) if deleted else store.add(number)
    return store


@reads_after_the_end
def test_a_terminal_that_says_no_is_sent_no_image_and_neither_library_is_imported():
    script = "import sys; from doolhof.cli import main; main(); print({'PIL', 'resvg_py'} & sys.modules.keys(), 'end')"
    with Terminal(sys.executable, "-c", script, *PLAY, answer=WITHOUT_IMAGES) as terminal:
        terminal.see("For real pictures")
        terminal.type("b1\r\x03")
        terminal.expect("set() end")
        assert not IMAGE_CODE.search(terminal.output)
    with Terminal(DOOLHOF, *PLAY) as terminal:
        terminal.see("quit")
        assert "larger window" not in terminal.text()


def test_a_silent_terminal_gets_cells_and_its_late_answer_brings_images_and_is_never_keys():
    with Terminal(DOOLHOF, *PLAY, answer="") as terminal:
        terminal.expect("\x1b[c")
        terminal.type("d1")  # typed while the game waits
        terminal.see("in at d1")
        assert "👑" in terminal.text() and not IMAGE_CODE.search(terminal.output)
        terminal.type(f"\x1b[4;480;800t{KITTY}\r")
        terminal.expect("\x1b_G")
        terminal.see("pushed at d1")


def test_a_slow_kitty_gets_no_sixel_when_images_are_forced():
    with Terminal(DOOLHOF, *PLAY, "--pieces", "images", answer="") as terminal:
        terminal.expect("\x1b[c")
        terminal.drain(1.2)
        terminal.type(KITTY)
        terminal.expect(",p=1,")
        assert b"\x1bP0;1q" not in terminal.output


def test_ghosttys_own_answer_gives_the_size_of_a_cell():
    import fcntl
    import termios

    with Terminal(DOOLHOF, *PLAY, "--pieces", "images", size=(80, 26), answer="") as terminal:
        fcntl.ioctl(terminal.master, termios.TIOCSWINSZ, struct.pack("4H", 26, 80, 1280, 26 * 34 + 28))
        terminal.expect("\x1b[c")
        terminal.type(f"\x1bP>|ghostty 1.3.1\x1b\\\x1b[4;{26 * 34};1280t\x1b[?62;22c")
        terminal.expect("quit")
        terminal.drain(0.3)
        assert re.search(rb"a=T[^;]*,v=(\d+)", terminal.output)[1] == b"34"


def test_the_clear_before_a_repaint_lies_within_the_synchronised_output():
    with Terminal(DOOLHOF, *PLAY, answer="\x1b[?2026;2$y" + XTERM) as terminal:
        terminal.see("quit")
        terminal.output.clear()
        terminal.type("\x0c")
        terminal.expect("\x1b[2J")
        before = terminal.output[: terminal.output.index(b"\x1b[2J")]
        assert before.rfind(b"\x1b[?2026h") > before.rfind(b"\x1b[?2026l")


def test_a_terminal_that_is_behind_is_sent_no_further_frames_of_a_push():
    def frames(*, keeps_up):
        with Terminal(DOOLHOF, *PLAY, answer="\x1b[?2026;2$y" + WITHOUT_IMAGES) as terminal:
            terminal.see("quit")
            terminal.type("b1")
            terminal.see("in at b1")
            terminal.type("\r")
            terminal.expect("\x1b[5n")
            terminal.type("\x1b[0n")
            terminal.expect("\x1b[5n")
            since = len(terminal.output)
            if keeps_up:
                terminal.type("\x1b[0n")
            terminal.drain(0.6)
            return terminal.output.count(b"\x1b[5n", since)

    # On a busy machine, a second frame can be drawn before the game has asked about the first.
    assert any(frames(keeps_up=False) == 0 for _attempt in range(3))
    assert any(frames(keeps_up=True) > 0 for _attempt in range(3))


@reads_after_the_end
def test_kitty_keeps_no_image_while_the_game_is_suspended_or_after_it():
    with Terminal(DOOLHOF, *PLAY, answer=KITTY) as terminal:
        terminal.see("quit")
        terminal.drain(0.3)
        shown = kittys_store(terminal)
        assert len(shown) > 7 * 21
        terminal.process.send_signal(signal.SIGCONT)  # the game then leaves the full screen and enters it again
        terminal.expect("\x1b[?1049l")
        left = terminal.output.index(b"\x1b[?1049l")
        terminal.drain(0.6)
        assert kittys_store(terminal) == shown
        terminal.type("\x03")
        assert terminal.wait() == 0 and not kittys_store(terminal)
        del terminal.output[left:]
        assert not kittys_store(terminal)


def test_sixels_follow_the_size_of_a_cell_at_each_resize():
    with Terminal(DOOLHOF, *PLAY, answer="\x1b[4;384;640t" + XTERM) as terminal:
        terminal.expect('q"1;1;48;16#')
        terminal.resize(80, 23)
        terminal.process.send_signal(signal.SIGWINCH)
        terminal.expect("\x1b[14t")
        terminal.type("\x1b[4;552;960t")
        terminal.expect('q"1;1;72;24#')


@pytest.mark.parametrize(
    ("key", "images", "asks_again"), [("y", True, False), ("n", False, False), ("\x1b", False, True)]
)
def test_a_terminal_that_has_not_been_tried_shows_a_test_picture_once(home, key, images, asks_again):
    with Terminal(DOOLHOF, *PLAY, answer=WEZTERM) as terminal:
        terminal.see("Do you see a fox")
        terminal.drain(0.2)
        assert IMAGE_CODE.search(terminal.output)
        terminal.type(key)
        terminal.see("Red's turn")
        terminal.drain(0.2)
        assert ("👑" not in terminal.text()) == images
    assert json.loads((home / "terminals.json").read_bytes())["shows_images"] == (
        {} if asks_again else {"WezTerm": images}
    )
    with Terminal(DOOLHOF, *PLAY, answer=WEZTERM) as terminal:
        terminal.see("Do you see a fox" if asks_again else "Red's turn")
        terminal.drain(0.2)
        assert bool(IMAGE_CODE.search(terminal.output)) == (images or asks_again)


@reads_after_the_end
def test_the_first_board_needs_nothing_of_the_menus_the_ending_or_the_phones():
    script = (
        "import os, sys; from doolhof.cli import main; from doolhof.storage import saves;"
        "saves.prepare_to_write = lambda: (os.write(2, f'{sorted(sys.modules)} end'.encode()), os._exit(0)); main()"
    )
    with Terminal(sys.executable, "-c", script, *PLAY) as terminal:
        terminal.expect("] end")
        modules = re.findall(r"'doolhof\.([\w.]+)'", terminal.output.decode(errors="ignore"))
    later = ("tui.results", "tui.puzzles", "tui.widgets.menu", "table.menus", "table.game_end", "record.writing")
    assert "tui.game.screen" in modules
    assert [each for each in modules if each.startswith((*later, "training", "web.server"))] == []
