"""Phones at a table, without the sockets."""

import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from doolhof import record
from doolhof.engine import Board, Colour, Phase, Turn
from doolhof.phones.seats import PhoneSeats
from doolhof.session.actions import Move, Shift, TakeBack
from doolhof.session.saving import SavedSession
from doolhof.session.session import Session
from doolhof.storage.saves import Save
from doolhof.text import language
from tests.phones.support import Phone, family, party_at
from tests.support import changed, played_out, sq, turns_of

LATE = {"refused": "Too late: the game has moved on."}


def test_a_visitor_is_offered_the_free_seats_of_people_and_one_phone_gets_each():
    party, _table = party_at(changed(family(), 2, bot="easy"))
    visitor, anna = Phone(party), Phone(party, "red")
    assert [(seat["name"], seat["free"]) for seat in visitor.last("lobby")["seats"]] == [
        ("Anna", False),
        ("Joost", True),
    ]
    for phone, colour in ((visitor, "red"), (visitor, "blue"), (visitor, "green"), (anna, "yellow")):
        assert phone.send(sit=colour) == {"refused": "That seat is not free."}
    assert party.seats == {0} and anna.last("table")["cards"] == [{"picture": "dragon", "name": "dragon"}]


def test_a_phone_that_comes_back_has_its_seat_and_the_present_board_until_the_seat_is_freed():
    party, table = party_at(family())
    joost = Phone(party, "yellow")
    party.hear(joost.tell, None)
    assert party.seats == {1} and not party.is_connected(Colour.YELLOW)
    table.act(Shift(0, sq("b1"), table.view().maze.spare))
    back = Phone(party, secret=joost.secret)
    assert (back.last("table")["seat"], back.last("table")["barred"]) == ("yellow", "b7")
    party.free(table.players[1])
    assert back.last("notice") == "Joost plays at the keyboard again."
    assert "lobby" in json.loads(back.texts[-1]) and back.do(tip=True) == {"refused": "That is not your seat."}


def test_on_another_address_every_seat_is_free_and_the_old_pages_are_told():
    party, _table = party_at(family())
    anna = Phone(party, "red")
    party.dismiss()
    assert not party.seats and json.loads(anna.texts[-1]) == {"closed": True}


def test_seats_outlast_a_game_for_the_same_people_only_and_its_taps_do_not():
    party, table = party_at(family())
    anna, _joost, _mila = (Phone(party, colour) for colour in ("red", "yellow", "blue"))
    stale = anna.deed(push=f"b1 {table.view().maze.spare}")
    party.leave()
    assert anna.last("lobby") == {"heading": "Waiting for the next game", "seats": []}
    party.join(Session(changed(changed(family(), 1, name="Oma"), 2, bot="easy")), print)
    assert party.seats == {0} and anna.send(**stale) == LATE


@pytest.mark.parametrize("board", Board)
def test_phones_play_a_whole_game_and_each_action_is_saved_before_it_is_told(board):
    start, save = family(2, cards=2, board=board), Save()
    party, _table = party_at(SavedSession(start, save))
    phones = [Phone(party, "red"), Phone(party, "yellow")]
    on_disk = []
    watcher = Phone(party)
    party.hear(
        lambda _text: on_disk.append(save.path and record.load(save.path)), json.dumps({"hello": watcher.secret})
    )
    end = played_out(start)
    for number, turn in enumerate(turns_of(end)):
        if number % 3:
            phones[number % 2].do(push=str(turn))
        else:
            phones[number % 2].do(push=str(Turn(*turn[:2])))
            assert str(turn.square) in phones[number % 2].last("table")["maze"]["walks"]
            phones[number % 2].do(walk=str(turn.square))
        assert turns_of(on_disk[-1]) == turns_of(end)[: number + 1]
    assert on_disk[-1] == end and phones[0].last("table")["banner"]["title"].endswith(" wins")


def test_a_double_tap_a_stale_one_and_one_that_loses_to_the_keyboard_play_nothing_and_are_told():
    party, table = party_at(family(1))
    anna, spare = Phone(party, "red"), table.view().maze.spare
    tap = anna.deed(push=f"d1 {spare} a1")
    anna.send(**tap)
    assert anna.send(**tap) == LATE and len(table.view().history) == 1
    table.act(TakeBack(0))
    assert anna.last("notice") == "Taken back."
    assert anna.send(**tap) == LATE and not table.view().history
    table.act(Shift(0, sq("d1"), spare))
    tap = anna.deed(walk="a1")
    table.act(Move(0, sq("a1")))
    assert anna.send(**tap) == LATE and table.view().phase is Phase.SHIFT


def test_a_screen_is_drawn_before_the_phones_hear_and_a_loser_hears_the_news_first():
    waiting, table = [], Session(family())
    (party := PhoneSeats(waiting.append)).join(table, print)
    anna = Phone(party, "red")
    waiting.clear()
    anna.texts.clear()
    table.act(Shift(0, sq("d1"), table.view().maze.spare))
    party.hear(anna.tell, json.dumps({"seat": "red", "position": 1, "walk": "a1"}))
    assert not anna.texts and table.view().phase is Phase.MOVE
    for job in waiting:
        job()
    assert [list(json.loads(text)) for text in anna.texts] == [["table"], ["refused"]]


