"""Leaving, coming back, and taking over a seat: at the table, in the save and in the scores."""

import pytest

from doolhof import bots, record
from doolhof.engine import Board
from doolhof.household.adaptive_difficulty import skill_history, strength_of, suitable_level
from doolhof.household.candles import suitable_candles
from doolhof.household.even_stacks import suitable_stacks
from doolhof.household.household import Household
from doolhof.household.player_stats import stats_by_person
from doolhof.household.teams import stats_by_team, team_key
from doolhof.session.actions import Refusal
from doolhof.storage import saves
from doolhof.table.questions import Topic
from doolhof.table.rematch import Next
from doolhof.table.table import Table
from doolhof.text import words
from tests.at_table import answer, arrived, guest, names, phone, play, push, question, take_back
from tests.support import changed, person, played_out, save_people, table_with, together
from tests.web.support import family


def join(table, seat, name=None):
    table.seating.join(seat, name and table.seating.person_named(name))


def continued():
    """After a restart."""
    table = Table()
    assert table.games.resume(saves.entries()[0])
    return table


def games_by_name():
    return {stats.name: stats.games for stats in stats_by_person(Household()).values()}


def with_computer(game, seat):
    return changed(game, seat, bot="easy", name="", id="")


def won_by_red(count=3):
    """Anna needs one card, and everyone else five."""
    game = family(count, cards=5)
    return changed(game, 0, game.start.hands[0].cards[:1], return_home=False)


# Leaving


@pytest.mark.parametrize("board", Board)
def test_the_computer_plays_on_at_that_persons_level_with_only_their_view(board, monkeypatch):
    for seed in range(3):
        play(table_with(changed(family(2, seed=seed, board=board, cards=3), 1, bot="match", strength=0.1)))
    table, asked = table_with(family(board=board)), []
    level = suitable_level(table.session.players[:1], board, Household())
    assert level != suitable_level(table.session.players[1:2], board, Household())
    push(table)
    table.seating.leave(0)
    choose = bots.choose
    monkeypatch.setattr(
        bots, "choose", lambda *given, **named: asked.append((*given, named)) or choose(*given, **named)
    )
    before = table.session.game
    table.computer.play_turn()
    assert asked == [(before.view(0), "match", {"strength": strength_of(level)})]


def test_no_card_comes_on_show_when_one_person_is_left_and_the_game_waits_for_the_last():
    table, views = table_with(family(2)), []
    table.listeners.append(lambda _event: views.append(table.view_for(table.terminal)))
    table.seating.leave(0)
    table.computer.play_turn()
    assert table.seats.has_secret_on_screen(1)
    table.seating.leave(1)
    assert not table.computer.is_to_play
    join(table, 0)
    assert table.computer.is_to_play
    assert not any(seat.cards for view in views for seat in view.seats)


def test_a_choice_that_the_computer_was_making_is_dropped_when_its_player_is_back():
    table = table_with(family())
    table.seating.leave(0)
    choice = table.computer.job()()
    join(table, 0)
    assert not table.computer.accept(choice)


def test_has_left_is_asked_after_a_minute_and_closes_when_they_are_back():
    now = 0
    table = table_with(family(), clock=lambda: now)
    omas = phone(table, 0)
    table.admission.set_online(omas, online=False)
    assert table.wake_at == 60
    now = 60
    table.tick()
    asked = question(table)
    assert asked.title == "Has Anna left?"
    table.admission.set_online(omas, online=True)
    assert question(table) is None
    with pytest.raises(Refusal, match="Too late"):
        table.questions.answer(table.terminal, asked.number, "yes")
    assert table.screen_of(0) is omas


def test_has_left_is_for_those_who_play_at_home():
    now = 0
    table = table_with(family(), clock=lambda: now)
    table.admission.set_online(phone(table, 0), online=False)
    at_home, far, without_a_seat = phone(table, 1), guest(table, 2), arrived(table)
    now = 60
    table.tick()
    assert (question(table, far), question(table, without_a_seat)) == (None, None)
    answer(table, "Yes", at_home)
    assert table.session.away == {0}


# Joining


def test_with_no_seat_of_the_computers_someone_joins_says_why():
    table = table_with(family())
    with pytest.raises(Refusal, match="takes a seat that the computer plays, and this game has none"):
        table.joining.ask_who_joins(table.terminal)


def test_whoever_joins_is_chosen_by_face_from_those_who_have_no_seat():
    save_people(person("Anna"), person("Joost"), person("Oma"))
    table = table_with(family(2))
    table.seating.leave(0)
    table.joining.ask_who_joins(table.terminal)
    assert [each.label for each in question(table).answers] == ["Anna", "Oma", "No name"]
    answer(table, "Oma")
    assert table.session.players[0].id == person("Oma").id


