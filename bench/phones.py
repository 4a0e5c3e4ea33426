"""Four phones at a game in a real terminal, on loopback. The baseline is a bare server that relays the same message."""

import json
import re
import secrets
import socket
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPConnection
from multiprocessing import Process
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection
from websockets.sync.server import ServerConnection, serve

import doolhof.web
from bench.report import percentile, report
from bench.screen import BARE, GAME, WINDOWS, idle, quiet_turns, report_keys
from doolhof.engine import Colour, deal
from tools.browsers import browser
from tools.phones import do, receive, sit, socket_to
from tools.proxy import free_port
from tools.terminal import DOOLHOF, Terminal

HOSTING = (*GAME, "--phones", "--host", "127.0.0.1", "--port", "0")
_SIZE = 170, 45
_MENU_TAPS = "New game", "Together", "Race", "Small", "Classic", "back", "Puzzles", "back", "Scores", "back"
# A timer that is set in an animation frame runs just after that frame has been painted.
_NOTE_THE_FRAME = """(id) => {
    const note = () => requestAnimationFrame(() => setTimeout(() => (window.drawnAt = Date.now())));
    new MutationObserver(note).observe(document.getElementById(id), { childList: true, subtree: id === "menu" });
    addEventListener("click", () => (window.tappedAt = Date.now()), true);
}"""


def run() -> None:
    with _seated(_SIZE) as (terminal, url, phones, tables):
        ours, bare = percentile(_arrivals(terminal, phones, tables), 0.95), percentile(_relayed(tables[0]), 0.95)
        report("an action to four phones", f"p95 {ours:.1f} ms, bare {bare:.1f} ms", "50 ms", ours <= 50)
        report("the first load", f"{(size := _first_load(url) / 1000):.0f} KB", "170 KB", size < 170)
    shown = percentile(_taps_in_a_menu(), 0.95)
    report("a tap in a menu on a page", f"p95 {shown:.0f} ms, bare relay {bare:.1f} ms", "100 ms", shown <= 100)
    with _seated(_SIZE) as (terminal, url, phones, tables):
        shown = percentile(_shown_in_a_browser(terminal, url, phones, tables), 0.95)
        report("a turn on a page in Chromium", f"p95 {shown:.0f} ms, bare relay {bare:.1f} ms", "100 ms", shown <= 100)
    with _seated(_SIZE, ()) as (terminal, url, *_):
        shown = percentile(_choices_in_a_browser(terminal, url), 0.95)
        report(
            "a choice at the keyboard on a page",
            f"p95 {shown:.0f} ms, bare relay {bare:.1f} ms",
            "100 ms",
            shown <= 100,
        )
    for size in (_SIZE, max(WINDOWS)):  # the slowest window under each limit
        with _seated(size) as (terminal, *_):
            report_keys(
                f"key to repaint with four phones at {size[0]}x{size[1]}", terminal, deal(4, seed=1), WINDOWS[size]
            )
    with _flooded() as terminal:
        report_keys("key to repaint during a flood through the link", terminal, deal(4, seed=1), WINDOWS[terminal.size])
    with _seated(max(WINDOWS)) as (terminal, *_), Terminal(*BARE, size=max(WINDOWS)) as bare_app:
        bare_app.expect("quit")
        (cpu, memory), (bare_cpu, bare_memory) = idle(terminal, 20), idle(bare_app)
    report("idle CPU with four phones", f"{cpu:.1%}, bare {bare_cpu:.1%}", "1%", cpu <= 0.01)
    report("idle memory with four phones", f"{memory:.0f} MB, bare {bare_memory:.0f} MB")
    ours, without = (median(_quitting(silent) for _ in range(3)) for silent in (True, False))
    report("quitting, with 12 silent connections", f"{ours:.2f} s, without phones {without:.2f} s", "1 s", ours < 1)


@contextmanager
def _seated(
    size: tuple[int, int], colours: Sequence[Colour] = tuple(Colour)
) -> Iterator[tuple[Terminal, str, list[ClientConnection], list[dict]]]:
    with Terminal(*HOSTING, size=size) as terminal, ExitStack() as stack:
        terminal.see("To the board")
        url = re.findall(r"http://\S+", terminal.text())[0]
        phones = [stack.enter_context(socket_to(url, max_queue=None, ping_interval=None)) for _ in colours]
        tables = [sit(phone, colour) for phone, colour in zip(phones, colours, strict=True)]
        threading.Thread(target=_ping, args=[phones], daemon=True).start()
        terminal.type("\r")
        terminal.drain(0.5)
        yield terminal, url, phones, tables


@contextmanager
def _flooded() -> Iterator[Terminal]:
    """Another process asks to be let in, a hundred times a second."""
    port, origin = free_port(), "https://127.0.0.1"
    with Terminal(*GAME, "--public-url", origin, "--public-port", str(port), size=(120, 30)) as terminal:
        terminal.see("To the board")
        url = re.findall(r"https://\S+", terminal.text())[0].replace(origin, f"http://127.0.0.1:{port}")
        terminal.type("\r")
        (flood := Process(target=_flood, args=[url, origin], daemon=True)).start()
        terminal.expect("asks to join")  # not `see`: this note may be on the screen for only a moment
        yield terminal
        assert flood.is_alive()
        flood.terminate()


def _flood(url: str, origin: str) -> None:
    while True:
        began = time.monotonic()
        with socket_to(url, origin=origin) as line:
            line.send(json.dumps({"hello": secrets.token_hex(16)}))
            if "busy" not in line.recv(5):
                time.sleep(0.05)
        time.sleep(max(0, began + 0.01 - time.monotonic()))


