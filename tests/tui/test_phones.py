"""The shared screen, while phones play."""

import json
import random
import socket
import subprocess
import sys

import pytest

from doolhof.engine import Colour, Phase, Player, Treasure, Turn, deal
from doolhof.storage import settings
from doolhof.storage.settings import THEMES, Settings
from doolhof.table.screens import Place
from doolhof.text import language
from doolhof.text.commands import Command
from doolhof.text.language import LANGUAGES, _
from doolhof.tui.canvas.targets import ArrowTarget, SeatTarget
from doolhof.tui.menus.new_game import NewGameScreen
from doolhof.web.hosting import Hosting
from doolhof.web.listeners import Listeners
from tests.sitting import Sitting
from tests.support import changed, example, played_out, turns_of
from tests.tui.reading import card_shown, scanned
from tests.web.support import family

LONGEST = "http://192.168.178.123:65535/ABCDEFGH2345"


@pytest.fixture
def sit(phones):
    def sit(game, *colours, **options):
        sitting = Sitting(game, phones=phones, **options)
        return sitting, *map(sitting.phone, colours)

    return sit


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("depth", ["truecolour", "256", "16", "none"])
def test_the_code_scans_in_the_smallest_window(sit, phones, theme, depth):
    (sitting,) = sit(family(), settings=Settings(theme=theme), depth=depth)
    assert scanned(sitting) == [phones.home.url] and sitting.says(phones.home.url, "same Wi-Fi")
    code = sitting.cells_in(sitting.area_of("#code"))
    assert (len(code[0]), len(code)) == (37, 19)  # version 3 is 29 modules, so four are blank on each side
    assert len({cell for row in code for cell in (*row[:4], *row[-4:])} | {*code[0], *code[1], *code[-1]}) == 1


@pytest.mark.parametrize("ascii", [False, True])
def test_the_longest_address_scans_in_a_large_window_and_is_written_in_a_small_one(sit, monkeypatch, ascii):
    monkeypatch.setattr(Hosting, "url", LONGEST)
    (sitting,) = sit(family(), size=(170, 45), ascii=ascii)
    assert scanned(sitting) == [LONGEST]
    sitting.resize(80, 23)
    assert sitting.says(LONGEST) and scanned(sitting) == ([] if ascii else [LONGEST])


def test_the_screen_says_who_has_joined_and_the_keyboard_frees_a_seat(sit, phones):
    sitting, anna = sit(family(), "red")
    assert sitting.says("Anna", "by phone", "at the keyboard")
    assert sitting.press("enter").says("Anna's turn", "on the phone", "m phones")
    sitting.phone("yellow")
    assert sitting.says("Joost has joined by phone.")
    anna.disconnect()
    assert sitting.says("The phone is offline.", "press m to free the seat")
    assert sitting.press("m").says(phones.home.url, "offline")
    assert sitting.click("#remove-red").press("enter").wait(1).press("enter", "space").says("dragon")


def test_after_thirty_seconds_without_a_visit_it_names_the_causes(sit, phones):
    (sitting,) = sit(family())
    assert not sitting.wait(29.9).says("firewall")
    assert sitting.wait(1.2).says("Wi-Fi", "guest network", "firewall")
    phones.home._server.http.visited = True
    assert not sitting.press("escape", "m").says("firewall")


def test_the_code_makes_way_for_a_phones_turn_only_once_everyone_has_a_seat(sit, phones):
    sitting, anna = sit(family(2), "red")
    anna.do(push=f"d1 {sitting.view.maze.spare}")
    assert sitting.says("A phone has begun to play.") and scanned(sitting) == [phones.home.url]
    joost = sitting.phone("yellow")
    anna.do(walk="a1")
    assert sitting.wait().says("Joost's turn")
    sitting.press("m")  # but not when it has been asked for
    joost.do(push=f"b1 {sitting.view.maze.spare}")
    assert sitting.wait().says(phones.home.url)


