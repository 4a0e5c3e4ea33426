import subprocess
import sys

import pytest

from doolhof import __version__
from doolhof.cli import play
from doolhof.cli.parser import Parser
from doolhof.storage import settings
from tests.support import GAMES, run


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("play --players 5", "from 1 to 4"),
        ("play --players two", "not a whole number"),
        ("play --players 2 --names A,B,C", "--names lists 3"),
        ("play --names A,B,C,D,E", "1 to 4 players"),
        ("play --players 3 --colours red,blue", "--colours lists 2"),
        ("play --colours red,red", "colour of their own"),
        ("play --colours red,pink", '"pink" is not known'),
        ("play --players 3 --cards 9", "only 24"),
        ("play --players 2 --cards 0", "from 1 to 24"),
        ("play --names A\x1b[2J,B", "control characters"),
        (f"play --names {'x' * 41}", "at most 40"),
        ("play game.toml --seed 0", "--seed cannot go with a file"),
        ("--players 3 play", "Options follow their command"),
        ("play --players 2 --cards 3,8,8", "--cards lists 3"),
        ("play --names A,B --open-cards-for C", '"C" is not known'),
        ("play --players 2 --bots easy,easy,easy", "--bots lists 3"),
        ("play --lang es", '"es" is not known'),
        ("learn 12", "from 1 to 11"),
        ("dance", "dance"),
        ("play 3", "doolhof play --players 3"),
        ("play 2 players --plain", "doolhof play --players 2"),
        ("play --names A,B,C 3", "doolhof play --players 3"),
        ("4", "doolhof play --players 4"),
    ],
)
def test_a_wrong_command_line_says_why(capsys, line, why):
    status, out, err = run(capsys, *line.split())
    assert (status, out) == (2, "")
    assert why in err
    assert "\x1b" not in err


def test_help_and_version(capsys):
    assert "doolhof play --players 3" in run(capsys, "--help")[1]
    assert run(capsys, "--version")[1] == f"doolhof {__version__}\n"


def test_a_file_may_be_called_3(capsys, monkeypatch, tmp_path):
    (tmp_path / "3").write_bytes((GAMES / "whole-game-for-2.toml").read_bytes())
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "stdin", None)
    status, out, _err = run(capsys, "play", "3", "--plain")
    assert status == 0 and " wins" in out


@pytest.mark.parametrize("line", ["--help", "--plain --help", "games --plain --help", "play --plain --players 5"])
def test_help_and_errors_have_no_colours(capsys, monkeypatch, line):
    monkeypatch.setenv("FORCE_COLOR", "1")
    _status, out, err = run(capsys, *line.split())
    assert "doolhof" in out + err and "\x1b" not in out + err
    assert Parser().color is False  # before Python 3.14, only this can fail


@pytest.mark.parametrize(
    "line", ["games", "scores", "show FILE", "solve FILE", "arena easy easy --games 2 --cards 1 --board small"]
)
def test_a_command_that_only_prints_takes_plain(capsys, monkeypatch, line):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    argv = [GAMES / "not-started.toml" if word == "FILE" else word for word in line.split()]
    status, out, err = run(capsys, *argv, "--plain")
    assert (status, err) == (0, "") and out and out.isascii() and "\x1b" not in out


def test_the_ascii_setting_reaches_a_command_that_only_prints(capsys):
    settings.change(ascii=True)
    assert run(capsys, "show", GAMES / "not-started.toml")[1].isascii()


def test_without_a_terminal_it_refuses_in_one_line():
    command = [sys.executable, "-m", "doolhof", "play", "--players", "2"]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=20)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "needs a terminal" in done.stderr


def test_flags_for_the_looks_reach_the_screen(monkeypatch, capsys):
    seen = []
    monkeypatch.setattr(play, "on_screen", lambda options, route: seen.append(options.settings) or 0)
    run(capsys, "play", "--theme", "light", "--animation", "off", "--pieces", "small")
    assert (seen[0].theme, seen[0].animation, seen[0].pieces) == ("light", "off", "small")


@pytest.mark.parametrize(
    "line",
    ["play --kids --cards 7", "play --board small --players 2 --cards 7", "arena easy easy --board small --cards 7"],
)
def test_the_small_board_has_twelve_cards(capsys, line):
    status, _out, err = run(capsys, *line.split())
    assert (status, "asks for 14 cards, but this board has only 12" in err) == (2, True)
