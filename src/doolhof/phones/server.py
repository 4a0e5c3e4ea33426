"""The sockets and their limits, in a thread of their own. It carries text, and knows nothing of the game."""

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

CONNECTIONS, MESSAGE_BYTES, MESSAGES_A_SECOND = 16, 4096, 20
PATIENCE = 5.0  # seconds for a request, for a socket's first message, and for the answer to a ping
_BACKLOG_BYTES = 256 * 1024  # that a phone may leave unread
_LAST_WORDS = 0.2  # seconds that the phones get to hear that the game has closed

# The library logs a traceback for much that strangers send, which would land on the board. Its log has the token too.
_SILENCE = logging.Logger("doolhof.phones", logging.CRITICAL + 1)


class _Connection(ServerConnection):
    def __init__(self, others: set[_Connection], *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._others = others
        self._arrivals: deque[float] = deque(maxlen=MESSAGES_A_SECOND)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        if len(self._others) < CONNECTIONS:
            self._others.add(self)
        else:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._others.discard(self)
        super().connection_lost(exc)

    def process_event(self, event: Event) -> None:
        """Frames are counted here, since a flood of pings or fragments never becomes a message."""
        now = self.loop.time()
        if len(self._arrivals) == MESSAGES_A_SECOND and now - self._arrivals[0] < 1:
            self.transport.abort()
            return
        if self.request:
            self._arrivals.append(now)
        super().process_event(event)

    def tell(self, text: str) -> None:
        """From any thread, and without waiting."""
        with suppress(RuntimeError):  # the server has closed
            self.loop.call_soon_threadsafe(self._write, text)

    def _write(self, text: str) -> None:
        if self.transport.is_closing() or self.transport.get_write_buffer_size() > _BACKLOG_BYTES:
            self.transport.abort()
        else:
            broadcast([self], text)


Tell = Callable[[str], None]  # it stands for one connection, and sends it a message


class Server:
    """`hear` is called in the server's thread with each message, and with None when that connection has ended."""

    def __init__(self, host: str, port: int, token: str, hear: Callable[[Tell, str | None], None]) -> None:
        self._socket = socket.create_server((host, port))
        self.door = HttpHandler(host, self._socket.getsockname()[1], token)
        self._hear = hear
        self._connections: set[_Connection] = set()
        self._loop, self._closing = asyncio.new_event_loop(), asyncio.Event()
        self._loop.set_exception_handler(lambda _loop, _context: None)  # as the library's log
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def close(self) -> None:
        with suppress(RuntimeError):  # it has closed already
            self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join(3 * _LAST_WORDS)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        server = await serve(
            self._attend,
            sock=self._socket,
            process_request=lambda _connection, request: self.door.answer(request),
            create_connection=partial(_Connection, self._connections),  # type: ignore[arg-type]
            compression=None,
            server_header=None,
            open_timeout=PATIENCE,
            close_timeout=PATIENCE,
            ping_interval=PATIENCE,
            ping_timeout=PATIENCE,
            max_size=MESSAGE_BYTES,
            logger=_SILENCE,
        )
        await self._closing.wait()
        server.close(code=CloseCode.GOING_AWAY)
        with suppress(TimeoutError):  # left alone, it would wait for every silent connection
            await asyncio.wait_for(server.wait_closed(), _LAST_WORDS)
        for connection in list(self._connections):
            connection.transport.abort()

    async def _attend(self, connection: ServerConnection) -> None:
        assert isinstance(connection, _Connection)
        with suppress(ConnectionClosed, TimeoutError):
            text = await asyncio.wait_for(connection.recv(), PATIENCE)
            while isinstance(text, str):
                if text == "ping":  # a page cannot send real ones
                    await connection.send("pong")
                else:
                    self._hear(connection.tell, text)
                text = await connection.recv()
        self._hear(connection.tell, None)
