import errno
import json
import os
import sys

import pytest

from doolhof import record
from doolhof.cli.games import pick
from doolhof.engine import Phase
from doolhof.storage import saves
from tests.sitting import Sitting
from tests.support import GAMES, example, on_disk, run, saved, with_ids

GAME = "whole-game-for-3"


def test_one_save_follows_every_shift_move_and_take_back():
    sitting = Sitting(example(GAME, 0)).press("r", "b", "1")
    assert on_disk() == []
    for keys in (["enter"], ["u"], ["U"], ["s"]):
        sitting.press(*keys)
        assert [game.history for game in on_disk()] == [sitting.view.history]
    assert "game-0001" not in sitting.press("q").text
    assert sitting.says("Choose Continue") and "doolhof" not in sitting.text
    assert sitting.board_screen.exit_message().endswith("doolhof resume")


def test_resuming_goes_on_in_the_same_save_between_shift_and_move():
    path = saved(example("shifted-not-moved"))
    sitting = Sitting().press("enter")
    assert sitting.says("Joost's turn", "space: peek")
    sitting.press("s")
    assert [entry.path for entry in saves.entries()] == [path]
    assert on_disk()[0].phase is Phase.SHIFT


@pytest.mark.parametrize("fault", [errno.ENOSPC, errno.EROFS])
def test_when_saving_fails_play_goes_on_and_saving_takes_up_again(monkeypatch, fault):
    def fail(_descriptor):
        raise OSError(fault, os.strerror(fault))

    sitting = Sitting(example("whole-game-for-4", 0)).press("b", "1", "enter")
    good = on_disk()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        assert sitting.press("s").wait().says("Saving fails. The disk is")
        assert on_disk() == good
        assert "could not be saved" in sitting.screen.exit_message()
    assert not sitting.wait(4).says("Saving fails")
    assert on_disk()[0].history == sitting.view.history


def test_damaged_saves_are_named_left_alone_and_hide_nothing(capsys):
    saved(example(GAME, 2), age=50)
    saved(example(GAME), age=40)
    bad = {saves.folder() / "game-0003.toml": b"\x00\x01", saves.folder() / "later.toml": b"format = 6\n"}
    for path, content in bad.items():
        path.write_bytes(content)
    assert pick(None, saves.is_unfinished).game == with_ids(example(GAME, 2))
    assert pick(None).game == with_ids(example(GAME))
    err = capsys.readouterr().err
    assert "game-0003.toml" in err
    assert "later.toml: format: Format 6" in err
    listed = json.loads(run(capsys, "games", "--json")[1])
    assert ["error" in game for game in listed] == [True, True, False, False]
    assert [(game["id"], game["finished"], game["turns"]) for game in listed[2:]] == [("2", True, 48), ("1", False, 2)]
    assert Sitting().choose("Scores").choose("Saved games").says("later.toml", "Anna")
    assert saved(example(GAME, 1)).name == "game-0004.toml"
    assert {path: path.read_bytes() for path in bad} == bad


def test_games_are_listed_picked_and_deleted(capsys):
    assert "no unfinished game" in run(capsys, "resume")[2]
    first, second = saved(example(GAME, 1), age=9), saved(example(GAME, 2))
    assert str(first) in run(capsys, "games")[1]
    assert pick("1").save.path == pick(str(first)).save.path == first
    assert pick(str(GAMES / "open-cards.toml")).save.path is None  # a given file is never written to
    assert run(capsys, "games", "--delete", GAMES / "open-cards.toml")[0] == 1
    assert run(capsys, "games", "--delete", "1")[0] == 0
    assert run(capsys, "games", "--delete", "1")[0] == 1
    sitting = Sitting().choose("Scores").choose("Saved games").press("enter").choose("Delete").press("enter")
    assert second.exists()
    assert sitting.wait(0.2).press("enter").choose("Delete").press("y", "escape", "escape").says("New game")
    assert not second.exists()
    assert "Continue" not in sitting.text


def test_a_long_list_scrolls():
    for turns in range(1, 30):
        saved(example(GAME, turns), age=turns)
    sitting = (
        Sitting()
        .choose("Scores")
        .choose("Saved games")
        .press("pagedown", "pagedown", "pagedown", "down", "enter")
        .wait(0.2)
        .press("enter")
    )
    assert len(sitting.view.history) == 29


def test_the_listing_opens_only_what_has_changed_and_survives_a_spoiled_index(capsys, monkeypatch):
    first, _second = saved(example(GAME, 1), age=9), saved(example(GAME))
    listed, opened, opening = run(capsys, "games")[1], [], saves.Entry.open
    monkeypatch.setattr(saves.Entry, "open", lambda entry: opened.append(entry.name) or opening(entry))
    assert (run(capsys, "games")[1], opened) == (listed, [])
    index = saves.folder() / ".index"
    index.write_bytes(index.read_bytes().replace(b"Anna", b"Emma"))
    assert (run(capsys, "games")[1], len(opened)) == (listed, 2)
    first.write_text(record.dumps(example(GAME, 7)), encoding="utf-8")
    assert ("(7 turns)" in run(capsys, "games")[1], opened[2:]) == (True, [first.name])


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
@pytest.mark.parametrize("command", ["games", "games --json", "resume", "replay 1", "games --delete 1", "replay games"])
def test_a_games_folder_that_cannot_be_read_is_named(capsys, home, monkeypatch, command):
    home.mkdir()
    monkeypatch.chdir(home)
    saves.folder().symlink_to("games")
    status, out, err = run(capsys, *command.split())
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert "games: " in err
    assert not Sitting().choose("Scores").choose("Saved games").says("no saved games")
