"""Pages at a table, and without sockets."""

import gzip
import json
import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from doolhof import record, web
from doolhof.engine import Board, Colour, Phase, Player, Turn
from doolhof.session.actions import Move, Shift, TakeBack
from doolhof.storage.saves import Save
from doolhof.storage.settings import Settings
from doolhof.table.screens import Place
from doolhof.text import language, words
from doolhof.text.names import short_names
from doolhof.web.browsers import Browsers
from doolhof.web.pages import MOST_PAGES
from tests.support import changed, example, played_out, sq, table_with, take_back, turns_of
from tests.web.support import Phone, family, next_game, on_pages, with_browsers

LATE = {"refused": "Too late: the game has moved on."}


def test_a_visitor_is_offered_the_free_seats_and_one_phone_gets_each():
    browsers, _session = with_browsers(changed(family(), 2, bot="easy"))
    visitor, anna = Phone(browsers), Phone(browsers, "red")
    assert [(seat["name"], seat["free"]) for seat in visitor.last("lobby")["seats"]] == [
        ("Anna", False),
        ("Joost", True),
        ("Mila", True),
    ]
    for phone, colour in ((visitor, "red"), (visitor, "green"), (anna, "yellow")):
        assert phone.send(sit=colour) == {"refused": "That seat is not free."}
    assert on_pages(browsers) == {0} and anna.last("table")["cards"] == [{"picture": "dragon", "name": "dragon"}]


def test_a_phone_that_comes_back_has_its_seat_and_the_present_board_until_the_seat_is_freed():
    browsers, session = with_browsers(family())
    joost = Phone(browsers, "yellow")
    joost.disconnect()
    assert on_pages(browsers) == {1} and not joost.screen.is_online
    session.act(Shift(0, sq("b1"), session.view().maze.spare))
    back = Phone(browsers, browser_id=joost.browser_id)
    assert (back.last("table")["seat"], back.last("table")["barred"]) == ("yellow", "b7")
    browsers.table.seating.free(browsers.table.screen_of(1))
    assert back.last("lobby")["heading"] == "Your seat was freed. Choose again."
    assert Phone(browsers).last("lobby")["heading"] == "Who are you?"
    assert "lobby" in json.loads(back.texts[-1]) and back.do(tip=True) == {"refused": "That is not your seat."}


def test_on_another_address_every_seat_is_free_and_the_old_pages_are_told():
    browsers, _session = with_browsers(family())
    anna = Phone(browsers, "red")
    browsers.table.admission.close(Place.HOME)
    assert not on_pages(browsers) and json.loads(anna.texts[-1]) == {"closed": True}


def test_seats_outlast_a_game_for_the_same_people_only_and_its_taps_do_not():
    browsers, session = with_browsers(family())
    anna, _joost, _mila = (Phone(browsers, colour) for colour in ("red", "yellow", "blue"))
    stale = anna.request(push=f"b1 {session.view().maze.spare}")
    browsers.table.stop()
    assert anna.last("lobby") == {
        "heading": "Waiting for the next game",
        "seats": [],
        "mayWatch": False,
        "mayShare": False,
    }
    session = next_game(browsers, changed(changed(family(), 1, name="Oma", id="oma"), 2, bot="easy"))
    assert on_pages(browsers) == {0} and anna.send(**stale) == LATE


@pytest.mark.parametrize("board", Board)
def test_phones_play_a_whole_game_and_each_action_is_saved_before_it_is_told(board):
    start, save = family(2, cards=2, board=board), Save()
    browsers, _session = with_browsers(start, save=save)
    phones = [Phone(browsers, "red"), Phone(browsers, "yellow")]
    on_disk = []
    Phone(browsers, watch=True).send_text = lambda _text: on_disk.append(save.path and record.load(save.path))
    end = played_out(start)
    for number, turn in enumerate(turns_of(end)):
        if number % 3:
            phones[number % 2].do(push=str(turn))
        else:
            phones[number % 2].do(push=str(Turn(*turn[:2])))
            assert str(turn.square) in phones[number % 2].last("table")["maze"]["walks"]
            phones[number % 2].do(walk=str(turn.square))
        assert turns_of(on_disk[-1]) == turns_of(end)[: number + 1]
    assert on_disk[-1] == end and phones[0].last("table")["banner"]["title"][2] == " wins"


