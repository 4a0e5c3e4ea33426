"""`--plain --phones`, as a program of its own with real sockets."""

import io
import json
import re
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

import pytest

from doolhof import record
from doolhof.engine import Treasure
from doolhof.plain import running
from doolhof.plain.game_loop import GameLoop, Keyboard
from doolhof.plain.guests import PlainGuests
from doolhof.plain.lines import PositionChanged, RepeatableOutput
from doolhof.storage.saves import Save
from doolhof.storage.settings import Settings
from doolhof.table.screens import Place
from doolhof.web import hosting
from doolhof.web.front_end import FrontEnd
from doolhof.web.listeners import Listeners
from tests.support import changed, on_disk, played_out, table_with, turns_of
from tests.web.support import Phone, family, with_browsers
from tools.phones import do, receive, sit, socket_to

HERE = ("--plain", "--phones", "--host", "127.0.0.1", "--port")


class Program:
    def __init__(self, process):
        self.process = process
        self.url = re.search(r"http://\S+", self.read_until("same Wi-Fi"))[0]

    def read_until(self, words):
        output = ""
        while words not in output:
            output += (line := self.process.stdout.readline())
            assert line, output
        return output

    def ask(self, line, answer):
        print(line, file=self.process.stdin, flush=True)
        return self.read_until(answer)


@contextmanager
def resumed(game, *argv):
    (save := Save()).write(game)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    signal.signal(
        signal.SIGINT, signal.default_int_handler
    )  # a shell's background job ignores it, and so would the game
    with subprocess.Popen(
        [sys.executable, "-m", "doolhof", *(argv or ["resume"]), *HERE, "0"], text=True, **pipes
    ) as process:
        watchdog = threading.Timer(20, process.kill)  # so that a line which never comes fails the test
        watchdog.start()
        try:
            yield Program(process), save
        finally:
            watchdog.cancel()
            process.kill()


def test_a_phone_plays_the_computer_to_the_end():
    with resumed(changed(family(2, cards=1), 1, bot="easy")) as (program, save), socket_to(program.url) as anna:
        table = sit(anna, "red")
        program.read_until("Anna has joined by phone.")
        while not table["over"]:
            if table["step"]:
                time.sleep(0.2)  # or it is a flood
                for _ in range(3):
                    do(anna, table, tip=True)
                    tip = receive(anna, "tip")
                do(anna, table, push=f"{tip['arrow']} {tip['tile']} {tip['square']}")
            table = receive(anna, "table")
        output = program.read_until(" wins")
        assert "Anna pushes" in output and "Joost pushes" in output and "Tip" not in output
        program.process.stdin.close()
        assert receive(anna, "closed") and program.process.wait(10) == 0 and record.load(save.path).phase == "over"


def test_the_keyboard_hears_no_card_of_a_phone_can_be_too_late_and_can_free_its_seat():
    game = family()
    turn = turns_of(played_out(family(cards=1)))[0]
    with resumed(game) as (program, save), socket_to(program.url) as anna:
        table = sit(anna, "red")
        for line in ("card", "card Anna", "tip"):
            assert "dragon" not in program.ask(line, "That card is on another screen.")
        do(anna, table, push=f"{turn.arrow} {turn.tile}")
        receive(anna, "table")
        assert "Anna pushes" in program.ask("stay", "Another screen has just played.")
        assert record.load(save.path).phase == "move"
        program.ask("stay", "Anna stays")
        assert program.url in program.ask("phones", "To free a seat, type: free Anna")
        program.ask("switch", "There is no other address.")
        program.ask("free Joost", "That names no seat with a phone.")
        program.ask("free Anna", "At the keyboard again: Anna.")
        assert len(receive(anna, "lobby")["seats"]) == 3 and "dragon" in program.ask("card Anna", "is looking for")


@pytest.mark.skipif(sys.platform == "win32", reason="no signals")
def test_browser_opens_a_fresh_address_each_time(monkeypatch):
    monkeypatch.setenv("BROWSER", "true")
    with resumed(family()) as (program, _save):
        said = [program.ask("browser", "If no browser opens") for _ in range(2)]
        first, second = (re.findall(r"go to (\S+)", each)[-1] for each in said)
        with socket_to(second) as page:
            page.send(json.dumps({"hello": "0" * 32, "first": True}))
            assert receive(page, "table")["shared"] == ["red", "yellow", "blue"] and first != second


def test_ctrl_c_leaves_cleanly_while_a_line_is_awaited():
    with resumed(family()) as (program, _save):
        program.read_until("Type an arrow")
        program.process.send_signal(signal.SIGINT)
        assert (program.process.wait(10), program.process.stderr.read()) == (130, "")


