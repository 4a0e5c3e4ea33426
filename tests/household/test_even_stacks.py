"""Evening a game out."""

from dataclasses import replace
from datetime import date
from random import Random

import pytest

from bench.even import shares_of_wins
from doolhof import record
from doolhof.engine import Board, Player, deal
from doolhof.engine.kinds import Race
from doolhof.household.adaptive_difficulty import skill_history
from doolhof.household.even_stacks import suitable_stacks
from doolhof.setup import dealing
from doolhof.storage import scores
from doolhof.storage.scores import Entrant, Score, Scores
from tests.support import evened, finished, household_with, person, played_out, run

ANNA, JOOST, NAMELESS = person("Anna").player, person("Joost", "blue").player, Player("yellow")
COMPUTER = Player("green", bot="match")


def win(winner=ANNA, loser=JOOST, found=1, cards=(6, 6), helped=False):
    entrants = Entrant(winner, 1, cards[0], cards[0], helped=helped), Entrant(loser, 2, found, cards[1])
    return Score("", "", date.today(), Board.CLASSIC, Race(), sum(cards), entrants)


def stacks(*results, players=(ANNA, JOOST), largest=6):
    return suitable_stacks(players, largest, household_with(*results))


def test_newcomers_get_the_largest_stack_and_losers_fewer_cards():
    assert stacks() == (6, 6)
    assert stacks(win(found=0), largest=8) == (8, 7)
    assert stacks(*[win(cards=(6, 1), found=0)] * 40) == (6, 1)


@pytest.mark.parametrize("seed", range(5))
def test_a_stack_moves_by_at_most_one_card_a_game_and_a_winners_never_falls(seed):
    random, table, history = Random(seed), (ANNA, JOOST, person("Mila", "green").player, NAMELESS), []
    for _game in range(25):
        before = stacks(*history, players=table)
        winner, loser = random.sample(range(4), 2)
        history.append(win(table[winner], table[loser], random.randrange(6)))
        after = stacks(*history, players=table)
        assert all(abs(was - now) <= 1 for was, now in zip(before, after, strict=True))
        assert after[winner] >= before[winner] or table[winner] is NAMELESS


def test_a_win_that_unequal_stacks_explain_changes_less():
    assert stacks(*[win(cards=(1, 6))] * 3)[1] > stacks(*[win()] * 3)[1]


def test_a_win_with_help_counts_like_any_other():
    assert stacks(win(helped=True)) == stacks(win()) != (6, 6)


def test_a_race_against_the_computer_alone_moves_no_stack():
    assert stacks(*[win(ANNA, COMPUTER), win(COMPUTER, JOOST)] * 3) == (6, 6)


def test_guests_and_the_computer_get_the_middle_stack():
    most, fewest, guest, computer = stacks(*[win(found=0)] * 6, players=(ANNA, JOOST, NAMELESS, COMPUTER))
    assert fewest < guest == computer == round((most + fewest) / 2) < most
    assert stacks(win(NAMELESS, Player("red")), players=(NAMELESS, Player("red"))) == (6, 6)
    assert stacks(win(), players=(ANNA, COMPUTER))[1] < 6 > stacks(win(), players=(JOOST, COMPUTER))[0]


def test_the_stack_follows_the_person_and_not_the_name():
    assert stacks(win(), players=(ANNA, replace(JOOST, name="Jo"))) == stacks(win())
    assert stacks(win(), players=(replace(ANNA, id="1"), replace(JOOST, id="2"))) == (6, 6)


def test_a_weak_and_a_strong_player_both_win(monkeypatch):
    monkeypatch.setattr("bench.even.GAMES", 17)
    assert min(shares_of_wins((0.4, 0.95), 0)) >= 0.25


def test_an_evened_game_says_what_changes_and_does_not_move_match():
    def next_time(game, *results):
        return dealing.next_time(game, "", dealing.setup_of(game), household_with(*results))

    game = played_out(evened(deal([ANNA, JOOST, COMPUTER], seed=2, cards=3), 3))
    assert record.loads(record.dumps(game)) == game
    assert next_time(game) == ["Next time, the stacks stay the same."]
    assert next_time(game, win()) == ["Joost gets one card fewer next time.", "Hoppe gets one card fewer next time."]
    finished(game)
    assert skill_history(scores.load().games, Board.CLASSIC) == {}
    assert next_time(played_out(deal([ANNA, JOOST], seed=2, cards=3)), win()) == []


@pytest.mark.parametrize("even", ["0", "13", "true"])
def test_a_record_refuses_a_largest_stack_that_cannot_be_dealt(even):
    with pytest.raises(record.RecordError, match=r"rules\.even"):
        record.loads(record.dumps(evened(deal(2, seed=1), 12)).replace("even = 12", f"even = {even}"))


def test_the_flag_takes_one_number_of_cards(capsys, monkeypatch):
    scores.change(lambda _stored: Scores((win(),)))
    monkeypatch.setattr("sys.stdin", None)
    out = run(capsys, "play", "--names", "Anna,joost", "--even", "--cards", "8", "--plain")[1]
    assert "a1: 8 to go" in out and f"g7: {stacks(win(), largest=8)[1]} to go" in out
    status, _out, err = run(capsys, "play", "--even", "--cards", "3,8")
    assert status == 2 and "one number" in err
