"""The start screen and New game, as a family uses them."""

from functools import partial

import pytest

from doolhof.engine import Colour, Player, deal
from doolhof.household import saved_people
from doolhof.household.household import Household
from doolhof.setup import dealing
from doolhof.setup.choices import COMPUTER, SeatChoice, Setup
from doolhof.storage import people
from doolhof.tui.menus.new_game import NewGameScreen
from tests.sitting import Sitting
from tests.support import before_the_end, evened, example, finished, person, played_out, rename, run, save_people, saved

ANNA, JOOST, MILA = person("Anna"), person("Joost"), person("Mila", "yellow", little=True)


def family(*clicks):
    save_people(ANNA, JOOST, MILA)
    return clicked(Sitting(NewGameScreen), *clicks)


def plan(sitting):
    return dealing.plan(sitting.screen.setup, Household())


def clicked(sitting, *ids):
    for each in ids:
        sitting.wait(0.6).click(f"#{each}")
    return sitting.wait(0.6)


def seats(sitting):
    """Of the game that Start deals."""
    view = clicked(sitting, "start").view
    return [(seat.player.name or seat.player.bot or "nameless", seat.player.colour, seat.left) for seat in view.seats]


def enter_twice():
    return Sitting().press("enter").wait(0.2).press("enter")


def test_enter_twice_gives_a_newcomer_two_players_with_four_cards():
    assert [(seat.player.colour, seat.player.name, seat.left) for seat in enter_twice().view.seats] == [
        ("red", "", 4),
        ("blue", "", 4),
    ]


def test_enter_continues_an_unfinished_game_and_otherwise_deals_what_was_last_chosen():
    path = saved(example("small-board", 5))
    assert len(Sitting().press("enter").view.history) == 5
    path.unlink()
    family("person-1", "small").close()
    finished(example("whole-game-for-3"))  # as from the command line
    again = enter_twice().view
    assert (again.board, [player.name for player in again.players]) == ("small", ["Joost", ""])


def test_a_family_types_its_names_once_even_if_nobody_moves():
    sitting = Sitting(NewGameScreen)
    for name in ("Anna", "Joost", "Opa"):
        clicked(sitting, "add-person").press(*name, "enter")
    clicked(clicked(sitting, "add-person").press(*"Mila "), "little", "save", "classic")
    assert sitting.says("[✓] Even it out")
    assert seats(sitting) == [("Anna", "red", 6), ("Joost", "yellow", 6), ("Opa", "blue", 6), ("Mila", "green", 6)]
    assert [(each.open_cards, each.return_home) for each in sitting.view.players] == [(False, True)] * 3 + [
        (True, False)
    ]
    again = enter_twice()
    assert (again.view.players, again.screen.session.game.kind.even) == (sitting.view.players, 6)


@pytest.mark.parametrize(
    ("clicks", "table"),
    [("person-1", [("Joost", "red", 4), ("match", "blue", 4)]),
     ("person-1 person-0 person-2", [("Joost", "red", 4), ("Mila", "yellow", 4), ("Anna", "blue", 4)]),
     ("person-1 person-0 person-1 add-player classic", [("Anna", "red", 12), ("nameless", "blue", 12)]),
     ("add-computer small", [("nameless", "red", 3), ("match", "yellow", 3), ("nameless", "blue", 3)]),
     ("add-player add-player person-0 seat-0 person-0 classic",
      [("nameless", "yellow", 6), ("nameless", "blue", 6), ("nameless", "green", 6), ("Anna", "red", 6)])],
)  # fmt: skip
def test_clicks_seat_people_and_the_later_one_gets_a_free_pawn(clicks, table):
    assert seats(family(*clicks.split())) == table


def test_a_double_click_seats_a_person_once():
    sitting = family("seat-0", "seat-0")
    assert sitting.click("#start").says("Choose a face")
    spot = sitting.area_of("#person-2").offset
    sitting.wait(1).click_at(*spot).wait(0.1).click_at(*spot)
    assert [seat.person_id for seat in sitting.screen.setup.seats] == [MILA.id]


