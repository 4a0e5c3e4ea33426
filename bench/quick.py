"""Launch and keys in about two minutes, with the limits of `screen` and `images`.

Every launch is timed. Keys get fewer turns, and with images only the larger window, where they are slowest.
"""

from bench import images, screen
from doolhof.engine import deal

_ROUNDS, _TURNS = 5, 6


def run() -> None:
    screen.report_launch(_ROUNDS)
    for protocol in images.PROTOCOLS:
        for size in images.WINDOWS:
            images.report_launch(protocol, size, _ROUNDS)
    screen.report_repaint("key to repaint at 120x30", screen.GAME, deal(4, seed=1), (120, 30), turns=_TURNS)
    for protocol in images.PROTOCOLS:
        images.report_repaint(protocol, max(images.WINDOWS), _TURNS)
