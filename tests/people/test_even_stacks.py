"""Evening a game out."""

from dataclasses import replace
from datetime import date

import pytest

from bench.even import shares_of_wins
from doolhof import record
from doolhof.engine import Board, Player, deal
from doolhof.people.adaptive_difficulty import skill_history
from doolhof.people.even_stacks import changes_after, evened
from doolhof.people.household import Household
from doolhof.session.seating import Seating
from doolhof.storage import scores
from doolhof.storage.people import Person
from doolhof.storage.scores import Entrant, Score
from tests.support import finished, played_out, run

ANNA, JOOST, GUEST = Player("red", "Anna"), Player("blue", "Joost"), Player("yellow")
COMPUTER = Player("green", bot="match")


def win(winner=ANNA, loser=JOOST, found=1, cards=(6, 6), helped=False):
    entrants = Entrant(winner, 1, cards[0], cards[0], helped=helped), Entrant(loser, 2, found, cards[1])
    return Score("", date.today(), Board.CLASSIC, entrants)


def stacks(*results, players=(ANNA, JOOST), largest=6, saved=None):
    return evened(Seating(players, (), even=largest), Household(results, saved)).cards


def test_newcomers_get_the_largest_stack_and_losers_fewer_cards():
    assert stacks() == (6, 6)
    assert (
        stacks(win(found=0), largest=12)[1] < stacks(win(found=5), largest=12)[1] < 12 == stacks(win(), largest=12)[0]
    )
    assert stacks(*[win(cards=(6, 1), found=0)] * 40) == (6, 1)


def test_a_win_that_unequal_stacks_explain_changes_less():
    assert stacks(win(cards=(1, 6)))[1] > stacks(win())[1]


def test_a_win_with_help_changes_nothing():
    assert stacks(win(helped=True)) == (6, 6)


def test_guests_and_the_computer_get_the_middle_stack():
    most, fewest, guest, computer = stacks(*[win(found=0)] * 3, players=(ANNA, JOOST, GUEST, COMPUTER))
    assert fewest < guest == computer == round((most + fewest) / 2) < most
    assert stacks(win(GUEST, Player("red")), players=(GUEST, Player("red"))) == (6, 6)
    assert stacks(win(), players=(ANNA, COMPUTER))[1] < 6 > stacks(win(), players=(JOOST, COMPUTER))[0]


def test_the_stack_follows_a_person_to_their_new_name():
    saved = (Person("Jo", "blue", former_names=("Joost",)),)
    assert stacks(win(), players=(ANNA, Player("blue", "Jo")), saved=saved) == stacks(win(), saved=saved) != (6, 6)


def test_a_weak_and_a_strong_player_both_win(monkeypatch):
    monkeypatch.setattr("bench.even.GAMES", 17)
    assert min(shares_of_wins((0.4, 0.95), 0)) >= 0.25


def test_an_evened_game_says_what_changes_and_does_not_move_match():
    game = played_out(replace(deal([ANNA, JOOST, COMPUTER], seed=2, cards=3), even=3))
    assert record.loads(record.dumps(game)) == game
    assert changes_after(game, Household()) == ["Next time, the stacks stay the same."]
    assert changes_after(game, Household([win()])) == [
        "Joost gets one card fewer next time.",
        "Hoppe gets one card fewer next time.",
    ]
    finished(game)
    assert skill_history(scores.load(), Board.CLASSIC) == {}
    assert changes_after(replace(game, even=None), Household([win()])) == []


@pytest.mark.parametrize("even", ["0", "13", "true"])
def test_a_record_refuses_a_largest_stack_that_cannot_be_dealt(even):
    with pytest.raises(record.RecordError, match=r"rules\.even"):
        record.loads(record.dumps(replace(deal(2, seed=1), even=12)).replace("even = 12", f"even = {even}"))


def test_the_flag_takes_one_number_of_cards(capsys, monkeypatch):
    scores.add(win())
    monkeypatch.setattr("sys.stdin", None)
    out = run(capsys, "play", "--names", "Anna,joost", "--even", "--cards", "8", "--plain")[1]
    assert "a1: 8 to go" in out and f"g7: {stacks(win(), largest=8)[1]} to go" in out
    status, _out, err = run(capsys, "play", "--even", "--cards", "3,8")
    assert status == 2 and "one number" in err
