"""Opens the page in this computer's browser."""

import os
import subprocess
import sys

_OPEN = "import sys, webbrowser; webbrowser.open(sys.argv[1])"


def open_page(url: str) -> None:
    """In a process that has no terminal, since `webbrowser` may choose a text browser, and may wait for it."""
    variables = {name: value for name, value in os.environ.items() if name != "TERM"}
    nowhere = subprocess.DEVNULL
    command = [sys.executable, "-I", "-c", _OPEN, url]
    subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, env=variables, start_new_session=True)