def test_a_double_tap_a_stale_one_and_one_that_loses_to_the_keyboard_play_nothing_and_are_told():
    browsers, session = with_browsers(family(1), reaction_time=0)
    anna, spare = Phone(browsers, "red"), session.view().maze.spare
    tap = anna.request(push=f"d1 {spare} a1")
    anna.send(**tap)
    assert anna.send(**tap) == LATE and len(session.view().history) == 1
    session.act(TakeBack(0))
    assert anna.last("notice") == "Taken back."
    assert anna.send(**tap) == LATE and not session.view().history
    session.act(Shift(0, sq("d1"), spare))
    tap = anna.request(walk="a1")
    session.act(Move(0, sq("a1")))
    assert anna.send(**tap) == LATE and session.view().phase is Phase.SHIFT


def test_the_screen_is_drawn_first_and_a_late_phone_gets_the_new_position_before_its_refusal():
    waiting, table = [], table_with(family())
    browsers, session = Browsers(table, waiting.append), table.session
    anna = Phone(browsers, "red")
    while waiting:
        waiting.pop(0)()
    shown = anna.last("table")["position"]
    anna.texts.clear()
    session.act(Shift(0, sq("d1"), session.view().maze.spare))
    browsers.receive(anna, json.dumps({"seat": "red", "position": shown, "walk": "a1"}))
    assert not anna.texts and session.view().phase is Phase.MOVE
    for job in waiting:
        job()
    assert [list(json.loads(text)) for text in anna.texts] == [["table", "questions"], ["refused"]]


def test_a_phone_acts_for_its_own_seat_on_its_own_turn_and_by_the_rules():
    browsers, session = with_browsers(family())
    anna, joost, visitor = Phone(browsers, "red"), Phone(browsers, "yellow"), Phone(browsers)
    push = f"b1 {session.view().maze.spare}"
    for phone, message, why in (
        (joost, anna.request(push=push), "That is not your seat."),
        (joost, anna.request(tip=True), "That is not your seat."),
        (visitor, anna.request(**{"try": push}), "That is not your seat."),
        (joost, joost.request(push=push), "It is Anna's turn."),
        (joost, joost.request(tip=True), "It is Anna's turn."),
        (anna, anna.request(walk="a1"), "Push the spare in first."),
        (anna, anna.request(push=f"{push} g7"), "No corridor leads to g7."),
        (anna, anna.request(**{"try": "a1 NE"}), "There is no arrow at a1."),
    ):
        assert phone.send(**message) == {"refused": why}
    assert not session.view().history


def test_a_try_and_a_tip_are_the_engines_and_reach_nobody_else():
    game = family()
    browsers, session = with_browsers(game)
    anna, joost = Phone(browsers, "red"), Phone(browsers, "yellow")
    count = len(anna.texts)
    for arrow, tile in session.view().maze.shifts():
        maze = session.view().maze.shift(arrow, tile)
        tried = joost.do(**{"try": f"{arrow} {tile}"})["trial"]["maze"]
        assert set(tried["walks"]) == set(map(str, maze.reach(maze.pawn(1))))
        assert tried["treasures"][str(maze.square_of("owl") or "spare")] == "owl"
    assert joost.last("table")["goals"] == list(game.start.hands[1].cards[:1])
    assert len(anna.texts) == count
    count = len(joost.texts)
    tips = [anna.do(tip=True)["tip"] for _ in range(3)]
    assert [[part for part in ("arrow", "tile", "square") if tip[part]] for tip in tips] == [
        ["arrow"],
        ["arrow", "tile"],
        ["arrow", "tile", "square"],
    ]
    assert len(joost.texts) == count and not session.view().history


def test_only_the_mover_is_sent_lit_squares_and_only_after_the_push():
    browsers, session = with_browsers(family())
    anna, joost = Phone(browsers, "red"), Phone(browsers, "yellow")
    assert not anna.last("table")["maze"]["walks"]
    anna.do(push=f"d1 {session.view().maze.spare}")
    assert set(anna.last("table")["maze"]["walks"]) == set(map(str, session.view().reachable))
    assert (anna.last("table")["step"], joost.last("table")["step"]) == ("move", None)
    assert not joost.last("table")["maze"]["walks"]


