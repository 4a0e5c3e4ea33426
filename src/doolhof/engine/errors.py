"""What can go wrong. Errors carry data; `doolhof.text.words` makes the sentences."""

from enum import StrEnum


class NotationError(ValueError):
    """Text that names no square, tile or turn."""


class Reason(StrEnum):
    GAME_OVER = "the game is over"
    SHIFT_FIRST = "the shift comes first"
    ALREADY_SHIFTED = "the shift has been played"
    OFF_BOARD = "this board has no such square"
    NO_ARROW = "there is no arrow there"
    PUSHED_BACK = "the spare has just come out there"
    WRONG_SHAPE = "the spare has another shape"
    OUT_OF_REACH = "no corridor leads there"
    NOBODY_TO_PLAY_ON = "there is nobody to play on"


class IllegalAction(ValueError):
    """An action that the rules refuse. `subject` is the square or tile at fault, if there is one."""

    def __init__(self, reason: Reason, subject: object = None) -> None:
        super().__init__(reason, subject)
        self.reason = reason
        self.subject = subject

    def __str__(self) -> str:
        return str(self.reason) if self.subject is None else f"{self.subject}: {self.reason}"
