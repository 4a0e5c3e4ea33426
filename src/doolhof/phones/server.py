"""The WebSocket server and its limits, in a thread of its own. It carries text, and knows nothing of the game."""

from __future__ import annotations

import asyncio
import logging
import socket
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.protocol import Event

from doolhof.phones.http_handler import HttpHandler

MAX_CONNECTIONS, MAX_MESSAGE_BYTES, MAX_MESSAGES_A_SECOND = 16, 4096, 20
TIMEOUT = 5.0  # seconds for a request, for a socket's first message, and for the answer to a ping
_BACKLOG_BYTES = 256 * 1024  # that a phone may leave unread
_CLOSING_TIME = 0.2  # seconds that the phones get to receive the message that the game has closed

# websockets logs a traceback for many bad requests, which would be printed over the board. It logs the token too.
_NO_LOG = logging.Logger("doolhof.phones", logging.CRITICAL + 1)


class _Connection(ServerConnection):
    def __init__(self, open_connections: set[_Connection], *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._open = open_connections
        self._arrivals: deque[float] = deque(maxlen=MAX_MESSAGES_A_SECOND)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        if len(self._open) < MAX_CONNECTIONS:
            self._open.add(self)
        else:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._open.discard(self)
        super().connection_lost(exc)

    def process_event(self, event: Event) -> None:
        """Frames are counted here, since a flood of pings or fragments never becomes a message."""
        now = self.loop.time()
        if len(self._arrivals) == MAX_MESSAGES_A_SECOND and now - self._arrivals[0] < 1:
            self.transport.abort()
            return
        if self.request:
            self._arrivals.append(now)
        super().process_event(event)

    def send_text(self, text: str) -> None:
        """Safe to call from any thread. It does not wait."""
        with suppress(RuntimeError):  # the server has closed
            self.loop.call_soon_threadsafe(self._write, text)

    def _write(self, text: str) -> None:
        if self.transport.is_closing() or self.transport.get_write_buffer_size() > _BACKLOG_BYTES:
            self.transport.abort()
        else:
            broadcast([self], text)


Send = Callable[[str], None]  # sends a message on one connection, and also identifies that connection


class Server:
    """`receive` is called in the server's thread with each message, and with None when that connection has ended."""

    def __init__(self, host: str, port: int, token: str, receive: Callable[[Send, str | None], None]) -> None:
        self._socket = socket.create_server((host, port))
        self.http = HttpHandler(host, self._socket.getsockname()[1], token)
        self._receive = receive
        self._connections: set[_Connection] = set()
        self._loop, self._closing = asyncio.new_event_loop(), asyncio.Event()
        self._loop.set_exception_handler(lambda _loop, _context: None)  # silent, for the same reason as `_NO_LOG`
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
            process_request=lambda _connection, request: self.http.answer(request),
            create_connection=partial(_Connection, self._connections),  # type: ignore[arg-type]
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
        for connection in list(self._connections):
            connection.transport.abort()

    async def _handle(self, connection: ServerConnection) -> None:
        assert isinstance(connection, _Connection)
        with suppress(ConnectionClosed, TimeoutError):
            text = await asyncio.wait_for(connection.recv(), TIMEOUT)
            while isinstance(text, str):
                if text == "ping":  # JavaScript cannot send a real WebSocket ping
                    await connection.send("pong")
                else:
                    self._receive(connection.send_text, text)
                text = await connection.recv()
        self._receive(connection.send_text, None)