def test_the_list_of_players_shows_only_open_cards_so_that_covering_the_card_hides_it():
    browsers, _session = with_browsers(changed(family(cards=2), 1, open_cards=True))
    players = Phone(browsers, "red").last("table")["players"]
    assert [(len(player["open"]), player["hidden"]) for player in players] == [(0, 2), (2, 0), (0, 2)]


def test_a_late_tip_is_refused_and_a_late_preview_is_ignored():
    browsers, session = with_browsers(family())
    anna, spare = Phone(browsers, "red"), session.view().maze.spare
    tip, preview = anna.request(tip=True), anna.request(**{"try": f"b1 {spare}"})
    session.act(Shift(0, sq("d1"), spare))
    count = len(anna.texts)
    anna.send(**preview)
    assert len(anna.texts) == count and anna.send(**tip) == LATE


def test_the_table_knows_of_a_phone_before_that_is_announced():
    (browsers, _session), announced = with_browsers(family()), []
    browsers.table.listeners.append(
        lambda event: announced.extend((each, on_pages(browsers)) for each in event.notices)
    )
    browsers.table.seating.free(Phone(browsers, "yellow").screen)
    assert announced == [("Joost has joined by phone.", {1}), ("At the keyboard again: Joost.", set())]


def test_the_page_follows_the_games_language_and_theme():
    browsers, _session = with_browsers(family())
    anna = Phone(browsers, "red")
    language.set_language("nl")
    browsers.showing.set_settings(Settings(theme="light"))
    assert (anna.last("look")["language"], anna.last("look")["colours"]["page"]) == ("nl", "#faf7f0")
    assert anna.last("table")["cards"][0]["name"] == "draak"


VALUES = st.recursive(st.none() | st.integers(0, 2) | st.floats() | st.text(max_size=5) | st.just("red"), st.lists)
KEYS = st.sampled_from(
    ["hello", "sit", "seat", "position", "try", "push", "walk", "tip", "replan", "question", "answer", "next", "name"]
)


@given(
    st.text()
    | st.just("[" * 4000)
    | st.just('{"position":' + "9" * 4000 + "}")
    | st.dictionaries(KEYS, VALUES).map(json.dumps)
    | st.dictionaries(KEYS, VALUES, max_size=2).map(
        lambda what: json.dumps({"seat": "yellow", "position": "now"} | what)
    )
)
def test_nonsense_is_refused(text):
    browsers, session = with_browsers(family())
    text = text.replace('"position": "now"', f'"position": {session.position_id}')
    assert "refused" in Phone(browsers, "yellow").send_raw(text) and not session.view().history


@pytest.mark.parametrize("seed", range(6))
def test_twins_that_differ_in_one_hand_send_the_same_to_everyone_else(seed):
    """Mila holds other cards in the second game, and asks for tips and tries pushes too."""
    chance, game = random.Random(seed), family(seed=seed, cards=3, board=list(Board)[seed % 2])
    undealt = [card for card in game.board.treasures if all(card not in hand.cards for hand in game.start.hands)]
    games = game, changed(game, 2, undealt[:3])
    sides = []
    for each in games:
        browsers, session = with_browsers(each, reaction_time=0)
        sides.append((session, [Phone(browsers, colour) for colour in ("red", "yellow", "blue", None)]))
        sides[-1][1].append(Phone(browsers, watch=True))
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
        for session, phones in sides:
            take_back(session) if luck > 0.95 and view.history else phones[seat].do(**what)
    (_, one), (_, other) = sides
    assert len(sides[0][0].view().history) > 15 and one[2].transcript != other[2].transcript
    assert [one[seat].transcript == other[seat].transcript for seat in (0, 1, 3, 4)] == [True] * 4


def test_a_watcher_sees_the_table_but_no_card_and_can_do_nothing():
    browsers, session = with_browsers(changed(family(2), 1, bot="easy"))  # so the terminal does show Anna's card
    watcher = Phone(browsers)
    table = watcher.send(watch=True)["table"]
    assert (table["seat"], table["cards"], table["goals"], table["players"][0]["open"]) == (None, [], [], [])
    for what in ({"push": f"b1 {session.view().maze.spare}"}, {"tip": True}):
        assert "refused" in watcher.send(seat="red", position=table["position"], **what)
    assert "refused" in watcher.send(sit="red") and not session.view().history and not on_pages(browsers)
    browsers.table.stop()
    next_game(browsers, family())
    assert len(json.loads(watcher.texts[-1])["table"]["players"]) == 3 and "lobby" in watcher.send(free=True)


