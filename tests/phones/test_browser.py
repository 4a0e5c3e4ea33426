"""The page in Chromium, at a phone's size and by touch, with the game in a real terminal."""

import os
import re
import shutil
import signal
import sys
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from doolhof import record
from doolhof.storage import saves
from doolhof.storage.saves import Save
from doolhof.text.language import LANGUAGES
from tests.phones.support import family
from tests.support import changed, example, keys_for, played_out

BROWSER = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
if sys.platform == "win32" or not (BROWSER or os.environ.get("DOOLHOF_TEST_BROWSER")):
    pytest.skip("the browser tests need Chromium on PATH, and a Unix terminal", allow_module_level=True)

from tools.terminal import DOOLHOF, Terminal  # noqa: E402

# Chromium asks nothing of any other machine.
_ALONE = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
_SETTLED = 0.75  # seconds after a turn, from which both a phone and the keyboard may play
expect.set_options(timeout=15_000)


@pytest.fixture(scope="module")
def browser():
    assert BROWSER, "DOOLHOF_TEST_BROWSER is set, but Chromium is not on PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER, args=_ALONE)


@pytest.fixture
def phone(browser):
    """Makes phones. None may have an error in its script, break its policy, or ask another address for anything."""
    contexts, faults = [], []

    def phone(terminal, name=None, size=(360, 640)):
        viewport = {"width": size[0], "height": size[1]}
        contexts.append(browser.new_context(viewport=viewport, has_touch=True, is_mobile=True))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda asked: asked.url.startswith("http://127.0.0.1:") or faults.append(asked.url))
        page.goto(terminal.url)
        if name:
            page.get_by_role("button", name=name).tap()
            expect(page.locator("#card")).to_be_visible()
        return page

    yield phone
    for context in contexts:
        context.close()
    assert not faults


@contextmanager
def hosting(game, *options, port="0"):
    Save().write(game)
    asked = ("--phones", "--host", "127.0.0.1", "--port", port, "--animation", "off", *options)
    with Terminal(DOOLHOF, "resume", *asked) as terminal:
        terminal.see("http://")
        terminal.drain()
        terminal.url = re.search(r"http://\S+", terminal.text())[0]
        terminal.type("\r")
        terminal.drain()
        yield terminal


def saved():
    return record.load(saves.entries()[0].path)


def square(page, name):
    return page.locator(f"[data-square={name}]")


def choose_push(page, maze, turn):
    page.tap(f"[data-arrow={turn.arrow}]")
    for _ in range(maze.spare.rotations.index(turn.tile)):
        page.tap("#spare")
    expect(square(page, turn.arrow)).to_have_attribute("aria-label", re.compile(rf"^{turn.arrow}, {turn.tile}\b"))
    expect(square(page, turn.arrow)).to_contain_class("slid")


def until_saved(terminal, turns):
    deadline = time.monotonic() + 15
    while (history := saved().history).last is None or len(history) < turns or not history.last.turn.square:
        assert time.monotonic() < deadline, terminal.text()
        terminal.drain(0.02)


def test_two_phones_and_the_keyboard_finish_a_game(phone):
    end = played_out(start := family(seed=1, cards=1, board="small"))
    with hosting(start) as terminal:
        pages = [phone(terminal, "Anna"), phone(terminal, "Joost", (844, 390)), None]
        for number, (seat, turn, maze, found) in enumerate(end.history, 1):
            terminal.drain(_SETTLED)
            if page := pages[seat]:
                choose_push(page, maze, turn)
                if seat:  # Joost pushes first, and Anna plays her turn in one
                    page.tap("#go")
                    terminal.drain(_SETTLED)
                square(page, turn.square).tap()
                page.tap("#go")
            else:
                terminal.type("".join(keys_for(maze, turn)).replace("enter", "\r"))
            until_saved(terminal, number)
            if seat == 2 and found:
                terminal.drain(_SETTLED)
                terminal.type("\r")
        winner = f"{end.players[end.view().winner].name} wins"
        terminal.see(winner)
        for page in pages[:2]:
            expect(page.locator("#title")).to_have_text(winner)
        assert saved() == end and len(end.history) > 3


