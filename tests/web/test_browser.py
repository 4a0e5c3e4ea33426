"""The page in a browser, at a phone's size. `make test-webkit` runs those that need nothing of Chromium's in WebKit."""

import re
import signal
import time
from pathlib import Path

import pytest

from doolhof.engine import Turn
from doolhof.storage.settings import Settings
from doolhof.text import language
from tests.support import by_the_computer, changed, example, keys_for, played_out, sq, together
from tests.web.on_the_page import (
    KEY_GUARD,
    LAYOUT_FAULTS,
    SKIPPING_CLOCK,
    TAP_GUARD,
    chromium_only,
    hand_points_at,
    in_a_terminal,
    little,
    saved,
    square,
    tiles_of,
    tiles_on,
    try_push,
)
from tests.web.support import family

_PAGE = Path(__file__).parents[2] / "src" / "doolhof" / "web" / "page"


def test_a_phone_and_the_keyboard_finish_a_game_while_a_tv_watches(phone):
    end = played_out(start := family(2, seed=8, cards=1, board="small"))
    with in_a_terminal(start) as terminal:
        anna, tv = phone(terminal, "red"), phone(terminal, None, (1366, 768)).tap("#watch")
        assert tv.see("#title", "Anna's turn").count("#card, #go, .goal, .open") == 0
        for number, (seat, turn, maze, found) in enumerate(end.history, 1):
            terminal.drain(KEY_GUARD)
            if seat == 0:
                try_push(anna, maze, turn)
                if number == 1:  # first a push and then a walk; later both in one
                    anna.tap("#go").see("#other", "stay")
                    terminal.drain(TAP_GUARD)
                anna.tap(square(turn.square)).tap("#go")
            else:
                terminal.type("".join(keys_for(maze, turn)).replace("enter", "\r"))
            tv.until(lambda: terminal.drain(0.02) or tiles_on(tv) == tiles_of(maze.shift(*turn[:2])))  # noqa: B023
            if seat and found:
                terminal.drain(KEY_GUARD)
                terminal.type("\r")
        terminal.see(winner := f"{end.players[end.view().winner].name} wins")
        assert [page.see(".won").text("#title") for page in (anna, tv)] == [winner] * 2 and saved() == end
        assert tv.shown("#maze", "node.offsetHeight")[0] >= 0.95 * tv.run("() => innerHeight")


def test_no_card_comes_before_yes_and_a_seat_can_be_given_up_and_its_cover_stays_behind(phone, serve):
    game = serve(changed(family(), 0, name="<b>Al</b>"))
    page = phone(game).tap(".seat.yellow").see("#asked", "Are you Joost?").tap("#no")
    assert not game.table.seats.on_pages and not page.count("#card, #question")
    page.sit("red").see("#players", "<b>Al</b>").see("[aria-label*=dragon] .goal")
    assert not page.count("b")
    assert not page.tap("#card").reload().see("#card", "peek").count(".goal, #card .picture")
    page.tap("#door").pause().choose("I am not").sit("yellow").see("#card .picture")
    assert game.table.seats.on_pages == {1}
    phone(game).tap(".seat.yellow.taken").see("#notice", "Tap the door there to free the seat. Or use the keyboard.")
    game.do(lambda: game.table.seating.free(game.table.screen_of(1)))
    page.see("#heading", "Your seat was freed. Choose again.")


def test_a_plan_outlasts_the_others_turns_which_are_told_and_replayed(phone, serve):
    game, turns = serve(example("whole-game-for-3", 0)), list(example("whole-game-for-3", 2).history)
    page = phone(game, game.session.players[2].colour, (390, 844))
    arrow = next(
        each for each in game.session.view().board.arrows if all(each not in played.line.squares for played in turns)
    )
    own = str(game.session.view().maze.pawn(2))
    page.tap(f"[data-arrow={arrow}]").see(".slid").tap(square(own)).see(".square.chosen")
    for played in turns:
        game.play(played.turn)
    page.see("#title", "Your turn!").see("#prompt", f"With the new spare you still reach {own}").see(".slid")
    assert page.shown(".arrow.chosen", "node.dataset.arrow") == [str(arrow)] and page.count(f"{square(own)}.chosen")
    assert page.count("#turns li") == page.count(".pushers > *") == 2 and page.count("#go:enabled")
    page.tap("#replay").until(lambda: tiles_on(page) == tiles_of(turns[0].shifted))
    assert page.text("#prompt") == page.text("#turns .replayed") and not page.count("#go:enabled")
    page.tap("#replay").see(".slid")


