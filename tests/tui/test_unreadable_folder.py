"""Command lines and paths as people type them."""

import io
import sys

import pytest

from doolhof.storage import saves
from tests.support import Sitting, run


@pytest.fixture
def dealt(capsys, monkeypatch):
    def dealt(*options):
        monkeypatch.setattr(sys, "stdin", io.StringIO("b1\n"))
        status, _out, err = run(capsys, "play", *options, "--plain")
        assert status == 0, err
        return saves.entries()[0].open().game.players, err

    return dealt


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
@pytest.mark.parametrize("command", ["games", "games --json", "resume", "replay 1", "games --delete 1", "replay games"])
def test_a_games_folder_that_cannot_be_read_is_named(capsys, home, monkeypatch, command):
    home.mkdir()
    monkeypatch.chdir(home)
    saves.folder().symlink_to("games")
    status, out, err = run(capsys, *command.split())
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert "games: " in err
    assert not Sitting().choose("Games").says("no saved games")
