"""Command lines and paths as people type them."""

import io
import sys

import pytest

from doolhof.storage import saves
from doolhof.storage.saves import Save
from tests.support import example, run


@pytest.fixture
def dealt(capsys, monkeypatch):
    def dealt(*options):
        monkeypatch.setattr(sys, "stdin", io.StringIO("b1\n"))
        status, _out, err = run(capsys, "play", *options, "--plain")
        assert status == 0, err
        return saves.entries()[0].open().game.players, err

    return dealt


def test_it_is_said_when_the_computer_takes_a_named_seat(dealt):
    players, err = dealt(*["--names", "Anna,Joost", "--cards", "3,8", "--bots", "easy"])
    assert [player.bot for player in players] == [None, "easy"]
    assert "The computer plays as Joost. For a seat of its own, add --players 3" in err
    assert dealt(*["--names", "Anna,Joost", "--bots", "easy"])[1] == ""


@pytest.mark.parametrize("line", ["--names Anna, Joost, Mila", "--names=Anna , Joost ,Mila --cards 1, 2, 3"])
def test_a_list_may_have_spaces(dealt, line):
    assert [player.name for player in dealt(*line.split())[0]] == ["Anna", "Joost", "Mila"]


def test_names_without_commas_are_told_so(capsys):
    assert "Put commas" in run(capsys, "play", "--names", "Anna", "Joost", "Mila")[2]


def test_a_name_matches_however_it_is_encoded(dealt):
    assert dealt("--names", "Zo\xeb,Al", "--open-cards-for", "zoe\u0308")[0][0].open_cards


def test_playing_on_without_a_terminal_changes_nothing(capsys):
    (save := Save()).write(example("whole-game-for-3"))
    before = save.path.read_bytes()
    assert run(capsys, "resume", "--play-on")[0] == 1
    assert save.path.read_bytes() == before


def test_a_tilde_in_the_home_variable_is_the_home_folder(monkeypatch, tmp_path):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("DOOLHOF_HOME", "~/maze")
    assert saves.folder() == tmp_path / "maze" / "games"
