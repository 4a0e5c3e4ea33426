"""The installed command in a real terminal."""

import os
import re
import signal
import sys

import pytest

from doolhof import record
from doolhof.engine import deal
from tests.support import example, keys_for

termios = pytest.importorskip("termios")
from tools.terminal import DOOLHOF, Terminal  # noqa: E402

PLAY = (DOOLHOF, "play", "--players", "2", "--seed", "1")
reads_after_the_end = pytest.mark.skipif(sys.platform == "darwin", reason="macOS revokes a terminal as its owner exits")


@reads_after_the_end
def test_a_whole_game_then_quit(tmp_path):
    path = tmp_path / "game.toml"
    path.write_text(record.dumps(example("open-cards", 0)), encoding="utf-8")
    whole = example("open-cards")
    with Terminal(DOOLHOF, "play", str(path)) as terminal:
        terminal.expect("quit")
        terminal.type("".join("".join(keys_for(p.before, p.turn)) for p in whole.history).replace("enter", "\r"))
        terminal.see("Rematch")
        assert f"{whole.players[whole.view().winner].name} wins" in terminal.text()
        terminal.type("q")
        assert terminal.wait() == 0
        assert terminal.restored()


@reads_after_the_end
@pytest.mark.parametrize(
    ("how", "status"), [("\x03", 0), (signal.SIGTERM, 143), (signal.SIGHUP, 129), (signal.SIGINT, 130)]
)
def test_every_way_out_restores_the_terminal(how, status):
    with Terminal(*PLAY) as terminal:
        terminal.expect("quit")
        assert not terminal.restored()
        terminal.type(how) if isinstance(how, str) else terminal.process.send_signal(how)
        assert terminal.wait() == status
        assert terminal.restored()


@pytest.mark.parametrize("controlling", [True, False])
def test_a_closed_terminal_leaves_no_process(controlling):
    with Terminal(*PLAY, controlling=controlling) as terminal:
        terminal.expect("quit")
        terminal.hang_up()
        assert terminal.process.wait(10) != 0


@reads_after_the_end
def test_a_crash_fails_restores_and_names_no_card():
    sabotage = (
        "import sys; from doolhof.session.session import Session; from doolhof.cli import main\n"
        "def shift(self, *_): secret = self.view(0).seats[0].cards[0]; raise KeyError(secret)\n"
        "Session.act = shift; sys.exit(main())"
    )
    with Terminal(sys.executable, "-c", sabotage, *PLAY[1:]) as terminal:
        terminal.expect("quit")
        terminal.type("b1\r")
        assert terminal.wait() == 1
        assert terminal.restored()
        assert b"has crashed" in terminal.output
        assert deal(2, seed=1).view().seats[0].cards[0].encode() not in terminal.output


FULL_SCREEN, NORMAL_SCREEN = b"\x1b[?1049h", b"\x1b[?1049l"
CARD = deal(2, seed=1).view().seats[0].cards[0]


@pytest.fixture
def shell():
    """A shell with job control, in which the game runs."""
    with Terminal("sh", "-i", PS1="ready>", ENV="") as terminal:
        terminal.expect("ready>")
        terminal.modes_at_start = terminal.modes()
        terminal.type(" ".join(PLAY) + "\n")
        terminal.expect("quit")
        yield terminal


def plays_on_and_quits(shell):
    shell.drain(0.2)
    assert shell.output.count(FULL_SCREEN) == shell.output.count(NORMAL_SCREEN) + 1
    shell.type("b1\r")
    shell.see("pushed at b1")
    shell.type("\x03")
    shell.expect("ready>")
    assert shell.restored()


def test_ctrl_z_hides_the_card_and_gives_the_terminal_back_and_fg_redraws(shell):
    shell.type(" ")
    shell.see(CARD)
    shell.type("\x1a")
    shell.expect("ready>")
    assert shell.restored() and CARD not in shell.text()  # pyte has no second screen, as some terminals have not
    suspended_at = len(shell.output)
    shell.type("fg\n")
    shell.expect("Red's turn")
    plays_on_and_quits(shell)
    assert CARD.encode() not in shell.output[suspended_at:]


def test_in_the_background_it_leaves_the_terminal_alone(shell):
    shell.type("\x1a")
    shell.expect("ready>")
    shell.type("bg\n")
    shell.drain(0.4)
    assert shell.restored()
    shell.type("fg\n")
    shell.expect("Red's turn")
    plays_on_and_quits(shell)


