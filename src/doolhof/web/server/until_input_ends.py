"""Runs the program that its arguments name, and ends that when its own input ends. It is run by its path.

The game holds the other end of that input, so the program ends with the game even if the game is killed.
"""

import os
import subprocess
import sys
import threading

_GRACE = 1.0  # seconds. cloudflared would wait half a minute for its open connections


def _end_with_the_input(program: subprocess.Popen[bytes]) -> None:
    os.read(0, 1)  # nothing is ever written, so it returns when the input ends
    program.terminate()
    try:
        program.wait(_GRACE)
    except subprocess.TimeoutExpired:
        program.kill()


if __name__ == "__main__":
    try:
        running = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
    except OSError as error:
        sys.exit(str(error))
    threading.Thread(target=_end_with_the_input, args=[running], daemon=True).start()
    sys.exit(running.wait())
