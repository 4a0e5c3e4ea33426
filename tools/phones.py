"""Acts as a phone over a real WebSocket, for tests and benchmarks."""

import json
import secrets
import ssl
from typing import Any
from urllib.parse import urlsplit

from websockets.sync.client import ClientConnection, connect


def socket_to(url: str, **options: Any) -> ClientConnection:
    origin = f"{urlsplit(url).scheme}://{urlsplit(url).netloc}"
    if url.startswith("https://127.0.0.1:"):  # `tools.proxy`, whose certificate is signed by nobody
        options["ssl"] = context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return connect(f"ws{url.removeprefix('http')}/socket", **{"origin": origin, "proxy": None} | options)


def receive(socket: ClientConnection, kind: str) -> Any:
    while (text := socket.recv(10)) == "pong" or kind not in json.loads(text):
        pass
    return json.loads(text)[kind]


def sit(socket: ClientConnection, colour: str) -> dict[str, Any]:
    """Take a seat. Returns the `table` message that the seat is then sent."""
    socket.send(json.dumps({"hello": secrets.token_hex(16)}))
    socket.send(json.dumps({"sit": colour}))
    return receive(socket, "table")


def do(socket: ClientConnection, table: dict[str, Any], **what: object) -> None:
    socket.send(json.dumps({"seat": table["seat"], "position": table["position"], **what}))
