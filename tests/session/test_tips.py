"""Why a tip is good."""

import pytest

from doolhof import bots
from doolhof.engine import Game, Player, deal
from doolhof.session.tips import Tip, TipDetail, Why
from tests.support import by_the_computer, example, twin


def whole_tip(turn, view):
    return Tip.following(Tip(turn, TipDetail.SPARE), turn, view)


@pytest.mark.parametrize("seed", range(4))
def test_a_reason_is_given_exactly_when_it_holds(seed):
    """For a player who is alone, so that the engine can play the rest of the way."""
    for game in by_the_computer(deal([Player("red")], seed=seed, cards=2), "easy")[:-1][:12]:
        view = game.view()
        for turn in (bots.choose(view, "easy"), bots.choose(view, "hard")):
            after = game.play(turn)
            if after.history.last.found or after.mover is None:
                expected = Why.REACHES_GOAL
            else:
                is_nearer = len(bots.solve(after.view())) < len(bots.solve(view))
                expected = Why.SHORTEST_WAY if is_nearer else None
            assert whole_tip(turn, view).reason is expected


def test_only_a_whole_tip_has_a_reason_and_it_names_no_treasure():
    game = example("whole-game-for-2")
    for step in list(game.steps())[:-1]:
        view, turn = step.view(), bots.choose(step.view(), "hard")
        sentences = whole_tip(turn, view).sentences(view, "t")
        assert len(sentences) <= 2
        assert not any(card in " ".join(sentences) for card in game.board.treasures)
    assert Tip.following(None, turn, Game.begin(game.start).view()).reason is None


def test_the_reason_does_not_depend_on_anyone_elses_card():
    game = example("whole-game-for-3", 6)
    other, turn = twin(game, keeping=game.view().seats[game.mover].cards), bots.choose(game.view(), "hard")
    assert whole_tip(turn, game.view()) == whole_tip(turn, other.view())


def test_the_last_walk_is_said_to_get_home():
    view = list(example("whole-game-for-2").steps())[-2].view()
    assert whole_tip(bots.choose(view, "hard"), view).sentences(view, "t")[1] == "It gets you home."