def test_a_seated_browsers_second_tab_that_watches_gets_no_card():
    browsers, _session = with_browsers(family())
    anna = Phone(browsers, "red")
    assert Phone(browsers, browser_id=anna.browser_id, watch=True).last("table")["cards"] == []


def test_watchers_and_old_tabs_give_way_and_never_a_seats_newest_page():
    browsers, _session = with_browsers(family())
    joost, old_tab = Phone(browsers, "yellow"), Phone(browsers, "red")
    anna = Phone(browsers, browser_id=old_tab.browser_id)
    watchers = [Phone(browsers, watch=True) for _ in range(2 * MOST_PAGES)]
    mila = Phone(browsers, "blue")
    assert old_tab.dropped and old_tab.last("dropped") and mila.last("table")["seat"] == "blue"
    assert [phone.dropped for phone in (joost, anna, mila)] == [False] * 3
    assert sum(not watcher.dropped for watcher in watchers) == MOST_PAGES - 3 and not watchers[-1].dropped


def test_a_connection_that_does_not_begin_with_hello_is_closed():
    browsers, _session = with_browsers(family())
    phone = Phone(browsers)
    phone.disconnect()
    phone.send(sit="red")
    assert phone.dropped and not on_pages(browsers)


def test_a_phone_gives_up_its_seat_and_a_taken_seat_says_how_to_free_it():
    browsers, _session = with_browsers(family())
    browsers.showing.how_to_free = lambda: "Or ask the keyboard."
    anna, visitor = Phone(browsers, "red"), Phone(browsers)
    assert visitor.last("lobby")["seats"][0]["taken"].endswith("to free the seat. Or ask the keyboard.")
    assert anna.send(free=True)["lobby"]["heading"] == "Who are you?" and not on_pages(browsers)
    assert visitor.last("lobby")["seats"][0]["free"]


def test_a_saved_person_keeps_their_phone_on_another_pawn():
    browsers, _session = with_browsers(family(2))
    anna = Phone(browsers, "red")
    next_game(
        browsers, changed(changed(family(2), 0, name="Oma", id="oma"), 1, name="Annie", id=family().players[0].id)
    )
    assert anna.last("table")["seat"] == "yellow"


def test_two_players_of_one_name_each_keep_their_own_phone():
    game = changed(family(2), 1, name="Anna", id=family().players[0].id)
    browsers, _session = with_browsers(game)
    phones = [Phone(browsers, "red"), Phone(browsers, "yellow")]
    next_game(browsers, game)
    assert on_pages(browsers) == {0, 1} and [phone.last("table")["seat"] for phone in phones] == ["red", "yellow"]


def test_a_plan_is_tried_again_with_the_spare_turned_to_reach_its_square():
    browsers, session = with_browsers(family())
    joost, said = Phone(browsers, "yellow"), set()
    session.act(Shift(0, sq("b1"), session.view().maze.spare))
    maze = session.view().maze
    for arrow in set(maze.board.arrows) - {maze.forbidden}:
        reach = {
            str(tile): set(map(str, (m := maze.shift(arrow, tile)).reach(m.pawn(1)))) for tile in maze.spare.rotations
        }
        for square in ("g1", "g2", "f1", "a7"):
            again = joost.do(replan=f"{arrow} NES {square}")["replanned"]
            kept = any(square in squares for squares in reach.values())
            assert again["square"] == (square if kept else None) and set(again["maze"]["walks"]) == reach[again["tile"]]
            assert (square in reach[again["tile"]]) == kept == ("still reach" in again["text"])
            said.add(kept)
    assert said == {True, False} and joost.do(replan="b7 NE g1")["replanned"]["text"].endswith("b7 is barred for now.")


def test_every_turn_since_a_players_own_comes_in_words_and_with_its_maze():
    game = example("whole-game-for-4", 9)
    browsers, _session = with_browsers(game)
    turns = Phone(browsers, game.players[1].colour).last("table")["turns"]
    assert [turn["colour"] for turn in turns] == [game.players[seat].colour for seat in (2, 3, 0)]
    assert [turn["text"] for turn in turns] == [words.turn_summary(played) for played in list(game.history)[-3:]]
    assert turns[0]["maze"]["pawns"] == {
        seat.player.colour: str(seat.at) for seat in example("whole-game-for-4", 7).view().seats
    }