def test_a_latecomer_keeps_their_own_id_and_gets_the_seats_cards_and_rules():
    table = table_with(changed(family(2), 0, open_cards=True, return_home=False, little=True))
    cards = table.session.view().seats[0].cards
    table.seating.leave(0)
    join(table, 0, "Oma")
    oma = table.session.players[0]
    assert oma.id == Household().id_for("Oma") != table.session.game.players[0].id
    assert (oma.little, oma.open_cards, oma.return_home) == (True, True, False)
    assert table.session.view().seats[0].cards == cards


def test_a_new_person_can_be_added_as_the_answer_on_a_page_at_home():
    table = table_with(with_computer(family(), 2))
    table.joining.ask_who_joins(page := arrived(table))
    table.people.add_as_answer(page, table.people.blank()._replace(name="Oma"), question(table, page).number)
    assert question(table).text.startswith("Oma asks for the seat of ")
    answer(table, "Yes")
    assert table.screen_of(2) is page
    assert table.session.players[2].id == Household().people[0].id


def test_a_person_is_added_only_in_answer_to_that_question():
    table = table_with(family())
    with pytest.raises(Refusal):
        table.people.add_as_answer(guest(table, 0), table.people.blank()._replace(name="Oma"), 1)
    assert Household().people == ()


def test_a_guest_is_never_asked_who_joins():
    save_people(person("Oma"))
    table = table_with(with_computer(family(), 2))
    with pytest.raises(Refusal):
        table.joining.ask_who_joins(far := guest(table))
    table.admission.sit(far, [2], shared=False)
    answer(table, "Yes")
    assert question(table, far) is None
    answer(table, "Oma")
    assert table.screen_of(2) is far


def test_nobody_gets_a_second_seat():
    table = table_with(with_computer(family(), 2))
    with pytest.raises(Refusal, match="Anna has a seat already"):
        join(table, 2, "Anna")


def test_a_seat_that_has_finished_is_not_handed_over():
    table = table_with(won_by_red())
    table.seating.leave(0)
    play(table).games.choose(table.terminal, Next.PLAY_ON)
    assert table.session.view().places == (0,)
    with pytest.raises(Refusal, match="not free"):
        join(table, 0, "Oma")


def test_someone_who_has_finished_cannot_leave():
    table = play(table_with(won_by_red()))
    table.games.choose(table.terminal, Next.PLAY_ON)
    with pytest.raises(Refusal, match="not playing now"):
        table.seating.leave(0)


# Continue


def after_anna_left_her_phone():
    table = table_with(family())
    phone(table, 0)
    table.seating.leave(0)
    return play(table, 1)


@pytest.mark.parametrize(("label", "away"), [("Yes", set()), ("No", {0})])
def test_continue_asks_whether_those_who_were_away_are_back(label, away):
    after_anna_left_her_phone()
    table = continued()
    assert question(table).title == "Is Anna back?"
    answer(table, label)
    assert (table.session.away, table.seen_warning) == (away, "")


def test_the_computer_waits_until_that_is_answered():
    table_with(family()).seating.leave(0)
    table = continued()
    assert not table.computer.is_to_play
    answer(table, "No")
    assert table.computer.is_to_play


def test_after_a_restart_the_first_screen_at_home_needs_no_yes_and_leaves_no_line():
    after_anna_left_her_phone()
    table = continued()
    annas = phone(table, 0)
    assert table.screen_of(0) is annas
    assert table.seen_warning == ""
    assert question(table) is None


def test_after_a_restart_a_guest_still_needs_a_yes():
    after_anna_left_her_phone()
    table = continued()
    table.admission.sit(guest(table), [0], shared=False)
    assert table.session.away == {0}
    assert Topic.VISITOR in [each.topic for each in table.questions.for_screen(table.terminal)]


def test_in_one_run_another_screen_needs_a_yes_and_leaves_the_line():
    table = after_anna_left_her_phone()
    other = phone(table, 0)
    assert table.screen_of(0) is None
    answer(table, "Yes")
    assert table.screen_of(0) is other
    assert continued().seen_warning == "Card seen out of turn: Anna."


def test_anyone_else_who_takes_the_seat_leaves_the_line_and_is_saved_by_id():
    after_anna_left_her_phone()
    join(table := continued(), 0, "Oma")
    again = continued()
    assert again.session.players == table.session.players
    assert again.seen_warning == "Card seen out of turn: Oma."
    assert record.load(again.session.save.path) == table.session.game


# Results


def test_someone_who_comes_back_keeps_their_result_as_helped_and_a_replaced_seat_is_nobodys():
    table = table_with(with_computer(family(4, cards=3), 3))
    table.seating.leave(0)
    table.seating.leave(1)
    join(table, 3, "Oma")
    join(play(table, 4), 0)
    play(table)
    anna, _joost, mila, _oma = Household().results[0].entrants
    assert games_by_name() == {"Anna": 1, "Mila": 1}
    assert (anna.helped, mila.helped) == (True, False)
    assert continued().games.end.sentences[:3] == (
        "The computer played for Anna, Joost.",
        f"Oma played for {words.name(table.session.game.players[3])}.",
        "This game does not count for Joost, Oma.",
    )