def test_a_phone_acts_for_its_own_seat_on_its_own_turn_and_by_the_rules():
    party, table = party_at(family())
    anna, joost, visitor = Phone(party, "red"), Phone(party, "yellow"), Phone(party)
    push = f"b1 {table.view().maze.spare}"
    for phone, message, why in (
        (joost, anna.deed(push=push), "That is not your seat."),
        (joost, anna.deed(tip=True), "That is not your seat."),
        (visitor, anna.deed(**{"try": push}), "That is not your seat."),
        (joost, joost.deed(push=push), "It is Anna's turn."),
        (joost, joost.deed(tip=True), "It is Anna's turn."),
        (anna, anna.deed(walk="a1"), "Push the spare in first."),
        (anna, anna.deed(push=f"{push} g7"), "No corridor leads to g7."),
        (anna, anna.deed(**{"try": "a1 NE"}), "There is no arrow at a1."),
    ):
        assert phone.send(**message) == {"refused": why}
    assert not table.view().history


def test_a_try_and_a_tip_are_the_engines_and_reach_nobody_else():
    game = family()
    party, table = party_at(game)
    anna, joost = Phone(party, "red"), Phone(party, "yellow")
    heard = len(anna.texts)
    for arrow, tile in table.view().maze.shifts():
        maze = table.view().maze.shift(arrow, tile)
        tried = joost.do(**{"try": f"{arrow} {tile}"})["trial"]["maze"]
        assert set(tried["walks"]) == set(map(str, maze.reach(maze.pawn(1))))
        assert tried["goals"] == [str(maze.square_of(game.start.hands[1].cards[0]) or "spare")]
    assert len(anna.texts) == heard
    heard = len(joost.texts)
    tips = [anna.do(tip=True)["tip"] for _ in range(3)]
    assert [[part for part in ("arrow", "tile", "square") if tip[part]] for tip in tips] == [
        ["arrow"],
        ["arrow", "tile"],
        ["arrow", "tile", "square"],
    ]
    assert len(joost.texts) == heard and not table.view().history


def test_the_page_follows_the_games_language_and_theme():
    party, _table = party_at(family())
    anna = Phone(party, "red")
    language.speak("nl")
    party.dress("light")
    assert (anna.last("look")["language"], anna.last("look")["colours"]["page"]) == ("nl", "#faf7f0")
    assert anna.last("table")["cards"][0]["name"] == "draak"


VALUES = st.recursive(st.none() | st.integers(0, 2) | st.floats() | st.text(max_size=5) | st.just("red"), st.lists)
KEYS = st.sampled_from(["hello", "sit", "seat", "position", "try", "push", "walk", "tip"])


@given(
    st.text()
    | st.just("[" * 4000)
    | st.just('{"position":' + "9" * 4000 + "}")
    | st.dictionaries(KEYS, VALUES).map(json.dumps)
    | st.dictionaries(KEYS, VALUES, max_size=2).map(lambda what: json.dumps({"seat": "yellow", "position": 1} | what))
)
def test_nonsense_is_refused(text):
    party, table = party_at(family())
    assert "refused" in Phone(party, "yellow").say(text) and not table.view().history


@pytest.mark.parametrize("seed", range(6))
def test_twins_that_differ_in_one_hand_send_the_same_to_everyone_else(seed):
    """Mila holds other cards in the second game, and asks for tips and tries pushes too."""
    chance, game = random.Random(seed), family(seed=seed, cards=3, board=list(Board)[seed % 2])
    undealt = [card for card in game.board.treasures if all(card not in hand.cards for hand in game.start.hands)]
    games = game, changed(game, 2, undealt[:3])
    sides = []
    for each in games:
        party, table = party_at(each)
        sides.append((table, [Phone(party, colour) for colour in ("red", "yellow", "blue", None)]))
    hers = {each.start.hands[2].cards[0] for each in games}
    for _ in range(120):
        view, seat, luck = sides[0][0].view(), chance.randrange(3), chance.random()
        if view.mover is None:
            break
        push = Turn(*chance.choice(view.maze.shifts()))
        ends = [end for end in view.reachable if view.mover != 2 or view.maze.treasure_at(end) not in hers]
        finds = [
            end for end in ends if view.maze.treasure_at(end) in sides[0][0].view(view.mover).seats[view.mover].cards
        ]
        if luck < 0.3:
            what = chance.choice([{"try": str(push)}, {"tip": True}, {"push": str(push)}])
        else:
            seat, what = view.mover, {"walk": str(chance.choice(finds or ends))} if ends else {"push": str(push)}
        for table, phones in sides:
            table.act(TakeBack(0)) if luck > 0.95 and view.history else phones[seat].do(**what)
    (_, one), (_, other) = sides
    assert len(sides[0][0].view().history) > 15 and one[2].texts != other[2].texts
    assert [one[seat].texts == other[seat].texts for seat in (0, 1, 3)] == [True] * 3