def _ping(phones: list[ClientConnection]) -> None:
    """As often as the page does."""
    with suppress(ConnectionClosed):
        while phones:
            time.sleep(2 / len(phones))
            phones = [*phones[1:], phones[0]]
            phones[0].send("ping")


def _arrivals(terminal: Terminal, phones: list[ClientConnection], tables: list[dict]) -> list[float]:
    """From a phone's push or walk until the last of the four has it. A walk comes while the push is still sliding."""
    times, position = [], tables[0]["position"]
    for number, (_maze, (arrow, tile, square)) in enumerate(quiet_turns(deal(4, seed=1), 50)):
        for what in ({"push": f"{arrow} {tile}"}, {"walk": str(square)}):
            began = time.perf_counter()
            do(phones[number % 4], tables[number % 4] | {"position": position}, **what)
            position += 1
            for phone in phones:
                while receive(phone, "table")["position"] < position:
                    pass
            times.append(1000 * (time.perf_counter() - began))
            until = time.perf_counter() + 0.25
            while (left := until - time.perf_counter()) > 0:
                terminal.read(left)
    return times


def _shown_in_a_browser(
    terminal: Terminal, url: str, phones: list[ClientConnection], tables: list[dict]
) -> list[float]:
    """From a phone's whole turn until a page that watches has drawn the first frame of it."""
    times, position = [], tables[0]["position"]
    with browser() as new_page:
        page = new_page(url, (390, 844)).tap("#watch").see("#maze")
        page.run(_NOTE_THE_FRAME, "spare")
        for number, (_maze, turn) in enumerate(quiet_turns(deal(4, seed=1), 40)):
            terminal.drain(1.8)
            began = time.time()
            do(phones[number % 4], tables[number % 4] | {"position": position + number}, push=str(turn))
            terminal.drain(0.5)
            times.append(page.run("() => drawnAt") - 1000 * began)
    assert min(times) > 0, "a turn was not shown"
    return times


def _choices_in_a_browser(terminal: Terminal, url: str) -> list[float]:
    """From a key that chooses another arrow, with the preview on, until a page that watches has drawn that."""
    times = []
    with browser() as new_page:
        page = new_page(url, (1366, 768)).tap("#watch").see("#maze")
        page.run(_NOTE_THE_FRAME, "spare")
        terminal.type("b1")
        for key in "llhh" * 10:
            terminal.drain(0.8)
            began = time.time()
            terminal.type(key)
            terminal.drain(0.5)
            times.append(page.run("() => drawnAt") - 1000 * began)
    assert min(times) > 0, "a choice was not shown"
    return times


def _taps_in_a_menu() -> list[float]:
    """From a tap in this computer's browser until it has drawn the menu that follows."""
    times = []
    with Terminal(DOOLHOF, "--browser", BROWSER="true", size=_SIZE) as terminal, browser() as new_page:
        terminal.see("Open this address")
        page = new_page(re.findall(r"http://[\w.:/]+", terminal.text())[0], (1366, 768)).see("#menu", "New game")
        page.run(_NOTE_THE_FRAME, "menu")
        for label in _MENU_TAPS * 4:
            terminal.drain(0.6)
            page.choose(label)
            terminal.drain(0.3)
            times.append(page.run("() => drawnAt - tappedAt"))
    assert min(times) > 0, "a tap was not shown"
    return times


def _relayed(table: dict) -> list[float]:
    lines: list[ServerConnection] = []

    def relay(line: ServerConnection) -> None:
        lines.append(line)
        for _message in line:
            for each in lines:
                each.send(json.dumps({"table": table}))

    times = []
    with serve(relay, "127.0.0.1", 0) as server, ExitStack() as stack:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        phones = [stack.enter_context(socket_to(f"http://127.0.0.1:{server.socket.getsockname()[1]}")) for _ in Colour]
        for _ in range(100):
            time.sleep(0.05)
            began = time.perf_counter()
            phones[0].send("")
            for phone in phones:
                receive(phone, "table")
            times.append(1000 * (time.perf_counter() - began))
    return times


def _first_load(url: str) -> int:
    """Bytes: every file of the page with its headers, and all that a new phone is sent until it has the board."""
    total = 0
    folder = Path(doolhof.web.__file__).parent / "page"
    for path in folder.rglob("*.*"):
        line = HTTPConnection(urlsplit(url).netloc)
        address = f"{urlsplit(url).path}/{path.relative_to(folder).as_posix()}"
        line.request("GET", address, headers={"Accept-Encoding": "gzip"})
        answer = line.getresponse()
        assert answer.status == 200, path
        total += len(answer.headers.as_bytes() + answer.read())
    with Terminal(*HOSTING) as terminal:
        terminal.see("To the board")
        with socket_to(re.findall(r"http://\S+", terminal.text())[0]) as phone:
            phone.send(json.dumps({"hello": "0" * 32}))
            total += sum(len(phone.recv(10)) for _look_and_lobby in range(2))
            phone.send(json.dumps({"sit": "red"}))
            return total + len(phone.recv(10))


def _quitting(with_phones: bool) -> float:
    with ExitStack() as stack:
        if with_phones:
            terminal, url, *_ = stack.enter_context(_seated(_SIZE))
            for _ in range(12):
                stack.enter_context(socket.create_connection(("127.0.0.1", urlsplit(url).port)))
        else:
            (terminal := stack.enter_context(Terminal(*GAME, size=_SIZE))).expect("quit")
        terminal.drain(0.3)
        began = time.perf_counter()
        terminal.type("\x03")
        terminal.wait()
        return time.perf_counter() - began
