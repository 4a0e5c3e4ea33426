import json
import os
import random
import subprocess
import sys
import time

import pytest

from doolhof import record
from doolhof.session.actions import Move, Shift, WholeTurn
from doolhof.session.saving import SavedSession
from doolhof.storage import index, saves
from doolhof.storage.saves import Save
from tests.support import example, on_disk, run, saved, sq

GAME = "whole-game-for-3"


def test_two_terminals_keep_their_own_turns():
    saved(example(GAME, 2))
    one, other = (SavedSession(*saves.entries()[0].open()) for _ in range(2))
    for session, arrow in ((one, "d1"), (other, "a4")):
        session.act(Shift(2, sq(arrow), session.view().maze.spare))
    assert (one.save.forked, other.save.forked) == (False, True)
    for session in (one, other):
        session.act(Move(2, session.view().reachable[0]))
    assert {game.history for game in on_disk()} == {one.view().history, other.view().history}


def test_a_new_save_never_takes_the_number_of_one_that_exists():
    first, _second, third = (saved(example(GAME, turns)) for turns in (1, 2, 3))
    first.unlink()
    assert saved(example(GAME, 4)).name == "game-0004.toml"
    assert record.load(third) == example(GAME, 3)


def test_saves_that_do_not_say_when_they_were_played_go_by_their_files_dates():
    for age in (0, 20, 10):
        saved(example(GAME, 1), age)
    assert [entry.number for entry in saves.entries()] == ["1", "3", "2"]


def resumed_turns(capsys, monkeypatch, *which):
    """How many turns the game has that `resume` opens."""
    opened = []
    monkeypatch.setattr("doolhof.plain.games.play", lambda table, _keyboard: opened.append(table.session))
    assert run(capsys, "resume", *which, "--plain")[::2] == (0, "")
    return len(opened[0].game.history), opened[0].save


def play_until(turns):
    session = SavedSession(example(GAME, turns - 1), Save())
    session.act(WholeTurn(session.game.mover, *example(GAME, turns).history.last.turn))
    return session.save


def test_the_game_last_played_is_continued_whatever_has_happened_to_the_folder(capsys, monkeypatch):
    earlier, last = play_until(2).path, play_until(3).path
    earlier.rename(earlier := earlier.with_name("game-0009.toml"))
    os.utime(last, (1e9, 1e9))
    saved(example(GAME, 4), age=-1e9)  # from an earlier release, and just restored
    last.with_name("._game-0001.toml").write_bytes(b"\0\5\26\7")
    assert resumed_turns(capsys, monkeypatch)[0] == 3 and len(saves.entries()) == 3


@pytest.mark.parametrize(
    "name",
    [
        "game-0001 (Anna's conflicted copy 2026-01-02)",
        "game-0001.sync-conflict-20260102-ABC",
        "game-0001 2",
        "game-0001-LAPTOP",
    ],
)
def test_a_conflict_copy_is_listed_as_a_copy_and_goes_on_only_when_it_is_named(capsys, monkeypatch, name):
    play_until(2)
    (copy := play_until(3)).path.rename(copy.path.with_name(f"{name}.toml"))
    assert [row["copy"] for row in json.loads(run(capsys, "games", "--json")[1])] == [True, False]
    assert run(capsys, "games")[1].count("Copy: Anna") == 1 and resumed_turns(capsys, monkeypatch)[0] == 2
    turns, save = resumed_turns(capsys, monkeypatch, name)
    assert (turns, save.path) == (3, None) and save.notes.id != copy.notes.id


def first_names(opened):
    def summarise(save):
        opened.append(save)
        return {"name": save.game.players[0].name}

    return [note["name"] for _entry, note in index.notes(summarise)]


@pytest.mark.parametrize(("name", "age"), [("Anja", 10), ("Annabel", 0)], ids=["same size", "same time"])
def test_the_index_spares_opening_a_save_until_that_changes(name, age):
    path, opened = saved(example(GAME, 2)), []
    assert (first_names(opened), first_names(opened), len(opened)) == (["Anna"], ["Anna"], 1)
    path.write_bytes(path.read_bytes().replace(b"Anna", name.encode()))
    os.utime(path, (1e9 - age, 1e9 - age))
    assert first_names(opened) == [name]


def test_a_damaged_index_is_ignored():
    path = saved(example(GAME, 2)).with_name(".index")
    first_names([])
    path.write_bytes(path.read_bytes().replace(b"Anna", b"Anja"))
    assert first_names([]) == ["Anna"]


PLAYER = """
import sys
from doolhof import record
from doolhof.engine import Game
from doolhof.storage.saves import Save
from doolhof.session.actions import Move, Shift
from doolhof.session.saving import SavedSession
whole = record.load(sys.argv[1])
table = SavedSession(Game.begin(whole.start), Save())
for seat, (arrow, tile, square), *_ in whole.history:
    table.act(Shift(seat, arrow, tile))
    print(flush=True)
    table.act(Move(seat, square))
    print(flush=True)
"""


def test_killed_at_any_moment_the_save_holds_every_action_shown(tmp_path):
    from bench.games import wander

    whole, chance = wander(1000), random.Random(1)
    (tmp_path / "long.toml").write_text(record.dumps(whole), encoding="utf-8")
    steps = list(whole.steps())
    for kills in range(1, 13):
        with subprocess.Popen([sys.executable, "-c", PLAYER, tmp_path / "long.toml"], stdout=subprocess.PIPE) as player:
            player.stdout.readline()
            time.sleep(chance.random() * 0.03)  # it does little but write, so most kills land in a write
            player.kill()
            shown = 1 + player.stdout.read().count(b"\n")
        assert saves.find(str(kills)).open().game.with_players(whole.players) in steps[shown : shown + 2]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_other_users_cannot_read_the_cards_in_a_save():
    assert saved(example(GAME, 3)).stat().st_mode & 0o077 == 0