def test_a_stand_in_without_a_name_does_not_win_for_the_seats_owner():
    table = table_with(won_by_red(2))
    table.seating.leave(0)
    table.joining.ask_who_joins(table.terminal)
    answer(table, "No name")
    assert play(table).session.view().winner == 0
    assert games_by_name() == {"Joost": 1}


def test_a_seat_that_someone_else_has_at_the_win_counts_for_nobody_even_if_they_have_not_played():
    table = table_with(won_by_red())
    play(table, len(played_out(won_by_red()).history) - 1)
    table.seating.leave(2)
    join(table, 2, "Oma")
    play(table)
    assert games_by_name() == {"Anna": 1, "Joost": 1}


def test_a_new_person_with_the_name_of_someone_who_is_playing_is_that_player():
    table = table_with(with_computer(family(), 2))
    table.joining.ask_who_joins(table.terminal)
    with pytest.raises(Refusal, match="Joost has a seat already"):
        table.people.add_as_answer(table.terminal, table.people.blank()._replace(name="joost"), question(table).number)


def test_leaving_by_mistake_changes_no_result():
    table = table_with(family(2, cards=1))
    table.seating.leave(1)
    join(table, 1)
    play(table)
    assert not Household().results[0].changed_hands
    assert games_by_name() == {"Anna": 1, "Joost": 1}


def test_whoever_has_the_winning_seat_at_the_win_is_named_as_the_winner():
    table = table_with(won_by_red())
    table.seating.leave(0)
    join(table, 0, "Oma")
    assert words.status(play(table).games.end.game.table_view()).startswith("Oma wins")
    assert games_by_name() == {"Joost": 1, "Mila": 1}


def test_play_on_only_adds_places():
    table = play(table_with(won_by_red()))
    [at_the_win] = Household().results
    table.games.choose(table.terminal, Next.PLAY_ON)
    table.turns.tip(table.terminal, 1)
    table.seating.leave(2)
    play(table)
    [in_the_end] = Household().results
    assert sorted(each.rank for each in in_the_end.entrants) == [1, 2, 3]
    assert [each._replace(rank=0) for each in in_the_end.entrants] == [
        each._replace(rank=0) for each in at_the_win.entrants
    ]
    assert not in_the_end.changed_hands


def test_the_end_names_whoever_had_each_seat_at_the_win_also_after_a_restart():
    table = play(table_with(won_by_red()))
    table.games.choose(table.terminal, Next.PLAY_ON)
    table.seating.leave(2)
    join(table, 2, "Oma")
    play(table)
    assert names(table.games.end.game.players) == names(continued().games.end.game.players) == ["Anna", "Joost", "Mila"]


def test_a_win_that_is_taken_back_is_fixed_anew():
    table = play(table_with(won_by_red()))
    take_back(table)
    table.seating.leave(0)
    play(table)
    assert games_by_name() == {"Joost": 1, "Mila": 1}


@pytest.mark.parametrize("changes_hands", [True, False])
def test_a_seat_that_changed_hands_moves_no_stacks_for_two_and_no_levels_or_candles(changes_hands):
    race, team = changed(family(3, cards=6), 2, bot="match", strength=0.0, id=""), together(2)

    def numbers():
        return (
            suitable_stacks(race.players[:2], 8, Household()),
            skill_history(Household().races, race.board),
            suitable_candles(team.players, team.board, 12, Household()),
        )

    before = numbers()
    for table in (table_with(race), table_with(team)):
        if changes_hands:
            table.seating.leave(0)
            join(play(table, 1), 0)
        play(table)
    assert [was == now for was, now in zip(before, numbers(), strict=True)] == [changes_hands] * 3


def test_the_stacks_of_the_others_move_as_usual_if_two_people_remain():
    game = family(3, cards=6)
    table = table_with(changed(game, 0, game.start.hands[0].cards[:1], return_home=False))
    table.seating.leave(2)
    join(play(table, 3), 2)
    play(table)
    anna, joost, _mila = suitable_stacks(game.players, 8, Household())
    assert anna > joost


def test_a_team_is_not_credited_to_someone_whose_seat_another_finished():
    table = table_with(game := together(2))
    table.seating.leave(0)
    play(table)
    ((key, team),) = stats_by_team(Household().results).items()
    assert key != team_key(game.players, game.board)
    assert team.title() == "?, Joost (7x7)"


def test_same_maze_keeps_who_is_away_but_not_who_played_for_them():
    table = table_with(together(2, candles=1))
    table.seating.leave(0)
    play(table).games.choose(table.terminal, Next.SAME_MAZE)
    assert table.session.away == {0}
    assert table.session.handovers[0].stand_ins == ()


@pytest.mark.parametrize("line", ['away = "asleep"', "taken_by = 3", 'stand_ins = ["a\\u0007"]', "stand_in_ids = [3]"])
def test_a_record_with_a_bad_handover_names_the_key(line):
    with pytest.raises(record.RecordError, match=line.split()[0]):
        record.loads(f"{record.dumps(family())}{line}\n")