def test_after_kill_stop_and_fg_it_is_on_the_full_screen_once(shell):
    os.killpg(os.tcgetpgrp(shell.master), signal.SIGSTOP)
    shell.expect("ready>")
    termios.tcsetattr(shell.master, termios.TCSANOW, shell.modes_at_start)  # as most shells do for a stopped job
    shell.type("fg\n")
    shell.expect("Red's turn")
    plays_on_and_quits(shell)


def test_ctrl_l_repaints_a_wiped_screen():
    with Terminal(*PLAY) as terminal:
        terminal.expect("quit")
        terminal.type("\x1b")  # takes away the remark of the first start
        terminal.drain(0.4)
        before = terminal.text()
        terminal.output += b"\x1b[2J"
        assert not terminal.text().strip()
        terminal.type("\x0c")
        terminal.see("q quit")
        assert terminal.text() == before


def test_a_window_of_no_pixels_does_not_end_the_game():
    with Terminal(*PLAY) as terminal:
        terminal.expect("quit")
        terminal.type("\x1b[?2048;2$y")  # the terminal can report its size
        terminal.drain(0.3)
        assert b"\x1b[?2048h" not in terminal.output
        terminal.type("\x1b[48;24;80;0;0t\x1b[<35;5;5Mb1\r")  # and does so unasked, before the mouse moves
        terminal.see("pushed at b1")


@reads_after_the_end
@pytest.mark.parametrize(
    "broken", ["doolhof.tui.terminal.input_splitter:InputSplitter.split", "textual.driver:Driver.process_message"]
)
def test_an_error_in_the_input_thread_leaves_a_report(broken):
    module, owner, method = re.split(r":|\.(?=\w+$)", broken)
    sabotage = (
        f"import sys, doolhof.tui; from {module} import {owner}; from doolhof.cli import main\n"
        f"usual = {owner}.{method}\n"
        f"{owner}.{method} = lambda *all: 1 / 0 if 'b' in (all[1], getattr(all[1], 'key', '')) else usual(*all)\n"
        "sys.exit(main())"
    )
    with Terminal(sys.executable, "-c", sabotage, *PLAY[1:]) as terminal:
        terminal.expect("quit")
        terminal.type("b")
        assert terminal.wait() == 1
        assert terminal.restored() and b"has crashed, sorry: ZeroDivisionError" in terminal.output


def test_a_terminal_that_draws_lines_double_wide_gets_ascii():
    with Terminal(*PLAY) as terminal:
        terminal.expect("quit")
        assert b"\x1b[6n" in terminal.output
        terminal.type("\x1b[1;3R")
        terminal.see("@1 Red's turn")
        terminal.drain(0.2)
        assert terminal.text().isascii()


@reads_after_the_end
def test_quitting_says_how_to_go_on():
    with Terminal(*PLAY) as terminal:
        terminal.expect("quit")
        terminal.type("b1\r\x03")
        assert terminal.wait() == 0
        assert b"doolhof resume" in terminal.output.rpartition(NORMAL_SCREEN)[2]


def test_stray_bytes_resizes_and_real_clicks():
    with Terminal(*PLAY) as terminal:
        terminal.expect("quit")
        terminal.type(b"\xff\xfe")
        for size, sign in (((20, 5), "80x23"), ((467, 145), "quit"), ((80, 24), "quit")):
            terminal.drain()
            terminal.resize(*size)
            terminal.expect(sign)
        terminal.drain(0.3)
        terminal.click(12, 0)
        terminal.click(12, 0)
        terminal.see("pushed at b1")


def test_a_real_paste_and_a_real_wheel():
    up, down = "\x1b[<64;5;5M", "\x1b[<65;5;5M"
    with Terminal(DOOLHOF, "play", "--seed", "1") as terminal:
        terminal.expect("quit")
        terminal.drain(0.3)
        terminal.type(f"{up * 6}{down * 2}\x1b[D\x1b[D")  # up to a face, down past its cards, and left
        terminal.drain(0.3)
        terminal.type("\r")
        terminal.see("A new person")
        terminal.type("\x1b[200~Zo\x07ë\x1b[201~")
        terminal.see("Zoë")
        assert re.search("Name +Zoë ", terminal.text())
