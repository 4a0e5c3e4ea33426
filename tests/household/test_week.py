"""The last seven days."""

from datetime import date, timedelta

from doolhof.household.scoring import score_of
from doolhof.household.week import last_seven_days
from tests.support import changed, example, household_with, person, with_ids

TODAY = date(2026, 3, 10)
ANNA, JOOST, MILA = (person(name).id for name in ("Anna", "Joost", "Mila"))


def played(game, days_ago=0):
    return score_of(with_ids(game), "", TODAY - timedelta(days_ago))


def week(*scores):
    return last_seven_days(household_with(*scores), TODAY)


def test_it_is_today_and_the_six_days_before():
    game = example("whole-game-for-2")
    family = week(*(played(game, days_ago) for days_ago in (8, 7, 6, 0))).family
    assert {each: results.won for each, results in family.items()} == {ANNA: [True] * 2, JOOST: [False] * 2}


def test_together_is_won_or_lost_by_the_whole_team():
    family = week(played(example("together-won")), played(example("together-lost"))).family
    assert family[ANNA].won == family[JOOST].won == [True, False]


def test_games_alone_stand_apart_and_two_people_with_a_computer_are_family():
    alone = changed(example("whole-game-for-2"), 1, name="", bot="easy")
    with_a_computer = changed(example("whole-game-for-3"), 1, name="", bot="easy")
    result = week(played(alone), played(with_a_computer))
    assert list(result.alone) == [ANNA]
    assert list(result.family) == [MILA, ANNA]  # the winner first
    assert result.family[ANNA].in_full == "won 0 of 1"


def test_a_win_with_help_says_so():
    score = played(example("whole-game-for-2"))
    helped = score._replace(entrants=tuple(each._replace(helped=True) for each in score.entrants))
    family = week(score, helped).family
    assert family[ANNA].in_full == "won 2 of 2 (1 with help)"
    assert family[JOOST].in_full == "won 0 of 2"
