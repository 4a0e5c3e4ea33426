"""The WebSocket server and its limits, in a thread of its own. It carries text, and knows nothing of the game."""

from __future__ import annotations

import asyncio
import logging
import socket
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from doolhof.web.server.connection import Connection
from doolhof.web.server.http_handler import HttpHandler, Site

MAX_WAITING = 64  # connections that have not sent the game a message yet. `web.pages` limits those that have
MAX_MESSAGE_BYTES, MAX_MESSAGES_A_SECOND = 4096, 20
MAX_BYTES_A_SECOND = 16 * 1024  # a flood of pings or fragments never becomes a message, so bytes are counted too
TIMEOUT = 5.0  # seconds for a request, for a socket's first message, and for the answer to a ping
_BACKLOG_BYTES = 256 * 1024  # that a page may leave unread
BUSY = '{"busy":true}'
_CLOSING_TIME = 0.2  # seconds that the pages get to receive the message that the game has closed

# websockets logs a traceback for many bad requests, which would be printed over the board. It logs the token too.
_NO_LOG = logging.Logger("doolhof.web", logging.CRITICAL + 1)


class RateLimit:
    def __init__(self, most_in_a_second: int) -> None:
        self._most, self._total = most_in_a_second, 0
        self._arrivals: deque[tuple[float, int]] = deque()

    def allows(self, amount: int) -> bool:
        now = time.monotonic()
        while self._arrivals and self._arrivals[0][0] <= now - 1:
            self._total -= self._arrivals.popleft()[1]
        if self._total + amount > self._most:
            return False
        self._arrivals.append((now, amount))
        self._total += amount
        return True


class _Connection(ServerConnection):
    """It overrides only the callbacks of `asyncio.Protocol`."""

    def __init__(self, waiting: list[_Connection], *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._waiting, self._bytes = waiting, RateLimit(MAX_BYTES_A_SECOND)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        """The one that has waited longest gives way, so silent connections keep nobody out."""
        super().connection_made(transport)
        self._waiting.append(self)
        if len(self._waiting) > MAX_WAITING:
            self._waiting.pop(0).transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self.stop_waiting()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._bytes.allows(len(data)):
            super().data_received(data)
        else:
            self.transport.abort()

    def stop_waiting(self) -> None:
        if self in self._waiting:
            self._waiting.remove(self)

    def drop(self) -> None:
        with suppress(RuntimeError):  # the server has closed
            self.loop.call_soon_threadsafe(self.transport.close)

    def send_text(self, text: str) -> None:
        """Safe to call from any thread. It does not wait."""
        with suppress(RuntimeError):  # the server has closed
            self.loop.call_soon_threadsafe(self._write, text)

    def _write(self, text: str) -> None:
        if self.transport.is_closing() or self.transport.get_write_buffer_size() > _BACKLOG_BYTES:
            self.transport.abort()
        else:
            broadcast([self], text)


class Server:
    """The functions are called in the server's thread.

    `receive` gets each message, and None when that connection has ended. `report` gets asyncio's reports of faults.
    A listener for guests has `lets_in`, which gets a connection's first message. If not, nothing is passed on.
    """

    def __init__(
        self,
        host: str,
        port: int,
        site: Site,
        receive: Callable[[Connection, str | None], None],
        report: Callable[[str], None],
        lets_in: Callable[[str], bool] | None = None,
    ) -> None:
        self._socket = socket.create_server((host, port))
        self.port: int = self._socket.getsockname()[1]
        self.http = HttpHandler(host, self.port, site, behind_proxy=lets_in is not None)
        self._receive, self._lets_in = receive, lets_in
        self._waiting: list[_Connection] = []  # the oldest first
        # Not the default loop: on Windows, that one stops listening after a reset connection (cpython issue 93821).
        self._loop, self._closing = asyncio.SelectorEventLoop(), asyncio.Event()
        self._loop.set_exception_handler(lambda _loop, fault: report(str(fault.get("exception") or fault["message"])))
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def close(self) -> None:
        with suppress(RuntimeError):  # it has closed already
            self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join(3 * _CLOSING_TIME)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        server = await serve(
            self._handle,
            sock=self._socket,
            process_request=lambda connection, request: self.http.answer(request, connection.remote_address[0]),
            create_connection=partial(_Connection, self._waiting),  # type: ignore[arg-type]
            compression=None,
            server_header=None,
            open_timeout=TIMEOUT,
            close_timeout=TIMEOUT,
            ping_interval=TIMEOUT,
            ping_timeout=TIMEOUT,
            max_size=MAX_MESSAGE_BYTES,
            logger=_NO_LOG,
        )
        await self._closing.wait()
        server.close(code=CloseCode.GOING_AWAY)
        with suppress(TimeoutError):  # without a limit, it would wait for every idle connection
            await asyncio.wait_for(server.wait_closed(), _CLOSING_TIME)
        for connection in [*self._waiting, *server.connections]:
            connection.transport.abort()

    async def _handle(self, connection: ServerConnection) -> None:
        assert isinstance(connection, _Connection)
        messages, is_let_in = RateLimit(MAX_MESSAGES_A_SECOND), self._lets_in is None
        with suppress(ConnectionClosed, TimeoutError):
            text = await asyncio.wait_for(connection.recv(), TIMEOUT)
            while isinstance(text, str) and messages.allows(1):
                if text == "ping":  # JavaScript cannot send a real WebSocket ping
                    await connection.send("pong")
                elif is_let_in or (self._lets_in and self._lets_in(text)):
                    is_let_in = True
                    connection.stop_waiting()
                    self._receive(connection, text)
                else:
                    await connection.send(BUSY)
                    break
                text = await connection.recv()
        connection.transport.close()
        if is_let_in:
            self._receive(connection, None)
