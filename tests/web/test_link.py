"""Guests who come through a real TLS proxy on loopback. No test starts a real tunnel."""

import json
import os
import re
import secrets
import signal
import time
from contextlib import closing, contextmanager, suppress
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from doolhof.storage.saves import Save
from doolhof.table import admission
from doolhof.table.screens import Place
from doolhof.text import words
from doolhof.web import hosting
from tests.support import changed, played_out, run, turns_of
from tests.web.on_the_page import DOOLHOF, TAP_GUARD, Terminal, chromium_only, saved, square, try_push
from tests.web.support import Served, family
from tools import proxy
from tools.phones import receive, socket_to

if not (proxy.NGINX or os.environ.get("DOOLHOF_TEST_PROXY")):
    pytest.skip("the tests of the link for guests need nginx and openssl", allow_module_level=True)


@contextmanager
def published(game):
    with closing(Served(game, Place.FAR_AWAY)) as served, proxy.tls_proxy(served.hosting.port) as port:
        served.hosting.publish_at(f"https://127.0.0.1:{port}")
        served.url, served.proxy_port = served.hosting.url, port
        yield served


@contextmanager
def visiting(url, browser_id=None, **options):
    with socket_to(url, **options) as line:
        line.send(json.dumps({"hello": browser_id or secrets.token_hex(16)}))
        yield line


def link_in(terminal):
    terminal.see("https://")
    terminal.drain()
    return re.search(r"https://\S+", terminal.text())[0]


def until(condition):
    deadline = time.monotonic() + 10
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def has_ended(folder):
    with suppress(ProcessLookupError):
        os.kill(int((folder / "pid").read_text()), 0)
        return False
    return True


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ("--public-url https://a.example", "go together"),
        ("--public-port 7000", "go together"),
        ("--public-url http://a.example --public-port 7000", "not an HTTPS address"),
        ("--public-url https://a.example/game --public-port 7000", "without a path"),
    ],
)
def test_a_bad_public_address_is_refused(capsys, options, why):
    status, _out, error = run(capsys, "play", "--plain", *options.split())
    assert status == 2 and why in error


def test_only_the_listener_says_who_is_a_guest_and_only_the_public_origin_connects():
    with published(family()) as served:
        headers = {"X-Forwarded-For": "192.168.1.20", "Forwarded": "for=127.0.0.1", "CF-Connecting-IP": "127.0.0.1"}
        direct = served.url.replace(f"https://127.0.0.1:{served.proxy_port}", f"http://127.0.0.1:{served.hosting.port}")
        for url, origin in ((served.url, {}), (direct, {"origin": served.url.rpartition("/")[0]})):
            with visiting(url, additional_headers=headers, **origin) as line:
                assert receive(line, "lobby")["seats"] == []
        for url in (direct, served.url[:-1] + "0"):
            with pytest.raises(InvalidStatus), visiting(url):
                pass


def test_a_visitor_that_nobody_admits_times_out(monkeypatch):
    monkeypatch.setattr(admission, "WAITING_TIME", 0)
    with published(family()) as served, visiting(served.url) as guest, visiting(served.url) as stranger:
        treasures, table = receive(guest, "lobby")["treasures"], served.table
        receive(stranger, "lobby")
        [expected] = [each for each in table.admission.waiting if list(each.treasures) == treasures]
        served.do(lambda: table.admission.admit(expected))
        served.do(table.tick)
        assert receive(stranger, "timedOut")
        assert receive(guest, "table")


