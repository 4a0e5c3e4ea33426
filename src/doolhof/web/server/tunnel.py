"""Runs a quick tunnel of cloudflared, which passes a public HTTPS address on to a port of this computer."""

import os
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable
from functools import partial

from doolhof.text import words
from doolhof.text.language import _
from doolhof.web.server import until_input_ends
from doolhof.web.server.connection import Post

PROGRAM = "cloudflared"
STARTING_TIME = 60.0  # seconds
# Its log has other addresses too, in sentences. The tunnel's stands alone, in a drawn box.
_ADDRESS = re.compile(r"\|\s+(https://[a-z0-9.:-]+)\s+\|")
_CONNECTED = re.compile(r"\bregistered\b", re.IGNORECASE)  # before this, the address leads nowhere


def is_installed() -> bool:
    return shutil.which(PROGRAM) is not None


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
    """`opened` gets the address, and `failed` a sentence: in the game's thread, and never after `close`."""

    def __init__(self, port: int, post: Post, opened: Callable[[str], None], failed: Callable[[str], None]) -> None:
        self._post, self._opened, self._failed = post, opened, failed
        self._address, self._last_error, self._is_closed = "", "", False
        self.is_open = False
        # Without its own --config, it would follow the rules of any other tunnel that is set up on this computer.
        options = ["--url", f"http://127.0.0.1:{port}", "--no-autoupdate", "--config", os.devnull]
        command = [
            sys.executable,
            "-I",
            until_input_ends.__file__,
            shutil.which(PROGRAM) or PROGRAM,
            "tunnel",
            *options,
        ]
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, errors="replace", start_new_session=True
        )
        self._timer = threading.Timer(STARTING_TIME, post, [self._time_is_up])
        self._timer.daemon = True
        self._timer.start()
        threading.Thread(target=self._read_log, daemon=True).start()

    @property
    def progress(self) -> str:
        return _("Connecting the link…") if self._address else _("Asking Cloudflare for a link…")

    def close(self) -> None:
        self._is_closed = True
        self._timer.cancel()
        assert self._process.stdin is not None
        self._process.stdin.close()

    def _read_log(self) -> None:
        assert self._process.stdout is not None
        with self._process.stdout as log:
            for line in log:
                self._post(partial(self._note, line.strip()))
        self._process.wait()
        self._post(partial(self._fail, _("cloudflared has stopped.")))

    def _note(self, line: str) -> bool:
        """Returns whether there is something new to show."""
        if self._is_closed:
            return False
        if line and " INF " not in line and "Configuration file" not in line:  # it remarks on the empty one
            self._last_error = line.split(" ERR ")[-1]
        if not self._address and (found := _ADDRESS.search(line)):
            self._address = found[1]
        elif self._address and not self.is_open and _CONNECTED.search(line):
            self.is_open, self._last_error = True, ""
            self._opened(self._address)
        else:
            return False
        return True

    def _time_is_up(self) -> bool:
        return not self.is_open and self._fail(_("cloudflared could not connect within a minute."))

    def _fail(self, sentence: str) -> bool:
        if self._is_closed:
            return False
        self.close()
        self._failed(f"{sentence} {words.printable(self._last_error[:200])}".strip())
        return True