def test_players_without_a_name_play_by_the_childrens_rules_on_the_small_board_only():
    sitting = clicked(Sitting(NewGameScreen), "small")
    assert {(each.open_cards, each.return_home, each.little) for each in plan(sitting).players} == {
        (True, False, False)
    }
    assert not any(player.open_cards for player in plan(clicked(sitting, "quick")).players)


def test_a_little_one_turns_evening_on_and_the_stacks_can_be_seen_and_changed():
    finished(example("whole-game-for-2"))
    winner = example("whole-game-for-2").view().winner
    sitting = family("person-0", "person-1")
    assert sitting.says("[ ] Even it out") and clicked(sitting, "quick", "person-2").says("[✓] Even it out")
    cards = plan(sitting).stacks
    assert cards[1 - winner] < cards[winner] == 4 and sitting.says(f"{cards[1 - winner]} cards")
    assert plan(clicked(sitting, "even")).stacks == (4, 4, 4)
    clicked(sitting, "even").select("#cards-2", "1 card")
    assert sorted(count for *_player, count in seats(sitting)) == sorted([*cards[:2], 1])


def test_the_end_says_what_changes_and_the_rematch_deals_that():
    game = played_out(evened(deal([ANNA.player, MILA.player], seed=3, cards=5), 5))
    sitting = Sitting(before_the_end(game)).press(*str(game.history.last.turn.square), "enter").wait(6)
    assert sitting.says("fewer next time")
    winner, loser = sorted(sitting.press("enter").view.seats, key=lambda seat: -seat.left)
    assert winner.player == game.players[game.view().winner] and loser.left < winner.left == 5


def test_a_person_is_changed_and_removed_at_the_table():
    sitting = clicked(family("person-0", "person-2"), "change-person").press("enter", *"belle")
    clicked(sitting, "green", "little", "save")
    assert plan(sitting).players == (
        ANNA._replace(name="Annabelle", colour=Colour.GREEN, little=True).player,
        MILA.player,
    )
    clicked(clicked(sitting, "change-person").press("enter"), "remove").press("y").wait(0.1)
    assert plan(sitting).players[0] == MILA.player and not sitting.says("Annabelle")
    assert clicked(sitting, "add-person").press(*"mila", "enter").says("Mila is already here")


def test_the_remembered_table_follows_what_has_happened_to_its_people():
    family("person-0", "person-1", "person-2").close()
    saved_people.change(ANNA.id, Household(), name="Annie", little=True)
    saved_people.change(JOOST.id, Household(), removed=True)
    saved_people.change(MILA.id, Household(), little=False)
    players = enter_twice().view.players
    assert [(each.name, each.open_cards, each.little) for each in players] == [
        ("Annie", True, True),
        ("Mila", False, False),
    ]


def test_kids_on_the_command_line_makes_little_ones_for_that_game_only(capsys, monkeypatch):
    family("person-0", "person-2").close()
    monkeypatch.setattr("sys.stdin", None)
    assert (
        "Anna (Red) is on a1: 3 to go. To find" in run(capsys, "play", "--kids", "--names", "Anna,Mila", "--plain")[1]
    )
    view = enter_twice().view
    assert (view.board, [each.little for each in view.players]) == ("classic", [False, True])


def test_choices_from_the_command_line_are_not_remembered():
    family("person-0", "person-1").close()
    given = partial(NewGameScreen, Setup(fair=True, cards=2), SeatChoice(open_cards=True))
    view = clicked(Sitting(given), "person-1", "add-player", "start").view
    assert view.fair and [(seat.left, seat.player.open_cards) for seat in view.seats] == [(2, True)] * 2
    assert seats(Sitting(NewGameScreen)) == [("Anna", "red", 4), ("Joost", "blue", 4)]


def test_fair_game_and_numbers_stay_for_the_same_people_and_go_back_for_others():
    family("person-0", "fair").select("#cards-0", "2 cards").close()
    again = clicked(Sitting(NewGameScreen), "add-computer")
    assert again.screen.setup.fair and plan(again).stacks == (2, 4)
    assert clicked(again, "person-1").says("back to the usual")
    view = clicked(again, "start").view
    assert (view.fair, [seat.left for seat in view.seats]) == (False, [4, 4, 4])


