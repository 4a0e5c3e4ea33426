"""The server on loopback: who is let in, and its limits. Nothing may be printed, whatever comes."""

import asyncio
import gzip
import logging
import re
import socket
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from pathlib import Path
from queue import SimpleQueue
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from doolhof.table.screens import Place
from doolhof.table.table import Table
from doolhof.web import hosting
from doolhof.web.browsers import Browsers
from doolhof.web.look import connection_words
from doolhof.web.server import sockets as serving
from doolhof.web.server.http_handler import Site, new_token
from doolhof.web.server.sockets import Server
from tools.phones import socket_to

TOKEN = "ABCDEFGH2345"
SITE = Site(Path(hosting.__file__).with_name("page"), TOKEN, lambda: connection_words(Place.HOME))


@pytest.fixture
def received():
    return SimpleQueue()


@pytest.fixture
def server(received, capfd, caplog):
    caplog.set_level(logging.INFO)
    server = Server("127.0.0.1", 0, SITE, lambda connection, text: received.put((connection, text)), received.put)
    yield server
    server.close()
    logged = [record for record in caplog.get_records("call") if record.name != "websockets.client"]  # the test's own
    assert capfd.readouterr() == ("", "") and not logged


def connect(server):
    return socket.create_connection(("127.0.0.1", urlsplit(server.http.url).port), 10)


def rest_of(connection):
    data = b""
    with suppress(ConnectionError):
        while chunk := connection.recv(65536):
            data += chunk
    return data


def ask(server, request):
    with connect(server) as connection:
        with suppress(ConnectionError):
            connection.sendall(request if isinstance(request, bytes) else f"{request} HTTP/1.1\r\n\r\n".encode())
        return rest_of(connection)


def answers(phone):
    phone.send("ping")
    return phone.recv(10) == "pong"


def is_closed(phone):
    with pytest.raises(ConnectionClosed):
        while True:
            phone.recv(10)
    return True


def test_a_token_has_sixty_bits_and_no_look_alikes():
    tokens = {new_token() for _ in range(300)}
    letters = set("".join(tokens))
    assert (len(tokens), set(map(len, tokens)), len(letters)) == (300, {12}, 32) and not letters & set("0O1Il")


def test_the_page_comes_in_either_case_with_nothing_from_elsewhere(server):
    page = ask(server, f"GET /{TOKEN.lower()}").decode()
    assert page.startswith("HTTP/1.1 200") and server.http.visited
    assert "default-src 'none'" in page and "script-src 'self' 'sha256-" in page and "unsafe" not in page
    links = set(re.findall(r'(?:src|href)="([^"]*)"', page))
    assert links == {
        "data:,",
        *(f"/{TOKEN}/{name}.css" for name in ("page", "game/maze", "game/panel", "game/layout", "menus/menus")),
    }
    assert b"Content-Type: text/javascript" in ask(server, f"GET /{TOKEN}/page.js")


def test_without_the_token_every_get_has_the_same_answer(server):
    paths = ["/", "/page.js", "/ABCDEFGH2346", "/ABCDEFGH234", "/x/socket", f"//{TOKEN}", f"/?{TOKEN}", "*", "/%00"]
    (answer,) = {ask(server, f"GET {path}") for path in paths}
    assert answer.startswith(b"HTTP/1.1 404") and b"Scan the code" in answer and not server.http.visited
    assert {ask(server, f"GET /{TOKEN}/{name}") for name in ("../server.py", "server.py", "/etc/passwd")} == {answer}


@pytest.mark.parametrize("method", ["HEAD", "POST", "OPTIONS"])
def test_another_method_is_refused_without_a_body(server, method):
    answer = ask(server, f"{method} /{TOKEN}")
    assert answer.startswith(b"HTTP/1.1 405") and answer.endswith(b"\r\n\r\n")


def test_what_is_no_request_is_refused_or_closed(server):
    get = f"GET /{TOKEN} HTTP/1.1\r\n".encode()
    for junk in (
        b"\x16\x03\x01\xff\r\n",
        b"GET /" + b"a" * 20000,
        get + b"A: b\r\n" * 500,
        get + b"Content-Length: 1\r\n\r\nx",
    ):
        assert re.match(rb"HTTP/1.1 [45]|$", ask(server, junk))
    assert ask(server, f"GET /{TOKEN}").startswith(b"HTTP/1.1 200")


@pytest.mark.parametrize("origin", [None, "null", "http://127.0.0.1:1", "http://elsewhere.invalid"])
def test_a_socket_from_another_origin_is_refused(server, origin):
    with pytest.raises(InvalidStatus, match="403"), socket_to(server.http.url, origin=origin):
        pass