@pytest.mark.parametrize("others", [[Player(Colour.BLUE, "Mila")], [Player(Colour.BLUE, bot="easy")], []], ids=str)
def test_nothing_on_the_screen_depends_on_a_card_that_is_on_a_phone(others):
    """Not even for the only person in the game, whose card would lie open."""
    game = deal([Player(Colour.RED, "Anna"), *others], seed=3, cards=2)
    undealt = [card for card in Treasure if all(card not in hand.cards for hand in game.start.hands)]
    games, chance = (game, changed(game, 0, undealt[:2])), random.Random(len(others))
    sittings = [Sitting(each, phones=Listeners(True, "127.0.0.1", 0)) for each in games]
    phones = [sitting.phone("red") for sitting in sittings]
    one, other = (sitting.press("enter") for sitting in sittings)
    for _step in range(60):
        key, luck = chance.choice([*["space", "t"] * 3, *"wpuUvs", "tab", *["enter", "up", "s"] * 2]), chance.random()
        push = Turn(*chance.choice(one.view.maze.shifts()))
        what = chance.choice([{"tip": True}, {"try": str(push)}, {"push": str(push)}])
        for sitting, phone in zip(sittings, phones, strict=True):
            if luck < 0.15:
                phone.do(**what)
            elif luck < 0.25 and sitting.area_of(SeatTarget(0)):
                sitting.click(SeatTarget(0)).press("space")
            else:
                sitting.wait(0.8 if luck > 0.6 else 0).press(key)
        assert one.cells == other.cells, f"{one.text}\n{other.text}"
    for sitting in sittings:
        sitting.app.listeners.close()
    assert len(one.view.history) > 1


def test_a_peek_closes_when_a_phone_takes_that_seat(sit, phones):
    (sitting,) = sit(family())
    assert sitting.press("enter").wait(1).press("space").says("dragon")
    sitting.phone("red")
    assert not sitting.says("dragon") and sitting.press("space").says("That card is on another screen")


def test_phones_and_the_keyboard_finish_a_game_without_passing_on_and_a_rematch_keeps_the_seats(sit):
    start = family(2, cards=2)
    sitting, anna, joost = sit(start, "red", "yellow")
    sitting.press("enter")
    for number, turn in enumerate(turns_of(played_out(start))):
        if number % 3:
            (anna, joost)[number % 2].do(push=str(turn))
            assert sitting.state.animation
        else:
            sitting.play(turn)  # batteries die
        assert not sitting.wait().says("pass on")
    assert sitting.wait().click("#answer-0").says("Joost's turn", "on the phone")
    assert [(phone.last("table")["seat"], phone.last("table")["step"]) for phone in (anna, joost)] == [
        ("red", None),
        ("yellow", "shift"),
    ]
    sitting.press("q").choose("Start screen")
    assert anna.last("lobby")["heading"] == "Waiting for the next game"


@pytest.mark.parametrize("keys", [["s"], ["a", "1", "enter"], ["u"]])
def test_a_key_on_the_heels_of_a_phone_plays_nothing_and_is_told(sit, keys):
    sitting, anna = sit(family(), "red")
    sitting.press("enter")
    anna.do(push=f"d1 {sitting.view.maze.spare}")
    assert sitting.wait(0.6).press(*keys).says("Another screen has just played.") and sitting.view.phase is Phase.MOVE
    assert sitting.wait(0.2).press(*keys).view.phase is Phase.SHIFT


def test_a_question_about_a_take_back_goes_when_a_phone_plays(sit):
    sitting, joost = sit(family(), "yellow")
    assert sitting.press("enter", "d", "1", "enter", "s", "u").wait(1).says("Does everyone agree?")
    joost.do(push=f"b1 {sitting.view.maze.spare}")
    assert sitting.says("Another screen has just played.") and len(sitting.wait(1).press("y").view.history) == 2


def test_whoever_had_the_box_is_warned_when_a_phone_hands_it_to_another(sit):
    sitting, anna = sit(family(), "red")
    assert sitting.press("enter", "tab", "tab").says("Mila's card")
    anna.do(push=f"d1 {sitting.view.maze.spare} a1")
    assert sitting.wait().press("space").says("No card opens until Joost") and sitting.state.reveal is None


def test_a_tab_on_the_heels_of_a_phone_picks_nobody(sit):
    sitting, anna = sit(family(), "red")
    sitting.press("enter")
    anna.do(push=f"d1 {sitting.view.maze.spare} a1")
    assert sitting.press("tab").says("Another screen has just played.", "Next: Joost")
    assert sitting.wait(0.8).press("space").state.reveal is None


def test_a_peek_that_a_joining_phone_ends_gives_the_box_back(sit, phones):
    (sitting,) = sit(family())
    sitting.press("enter", "tab", "space")
    sitting.phone("blue")
    assert sitting.wait(60).press("space").says("Next: Anna") and sitting.state.reveal is None


