"""What the table's menus can ask of the computer: its settings, its listeners, and work in the background."""

from __future__ import annotations

import threading
from collections.abc import Callable
from functools import partial
from typing import Protocol, TypeVar

from doolhof.session.actions import Refusal
from doolhof.storage.settings import Settings
from doolhof.table.host import LinkState
from doolhof.table.screens import Place
from doolhof.web.front_end import FrontEnd
from doolhof.web.hosting import Hosting, HostingError
from doolhof.web.link import Link
from doolhof.web.server import tunnel

T = TypeVar("T")


class _Listeners(Protocol):
    home: Hosting | None
    link: Link | None
    public_url: str | None

    def listen(self, place: Place, front_end: FrontEnd, link_failed: Callable[[str], None] | None = None) -> None: ...

    def withdraw_link(self) -> None: ...


class WebHost:
    """See `table.host.Host`."""

    def __init__(self, listeners: _Listeners, front_end: FrontEnd) -> None:
        self._listeners, self._front_end = listeners, front_end
        self._why_no_link = ""

    @property
    def settings(self) -> Settings:
        return self._front_end.settings()

    def change_settings(self, **changes: str) -> str:
        return self._front_end.change_settings(**changes)

    def in_background(self, job: Callable[[], T], then: Callable[[T], None]) -> None:
        threading.Thread(target=lambda: self._front_end.post(partial(then, job())), daemon=True).start()

    @property
    def home_url(self) -> str:
        return self._listeners.home.url if self._listeners.home else ""

    @property
    def link(self) -> LinkState:
        if link := self._listeners.link:
            return LinkState(is_made=True, url=link.url, text=link.status, trouble=link.trouble)
        if self._listeners.public_url:
            return LinkState(text=self._why_no_link)
        if not tunnel.is_installed():
            return LinkState(can_be_made=False, text=tunnel.how_to_get_it())
        return LinkState(text=f"{self._why_no_link} {tunnel.what_it_means()}".strip())

    def listen(self, place: Place) -> None:
        self._why_no_link = ""
        try:
            self._listeners.listen(place, self._front_end, self._link_failed)
        except HostingError as error:
            raise Refusal(str(error)) from None

    def withdraw_link(self) -> None:
        self._listeners.withdraw_link()

    def _link_failed(self, sentence: str) -> None:
        self._why_no_link = sentence
        self._front_end.table.tell_news(sentence, only_for=self._front_end.table.terminal)
