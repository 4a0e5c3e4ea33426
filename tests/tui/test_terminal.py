"""The installed command in a real terminal."""

import signal
import sys

import pytest

from doolhof.engine import deal
from tests.support import example, keys_for

pytest.importorskip("termios")
from tools.terminal import DOOLHOF, Terminal

PLAY = (DOOLHOF, "play", "--players", "2", "--seed", "1")
reads_after_the_end = pytest.mark.skipif(sys.platform == "darwin", reason="macOS revokes a terminal as its owner exits")


@reads_after_the_end
def test_a_whole_game_then_quit(tmp_path):
    from doolhof import record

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


def test_ctrl_z_gives_the_terminal_back_and_fg_redraws():
    with Terminal("sh", "-i", PS1="ready>", ENV="") as terminal:
        terminal.expect("ready>")
        terminal.modes_at_start = terminal.modes()
        terminal.type(" ".join(PLAY) + "\n")
        terminal.expect("quit")
        terminal.type("\x1a")
        terminal.expect("ready>")
        assert terminal.restored()
        terminal.type("fg\n")
        terminal.expect("Red's turn")
        terminal.type("\x03")
        terminal.expect("ready>")
        assert terminal.restored()


def test_stray_bytes_resizes_and_real_clicks():
    with Terminal(*PLAY) as terminal:
        terminal.expect("quit")
        terminal.type(b"\xff\xfe")
        for size, sign in (((20, 5), "80x23"), ((467, 145), "quit"), ((80, 24), "quit")):
            terminal.drain()
            terminal.resize(*size)
            terminal.expect(sign)
        terminal.type("\x1b[<0;13;1M\x1b[<0;13;1m" * 2)
        terminal.see("pushed at b1")


def test_a_real_paste_and_a_real_wheel():
    up, down = "\x1b[<64;5;5M", "\x1b[<65;5;5M"
    with Terminal(DOOLHOF, "play", "--seed", "1") as terminal:
        terminal.expect("quit")
        terminal.type(f"{down * 3}{up}\x1b[200~Zo\x07ë\x1b[201~")  # down past Red's name, and back up
        terminal.see("Zoë_")
        assert "🦊 ▸  Zoë_" in terminal.text()