def test_everyone_is_asked_before_a_phones_turn_is_taken_back(sit):
    sitting, anna = sit(family(), "red")
    anna.do(push=f"d1 {sitting.view.maze.spare} a1")
    assert sitting.press("escape").wait().press("u").says("This goes back into Anna's turn.")
    assert sitting.board_screen.exit_message().endswith("--phones --host 127.0.0.1")


def test_open_cards_stay_on_the_screen(sit):
    sitting, anna = sit(changed(family(cards=1), 0, open_cards=True), "red")
    assert sitting.press("enter").says(anna.last("table")["cards"][0]["name"]) and sitting.press("t").says("Tip")


def test_the_choice_on_the_form_listens_on_the_host_that_was_given(phones):
    phones.wants_phones = False
    sitting = Sitting(NewGameScreen, phones=phones)
    assert sitting.click("#phones").says("[✓] Phones") and not phones.home
    assert sitting.wait(0.6).click("#start").says("http://127.0.0.1")
    sitting.press("q").choose("Start screen").choose("New game").wait(0.5).click("#phones")
    assert not phones.home and sitting.wait(0.6).click("#start").says("space: peek")


def test_in_a_game_without_phones_their_key_asks_first(phones):
    phones.wants_phones = False
    sitting = Sitting(family(), phones=phones)
    assert not sitting.says("phones") and not sitting.press("m", "enter").says("http") and not phones.home
    assert sitting.press("m", "y").says(phones.home.url)


def test_with_no_network_or_a_port_in_use_it_says_so_and_the_game_goes_on():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        for asked, why in (
            (Listeners(True), "no home network"),
            (Listeners(True, "127.0.0.1", port), f"Port {port}"),
        ):
            sitting = Sitting(family(), phones=asked)
            assert sitting.says(why) and sitting.press("enter").wait(1).press("space").says("dragon")


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("ascii", [False, True])
def test_every_screen_fits(sit, monkeypatch, code, ascii):
    language.set_language(code)
    monkeypatch.setattr(Hosting, "adapter", "Intel(R) Dual Band Wireless-AC 8265 with a long name")
    game = deal([Player(colour, "Wolfeschlegelsteinhausenbergerdorff") for colour in Colour], seed=1)
    sitting, first, second = sit(game, "red", "yellow", ascii=ascii)
    second.disconnect()
    larger = (80, 24), (94, 30), (108, 37), (120, 30), (122, 44), (170, 45), (81, 45), (240, 67)
    turn = 2 * list(LANGUAGES).index(code) + ascii  # each case has the smallest window, and the others take turns
    for size in ((80, 23), larger[turn % len(larger)]):
        sitting.resize(*size)
        assert sitting.click("#address").wait(31).says(_("To the board"))
        sitting.press("escape", "space", "t")
        first.do(push=f"d1 {sitting.view.maze.spare}")
        sitting.press("s").wait(1).press("u").click(Command.PHONES)


def test_a_game_without_phones_imports_only_their_options():
    script = """
import sys
from doolhof.cli import main
from tests.sitting import options_form, Sitting
Sitting().press("enter").wait(1).press("enter", "b", "1", "enter").close()
main(["play", "--plain"])
print(*(name for name in sys.modules if name.startswith(("doolhof.web", "websockets", "segno", "ifaddr"))), "end")
"""
    told = subprocess.run([sys.executable, "-c", script], input="", capture_output=True, text=True, check=True)
    assert told.stdout.splitlines()[-1] == "doolhof.web doolhof.web.listeners end"


def somewhere_to_click(sitting, chance):
    """A cell of any button, or of anything that the board screen offers."""
    board = sitting.view.board if hasattr(sitting.screen, "view") else None
    if board:
        targets = [*Command, *board.squares, *map(ArrowTarget, board.arrows), *map(SeatTarget, range(4))]
        areas = map(sitting.area_of, chance.sample(targets, len(targets)))
    else:
        buttons = list(sitting.screen.query("Button"))
        areas = (button.region for button in chance.sample(buttons, len(buttons)))
    return next((tuple(area)[:2] for area in areas if area), (0, 0))