def test_a_message_of_four_kibibytes_arrives_and_a_longer_one_closes_only_its_own_connection(server, received):
    with socket_to(server.http.url) as phone, socket_to(server.http.url) as other:
        phone.send("x" * 4096)
        send, text = received.get(timeout=10)
        phone.send("x" * 4097)
        assert len(text) == 4096 and is_closed(phone) and received.get(timeout=10) == (send, None) and answers(other)


@pytest.mark.parametrize("flood", ["send", "ping"])
def test_a_flood_closes_only_its_own_connection(server, received, flood):
    with socket_to(server.http.url) as phone, socket_to(server.http.url) as other:
        with suppress(ConnectionClosed):
            for number in range(4000):
                getattr(phone, flood)(str(number))
        assert is_closed(phone) and answers(other)
    texts = list(iter(lambda: received.get(timeout=10)[1], None))
    assert len(texts) <= 20


def test_twenty_messages_at_once_are_no_flood(server):
    with socket_to(server.http.url) as phone:
        assert all(answers(phone) for _ in range(20))


def test_silent_connections_give_way_to_a_phone_and_closing_waits_for_none(server, received):
    with ExitStack() as stack:
        phone = stack.enter_context(socket_to(server.http.url))
        phone.send("hello")
        received.get(timeout=10)
        silent = [stack.enter_context(connect(server)) for _ in range(serving.MAX_WAITING + 5)]
        assert ask(server, f"GET /{TOKEN}/page.js").startswith(b"HTTP/1.1 200") and answers(phone)
        silent[0].settimeout(1)
        assert rest_of(silent[0]) == b""
        server.close()
        for connection in silent:
            connection.setblocking(False)  # so that one which is still open raises
        assert is_closed(phone) and {rest_of(connection) for connection in silent} == {b""}


def test_a_connection_that_the_game_drops_gets_its_last_message(server, received):
    with socket_to(server.http.url) as phone:
        phone.send("hello")
        connection, _text = received.get(timeout=10)
        connection.send_text("bye")
        connection.drop()
        assert phone.recv(10) == "bye" and is_closed(phone)


def test_a_fault_in_the_loop_is_reported_and_the_loop_is_the_selector_one(monkeypatch, request, received):
    monkeypatch.delattr(asyncio, "new_event_loop")  # on Windows, that gives the other kind
    server = request.getfixturevalue("server")
    server._loop.call_soon_threadsafe(server._loop.call_exception_handler, {"message": "Accept failed on a socket"})
    assert received.get(timeout=10) == "Accept failed on a socket"


def test_the_terminal_explains_a_page_that_no_socket_follows(monkeypatch):
    monkeypatch.setattr(hosting, "_SOCKET_DELAY", 0)
    with closing(hosting.Hosting(Browsers(Table()), Place.HOME, "127.0.0.1", 0, lambda _job: None, print)) as host:
        assert host.advice == []
        ask(host._server, f"GET {urlsplit(host.url).path}")
        assert "Private Relay" in " ".join(host.advice)
        with socket_to(host.url):
            assert host.advice == []


def test_a_silent_or_half_open_connection_loses_its_place(monkeypatch, request, received):
    monkeypatch.setattr(serving, "TIMEOUT", 0.6)
    server = request.getfixturevalue("server")
    with connect(server) as silent, socket_to(server.http.url) as mute, connect(server) as dead:
        dead.sendall(handshake(server) + b"\x81\x81\0\0\0\0x")  # it says one thing, and never answers a ping
        assert rest_of(silent) == b"" and is_closed(mute)
        assert sorted(str(received.get(timeout=10)[1]) for _ in range(3)) == ["None", "None", "x"]


def test_a_phone_that_reads_nothing_is_dropped_and_holds_up_no_other(server, received):
    with connect(server) as slow, socket_to(server.http.url) as other:
        slow.sendall(handshake(server) + b"\x81\x81\0\0\0\0x")
        connection, _text = received.get(timeout=10)
        for _ in range(400):
            connection.send_text("x" * 100_000)
        assert answers(other) and received.get(timeout=3) == (connection, None)


def test_a_file_is_compressed_for_a_browser_that_takes_that(server):
    line = HTTPConnection(urlsplit(server.http.url).netloc)
    line.request("GET", f"/{TOKEN}/game/maze.js", headers={"Accept-Encoding": "gzip, br"})
    assert gzip.decompress(line.getresponse().read()) == (SITE.folder / "game" / "maze.js").read_bytes()
    line.close()


def handshake(server):
    place = urlsplit(server.http.url).netloc
    return (
        f"GET /{TOKEN}/socket HTTP/1.1\r\nHost: {place}\r\nOrigin: http://{place}\r\nUpgrade: websocket\r\n"
        f"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
    ).encode()
