"""Chase where it meets take-backs, leaving, phones, the rematch and the scores."""

from datetime import date

from doolhof.engine import Colour, Level, Player, deal
from doolhof.engine.kinds import Race
from doolhof.household.adaptive_difficulty import suitable_level
from doolhof.household.even_stacks import suitable_stacks
from doolhof.household.household import Household
from doolhof.household.scoring import score_of
from doolhof.session.actions import TakeBack
from doolhof.table.rematch import Next
from tests.at_table import answer, phone, play, push, push_and_stay, question, shared_screen
from tests.support import by_the_computer, chase, finished, household_with, table_with


def test_a_take_back_asks_everyone_only_if_it_turns_a_card_face_down():
    table = table_with(chase(), reaction_time=0)
    screen = shared_screen(table, 0, 1)
    push(table, screen)
    table.turns.act(screen, TakeBack(0))
    assert question(table, screen) is None
    push_and_stay(table, screen)
    table.turns.act(screen, TakeBack(0))
    assert "face down again" in question(table, screen).text
    assert len(table.session.view().face_up) == 2
    answer(table, "Take back", screen)
    assert len(table.session.view().face_up) == 1


def test_the_computer_finishes_for_someone_who_left_and_the_rematch_is_a_chase():
    table = table_with(chase(cards=2), reaction_time=0)
    screen = phone(table, 0)
    table.seating.leave(1)
    play(table)
    [score] = Household().races
    assert score.kind.name == "chase"
    assert score.entrants[1].replaced
    table.games.choose(screen, Next.REMATCH)
    answer(table, question(table, screen).answers[0].label, screen)
    assert table.session.game.kind.name == "chase"
    assert {seat.left for seat in table.session.view().seats} == {2}
    assert not table.session.game.history


def test_the_same_maze_counts_again_only_for_another_number_of_cards():
    for cards in (2, 3, 2):
        finished(by_the_computer(chase(cards=cards))[-1])
    assert [score.entrants[0].cards for score in Household().races] == [2, 3]


def test_it_moves_the_stacks_and_the_computers_level_as_a_race_does():
    people = chase().players
    computer = [people[0], Player(Colour.BLUE, bot=Level.MATCH, strength=0.25)]
    games = (by_the_computer(deal(each, seed=1, cards=4, kind="chase"))[-1] for each in (people, computer))
    scores = [score_of(game, "", date.today()) for game in games]

    def next_time(household):
        return suitable_stacks(people, 6, household), suitable_level(computer, scores[0].board, household)

    stacks, level = next_time(household_with(*scores))
    assert (stacks, level) == next_time(household_with(*(each._replace(kind=Race()) for each in scores)))
    assert stacks != (6, 6)
    assert level != 6