@pytest.mark.parametrize("seed", range(3))
def test_random_input_from_the_keyboard_and_from_phones(phones, seed):
    chance, joined = random.Random(seed), []
    sitting = Sitting(changed(family(4, cards=1, board="small"), 3, bot="easy"), phones=phones, ascii=seed == 0)
    for _step in range(120):
        luck = chance.random()
        joined = [phone for phone in joined if phones.home and not phone.dropped]
        if luck < 0.3:
            sitting.press(chance.choice([*"muUtsvyq?", "space", "tab", "escape", "up", "enter", "enter"]))
        elif luck < 0.45:
            sitting.click_at(*somewhere_to_click(sitting, chance))
        elif luck < 0.55 and phones.home:
            joined.append(sitting.phone(chance.choice(list(Colour))))
        elif luck < 0.85:
            for phone in joined:
                if (table := json.loads(phone.texts[-1]).get("table")) and table["step"]:
                    push = f"{chance.choice(list(table['arrows']))} {table['spares'][0]}"
                    walks = list(table["maze"]["walks"])
                    phone.do(**{"walk": chance.choice(walks)} if walks else {"push": push})
        else:
            sitting.wait(chance.choice([0.2, 0.8, 3]))
        assert {len(row) for row in sitting.cells} == {sitting.size[0]}


def test_their_key_gives_way_to_an_older_binding(home, sit):
    home.mkdir()
    settings.path().write_text('[keys]\nturn = "m"', encoding="utf-8")
    (sitting,) = sit(family(), settings=settings.load())
    assert sitting.press("enter", "m").state.selection.tile and sitting.click(Command.PHONES).says("same Wi-Fi")


def test_a_card_that_returns_from_a_phone_opens_only_once_the_keyboard_is_taken(sit, phones):
    sitting, _anna = sit(family(), "red")
    assert sitting.press("enter").wait(9).says("on the phone")
    sitting.press("m").click("#remove-red").press("enter")
    assert card_shown(sitting.press("space")) is None
    assert card_shown(sitting.wait(9).press("space")) is None
    assert card_shown(sitting.press("enter", "space")) == "dragon"


def test_their_key_works_at_the_end_of_a_game(sit, phones):
    sitting, _anna = sit(played_out(family(2, cards=1)), "red")
    assert sitting.press("enter").wait().says("Rematch") and sitting.press("m").says(phones.home.url)
    assert sitting.click("#remove-red").press("m").says("Rematch") and not sitting.table.seats.on_pages


def rooms(page):
    messages = map(json.loads, page.transcript)
    return [room for each in messages if (room := each.get("room") or each.get("table", {}).get("room"))]


def test_a_watcher_follows_the_keyboard_and_is_told_its_refusals_and_questions(sit):
    (sitting,) = sit(family())
    watcher, spare = sitting.press("enter").phone(watch=True), sitting.view.maze.spare
    sitting.wait(1).press("d", "1", "r")
    room = rooms(watcher)[-1]
    assert room["plan"] == {"arrow": "d1", "tile": str(spare.rotations[1]), "square": None} and room["trial"]
    sitting.press("p")
    assert not rooms(watcher)[-1]["trial"]
    sitting.press("enter").wait(1).press("g", "7", "enter")
    assert rooms(watcher)[-1]["plan"]["square"] == "g7" and sitting.says(rooms(watcher)[-1]["text"])
    sitting.press("s").wait(1).press("u").wait(1)
    assert "Anna" in rooms(watcher)[-1]["text"]


def test_a_watcher_learns_nothing_from_a_peek_or_a_secret_tip(sit, phones):
    def watched(card):
        (sitting,) = sit(changed(family(cards=1), 0, cards=[card]))
        watcher = sitting.press("enter").phone(watch=True)
        for key in ("space", "w", "escape", "t", "t", "t", "t"):
            sitting.wait(0.8).press(key)
        assert sitting.says("Tip")
        transcript = watcher.transcript
        sitting.press("enter").wait(1)
        assert sitting.view.phase is Phase.MOVE and rooms(watcher)[-1]["plan"]["square"] is None
        sitting.close()
        phones.close()
        return transcript

    taken = {card for hand in family(cards=1).start.hands[1:] for card in hand.cards}
    one, other = [card for card in Treasure if card not in taken][:2]
    assert watched(one) == watched(other)


