"""Whether the players want phones, and the server once there is one. Both last from one game to the next."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from doolhof.phones.hosting import Hosting


@dataclass
class PhoneOptions:
    wanted: bool = False
    host: str | None = None
    port: int | None = None
    hosting: Hosting | None = None

    def toggle(self) -> None:
        self.wanted = not self.wanted
        self.close()

    def leave_table(self) -> None:
        if self.hosting:
            self.hosting.seats.leave()

    def close(self) -> None:
        if self.hosting:
            self.hosting.close()
            self.hosting = None