def test_a_flood_is_refused_without_reaching_the_game_and_an_admitted_guest_still_comes_back(monkeypatch):
    monkeypatch.setattr(hosting, "_STRANGERS_A_SECOND", 1)
    with published(family()) as served, visiting(served.url, browser_id := "a" * 32) as guest:
        receive_in_game, jobs = served.browsers.receive, []
        receive(guest, "lobby")
        served.do(lambda: served.table.admission.admit(served.table.admission.waiting[0], [0]))
        monkeypatch.setattr(served.browsers, "receive", lambda *given: jobs.append(given) or receive_in_game(*given))
        began, busy = time.monotonic(), 0
        for _ in range(100):
            with visiting(served.url) as line, suppress(ConnectionClosed):
                busy += "busy" in json.loads(line.recv(5))
        seconds = time.monotonic() - began + 1
        assert busy >= 100 - seconds and len(jobs) <= 2 * seconds
        with visiting(served.url, browser_id) as back:
            assert receive(back, "table")["seat"] == receive(guest, "table")["seat"] == "red"


@chromium_only
def test_with_delay_and_cuts_a_guest_plays_a_whole_game_and_no_turn_is_lost_or_doubled(phone):
    end = played_out(start := family(2, seed=8, cards=2, board="small"))
    with published(start) as served, closing(proxy.PoorConnection(served.proxy_port, delay=0.3)) as line:
        served.hosting.publish_at(f"https://127.0.0.1:{line.port}")
        page = phone(served.hosting).see("#connect").pause()
        assert not served.table.admission.waiting, "loading the page asks nothing"
        page.choose("Ask to join").see(".to-compare")
        assert page.shown(".to-compare div") == list(map(words.treasure, served.table.admission.waiting[0].treasures))
        served.do(lambda: served.table.admission.admit(served.table.admission.waiting[0], [0]))
        for number, (seat, turn, maze, _found) in enumerate(end.history):
            if seat:
                page.see("#notes", "Waiting for Joost to push.")
                served.play(turn)
                continue
            page.see("#title", "Your turn!").until(lambda: not page.count("#offline"))
            time.sleep(TAP_GUARD)
            try_push(page, maze, turn).tap(square(turn.square)).tap("#go:enabled")
            if number % 4:  # the answer is lost; otherwise the turn itself is
                page.until(lambda: len(served.session.game.history) > number)  # noqa: B023
            line.cut()
            page.until(lambda: len(served.session.game.history) > number)  # noqa: B023
        page.see("#title", "wins")
        assert turns_of(served.session.game) == turns_of(end) and len(end.history) > 2


@chromium_only
def test_in_plain_the_table_admits_a_guest_asks_them_about_a_take_back_and_sends_them_away(phone):
    Save().write(family(2))
    port = proxy.free_port()
    with proxy.tls_proxy(port) as public:
        options = ("--plain", "--public-url", f"HTTPS://127.0.0.1:{public}/", "--public-port", str(port))
        with Terminal(DOOLHOF, "resume", *options, size=(200, 60)) as terminal:
            page = phone(SimpleNamespace(url=link_in(terminal))).choose("Ask to join").see(".to-compare")
            terminal.see(" + ".join(page.shown(".to-compare div")))
            assert "Wi-Fi" not in terminal.text() and "Anna" not in page.run("() => document.documentElement.outerHTML")
            terminal.type("yes\nadmit?\nb1\nstay\n")
            terminal.see("Joost's turn")
            assert page.count(".to-compare")
            terminal.type("admit Anna\n")
            assert page.see("#notes", "Waiting for Joost").reload().see("#card .picture").count("#maze")
            terminal.type("undo\nyes\n")
            page.see("#asked", "take back your turn").say_yes().see("#notice", "Taken back.")
            assert saved().history.last.turn.square is None
            terminal.type("refuse Anna\n")
            assert not page.see("#heading", "has ended your visit").count("#maze")
            page.choose("Try again").see(".to-compare")
            terminal.type("withdraw\n")
            page.see("#heading", "This link has closed")
            until(lambda: not proxy.is_listening(port))
            terminal.type("invite\n")
            until(lambda: terminal.drain(0.02) or len(set(re.findall(r"https://\S+", terminal.text()))) == 2)


@contextmanager
def inviting(folder, behaviour="works"):
    Save().write(changed(family(), 2, bot="easy", name="", id=""))
    with Terminal(DOOLHOF, "resume", "--animation", "off", PATH=proxy.put_stand_in(folder, behaviour)) as terminal:
        terminal.see("quit")
        click(terminal, "m", "Invite someone far away")
        terminal.see("Cloudflare")
        assert not (folder / "pid").exists()
        click(terminal, "", "Make a link")
        yield terminal


