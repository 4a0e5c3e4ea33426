import subprocess
import sys

import pytest

from doolhof import __version__
from doolhof.cli import play
from doolhof.engine import deal
from tests.support import GAMES, Sitting, run


@pytest.fixture
def opened(monkeypatch, capsys):
    """Sit down at whatever a command line opens."""

    def sit(*argv):
        seen = []
        monkeypatch.setattr(play, "on_screen", lambda options, route: seen.append(Sitting(route)) or 0)
        assert run(capsys, *argv)[0] == 0
        return seen[0]

    return sit


def test_options_lay_the_table(opened):
    view = opened("play", "--names", "Anna, Joost,Mila", "--colours", "Green,blue,red", "--cards", "2").view
    seats = [(seat.player.name, seat.player.colour, seat.left) for seat in view.seats]
    assert seats == [("Anna", "green", 2), ("Mila", "red", 2), ("Joost", "blue", 2)]  # clockwise from the first


@pytest.mark.parametrize(
    ("line", "bots"),
    [
        ("--players 3 --bots easy,hard", [None, "easy", "hard"]),
        ("--bots expert", [None, "expert"]),
        ("--names A,B --bots easy", [None, None, "easy"]),
        ("--players 1 --bots easy", ["easy"]),
    ],
)
def test_bots_take_the_last_seats(opened, line, bots):
    assert [seat.player.bot for seat in opened("play", *line.split()).view.seats] == bots


def test_handicaps(opened):
    line = "--names Anna,Joost,Mila --cards 3,8,8 --open-cards-for anna --no-return-home-for Anna,blue"
    seats = [(seat.left, seat.player.open_cards, seat.player.return_home) for seat in opened(*line.split()).view.seats]
    assert seats == [(3, True, False), (8, False, True), (8, False, False)]


def test_seed_zero_is_a_seed(opened):
    assert opened("play", "--players", "2", "--seed", "0").view.maze == deal(2, seed=0).start.maze


@pytest.mark.parametrize("argv", [[], ["play"], ["--open-cards"]])
def test_without_players_the_start_screen_opens_and_one_enter_starts(opened, argv):
    sitting = opened(*argv)
    assert sitting.says("Start the game" if "--open-cards" in argv else "Play now")
    assert sitting.press("enter").says("Red's turn")
    assert sitting.view.seats[0].player.open_cards == ("--open-cards" in argv)


def test_a_file_opens_at_its_end(opened):
    assert opened("play", GAMES / "shifted-not-moved.toml").says("Joost's turn", "2. Walk")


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
        ("learn 10", "from 1 to 9"),
        ("dance", "dance"),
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
    ("flags", "board", "seats"),
    [
        ("", "small", [("", None, 3), ("", "match", 3)]),
        ("--players 1", "small", [("", None, 3), ("", "match", 3)]),
        ("--names Anna", "small", [("Anna", None, 3), ("", "match", 3)]),
        ("--colours green --cards 2,4", "small", [("", None, 2), ("", "match", 4)]),
        ("--names Anna,Joost", "small", [("Anna", None, 3), ("Joost", None, 3)]),
        ("--players 3 --cards 2", "small", [("", None, 2)] * 3),
        ("--board classic --bots hard,hard", "classic", [("", None, 3), ("", "hard", 3), ("", "hard", 3)]),
    ],
)
def test_kids_and_what_overrides_its_parts(opened, home, flags, board, seats):
    home.mkdir()
    (home / "settings.toml").write_text('names = ["Mum", "Dad"]')
    view = opened("play", "--kids", *flags.split()).view
    assert (view.board, [(seat.player.name, seat.player.bot, seat.left) for seat in view.seats]) == (board, seats)
    assert all(player.open_cards and not player.return_home for player in view.players)


@pytest.mark.parametrize(
    "line",
    ["play --kids --cards 7", "play --board small --players 2 --cards 7", "arena easy easy --board small --cards 7"],
)
def test_the_small_board_has_twelve_cards(capsys, line):
    status, _out, err = run(capsys, *line.split())
    assert (status, "asks for 14 cards, but this board has only 12" in err) == (2, True)


def test_match_is_learned_unless_it_is_given_a_strength(opened):
    assert [player.strength for player in opened("play", "--bots", "match:0.4,match,easy").view.players] == [
        None,
        0.4,
        0.263,
        None,
    ]