def test_a_try_that_is_open_when_the_game_ends_gives_way_to_the_real_maze(phone, serve):
    end = example("whole-game-for-2")
    game, loser = serve(list(end.steps())[-3]), end.players[1 - end.view().winner]
    page = phone(game, loser.colour).tap(".arrow:not(.barred)").see(".slid")
    game.play(end.history.last.turn)
    assert tiles_on(page.see("#title", "wins")) == tiles_of(end.position.maze) and not page.count(".slid, #cheer")


def test_a_tips_sentence_goes_with_its_square_and_a_slow_double_tap_plays_once_without_a_word(phone, serve):
    game = serve(family())
    page = phone(game, "red")
    for words in ("push at", "as shown", "go to"):
        page.tap("#tip").see("#prompt", words)
    page.see(".square.chosen").tap(".lit:not(.chosen)").see("#prompt", "Happy with it?")
    time.sleep(TAP_GUARD)
    game.delay = 0.3
    page.tap("#go").tap("#go").see("#title", "Joost's turn")
    time.sleep(2 * game.delay)
    assert len(game.session.game.history) == 1 and not page.count("#notice")


def test_a_little_one_follows_the_hand_and_gets_a_mark_for_what_is_refused(phone, serve):
    game = serve(little(family(2, cards=3, board="small", seed=2)))
    arrow, _tile, treasure = game.session.suggestion(0)
    page = phone(game, "red")
    page.until(lambda: hand_points_at(page, f"[data-arrow={arrow}]")).tap(f"[data-arrow={arrow}]")
    page.until(lambda: hand_points_at(page, square(treasure)))
    time.sleep(TAP_GUARD)
    page.tap("#go").see("#other", "stay").tap(".arrow:not(.barred)").see("#refused")
    assert not page.count(".slid") and page.tap("#card").count("#card .picture") == 3
    for _ in range(2):
        page.tap(".square.mine")
    assert hand_points_at(page, square(treasure)) and game.session.game.phase == "move"
    time.sleep(TAP_GUARD)
    page.tap(square(treasure)).until(lambda: hand_points_at(page, "#go")).tap("#go").see("#cheer", "Anna found")
    assert (page.count("#players .red .found .tick"), page.count("#players .red .open")) == (1, 2)


def test_together_shows_the_candles_each_owner_and_the_way_for_the_next_player(phone, serve):
    game = serve(example("together-won", 0))
    page = phone(game, "red")
    assert (page.count("#candles .art-candle"), page.count("#maze .owned"), page.count("[class*=-home]")) == (30, 3, 0)
    for _ in range(3):
        before = page.text("#prompt")
        page.tap("#tip").until(lambda: page.text("#prompt") != before)  # noqa: B023
    page.see("#help.good", "open for Joost").see(".owned.yellow .stars")
    game.play(Turn(sq("b1"), game.session.view().maze.spare, sq("a1")))
    assert page.see("#candles .art-smoke").count("#candles .art-candle") == 29
    assert (
        phone(serve(example("together-lost"))).tap("#watch").see("#banner.lost").text("#title") == "The candles are out"
    )


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_the_page_fits_upright_and_on_its_side(phone, serve, code):
    language.set_language(code)
    game = (
        changed(example("whole-game-for-4", 37), 3, open_cards=True)
        if code in ("en", "nl")
        else together(4, candles=99)
    )
    for seat, last_name in enumerate(("Meulen", "Berg", "Molen", "Bergen")):
        game = changed(game, seat, name=f"Anne-Marie van der {last_name}")
    served = serve(game)
    page = phone(served, game.players[game.mover].colour)
    assert page.run("() => document.documentElement.lang") == code and len(set(page.shown("#players bdi"))) == 4
    for _ in range(3):
        before = page.text("#prompt")
        page.tap("#tip").until(lambda: page.text("#prompt") != before)  # noqa: B023
        page.until(lambda: not page.run(LAYOUT_FAULTS), "room for the tip")  # the maze follows one frame later
    served.play(served.session.suggestion(game.mover))
    page.see("#title bdi", "Anne")
    for size in ((360, 640), (390, 844), (640, 360), (844, 390), (1366, 768)):
        page.resize(*size)
        page.until(lambda: not page.run(LAYOUT_FAULTS), f"room at {size} for {page.run(LAYOUT_FAULTS)}")


