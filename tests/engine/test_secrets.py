"""Which cards may be told after a game."""

import pytest

from doolhof.engine import Treasure
from doolhof.engine.secrets import left_over, replaying, reviewing
from tests.support import changed, example

WON = example("whole-game-for-4")
LOSERS = [seat for seat in range(4) if seat != WON.view().winner]


def with_bots(game, seats):
    for seat in seats:
        game = changed(game, seat, bot="easy")
    return game


@pytest.mark.parametrize("bots", [[], LOSERS[:1], LOSERS[1:]])
def test_no_secret_card_is_told_while_any_person_could_play_on(bots):
    assert left_over(with_bots(WON, bots).position) == ((),) * 4


def test_the_cards_are_told_when_only_the_computer_could_play_on_and_not_before_the_end():
    end = with_bots(WON, LOSERS).position
    assert left_over(end) == tuple(hand.cards for hand in end.hands) and any(left_over(end))
    assert not any(left_over(with_bots(example("whole-game-for-4", 6), range(4)).position))


def test_looking_back_shows_only_found_cards_unless_a_finished_game_may_be_spoiled():
    unfinished = example("whole-game-for-4", len(WON.history) - 1).position
    found = {card for hand in WON.position.hands for card in hand.found}
    assert replaying(WON.position).hindsight == reviewing(WON.position).hindsight == found
    assert reviewing(WON.position, spoiling=True).hindsight == set(Treasure)
    assert reviewing(unfinished, spoiling=True).hindsight <= found and not replaying(unfinished).hindsight