def test_a_port_in_use_is_named_and_the_game_goes_on():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        command = [sys.executable, "-m", "doolhof", "play", "--seed", "7", *HERE, str(taken.getsockname()[1])]
        result = subprocess.run(command, input="card\n", capture_output=True, text=True, check=True)
    assert "is in use" in result.stdout and "dragon" in result.stdout and not result.stderr


def test_without_a_visit_the_causes_are_named_once(monkeypatch, capsys):
    monkeypatch.setattr(hosting, "_ADVICE_DELAY", 0)
    monkeypatch.setattr(sys, "stdin", io.StringIO("spare\nhelp\nb1\n"))
    running.run(table_with(family()), Listeners(wants_phones=True, host="127.0.0.1", port=0), Settings())
    out = capsys.readouterr().out
    assert out.count("firewall") == 1
    assert "phones: phones as cards." in out and out.endswith("doolhof resume --plain --phones --host 127.0.0.1\n")


class Script:
    """A source of lines, in which a function stands for a phone that plays while a line is awaited."""

    def __init__(self, *items):
        self.items = iter(items)

    def __next__(self):
        if callable(item := next(self.items)):
            item()
            raise PositionChanged
        return item


def test_a_question_about_a_take_back_lapses_when_a_phone_plays(capsys):
    browsers, session = with_browsers(family(), reaction_time=0)
    joost = Phone(browsers, "yellow")
    script = Script("d1", "stay", "undo", lambda: joost.do(push=f"b1 {session.view().maze.spare}"), "yes")
    GameLoop(browsers.table, Keyboard(script, RepeatableOutput())).run()
    out = capsys.readouterr().out
    assert out.index("Does everyone agree?") < out.index("Joost pushes") < out.index("Nothing is taken back.")
    assert len(session.view().history) == 2 and '"yes" is not understood' in out


@pytest.mark.parametrize("line", ["stay", "a1", "undo", "redo", "card Joost", "tip"])
def test_the_first_line_for_the_mover_just_after_a_phones_action_is_refused(capsys, line):
    browsers, session = with_browsers(family(), clock=lambda: 0, reaction_time=3)
    anna = Phone(browsers, "red")
    script = Script(lambda: anna.do(push=f"d1 {session.view().maze.spare}"), "spare", line, line)
    GameLoop(browsers.table, Keyboard(script, RepeatableOutput())).run()
    out = capsys.readouterr().out
    assert out.count("Another screen has just played.") == 1 and out.index("It can go in as") < out.index(
        "Another screen has"
    )


def test_it_says_how_to_free_the_seat_of_a_mover_whose_phone_is_offline():
    with resumed(family()) as (program, _save):
        with socket_to(program.url) as anna:
            sit(anna, "red")
        program.read_until("The phone is offline. Wake it, play here, or free the seat with: free Anna")


def test_a_rematch_from_a_page_keeps_the_set_up():
    options = ("--names", "Anna", "--together", "--bots", "match:0.9", "--candles", "1", "--seed", "1")
    with resumed(family(), "play", *options) as (program, _save), socket_to(program.url) as anna:
        table = sit(anna, "red")
        do(anna, table, push=f"d1 {table['spares'][0]} a1")
        while not table["over"]:
            table = receive(anna, "table")
        do(anna, table, next="rematch")
        while (following := receive(anna, "table"))["game"] == table["game"]:
            pass
        assert (following["seat"], following["team"]["atStart"]) == ("red", 1)
        program.read_until(" pushes ")
        program.read_until(" pushes ")
        assert [each.strength for each in on_disk()[0].players if each.bot] == [0.9]


def typed(capsys, browsers, *lines):
    guests = PlainGuests(Listeners(), FrontEnd(browsers.table, print, print, str, Settings, str), iter(()))
    GameLoop(browsers.table, Keyboard(iter(lines), RepeatableOutput(), guests)).run()
    return capsys.readouterr().out


def test_refuse_with_a_treasure_that_two_guests_share_asks_which(capsys):
    browsers, _session = with_browsers(family())
    first, second = (Phone(browsers, place=Place.FAR_AWAY) for _ in range(2))
    first.screen.treasures, second.screen.treasures = (Treasure.GEM, Treasure.OWL), (Treasure.KEY, Treasure.GEM)
    assert "refuse gem owl, refuse key gem" in typed(capsys, browsers, "refuse gem")
    assert (first.dropped, second.dropped) == (False, False)
    typed(capsys, browsers, "refuse key gem")
    assert (first.dropped, second.dropped) == (False, True)


def test_admit_gives_a_guest_in_another_browser_their_own_seat(capsys):
    browsers, _session = with_browsers(family())
    first = Phone(browsers, place=Place.FAR_AWAY)
    typed(capsys, browsers, "admit Joost")
    first.disconnect()
    second = Phone(browsers, place=Place.FAR_AWAY)
    typed(capsys, browsers, "admit Joost")
    assert second.last("table")["seat"] == "yellow"
