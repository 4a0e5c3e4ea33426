"""What the next deal keeps: people, their own rules, their screens, and the set-up."""

import pytest

from doolhof.engine import Level
from doolhof.engine.kinds import Together
from doolhof.household.household import Household
from doolhof.session.actions import Refusal
from doolhof.setup import dealing
from doolhof.setup.choices import COMPUTER, NAMELESS, SeatChoice, Setup, Size
from doolhof.storage import saves, scores
from doolhof.table.rematch import Next
from doolhof.table.table import Table
from tests.at_table import answer, arrived, guest, names, phone, play, question
from tests.support import person, save_people

ANNA, JOOST, MILA, OMA = person("Anna"), person("Joost", "blue"), person("Mila", "green", little=True), person("Oma")


@pytest.fixture(autouse=True)
def saved_people():
    save_people(ANNA, JOOST, MILA, OMA)


def started(*seats, **choices):
    table = Table(reaction_time=0)
    seats = tuple(seat if isinstance(seat, SeatChoice) else SeatChoice(seat.id) for seat in seats)
    table.games.start(Setup(seats, **{"cards": 1, "seed": 1} | choices))
    return table


def rematch(table, screen=None):
    play(table).games.choose(screen or table.terminal, Next.REMATCH)
    return table


def seat_of(table, name):
    return names(table.session.players).index(name)


def take_over(table, seat, name, screen):
    table.seating.leave(seat)
    table.joining.ask_who_joins(screen)
    answer(table, name, screen)
    if question(table):
        answer(table, "Yes")


def test_the_next_player_begins_and_everyone_keeps_their_pawn_and_their_screen():
    table = started(ANNA, JOOST)
    pawns, joosts = {each.name: each.colour for each in table.session.players}, phone(table, 1)
    rematch(table)
    assert names(table.session.players)[table.session.game.mover] == "Joost"
    assert {each.name: each.colour for each in table.session.players} == pawns
    assert table.screen_of(seat_of(table, "Joost")) is joosts


def test_whoever_took_over_a_seat_stays_on_their_screen():
    table = started(ANNA, JOOST)
    take_over(table, 0, "Oma", omas := arrived(table))
    rematch(table)
    assert table.screen_of(seat_of(table, "Oma")) is omas
    assert not any(seat.cards for seat in table.view_for(table.terminal).seats)


@pytest.mark.parametrize(("dealt_to", "joins", "is_little"), [(MILA, "Oma", False), (OMA, "Mila", True)])
def test_every_new_deal_gives_each_person_their_own_rules(dealt_to, joins, is_little):
    table = started(dealt_to, JOOST)
    take_over(table, 0, joins, table.terminal)
    assert table.session.players[0].little != is_little
    player = rematch(table).session.players[seat_of(table, joins)]
    assert (player.little, player.open_cards, player.return_home) == (is_little, is_little, not is_little)


def test_a_player_without_a_name_keeps_their_screen_through_rematches_and_never_reaches_the_scores():
    table = started(NAMELESS, NAMELESS, ANNA)
    colour, screen = table.session.players[0].colour, phone(table, 0)
    rematch(rematch(table))
    assert [table.session.players[seat].colour for seat in table.seats_of(screen)] == [colour]
    assert {each.player.id for score in scores.load().games for each in score.entrants} == {"", ANNA.id}


def test_their_id_is_saved_with_the_game():
    table = play(started(NAMELESS, NAMELESS, cards=4), 1)
    assert saves.entries()[0].open().game.players == table.session.players
    assert all(each.id for each in table.session.players)


def test_a_guest_who_was_given_red_does_not_get_the_red_of_another_game():
    table = started(NAMELESS, NAMELESS)
    far = guest(table, 0)
    table.games.start(Setup())
    assert table.seats_of(far) == []


def test_a_saved_person_keeps_their_screen_in_another_game_and_through_a_lesson():
    table = started(ANNA, JOOST)
    annas = phone(table, 0)
    table.exercises.start_lesson(0)
    table.games.start(Setup((SeatChoice(OMA.id), SeatChoice(ANNA.id))))
    assert table.seats_of(annas) == [seat_of(table, "Anna")]


@pytest.mark.parametrize("after_a_restart", [False, True])
def test_candles_and_a_strength_that_were_set_by_hand_stay(after_a_restart):
    def next_game(table):
        play(table)
        if after_a_restart:
            (table := Table()).games.resume(saves.entries()[0])
        return rematch(table).session.game

    assert next_game(started(ANNA, JOOST, kind=Together, candles=5, cards=None)).kind.candles_at_start == 5
    players = next_game(started(ANNA, SeatChoice(bot=Level.MATCH, strength=0.9))).players
    assert [each.strength for each in players if each.bot] == [0.9]


@pytest.mark.parametrize(
    ("label", "expected"),
    [("Without Anna", ["Joost", "Oma"]), ("With everyone", ["Anna", "Joost", "Oma"])],
)
def test_the_screen_that_asks_is_asked_about_those_who_are_away(label, expected):
    table = started(ANNA, JOOST, OMA)
    joosts = phone(table, 1)
    table.seating.leave(0)
    rematch(table, joosts)
    assert question(table) is None
    answer(table, label, joosts)
    assert sorted(names(table.session.players)) == expected
    assert not table.session.away


def test_someone_who_is_left_alone_gets_the_computer():
    table = started(ANNA, JOOST)
    table.seating.leave(0)
    answer(rematch(table), "Without Anna")
    assert sorted(bool(each.bot) for each in table.session.players) == [False, True]


def test_only_a_screen_with_a_seat_chooses_what_comes_next():
    table = play(started(ANNA, JOOST))
    with pytest.raises(Refusal):
        table.games.choose(guest(table), Next.REMATCH)


def test_wins_are_counted_over_the_rematches():
    table = started(ANNA, JOOST)
    assert table.games.current.wins is None
    play(rematch(table))
    assert sum(table.games.current.wins.values()) == 2


@pytest.mark.parametrize(("people", "are_childrens_rules"), [([MILA], True), ([OMA], False), ([MILA, OMA], False)])
def test_on_small_the_others_get_the_childrens_rules_only_if_every_saved_person_is_little(people, are_childrens_rules):
    setup = Setup((*(SeatChoice(each.id) for each in people), COMPUTER, NAMELESS), size=Size.SMALL)
    others = dealing.plan(setup, Household()).players[len(people) :]
    assert [(each.open_cards, each.return_home) for each in others] == [
        (are_childrens_rules, not are_childrens_rules)
    ] * 2
