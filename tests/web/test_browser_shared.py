"""The page as a table for several players, as a watcher, and under double taps and a poor connection."""

import time
from dataclasses import replace
from types import SimpleNamespace

import pytest

from doolhof.engine import Colour, Player, Turn, deal
from doolhof.session.session import Session
from doolhof.storage.saves import Save
from doolhof.text import language
from tests.at_table import answer
from tests.support import changed, chase, example, played_out, sq, together, without_finds
from tests.web.on_the_page import (
    DOOLHOF,
    LAYOUT_FAULTS,
    TAP_GUARD,
    Terminal,
    chromium_only,
    hand_points_at,
    in_a_terminal,
    little,
    saved,
    square,
    try_push,
)
from tests.web.support import family, next_game

TABLET, LAPTOP = (820, 1106), (1366, 660)
_WITHOUT_WAKE_LOCK = """{
    delete Navigator.prototype.wakeLock;
    const play = HTMLMediaElement.prototype.play;
    HTMLMediaElement.prototype.play = function () { window.video = this; return play.call(this); };
}"""


def has_a_secret(page):
    return bool(page.count(".goal, #card .art-dragon") or "dragon" in page.shown("#card", "node.outerHTML")[0])


def play(page, maze, turn):
    time.sleep(TAP_GUARD)
    return try_push(page, maze, turn).tap(square(turn.square)).tap("#go")


@chromium_only
def test_a_secret_card_is_on_a_shared_screen_only_while_its_picture_is_held(phone, serve):
    game = serve(family())
    page = phone(game, None, TABLET).share("blue")
    assert game.table.seats.shared == {0, 1} and not has_a_secret(page.tap("#card").see("#notice", "hold the card"))
    for let_go in (
        page.page.mouse.up,
        lambda: page.run("() => dispatchEvent(new Event('blur'))"),
        lambda: page.context.set_offline(True),
    ):
        with page.holding("#card"):
            page.see("#card", "dragon").see("[aria-label*=dragon] .goal")
            let_go()
            page.until(lambda: not has_a_secret(page))
    page.context.set_offline(False)
    page.until(lambda: page.count("#offline") == 0 and game.table.screen_of(0).is_online)
    touch = page.context.new_cdp_session(page.page)
    with page.holding("#players .yellow .cards"):
        time.sleep(0.5)
        assert not page.count(".held")
    page.pause().tap("#players .yellow button").see("#asked", "Joost's card").say_yes()
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [page.middle("#card")]})
    page.see("#card.held.yellow").see("#warning", "Joost")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.until(lambda: not page.count(".held, .goal"))
    game.delay = 0.5
    with page.holding("#card"):
        time.sleep(0.4)
    time.sleep(2 * game.delay)
    assert not has_a_secret(page)


@chromium_only
def test_a_secret_tip_goes_with_the_card_and_one_tap_then_plays_it(phone, serve):
    game = serve(family())
    page, tip = phone(game, None, LAPTOP).share(), game.session.suggestion(0)
    own = next(arrow for arrow in game.session.view().board.arrows if arrow != tip.arrow)
    page.tap(f"[data-arrow={own}]").see(".slid").tap("#tip").see("#notice", "look away")
    with page.holding("#card"):
        page.see("#prompt", "Tip").see(f"{square(tip.square)}.chosen").see(f"[data-arrow={tip.arrow}].chosen")
    assert not page.see("#go", "play the tip").count(".chosen, .path, .slid")
    assert "Tip" not in page.run("() => document.body.textContent")
    page.tap("#go").see("#title", "Joost's turn")
    assert game.session.game.history.last.turn == tip


def test_a_shared_screen_plays_a_game_takes_a_turn_back_and_asks_for_a_rematch(phone):
    end = played_out(start := family(2, seed=8, cards=2, board="small"))
    with in_a_terminal(start) as terminal:
        page = phone(terminal, None, TABLET).share()
        for number, (seat, turn, maze, found) in enumerate(end.history):
            terminal.drain(0.02)
            play(page.see("#title", f"{end.players[seat].name}'s turn"), maze, turn)
            page.until(lambda: terminal.drain(0.02) or len(saved().history) > number)  # noqa: B023
            if number == 0:
                page.see("#take-back:enabled").pause().pause().tap("#take-back").see(
                    "#asked", "Does everyone agree?"
                ).say_yes().see("#notice", "Taken back.")
                play(page, maze, turn).until(lambda: terminal.drain(0.02) or saved().history)
            if found and len(saved().position.hands[seat].cards) == 1:
                page.see("#title", "Well done").pause().pause().tap("#go")
        page.see("#title", "wins").choose("Rematch")
        page.until(lambda: terminal.drain(0.02) or "turn" in page.text("#title"))
        terminal.see("in the browser")