def test_after_a_find_a_watcher_says_that_the_keyboard_is_still_to_be_passed_on(sit):
    turns = list(example("whole-game-for-3").history)
    number = next(number for number, played in enumerate(turns) if played.found)
    (sitting,) = sit(game := example("whole-game-for-3", number))
    watcher = sitting.press("enter").phone(watch=True)
    sitting.wait(1).play(turns[number].turn).wait(3)
    banner = rooms(watcher)[-1]["banner"]
    assert banner["colour"] == game.players[game.mover].colour and "passed on" in banner["text"]
    sitting.press("enter").wait(1)
    assert rooms(watcher)[-1]["banner"] is None


def test_in_a_fair_game_the_terminal_does_not_say_that_tips_are_on_the_phone(sit):
    sitting, _anna = sit(family(fair=True), "red")
    assert sitting.press("enter").wait(1).press("t").says("there are no tips")


def test_with_a_dead_phone_space_leaves_the_advice_to_free_its_seat(sit):
    sitting, anna = sit(family(), "red")
    anna.disconnect()
    assert sitting.press("enter").wait(1).press("space").says("press m to free")


def test_browser_is_remembered_by_new_game(monkeypatch):
    monkeypatch.setattr("doolhof.web.open_browser.open_page", (opened := []).append)
    Sitting(NewGameScreen).click("#browser").wait(0.6).close()
    sitting = Sitting(NewGameScreen, phones=(options := Listeners())).click("#start").wait(0.6)
    try:
        assert opened == [options.own.url] and opened[0].startswith("http://127.0.0.1:") and not options.home
        assert sitting.phone(place=Place.COMPUTER).last("table")["shared"] == ["red", "blue"]
    finally:
        options.close()


def test_the_code_screen_says_that_the_computer_plays_for_someone_who_has_left(sit):
    sitting, anna = sit(family(), "red")
    anna.send(leave="red")
    assert sitting.says("the computer plays")


def test_the_start_screen_tells_of_a_visitor_and_its_key_opens_the_question():
    listeners = Listeners(public_url="https://example.org", public_port=0)
    sitting = Sitting(family(), phones=listeners).press("enter").wait(1).press("q").choose("Start screen")
    visitor = sitting.phone(place=Place.FAR_AWAY)
    assert sitting.says("Someone asks to join. Press m.")
    assert not sitting.press("m").wait(1).choose("Just watch").says("Someone asks to join.")
    assert visitor.last("lobby")["heading"] == "Waiting for the next game"
    sitting.close()
    listeners.close()


def test_the_end_screen_tells_of_a_visitor():
    listeners = Listeners(public_url="https://example.org", public_port=0)
    sitting = Sitting(played_out(family(2, cards=1)), phones=listeners).press("enter").wait(3)
    sitting.phone(place=Place.FAR_AWAY)
    assert sitting.says("Rematch", "Someone asks to join. Press m.")
    sitting.close()
    listeners.close()


@pytest.mark.parametrize("on_the_code_screen", [False, True])
def test_the_terminal_opens_a_fresh_address_for_the_browser_and_shows_it(monkeypatch, phones, on_the_code_screen):
    monkeypatch.setattr("doolhof.web.open_browser.open_page", (opened := []).append)
    phones.wants_phones = on_the_code_screen
    sitting = Sitting(family(), phones=phones)
    if on_the_code_screen:
        sitting.press("enter")
    for count in (1, 2):
        sitting.wait(1).press("m").wait(1).choose("This computer's browser")
        assert len(set(opened)) == count and sitting.says(opened[-1]) and opened[-1] == phones.own.url
        page = sitting.phone(place=Place.COMPUTER)
        assert page.last("table")["shared"] == ["red", "yellow", "blue"] and not sitting.says(opened[-1])


def test_a_new_link_sends_the_guests_away_and_has_another_address():
    listeners = Listeners(public_url="https://example.org", public_port=0)
    sitting, first = Sitting(family(), phones=listeners), listeners.link_url
    sitting.phone(place=Place.FAR_AWAY)
    assert sitting.click("#new-link").wait(1).choose("Yes").says(listeners.link_url) and listeners.link_url != first
    assert not sitting.table.admission.guests
    sitting.click("#withdraw").wait(1).choose("Yes").wait(1).press("m").wait(1).choose("Invite someone far away")
    assert listeners.link_url and sitting.says(listeners.link_url, "Copy the link")
    sitting.close()
    listeners.close()
