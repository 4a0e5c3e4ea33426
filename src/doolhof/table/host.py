"""What a page's menus need of the computer that the game runs on. The table itself has no sockets or threads."""

from collections.abc import Callable
from typing import NamedTuple, Protocol, TypeVar

from doolhof.storage.settings import Settings
from doolhof.table.screens import Place

T = TypeVar("T")


class LinkState(NamedTuple):
    """Of the link for guests."""

    is_made: bool = False
    can_be_made: bool = True
    url: str = ""  # empty while guests cannot use it
    text: str = ""  # for whoever makes it
    trouble: str = ""  # for everyone at home


class Host(Protocol):
    @property
    def settings(self) -> Settings: ...

    def change_settings(self, **changes: str) -> str:
        """Returns why they could not be stored, if they could not."""

    def in_background(self, job: Callable[[], T], then: Callable[[T], None]) -> None:
        """`then` gets the result, in the table's thread."""

    @property
    def home_url(self) -> str:
        """Empty until the game listens on the home network."""

    @property
    def link(self) -> LinkState: ...

    def listen(self, place: Place) -> None:
        """Raises `Refusal`."""

    def withdraw_link(self) -> None: ...
