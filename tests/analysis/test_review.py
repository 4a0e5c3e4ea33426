import json
from itertools import combinations
from statistics import mean

import pytest

from bench.games import wander
from doolhof.analysis import review as reviewing
from doolhof.analysis.review import Kind, review
from doolhof.bots import choose, solve
from doolhof.engine import Game, deal
from tests.support import GAMES, by_the_computer, chase, replayed, run, turns_of, twin


def sloppy(seed):
    game = deal(3, seed=seed, cards=4)
    while game.mover is not None:
        game = game.play(choose(game.view(), "easy", seed))
    return game


@pytest.mark.parametrize("seed", range(6))
def test_every_claim_holds(seed):
    game = sloppy(seed)
    moments = review(game, reveal_secrets=True).moments
    assert 1 <= len(moments) <= 5
    assert not any(one[3:5] == other[3:5] and one.kind is other.kind for one, other in combinations(moments, 2))
    for moment in moments:
        before = replayed(game.start, turns_of(game)[: moment.turn - 1])
        after = before.play(moment.played.turn)
        better = Game.begin(before.position._replace(mover=moment.finder)).play(moment.better)
        assert better.history.last.found == moment.treasure
        assert moment.treasure or better.view().winner == moment.finder
        if moment.kind is Kind.MISSED:
            assert (moment.finder, after.history.last.found) == (before.mover, None)
            assert moment.treasure in (None, *before.view().seats[moment.finder].cards)
        else:
            assert after.mover == moment.finder
            assert solve(after.view(), 1) is None


@pytest.mark.parametrize("seed", range(6))
def test_an_unfinished_game_tells_only_of_cards_since_found(seed):
    game = wander(60, seed, 2)
    found = {played.found for played in game.history}
    assert all(moment.treasure in found for moment in review(game, reveal_secrets=True).moments)
    assert review(game, reveal_secrets=True) == review(twin(game), reveal_secrets=True)


def test_json(capsys):
    told = json.loads(run(capsys, "review", GAMES / "whole-game-for-4.toml", "--json")[1])
    assert (told["turns"], told["winner"], len(told["players"][0]["finds"])) == (41, "red", 6)
    assert {key: told["moments"][0][key] for key in ("turn", "kind", "player", "finder", "goal")} == {
        "turn": 5, "kind": "blocked", "player": "red", "finder": "yellow", "goal": "cup",
    }  # fmt: skip


def test_the_moments_chosen_are_those_that_cost_most(monkeypatch):
    game = sloppy(1)
    monkeypatch.setattr(reviewing, "_select", lambda moments: moments)
    every = review(game, reveal_secrets=True).moments
    monkeypatch.undo()
    chosen = review(game, reveal_secrets=True).moments
    assert len({moment.weight for moment in every}) > 2
    assert max(moment.weight for moment in chosen) == max(moment.weight for moment in every)
    assert mean(moment.weight for moment in chosen) > mean(moment.weight for moment in every)


def test_in_a_chase_taking_the_card_that_the_next_player_could_reach_is_no_block():
    for seed in range(6):
        games = by_the_computer(chase(seed=seed), "normal")
        for moment in review(games[-1], reveal_secrets=False).moments:
            assert moment.treasure in games[moment.turn - 1].view().face_up
            assert moment.treasure != moment.played.found