def click(terminal, keys, label):
    terminal.type(keys)
    terminal.see(label)
    terminal.drain(0.9)
    y, line = [(y, line) for y, line in enumerate(terminal.text().splitlines()) if label in line][-1]
    terminal.type("".join(f"\x1b[<0;{line.index(label) + 3};{y + 1}{end}" for end in "Mm"))


@pytest.mark.parametrize("ending", ["quit", "kill", "withdraw"])
def test_invite_makes_a_link_that_opens_nothing_else_and_its_program_ends_with_the_game(tmp_path, ending):
    with inviting(tmp_path) as terminal, visiting(url := link_in(terminal)) as guest:
        first, second = receive(guest, "lobby")["treasures"]
        terminal.see(f"{words.treasure(first)} + {words.treasure(second)}: waiting")
        click(terminal, "\rm", "Joost")
        assert receive(guest, "table")["seat"] == "yellow" and not has_ended(tmp_path)
        if ending == "withdraw":
            click(terminal, "", "Withdraw the link")
            click(terminal, "", "Yes")
            terminal.see("Anna's turn")
            assert receive(guest, "closed")
        else:
            terminal.process.send_signal(signal.SIGKILL if ending == "kill" else signal.SIGINT)
        until(lambda: (terminal.process.poll() is None and terminal.drain(0.01)) or has_ended(tmp_path))
        until(lambda: not proxy.is_listening(int(re.search(r":(\d+)", url)[1])))


def test_invite_shows_progress_and_can_be_cancelled(tmp_path):
    with inviting(tmp_path, "hangs") as terminal:
        terminal.see("Connecting the link")
        assert "https://" not in terminal.text()
        click(terminal, "", "Cancel")
        terminal.see("Anna's turn")
        until(lambda: has_ended(tmp_path))


def test_invite_names_a_failure(tmp_path):
    with inviting(tmp_path, "fails") as terminal:
        terminal.see("cloudflared has stopped. failed to request")


def test_in_plain_invite_asks_first(tmp_path):
    Save().write(family())
    options = ("resume", "--plain", "--phones", "--host", "127.0.0.1", "--port", "0")
    with Terminal(DOOLHOF, *options, size=(200, 60), PATH=proxy.put_stand_in(tmp_path)) as terminal:
        terminal.type("invite\nno\ninvite\nyes\n")
        url, home = link_in(terminal), re.search(r"http://\S+", terminal.text())[0]
        assert terminal.text().count("passes through the company") == 2 and url[-12:] != home[-12:]
        terminal.type("quit\n")
        until(lambda: has_ended(tmp_path))


@chromium_only
def test_the_host_is_told_of_a_proxy_that_does_not_pass_websockets_on(phone):
    with (
        closing(Served(family(), Place.FAR_AWAY)) as served,
        proxy.tls_proxy(served.hosting.port, sockets=False) as port,
    ):
        served.hosting.publish_at(f"https://127.0.0.1:{port}")
        told = []
        served.table.listeners.append(lambda event: told.extend(event.notices))
        phone(served.hosting).choose("Ask to join").see("#offline", "Tell the table")
        assert told == ["A guest has the page, but your proxy does not pass WebSockets on."]


@chromium_only
def test_a_proxys_own_not_found_is_not_taken_for_a_closed_link(phone):
    with published(family()) as served:
        page = phone(served.hosting).choose("Ask to join").see(".to-compare")
        served.do(lambda: served.table.admission.admit(served.table.admission.waiting[0], [0]))
        page.see("#maze").page.route("**/connection.js", lambda route: route.fulfill(status=404), times=3)
        page.run("() => dispatchEvent(new Event('online'))")
        page.see("#offline").until(lambda: not page.count("#offline"))
        assert page.count("#maze")
