"""What the pages need of the full screen, or of `--plain`."""

from collections.abc import Callable
from typing import NamedTuple

from doolhof.storage.settings import Settings
from doolhof.table.table import Table
from doolhof.web.server.connection import Post


class FrontEnd(NamedTuple):
    table: Table
    post: Post
    warn: Callable[[str], None]
    how_to_free: Callable[[], str]  # a sentence that says how the keyboard frees a seat
    settings: Callable[[], Settings]
    change_settings: Callable[..., str]  # it takes fields of `Settings`, and returns why they could not be stored
    after_drawing: Post | None = None