def test_a_phone_reloads_goes_offline_comes_back_and_learns_of_a_restart(phone):
    with hosting(family()) as terminal:
        page = phone(terminal, "Joost")
        card = page.locator("#card").inner_text()
        page.reload()
        expect(page.locator("#card")).to_have_text(card)
        page.context.set_offline(True)
        expect(page.locator("#offline")).to_contain_text("same Wi-Fi")
        terminal.type("d1\rs")
        until_saved(terminal, 1)
        expect(page.locator("#title")).to_have_text("Anna's turn")
        page.context.set_offline(False)
        expect(page.locator("#title")).to_have_text("Your turn!")
        expect(page.locator("#offline")).to_be_hidden()
        terminal.process.send_signal(signal.SIGKILL)
        terminal.process.wait()
    with hosting(family(), port=re.search(r":(\d+)/", terminal.url)[1]) as again:
        expect(page.locator("#heading")).to_contain_text("scan the new code")
        page.reload()
        expect(page.locator("body")).to_contain_text("Scan the code on the screen again")
        page = phone(again, "Joost")
        again.type("\x03")
        assert again.wait() == 0 and again.restored()
        expect(page.locator("#heading")).to_contain_text("The game has closed")


def test_a_name_stays_text_a_tap_covers_the_card_and_a_double_tap_plays_once(phone):
    with hosting(changed(family(), 0, name="<b>Al</b>")) as terminal:
        joost = phone(terminal, "Joost")
        page = phone(terminal, "<b>Al</b>")
        expect(joost.locator("#title")).to_have_text("<b>Al</b>'s turn")
        expect(page.locator("#players")).to_contain_text("<b>Al</b>")
        assert page.locator("b").count() == joost.locator("b").count() == 0

        expect(page.locator(".goal")).to_have_attribute("aria-label", re.compile("dragon"))
        page.tap("#card")
        page.reload()
        expect(page.locator("#card")).to_have_text("peek")
        assert page.locator(".goal, #card svg").count() == 0

        joost.tap("[data-arrow=d1]")
        expect(joost.locator(".lit")).not_to_have_count(0)
        expect(joost.locator("#go")).to_be_disabled()
        terminal.drain(_SETTLED)
        page.tap("[data-arrow=d1]")
        expect(page.locator("#go")).to_be_enabled()
        assert not saved().history
        # More taps fall just after the push, on what has taken its place.
        page.evaluate("""() => {
            const [stay, go] = document.querySelectorAll("#other, #go");
            const taps = new MutationObserver(() => {
                if (stay.innerText !== "stay") return;
                taps.disconnect();
                stay.click();
                go.click();
            });
            taps.observe(stay, { childList: true });
        }""")
        page.tap("#go")
        expect(page.locator("#notice")).to_contain_text("Too late")
        assert saved().phase == "move"


def test_a_child_who_taps_the_bulb_and_then_the_hand_plays_a_turn_and_tapping_the_pawn_plays_none(phone):
    with hosting(changed(family(2, cards=3, board="small"), 0, open_cards=True, return_home=False)) as terminal:
        page = phone(terminal, "Anna")
        terminal.drain(_SETTLED)
        page.tap(".arrow:has(.hand)")
        expect(page.locator(".slid")).to_have_count(5)
        for _ in range(3):
            page.tap(".square:has(.pawn.mine)")
        page.tap("#card")
        assert page.locator("#card svg").count() == page.locator("#players .open").count() == 3
        page.tap("#tip")
        expect(page.locator("#prompt")).to_contain_text("then")
        expect(page.locator("#go .hand")).to_be_visible()
        assert not saved().history
        page.tap("#go")
        until_saved(terminal, 1)


def test_seats_keep_their_places_and_a_page_that_loads_in_part_tries_again(phone):
    with hosting(family()) as terminal:
        page = phone(terminal)
        page.route("**/maze.js", lambda route: route.abort(), times=1)
        page.reload()
        expect(seat := page.get_by_role("button", name="Joost")).to_be_visible()
        place = seat.bounding_box()
        phone(terminal, "Anna")
        expect(page.get_by_role("button", name="Anna")).to_be_disabled()
        assert seat.bounding_box() == place


_OVERFLOWING = """() => [...document.querySelectorAll("html, #banner, #prompt, #hand .label")]
    .filter((part) => part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 3)
    .map((part) => part.id || part.innerText.slice(0, 20))"""


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_page_fits_upright_and_on_its_side(phone, code):
    game = example("whole-game-for-4", 37)
    for seat in range(4):
        game = changed(game, seat, name=f"Wolfeschlegelsteinhausen{seat}")
    with hosting(game, "--lang", code) as terminal:
        page = phone(terminal, f"hausen{game.mover}")
        for _ in range(3):
            before = page.locator("#prompt").inner_text()
            page.tap("#tip")
            expect(page.locator("#prompt")).not_to_have_text(before)
            assert page.evaluate(_OVERFLOWING) == []
        expect(page.locator(".square.chosen.lit")).to_be_visible()
        assert page.locator("html").get_attribute("lang") == code
        for width, height in ((360, 640), (390, 844), (640, 360), (844, 390), (1366, 768)):
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(_OVERFLOWING) == [], (width, height)
