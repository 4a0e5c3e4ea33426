"""How the server's thread and the table's reach each other."""

from collections.abc import Callable
from typing import Protocol

Post = Callable[[Callable[[], object]], object]  # schedules a job, to be run in the table's thread


class Connection(Protocol):
    """Neither method waits, and both are safe to call from any thread."""

    def send_text(self, text: str) -> None: ...

    def drop(self) -> None:
        """Close it, after what has been sent."""