def test_in_play_on_the_finished_do_not_plan_and_each_is_cheered_only_for_their_own_finish():
    won = played_out(family(2, cards=1, board="small"))
    winner, last = won.view().winner, 1 - won.view().winner

    def tables(game):
        browsers, _session = with_browsers(game)
        return [Phone(browsers, player.colour).last("table") for player in game.players]

    assert tables(won)[winner]["cheer"]["sound"] == "win" and tables(won)[last]["cheer"] is None
    waiting = tables(won.play_on())[winner]
    assert not waiting["mayPlan"] and waiting["banner"]["text"] == "You have finished, in place 1."
    end = tables(played_out(won.play_on()))
    assert end[last]["cheer"]["text"].endswith("has finished.") and end[winner]["cheer"] is None
    assert end[last]["banner"]["title"][0] == "Everyone has finished!"


def test_together_and_a_fair_game_on_a_phone():
    browsers, session = with_browsers(example("together-won", 0))
    anna = Phone(browsers, "red")
    table = anna.last("table")
    assert (table["secret"], table["team"]["burning"], table["players"][1]["open"]) == (False, 30, ["butterfly"])
    helps = {
        anna.do(**{"try": f"{arrow} {tile}"})["trial"]["help"]["text"] for arrow, tile in session.view().maze.shifts()
    }
    assert helps == {"open for Joost", "closed for Joost"}
    for name, cheer in (("together-won", "win"), ("together-lost", None)):
        end = Phone(with_browsers(example(name))[0], "red").last("table")
        assert end["over"] and (end["cheer"] and end["cheer"]["sound"]) == cheer
    fair = Phone(with_browsers(family(fair=True))[0], "yellow").last("table")
    assert not fair["tips"] and fair["banner"]["text"].startswith("Fair game.")


@pytest.mark.parametrize(
    ("names", "short"),
    [
        (["Anne-Marie van der Meulen", "Joost"], ["Anne-Marie…", "Joost"]),
        (["De kleine Sebastiaan", "Joost"], ["De kleine S…", "Joost"]),
        (["Wolfeschlegelstein", "Wolf"], ["Wolfeschleg…", "Wolf"]),
        (["Jan Willem de Vries", "Jan"], ["Jan Willem…", "Jan"]),
        (["Anne-Marie van der Meulen", "Anne-Marie van der Berg"], ["Anne-…Meulen", "Anne-…Berg"]),
        (["Wolfeschlegelstein1", "Wolfeschlegelstein2"], ["Wolfe…stein1", "Wolfe…stein2"]),
        (["Jan", "Jan"], ["Jan 1", "Jan 2"]),
    ],
)
def test_long_names_are_shortened_and_stay_distinct(names, short):
    assert (
        list(short_names([Player(colour, name) for colour, name in zip(Colour, names, strict=False)]).values()) == short
    )


def test_the_page_and_its_first_messages_are_under_170_kb():
    paths = [path for path in (Path(web.__file__).parent / "page").rglob("*") if path.is_file()]
    files = sum(len(gzip.compress(path.read_bytes())) + 700 for path in paths)  # each with its headers
    browsers, _session = with_browsers(example("whole-game-for-4", 37))
    assert files + sum(map(len, Phone(browsers, "red").texts)) < 170_000


def test_a_whole_tip_says_why_or_else_that_it_finds_nothing():
    def whole_tip(game):
        anna = Phone(with_browsers(game)[0], "red")
        return [anna.do(tip=True)["tip"]["text"] for _part in range(3)][-1]

    endings = {whole_tip(family(seed=seed)).partition(". ")[2] for seed in range(30)}
    assert endings == {
        "That finds no treasure yet.",
        "It begins a shortest way to the treasure.",
        "It reaches the treasure.",
    }


def test_until_their_first_turn_a_player_is_told_what_the_card_is_for_and_how_to_win():
    browsers, session = with_browsers(family())
    anna = Phone(browsers, "red")
    assert (
        anna.last("table")["aim"]
        == "End your walk on the treasure on your card. Find them all and be the first back home."
    )
    assert anna.do(push=f"d1 {session.view().maze.spare} a1")["table"]["aim"] == ""
