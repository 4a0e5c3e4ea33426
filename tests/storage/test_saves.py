import os
import random
import subprocess
import sys
import time

import pytest

from doolhof import record
from doolhof.session.actions import Move, Shift
from doolhof.session.saving import SavedSession
from doolhof.storage import saves
from doolhof.storage.saves import Save
from tests.support import example, sq

GAME = "whole-game-for-3"


def on_disk():
    return [opened.game for _, opened in saves.read_all()]


def saved(game, age=0):
    save = Save()
    save.write(game)
    os.utime(save.path, (1e9 - age, 1e9 - age))
    return save.path


def test_two_terminals_keep_their_own_turns():
    saved(example(GAME, 2))
    one, other = (SavedSession(*saves.entries()[0].open()) for _ in range(2))
    for table, arrow in ((one, "d1"), (other, "a4")):
        table.act(Shift(2, sq(arrow), table.view().maze.spare))
    assert (one.save.forked, other.save.forked) == (False, True)
    for table in (one, other):
        table.act(Move(2, table.view().reachable[0]))
    assert {game.history for game in on_disk()} == {one.view().history, other.view().history}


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
        assert saves.find(str(kills)).open().game in steps[shown : shown + 2]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_other_users_cannot_read_the_cards_in_a_save():
    assert saved(example(GAME, 3)).stat().st_mode & 0o077 == 0
