"""Answers HTTP requests with a file of the page, a WebSocket or an error. The path must hold the token."""

import gzip
import html
import json
import re
import secrets
import time
from base64 import b64encode
from collections.abc import Callable
from hashlib import sha256
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

_TOKEN_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"  # five bits each; no I, O, 0 or 1
_CONTENT_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".mp4": "video/mp4"}
_HEADERS = {
    "Cache-Control": "no-store",
    "Connection": "close",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Doolhof": "1",  # so that a page can tell our "not found" from a proxy's
}
_STRICT_POLICY = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"


class Site(NamedTuple):
    folder: Path
    token: str
    words: Callable[[], dict[str, str]]  # that are put in the page itself. "notFound" is for a wrong address


def new_token() -> str:
    return "".join(secrets.choice(_TOKEN_LETTERS) for _letter in range(12))


class HttpHandler:
    def __init__(self, host: str, port: int, site: Site, *, behind_proxy: bool = False) -> None:
        folder, token, self._words = site
        self.url = f"http://{host}:{port}/{token}"
        self.visited = self.met_old_browser = self.proxy_drops_sockets = False
        self.socket_was_dropped: Callable[[], object] = lambda: None
        self._behind_proxy = behind_proxy
        self.without_socket: dict[str, float] = {}  # by address: when it loaded the page, until its socket comes
        self._token = token
        files = (path for path in folder.rglob("*") if path.suffix in _CONTENT_TYPES)
        self._files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
        self._page = self._files.pop("index.html").decode().replace("\r", "").replace("TOKEN", token)
        # The loader is in the page itself, so that it can try again if another file does not arrive.
        inline = re.findall(r"<script[^>]*>(.*?)</script>", self._page, re.DOTALL)
        hashes = (b64encode(sha256(script.encode()).digest()).decode() for script in inline)
        self._scripts = " ".join(["'self'", *(f"'sha256-{each}'" for each in hashes)])
        names = (host, "localhost") if host == "127.0.0.1" else (host,)
        hosts = [name if port == 80 else f"{name}:{port}" for name in names]
        self._allow([] if behind_proxy else [f"http://{each}" for each in hosts])

    def publish_at(self, origin: str) -> None:
        """A proxy passes this HTTPS address on to the listener. Only pages from there can connect."""
        self.url = f"{origin}/{self._token}"
        self._allow([origin])

    def _allow(self, origins: list[str]) -> None:
        self._origins = [[each] for each in origins]
        sockets = " ".join(f"ws{each.removeprefix('http')}" for each in origins)  # not 'self' to an older Safari
        self._policy = (
            f"{_STRICT_POLICY}; script-src {self._scripts}; style-src 'self'; img-src data:; media-src 'self' blob:; "
            f"connect-src 'self' {sockets}"
        )

    def answer(self, request: Request, address: str) -> Response | None:
        """Returns None to let the request become a WebSocket."""
        if request.method != "GET":
            return _response(HTTPStatus.METHOD_NOT_ALLOWED, Allow="GET")  # no body: HEAD must not get one
        token, _slash, name = request.path.partition("?")[0].removeprefix("/").partition("/")
        if not secrets.compare_digest(token.upper().encode(), self._token.encode()):
            return _not_found(self._words()["notFound"])
        self.visited = True
        if name == "socket":
            if request.headers.get_all("Origin") not in self._origins:
                return _response(HTTPStatus.FORBIDDEN)
            self.proxy_drops_sockets = self._behind_proxy and "Upgrade" not in request.headers
            if self.proxy_drops_sockets:
                self.socket_was_dropped()
                return _response(HTTPStatus.UPGRADE_REQUIRED)
            self.without_socket.pop(address, None)
            self.met_old_browser = False
            return None
        if name in ("", "index.html"):
            self.without_socket.setdefault(address, time.monotonic())
            page = self._page.replace("%WORDS%", html.escape(json.dumps(self._words())))
            return _response(HTTPStatus.OK, page.encode(), "text/html", self._policy)
        if name == "too-old":  # it will open no socket, and the network is not to blame
            self.met_old_browser = self.without_socket.pop(address, None) is not None
            return _response(HTTPStatus.OK)
        if name not in self._files:
            return _not_found(self._words()["notFound"])
        content_type = _CONTENT_TYPES[Path(name).suffix]
        if any("gzip" in each for each in request.headers.get_all("Accept-Encoding")):
            zipped = {"Content-Encoding": "gzip"}
            return _response(HTTPStatus.OK, gzip.compress(self._files[name]), content_type, self._policy, **zipped)
        return _response(HTTPStatus.OK, self._files[name], content_type, self._policy)


def _not_found(advice: str) -> Response:
    """A browser also shows this when it reloads a page from before the game was restarted."""
    page = f'<!doctype html><meta name="viewport" content="width=device-width"><h2>{advice}</h2>'
    return _response(HTTPStatus.NOT_FOUND, page.encode())


def _response(
    status: HTTPStatus, body: bytes = b"", content_type: str = "text/html", policy: str = _STRICT_POLICY, **more: str
) -> Response:
    content = {"Content-Type": f"{content_type}; charset=utf-8", "Content-Length": str(len(body))}
    return Response(
        status, status.phrase, Headers(_HEADERS | content | {"Content-Security-Policy": policy} | more), body
    )
