"""Runs a quick tunnel of cloudflared, which passes a public HTTPS address on to a port of this computer."""

import os
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from doolhof.text import words
from doolhof.text.language import _
from doolhof.web.server import until_input_ends
from doolhof.web.server.connection import Post

PROGRAM = "cloudflared"
STARTING_TIME = 60.0  # seconds
# Seconds for a new name to become known. A network that asks for it too early can deny it for half an hour.
SETTLING_TIME = 20.0
# Its log has other addresses too, in sentences. The tunnel's stands alone, in a drawn box.
_ADDRESS = re.compile(r"\|\s+(https://[a-z0-9.:-]+)\s+\|")
_CONNECTED = re.compile(r"\bregistered\b", re.IGNORECASE)  # before this, the address leads nowhere
_LOST = "Retrying connection"
_TOO_MANY_REQUESTS = re.compile(r"\b429 Too Many")


def is_installed() -> bool:
    return _program() is not None


def _program() -> str | None:
    """Its installer for Windows adds a folder to PATH, which a game that is already running does not see."""
    folders = (os.environ.get(name) for name in ("ProgramFiles", "ProgramFiles(x86)"))
    installed = [str(Path(folder, PROGRAM)) for folder in folders if folder]
    return shutil.which(PROGRAM, path=os.pathsep.join([os.environ.get("PATH", os.defpath), *installed]))


def what_it_means() -> str:
    return _(
        "This makes a link that anyone on the internet can open, but only those that you let in see the game. "
        "Everything, their cards included, passes through the company Cloudflare."
    )


def how_to_get_it() -> str:
    return _(
        "This needs the free program cloudflared. On a Mac: brew install cloudflared. "
        "On Windows: winget install Cloudflare.cloudflared. For Linux, see github.com/cloudflare/cloudflared."
    )


class Tunnel:
    """`changed` gets the address so far, and `failed` a sentence: in the game's thread, and never after `close`."""

    def __init__(self, port: int, post: Post, changed: Callable[[str], None], failed: Callable[[str], None]) -> None:
        self._post, self._changed, self._failed = post, changed, failed
        self._address = self._last_error = ""
        self._has_connected = self._has_settled = self._is_closed = self._was_limited = False
        self.is_lost = False  # cloudflared then keeps trying, perhaps for ever
        options = [
            *("--url", f"http://127.0.0.1:{port}"),
            *("--config", os.devnull),  # or it would follow the rules of any other tunnel on this computer
            *("--protocol", "http2"),  # the usual one needs UDP, which some networks block
            "--no-autoupdate",
        ]
        command = [sys.executable, "-I", until_input_ends.__file__, _program() or PROGRAM, "tunnel", *options]
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, errors="replace", start_new_session=True
        )
        self._timer = self._after(STARTING_TIME, self._time_is_up)
        threading.Thread(target=self._read_log, daemon=True).start()

    @property
    def is_open(self) -> bool:
        return self._has_settled and not self.is_lost

    @property
    def progress(self) -> str:
        return _("Connecting the link…") if self._address else _("Asking Cloudflare for a link…")

    def close(self) -> None:
        self._is_closed = True
        self._timer.cancel()
        assert self._process.stdin is not None
        self._process.stdin.close()

    def _after(self, seconds: float, job: Callable[[], None]) -> threading.Timer:
        timer = threading.Timer(seconds, self._post, [job])
        timer.daemon = True
        timer.start()
        return timer

    def _read_log(self) -> None:
        assert self._process.stdout is not None
        with self._process.stdout as log:
            for line in log:
                self._post(partial(self._note, line.strip()))
        self._process.wait()
        self._post(partial(self._fail, _("cloudflared has stopped.")))

    def _note(self, line: str) -> None:
        if self._is_closed:
            return
        self._was_limited |= bool(_TOO_MANY_REQUESTS.search(line))
        if line and " INF " not in line and "Configuration file" not in line:  # it remarks on the empty one
            self._last_error = line.split(" ERR ")[-1]
        if not self._address and (found := _ADDRESS.search(line)):
            self._address = found[1]
        elif self._address and _CONNECTED.search(line):
            self._connected()
        elif self._has_connected and _LOST in line:
            self.is_lost = True
        else:
            return
        self._changed(self._address)

    def _connected(self) -> None:
        if not self._has_connected:
            is_a_name = any(letter.isalpha() for letter in urlsplit(self._address).netloc)
            self._timer.cancel()
            self._timer = self._after(SETTLING_TIME if is_a_name else 0, self._settled)
        self._has_connected, self.is_lost, self._last_error = True, False, ""

    def _settled(self) -> None:
        if not self._is_closed:
            self._has_settled = True
            self._changed(self._address)

    def _time_is_up(self) -> None:
        if not self._has_connected:
            self._fail(_("cloudflared could not connect within a minute."))

    def _fail(self, sentence: str) -> None:
        if self._is_closed:
            return
        self.close()
        if self._was_limited and not self._has_connected:
            self._failed(_("Cloudflare has been asked for too many links from here. Try again later."))
        else:
            self._failed(f"{sentence} {words.printable(self._last_error[:200])}".strip())