def test_play_with_browser_opens_a_shared_screen_and_one_key_takes_its_seats_back(phone, tmp_path):
    Save().write(family())
    stand_in = tmp_path / "browser"
    stand_in.write_text(f'#!/bin/sh\necho "$1" > {tmp_path}/url\necho TAKES-OVER; echo TAKES-OVER > /dev/tty\n')
    stand_in.chmod(0o755)
    with Terminal(DOOLHOF, "resume", "--browser", BROWSER=str(stand_in)) as terminal:
        terminal.see("No browser has opened the game yet")
        url = (tmp_path / "url").read_text().strip()
        assert url.startswith("http://127.0.0.1:") and url in terminal.text() and b"TAKES-OVER" not in terminal.output
        page = phone(SimpleNamespace(url=url), None, LAPTOP).see("#title", "Anna's turn").see("#card", "hold")
        terminal.see("1. Push: in the browser")
        page.run("() => { location = 'about:blank'; }")
        terminal.see("The page is closed")
        terminal.type("\r")
        terminal.see("Next: Anna")


def test_a_watcher_sees_the_keyboards_choices_and_a_seated_browser_can_watch_in_another_tab(phone):
    with in_a_terminal(family()) as terminal:
        page = phone(terminal, "yellow", LAPTOP).tap("#door").see("#more a", "Watch in a new tab")
        page.run("() => { location = document.querySelector('#more a').href; }")
        time.sleep(0.5)
        assert not page.see(".watching").count(".goal, #card")
        terminal.type("d1")
        page.until(lambda: terminal.drain(0.02) or page.count("[data-arrow=d1].chosen")).see(".slid")
        terminal.type("\rg7\r")
        page.until(lambda: terminal.drain(0.02) or "g7" in page.text("#prompt"))
        terminal.type("a1")
        page.until(lambda: terminal.drain(0.02) or page.count(f"{square('a1')}.chosen"))
        terminal.type("s")
        terminal.see("on the phone")


@chromium_only
def test_the_second_half_of_a_double_tap_acts_on_nothing_new(phone, serve):
    game = serve(family())
    page = phone(game).tap(".seat.red")
    page.run("() => { window.clicks = 0; addEventListener('click', () => clicks++); }")
    spot, mouse = page.middle("#yes:enabled"), page.context.new_cdp_session(page.pause().page)
    for moment in (now := time.time(), now + 0.3):  # however long this machine takes to show the maze
        for kind in ("mousePressed", "mouseReleased"):
            click = {"type": kind, "button": "left", "clickCount": 1, "timestamp": moment}
            mouse.send("Input.dispatchMouseEvent", click | spot)
        page.see("#maze .floor")
    assert page.run("() => clicks") == 1 and not game.session.game.helped
    page.pause().tap(square("d4")).see("#notice")
    door = page.middle("#door")
    assert page.run("({ x, y }) => document.elementFromPoint(x, y).id", door) == "door"
    assert not page.pause().tap("#notice").count("#notice")


def test_the_door_begins_with_i_am_not_and_asks_before_someone_leaves(phone, serve):
    game = serve(family())
    page = phone(game, "yellow").tap("#door").see("#more").pause()
    assert page.shown("#question button") == ["I am not Joost", "Joost leaves", "Play on another screen", "back"]
    page.choose("Joost leaves").see("#asked", "Does Joost leave?")
    assert not game.session.away
    page.say_yes().see(".seat.yellow .badge")
    assert game.session.away == {1}


@chromium_only
def test_a_finders_card_stays_in_view_while_the_computer_plays(phone, serve):
    game = serve(changed(family(3, cards=3, board="small", seed=2), 1, bot="easy"))
    page = phone(game, None, TABLET).share()
    game.play(game.session.suggestion(0))
    with page.see("#title", "Well done").holding("#card"):
        page.see("#card.held.red")
        game.do(game.table.computer.play_turn)
        page.see("#turns .art-yellow-pawn")
        assert page.count("#card.held.red")


@chromium_only
def test_the_menu_of_a_long_press_stays_shut_also_after_the_finger_has_lifted(phone, serve):
    page = phone(serve(family()), None, TABLET).share()
    opens = """() => document.getElementById('card').dispatchEvent(
        new MouseEvent('contextmenu', { bubbles: true, cancelable: true }))"""
    assert not page.run(opens)


