"""The link for guests: their listener, behind the family's own proxy or else behind a tunnel."""

from collections.abc import Callable

from doolhof.text.language import _
from doolhof.web.hosting import Hosting
from doolhof.web.server.connection import Post
from doolhof.web.server.tunnel import Tunnel


class Link:
    def __init__(self, hosting: Hosting, public_url: str | None, post: Post, failed: Callable[[str], None]) -> None:
        self.hosting = hosting
        self._tunnel = None if public_url else Tunnel(hosting.port, post, self._tunnel_changed, failed)
        if public_url:
            hosting.publish_at(public_url)

    @property
    def url(self) -> str:
        """Empty while guests cannot use it."""
        return self.hosting.url if self._tunnel is None or self._tunnel.is_open else ""

    @property
    def trouble(self) -> str:
        """Why a link that has been made does not work."""
        if self._tunnel and self._tunnel.is_lost:
            return _("The link for guests is down. If it does not come back, make a new one.")
        return self.hosting.proxy_trouble

    @property
    def status(self) -> str:
        """What is going on, or else what to do with it."""
        if self.trouble:
            return self.trouble
        if self._tunnel and not self.url:
            return self._tunnel.progress
        return _("Send them this link, and call them. You let each guest in here. If it does not open, make a new one.")

    def close(self) -> None:
        self.hosting.close()
        if self._tunnel:
            self._tunnel.close()

    def _tunnel_changed(self, address: str) -> None:
        if address:
            self.hosting.publish_at(address)
        self.hosting.browsers.table.tell_news()