def test_the_style_keeps_to_what_ios_15_has():
    style = "".join(path.read_text(encoding="utf-8") for path in _PAGE.rglob("*.css"))
    assert re.findall(r"container-type|\dcq|:has\(|(?<!-webkit-)mask|round\(", style) == []


@chromium_only
def test_a_phone_goes_offline_comes_back_misses_the_quit_and_learns_of_a_restart(phone):
    with in_a_terminal(family()) as terminal:
        page = phone(terminal, "yellow", (360, 640), SKIPPING_CLOCK)
        page.context.set_offline(True)
        page.see("#offline", "same Wi-Fi")
        terminal.type("d1\rs")
        terminal.see("Joost's turn")
        assert page.text("#title") == "Anna's turn"
        page.context.set_offline(False)
        assert not page.see("#title", "Your turn!").count("#offline")
        terminal.process.send_signal(signal.SIGKILL)
        terminal.process.wait()
    page.see("#offline", "same Wi-Fi").run("() => { ahead = 31000; }")
    page.see("#offline", "It may have been closed")
    with in_a_terminal(family(), port=re.search(r":(\d+)/", terminal.url)[1]) as again:
        page.see("#heading", "scan the new code").reload().see("body", "Scan the code on the screen again")
        page = phone(again).see(".seat")
        again.type("\x03")
        assert again.wait() == 0 and again.restored()
        page.see("#heading", "The game has closed")


@chromium_only
def test_a_page_that_loads_in_part_tries_again_and_one_without_a_socket_explains(phone, serve):
    page = phone(game := serve(family()))
    page.page.route("**/maze.js", lambda route: route.abort(), times=1)
    with page.page.expect_request("**/page.js"):
        page.reload()
    page.page.wait_for_selector(".seat")
    refusing = "window.WebSocket = class { constructor() { setTimeout(() => this.onclose?.()); } close() {} };"
    phone(game, None, (360, 640), refusing).see("#offline", "turn off Private Relay")


@chromium_only
def test_a_resting_thumb_blocks_no_tap_and_taps_do_not_put_off_the_hand(phone, serve):
    game = serve(little(example("whole-game-for-2", 2)))
    page = phone(game, game.session.players[0].colour, (360, 640), SKIPPING_CLOCK)
    touch, thumb = page.context.new_cdp_session(page.page), {"x": 2, "y": 620, "id": 0}
    finger = page.middle(".arrow:not(.barred)") | {"id": 1}
    for kind, points in (("touchStart", [thumb]), ("touchStart", [thumb, finger]), ("touchEnd", [finger])):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    page.see(".slid")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert not page.tap("#other").until(lambda: not page.count(".slid")).count("#hand")
    page.run("() => { ahead = 12000; }")
    assert hand_points_at(page.tap("#spare"), "#tip")


@chromium_only
def test_a_turn_has_a_sound_unless_the_phone_was_muted_even_before_a_reload(phone, serve):
    counting = (
        "window.tones = 0; OscillatorNode.prototype.start = () => tones++; OscillatorNode.prototype.stop = () => 0;"
    )
    games = by_the_computer(family(2), "easy")[:4]
    game = serve(games[0])
    page = phone(game, "yellow", (360, 640), counting)
    game.play(games[1].history.last.turn)
    page.until(lambda: page.run("() => tones") > 0).tap("#sound").reload().see("#sound .art-muted").tap("#banner")
    for later in games[2:]:
        game.play(later.history.last.turn)
    page.see("#turns .art-red-pawn")
    time.sleep(1.6)
    assert page.run("() => tones") == 0


@chromium_only
@pytest.mark.parametrize("theme", ["dark", "light"])
def test_automatic_dark_mode_changes_no_pixel(phone, serve, theme):
    game = serve(family())
    game.do(lambda: game.browsers.showing.set_settings(Settings(theme=theme)))
    page = phone(game).tap("#watch").see("#maze").page
    page.emulate_media(color_scheme="dark")
    before = page.screenshot(animations="disabled")
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    page.reload()
    page.wait_for_selector("#maze .floor")
    assert page.screenshot(animations="disabled") == before
