"""The limits of the record format, and the error for a record that cannot be read."""

from doolhof.text.language import _

FORMAT = 5  # the one that is written. Earlier ones are read too
SIZE_LIMIT = 1 << 20
TURN_LIMIT = 20_000


class RecordError(ValueError):
    """A record that cannot be read. `str()` gives the file, the place and the cause."""

    def __init__(self, cause: str, place: str = "", file: str = "") -> None:
        super().__init__(cause, place, file)
        self.cause, self.place, self.file = cause, place, file

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.file, self.place, self.cause)))


def too_many_turns() -> RecordError:
    return RecordError(_("A record holds at most 20,000 turns."), "turns")