def test_who_begins_and_the_candles_survive_a_click_on_a_size():
    sitting = clicked(family("person-0", "person-1", "together"), "options").select("#first", "Joost").press("escape")
    view = clicked(sitting.wait(0.6).select("#candles", "7 candles"), "small", "start").view
    assert (view.board, view.candles, view.players[0].name) == ("small", 7, "Joost")


def test_a_number_that_was_set_by_hand_can_be_left_to_the_game_again():
    sitting = family("person-0", "person-1").select("#cards-0", "9 cards")
    assert plan(sitting.wait(0.6).select("#cards-0", "automatic")).stacks == (4, 4)


def test_a_deals_number_lasts_one_game():
    sitting = clicked(family("person-0", "person-1"), "options", "seed").press("7", "escape")
    assert clicked(sitting, "start").view.maze == deal(2, seed=7).position.maze != enter_twice().view.maze


def test_a_lone_childs_game_is_never_evened_out():
    sitting = family("person-0", "person-2", "even", "even", "person-0")
    assert not sitting.says("Even it out") and clicked(sitting, "start").view.kind.even is None
    assert plan(clicked(Sitting(NewGameScreen), "person-0", "even", "person-0")).kind.even is None
    assert dealing.plan(Setup((SeatChoice(MILA.id), COMPUTER)), Household()).kind.even is None


def test_someone_alone_chooses_the_computers_level_or_practises():
    sitting = clicked(family("person-0"), "options").select("#match-level", "level 20 of 20")
    assert plan(sitting).players[1].strength == 1
    assert plan(sitting.wait(0.6).select("#opponent", "hard")).players[1].bot == "hard"
    assert seats(sitting.wait(0.6).select("#opponent", "none: practise alone")) == [("Anna", "red", 4)]


def test_a_person_dialog_keeps_what_another_terminal_has_changed():
    sitting = clicked(family(), "change-person").press("enter")
    rename("Anna", "Annie")
    clicked(sitting, "little", "save")
    assert Household().people[0] == ANNA._replace(name="Annie", little=True)


@pytest.mark.parametrize(("answer", "same"), [("Yes", True), ("No", False)])
def test_adding_a_name_that_has_scores_asks_whether_it_is_the_same_person(answer, same):
    save_people(MILA)
    finished(example("whole-game-for-2"))
    sitting = clicked(Sitting(NewGameScreen), "add-person").press(*"anna", "enter").wait(0.6)
    assert sitting.says("Is this the same Anna?")
    assert sitting.choose(answer).wait(0.6).says("✓ anna") and (Household().people[1].id == ANNA.id) is same


def test_many_people_scroll_and_a_damaged_file_stops_no_game():
    for number in range(12):
        save_people(person(f"Child {number}"))
    sitting = Sitting(NewGameScreen)
    sitting.do(sitting.screen.query_one("#person-0").focus).press(*["right"] * 11, "enter").wait(0.1)
    assert sitting.says("✓ Child 11")
    people.path().write_text("{")
    assert (damaged := Sitting(NewGameScreen)).says("people.json") and len(seats(clicked(damaged, "add-player"))) == 2


def test_a_computer_that_only_joined_a_lone_player_leaves_when_others_sit_down():
    alone = family("person-2")
    assert [name for name, _colour, _cards in seats(alone)] == ["Mila", "match"]
    alone.close()
    again = clicked(Sitting(NewGameScreen), "person-2", "person-0", "person-1")
    assert [name for name, _colour, _cards in seats(again)] == ["Anna", "Joost"]


def test_two_people_with_one_pawn_look_different_and_the_computer_is_a_robot():
    sitting = family("add-computer")
    anna, joost = (sitting.cells_in(sitting.area_of(f"#person-{number}"))[:-1] for number in (0, 1))
    assert sum(one != other for rows in zip(anna, joost, strict=True) for one, other in zip(*rows, strict=True)) > 10
    assert "🤖" in Sitting(deal([ANNA.player, Player(Colour.BLUE, bot="easy")], seed=1)).text


def test_a_box_with_nothing_in_it_shows_nothing():
    alone = family("person-0")
    assert not alone.screen.query_one("#for-this-kind").children and "for-this-kind" not in alone.text
