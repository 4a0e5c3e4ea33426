"""What the players prefer."""

from typing import NamedTuple

from doolhof.keys import USUAL_KEYS, Keys

PACES = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "off": 0.0}  # how long animations take


class Settings(NamedTuple):
    theme: str = "dark"
    animation: str = "normal"
    peek_seconds: float = 3
    names: tuple[str, ...] = ()
    keys: Keys = USUAL_KEYS