def test_a_tap_just_after_the_end_deals_no_rematch(phone, serve):
    end = example("whole-game-for-2")
    game = serve(list(end.steps())[-3])
    page, playing = phone(game, end.players[0].colour), game.table.playing
    game.play(end.history.last.turn)
    page.see("#next button").pause().pause().tap("#next button").pause()
    assert game.table.playing is playing
    page.choose("Rematch").see("#title", "urn")


def test_after_the_push_an_arrow_says_why_not_and_stay_is_one_tap(phone, serve):
    game = serve(family())
    page = phone(game, "red").tap("[data-arrow=d1]").see(".slid").pause().pause().tap("#go").see("#other", "stay")
    assert not page.pause().tap("[data-arrow=b1]").see("#notice", "You have pushed").count(".slid")
    page.pause().tap("#other").see("#title", "Joost's turn")


@pytest.mark.parametrize("size", [(360, 640), (1366, 650)])
def test_names_that_begin_alike_stay_apart_and_the_finds_stay_in_view(phone, serve, size):
    game = example("together-won", 6)
    for seat, name in enumerate(("Anne-Marie de Boer", "Anne-Marie de Groot", "Joost de Grote")):
        game = changed(game, seat, name=name)
    page = phone(serve(game), None, size).share()
    assert len(set(page.shown("#players bdi"))) == 3
    assert not any(page.shown("#players bdi, #title bdi", "node.scrollWidth > node.clientWidth"))
    assert size[0] < 600 or page.count("#players .found") == game.table_view().finds > 0


@pytest.mark.parametrize("count", [1, 12, 24])
def test_in_a_chase_every_page_shows_the_face_up_cards_large_enough_and_nobody_holds_one(phone, serve, count):
    served = serve(without_finds(chase(), count - 1))
    for page in (phone(served, "red", (320, 640)), phone(served).tap("#watch").see("#maze")):
        widths = page.see("#face-up").shown("#face-up > span", "node.offsetWidth")
        assert len(widths) == count
        assert min(widths) >= (48 if count == 1 else 22)
        assert not page.count("#card")


def test_in_a_chase_a_shared_screen_offers_nobodys_card(phone, serve):
    page = phone(serve(chase()), None, LAPTOP).share().see("#face-up")
    assert page.count("#players .to-take") == 8
    assert not page.count("#players button, #players .left, [data-holds]")


def test_the_hand_stays_inside_the_window_at_a_bottom_arrow(phone, serve):
    games = (little(family(2, cards=3, board="small", seed=seed)) for seed in range(20))
    game = next(each for each in games if str(Session(each).suggestion(0).arrow) in ("b5", "d5"))
    page = phone(serve(game), None, LAPTOP).share().see("#hand")
    assert page.shown("#hand", "node.getBoundingClientRect().bottom")[0] <= LAPTOP[1]


def test_a_banner_with_room_has_the_whole_name(phone, serve):
    assert phone(serve(changed(family(), 0, name="Joost de Grote")), "yellow").text("#title") == "Joost de Grote's turn"


def test_a_watcher_gets_the_answers_the_warning_and_the_last_turns(phone):
    with in_a_terminal(example("whole-game-for-3", 2)) as terminal:
        page = phone(terminal, None, LAPTOP).tap("#watch").see("#maze")
        for keys, selector, text in (
            ("q", "#prompt", "Keep playing"),
            ("nt", "#prompt", "look away"),
            ("v", "#title .art-film", ""),
        ):
            terminal.type(keys)
            page.until(lambda: terminal.drain(0.02) or (page.count(selector) and text in page.text(selector)), keys)  # noqa: B023


@chromium_only
def test_a_question_goes_with_its_subject_or_with_esc_and_waits_while_offline(phone, serve):
    game = serve(family())
    page = phone(game).tap(".seat.blue").see("#asked", "Mila")
    game.do(lambda: next_game(game.browsers, changed(family(), 2, name="Oma", id="oma")))
    assert not page.see(".seat.blue", "Oma").count("#question")
    page.pause().tap(".seat.red").see("#question").page.keyboard.press("Escape")
    assert not page.count("#question")
    page.pause().tap(".seat.red").context.set_offline(True)
    assert page.see("#offline").say_yes().count("#question")
    page.context.set_offline(False)
    page.until(lambda: not page.count("#offline")).say_yes().see("#title", "Your turn!")
    game.do(game.table.stop)
    assert page.see("#heading", "Waiting").run("() => document.title") == "Doolhof"


