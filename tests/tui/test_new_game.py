"""The start screen and New game, as a family uses them."""

from dataclasses import replace

import pytest

from doolhof.engine import Colour, deal
from doolhof.people import saved_people
from doolhof.storage import people
from doolhof.storage.people import Person
from doolhof.tui.screens.new_game import NewGameScreen
from tests.sitting import Sitting
from tests.support import before_the_end, example, finished, played_out, saved

ANNA, JOOST, MILA = Person("Anna", Colour.RED), Person("Joost", Colour.RED), Person("Mila", Colour.YELLOW, little=True)


def family(*clicks):
    for person in (ANNA, JOOST, MILA):
        saved_people.save(person, ())
    return clicked(Sitting(NewGameScreen), *clicks)


def clicked(sitting, *ids):
    for each in ids:
        sitting.wait(0.6).click(f"#{each}")
    return sitting.wait(0.6)


def seats(sitting):
    """Of the game that Start deals."""
    view = clicked(sitting, "start").view
    return [(seat.player.name or seat.player.bot or "guest", seat.player.colour, seat.left) for seat in view.seats]


def enter_twice():
    return Sitting().press("enter").wait(0.2).press("enter")


def test_enter_twice_gives_a_newcomer_two_guests_with_four_cards():
    assert [(seat.player, seat.left) for seat in enter_twice().view.seats] == [(p, 4) for p in deal(2, seed=1).players]


def test_enter_continues_an_unfinished_game_and_otherwise_plays_the_last_table_again():
    path = saved(example("small-board", 5))
    assert len(Sitting().press("enter").view.history) == 5
    path.unlink()
    for name in ("small-board", "whole-game-for-1"):
        finished(game := played_out(example(name)))
        again = enter_twice().view
        assert (again.board, again.players, len(again.history)) == (game.board, game.players, 0)


def test_a_family_types_its_names_once_even_if_nobody_moves():
    sitting = Sitting(NewGameScreen)
    for name in ("Anna", "Joost", "Opa"):
        clicked(sitting, "add-person").press(*name, "enter")
    clicked(clicked(sitting, "add-person").press(*"Mila "), "little", "save", "classic")
    assert sitting.says("Even it out: yes")
    assert seats(sitting) == [("Anna", "red", 6), ("Joost", "yellow", 6), ("Opa", "blue", 6), ("Mila", "green", 6)]
    assert [(each.open_cards, each.return_home) for each in sitting.view.players] == [(False, True)] * 3 + [
        (True, False)
    ]
    again = enter_twice()
    assert (again.view.players, again.screen.session.game.even) == (sitting.view.players, 6)


@pytest.mark.parametrize(
    ("clicks", "table"),
    [("person-1", [("Joost", "red", 4), ("match", "blue", 4)]),
     ("person-1 person-0 person-2", [("Joost", "red", 4), ("Mila", "yellow", 4), ("Anna", "blue", 4)]),
     ("person-1 person-0 person-1 add-guest classic", [("Anna", "red", 12), ("guest", "blue", 12)]),
     ("add-computer small", [("guest", "red", 3), ("match", "yellow", 3), ("guest", "blue", 3)]),
     ("add-guest add-guest person-0 seat-0 person-0 classic",
      [("guest", "blue", 6), ("guest", "green", 6), ("Anna", "red", 6), ("guest", "yellow", 6)])],
)  # fmt: skip
def test_clicks_seat_people_and_the_later_one_gets_a_free_pawn(clicks, table):
    assert seats(family(*clicks.split())) == table


def test_a_double_click_seats_a_person_once():
    sitting = family("seat-0", "seat-0")
    assert sitting.click("#start").says("Click a face")
    spot = sitting.area_of("#person-2").offset
    sitting.wait(1).click_at(*spot).wait(0.1).click_at(*spot)
    assert [player.name for player in sitting.screen.table.players] == ["Mila"]


def test_guests_play_by_the_little_ones_rules_on_the_small_board_only():
    sitting = family("person-0", "add-guest", "small")
    assert [player.open_cards for player in sitting.screen.table.players] == [False, True]
    assert not any(player.open_cards for player in clicked(sitting, "quick").screen.table.players)


def test_a_little_one_turns_evening_on_and_the_stacks_can_be_seen_and_changed():
    finished(example("whole-game-for-2"))
    winner = example("whole-game-for-2").view().winner
    sitting = family()
    assert sitting.says("Even it out: no") and clicked(sitting, "quick", "person-2").says("Even it out: yes")
    cards = sitting.screen.table.seating.cards
    assert cards[1 - winner] < cards[winner] == 4 and sitting.says(f"{cards[1 - winner]} cards")
    assert clicked(sitting, "even").screen.table.seating.cards == (4, 4, 4)
    clicked(sitting, "even").select("#cards-2", "1 card")
    assert sorted(count for *_player, count in seats(sitting)) == sorted([*cards[:2], 1])


def test_the_end_says_what_changes_and_the_rematch_deals_that():
    game = played_out(replace(deal([ANNA.player, MILA.player], seed=3, cards=5), even=5))
    sitting = Sitting(before_the_end(game)).press(*str(game.history.last.turn.square), "enter").wait(6)
    assert sitting.says("fewer next time")
    winner, loser = sorted(sitting.press("enter").view.seats, key=lambda seat: -seat.left)
    assert winner.player == game.players[game.view().winner] and loser.left < winner.left == 5


def test_a_person_is_changed_and_removed_at_the_table():
    sitting = clicked(family("person-0", "person-2"), "change-person").press("enter", *"belle")
    clicked(sitting, "green", "little", "save")
    assert sitting.screen.table.players == (Person("Annabelle", Colour.GREEN, True).player, MILA.player)
    clicked(clicked(sitting, "change-person").press("enter"), "remove").press("y").wait(0.1)
    assert sitting.screen.table.players == (MILA.player,) and not sitting.says("Annabelle")
    assert clicked(sitting, "add-person").press(*"mila", "enter").says("Mila is already here")


def test_the_last_table_follows_what_has_happened_to_its_people():
    finished(example("whole-game-for-3"))
    saved_people.save(Person("Annie", Colour.RED, little=True), (ANNA, JOOST), replacing=ANNA)
    saved_people.remove(JOOST, ())
    game = enter_twice().screen.session.game
    assert [(each.name, each.open_cards) for each in game.players] == [("Annie", True), ("Mila", False)] and game.even


def test_more_options_are_kept_on_the_way_back():
    sitting = clicked(family("person-0", "person-1"), "options", "fair").press("escape")
    assert sitting.says("Who plays?", "Fair game.") and clicked(sitting, "person-2", "start").view.fair


def test_many_people_scroll_and_a_damaged_file_stops_no_game():
    for number in range(12):
        saved_people.save(Person(f"Child {number}", Colour.RED), ())
    sitting = Sitting(NewGameScreen)
    sitting.do(sitting.screen.query_one("#person-0").focus).press(*["right"] * 11, "enter").wait(0.1)
    assert sitting.says("✓ Child 11")
    people.path().write_text("{")
    assert Sitting(NewGameScreen).says("people.json") and len(enter_twice().view.seats) == 2


def test_a_computer_that_only_joined_a_lone_player_leaves_when_others_sit_down():
    alone = family("person-2")
    assert [name for name, _colour, _cards in seats(alone)] == ["Mila", "match"]
    alone.close()
    again = clicked(Sitting(NewGameScreen), "person-2", "person-0", "person-1")
    assert [name for name, _colour, _cards in seats(again)] == ["Anna", "Joost"]
