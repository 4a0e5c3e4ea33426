import json
from pathlib import Path

import pytest

from doolhof import record
from doolhof.bots import solve, solver
from doolhof.engine import SQUARES, Colour, Game, Player, deal
from tests.support import GAMES, changed, example, run


def alone(seed, **rules):
    return deal([Player(Colour.RED, **rules)], seed=seed, cards=2)


def arrives(game, plan):
    for turn in plan:
        game = game.play(turn)
    return bool(game.history.last.found) or game.view().winner == 0


@pytest.mark.parametrize("seed", range(12))
def test_plans_play_out_and_no_shorter_one_exists(seed):
    start = alone(seed)
    shifted = start.shift(*start.position.maze.shifts()[seed * 3 % 24])
    away = start.start._replace(maze=start.start.maze.with_pawn(0, SQUARES[48 - seed]))
    homeward = changed(Game.begin(away), 0, [])
    on_spare = changed(start, 0, [start.position.maze.treasure_at(49) or "owl"])
    for game in (start, shifted, homeward, on_spare, alone(seed, open_cards=True)):
        plan = solve(game.view())
        assert arrives(game, plan)
        assert len(plan) == 1 or solve(game.view(), len(plan) - 1) is None


def test_it_searches_four_turns_deep_and_says_when_its_limit_is_not_enough(capsys, monkeypatch):
    path = Path(__file__).with_name("four-turns.toml")  # every loose tile is a corner
    turns = json.loads(run(capsys, "solve", path, "--json")[1])["turns"]
    assert len(turns) == 4
    assert arrives(record.load(path), turns)
    monkeypatch.setattr(solver, "LIMIT", 3)
    status, out, err = run(capsys, "solve", path, "--json")
    assert (status, out) == (1, "")
    assert "up to 3 turns" in err


def test_the_command_keeps_the_shift_already_played(capsys):
    turns = json.loads(run(capsys, "solve", GAMES / "shifted-not-moved.toml", "--json")[1])["turns"]
    assert turns[0].startswith("d1 NS ")
    assert example("shifted-not-moved").play(turns[0]).mover == 2
    assert "The game is over" in run(capsys, "solve", GAMES / "no-walk-home.toml")[2]
