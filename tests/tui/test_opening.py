import pytest

from doolhof.engine import deal
from tests.sitting import AtTable, Sitting
from tests.support import GAMES, run


@pytest.fixture
def opened(monkeypatch, capsys):
    """Sit down at whatever a command line opens."""

    def sit(*argv):
        seen = []

        def launch(table, *_settings, first_screen, **_options):
            seen.append(Sitting(AtTable(lambda own: own.begin(table.playing)) if table.playing else first_screen))
            return 0

        monkeypatch.setattr("doolhof.cli.console.need_terminal", lambda: None)
        monkeypatch.setattr("doolhof.tui.launch.launch", launch)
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
def test_without_players_the_start_screen_opens_and_enter_starts(opened, argv):
    sitting = opened(*argv)
    assert sitting.says("Who plays?" if "--open-cards" in argv else "New game")
    if "--open-cards" not in argv:
        sitting.press("enter").wait(0.2)
    assert sitting.press("enter").says("Red's turn")
    assert sitting.view.seats[0].player.open_cards == ("--open-cards" in argv)


def test_a_file_opens_at_its_end(opened):
    assert opened("play", GAMES / "shifted-not-moved.toml").says("Joost's turn", "2. Walk")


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


def test_match_is_learned_unless_it_is_given_a_strength(opened):
    assert [player.strength for player in opened("play", "--bots", "match:0.4,match,easy").view.players] == [
        None,
        0.4,
        0.263,
        None,
    ]