@chromium_only
def test_a_tap_while_offline_is_made_good_and_the_big_button_says_when_it_cannot_play(phone, serve):
    game = serve(family())
    page = phone(game, "red").tap("[data-arrow=b1]").see(".slid")
    page.context.set_offline(True)
    assert not page.see("#offline").tap("[data-arrow=d1]").count("#go:enabled")
    page.context.set_offline(False)
    page.see("[data-arrow=d1].chosen").pause().tap("#go:enabled").until(lambda: game.session.game.history)
    assert game.session.game.history.last.turn.arrow == sq("d1")


def test_a_plan_follows_its_treasure_and_outlasts_the_cover_and_a_reload(phone, serve):
    game = serve(deal([Player(Colour.RED, "Anna"), Player(Colour.BLUE, "Joost")], seed=1))
    page, maze = phone(game, "blue"), game.session.view().maze
    tile = next(each for each in maze.spare.rotations if sq("e4") in maze.shift(sq("f7"), each).reach(maze.pawn(1)))
    try_push(page, maze, Turn(sq("f7"), tile)).tap(f"{square('e4')}[aria-label*=ladybird]").see(".square.chosen")
    game.play(Turn(sq("g4"), maze.spare, sq("a1")))
    page.see("#prompt", "The maze has changed").see(".slid").tap("#card").reload().see("[data-arrow=f7].chosen")
    chosen = page.shown(".square.chosen", "node.getAttribute('aria-label')")
    assert all("ladybird" in label for label in chosen) and bool(chosen) != ("no longer" in page.text("#prompt"))


def test_the_hand_does_not_tell_a_child_who_taps_their_own_animal_to_stay(phone, serve):
    game = serve(little(family(2, cards=3, board="small", seed=2)))
    view, best = game.session.view(), game.session.suggestion(0).arrow
    page = phone(game).share()
    poor = next(
        arrow for arrow in view.board.arrows if len(view.maze.shift(arrow, view.maze.spare).reach(sq("a1"))) < 3
    )
    page.tap(f"[data-arrow={poor}]").see(".slid").tap(".square.mine").see("#go", "push and stay")
    assert poor != best and hand_points_at(page, f"[data-arrow={best}]")


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_nothing_is_cut_off_on_a_shared_screen(phone, serve, code):
    language.set_language(code)
    ended = replace(example("whole-game-for-4"), helped=frozenset(range(4)))
    unfinished = (family(4), together(4, candles=1), without_finds(chase(4), 23))
    for game in (
        *unfinished,
        ended,
        example("whole-game-for-4"),
        example("together-lost"),
        example("whole-game-for-2"),
    ):
        page = phone(serve(game)).share()
        for size in ((320, 640), (390, 844), TABLET, LAPTOP, (844, 390)):
            page.resize(*size)
            page.until(lambda: not page.run(LAYOUT_FAULTS), f"room at {size} for {page.run(LAYOUT_FAULTS)}")  # noqa: B023
            assert min(page.shown(".found", "node.offsetWidth"), default=16) >= 16
    page.resize(*TABLET)
    assert page.shown("#maze", "node.offsetWidth")[0] > 0.75 * TABLET[0]


@chromium_only
def test_a_browser_that_is_too_old_says_so_once_and_the_terminal_does_not_blame_the_network(phone, serve):
    game = serve(family())
    page = phone(game, None, LAPTOP, "CSS.supports = () => false;").see("#heading", "too old")
    page.run("() => { window.isSamePage = true; }")
    time.sleep(1.3)
    assert page.run("() => window.isSamePage") and "too old" in game.hosting.advice[0]


@chromium_only
def test_a_watching_or_shared_screen_stays_awake_and_a_phone_may_sleep(phone, serve):
    game = serve(family())
    counting = (
        "window.locks = 0; navigator.wakeLock.request = async () => { locks++; return { release: () => locks-- }; };"
    )
    assert phone(game, "red", LAPTOP, counting).run("() => locks") == 0
    page = phone(game, None, LAPTOP, counting).tap("#watch").see("#maze")
    assert page.run("() => locks") == 1
    page.pause().tap("#door").choose("Stop watching").until(lambda: page.run("() => locks") == 0)
    page = phone(game, None, LAPTOP, _WITHOUT_WAKE_LOCK).share()
    page.until(lambda: page.run("() => window.video?.currentTime > 0"))


@chromium_only
def test_a_latecomer_at_home_joins_as_a_new_person(phone, serve):
    game = serve(changed(family(), 2, bot="easy", name="", id=""))
    page = phone(game).tap(".seat.blue").see("#asked", "Who takes").pause().tap("#more button:last-of-type")
    page.see("#asked", "A new person").page.keyboard.type("Oma\n")
    page.see("#heading", "Waiting for a yes")
    game.do(lambda: answer(game.table, "Yes"))
    page.see("#players", "Oma")
