"""What the start screen and the full form both offer: unfinished games, the last table, and the other screens."""

from functools import partial
from itertools import islice

from doolhof.session.seating import Seating
from doolhof.storage import saves
from doolhof.storage.saves import Damaged, Entry, Opened
from doolhof.text import words
from doolhof.text.language import _
from doolhof.tui import routes
from doolhof.tui.kit.form import Button, Form
from doolhof.tui.kit.shell import Shell
from doolhof.tui.painting import symbols
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.phone_options import PhoneOptions

OFFERED = 3  # unfinished games; the rest are under Games


class Choices(Form):
    def __init__(self, shell: Shell, invitation: PhoneOptions, focus: str) -> None:
        super().__init__(shell, focus)
        self._invitation = invitation
        dealt = saves.last_deal()
        self.last = Seating.of(dealt) if dealt else None
        self.unfinished: list[tuple[Entry, Opened | Damaged]] = []
        self._stale = True

    @property
    def usual(self) -> Seating:
        return self.last or Seating.usual(2, self.shell.settings.names)

    def tick(self) -> None:
        if self._stale:  # in the background, so that the screen opens as fast with a thousand saves as with none
            self._stale = False
            self.shell.in_background(_worth_offering, self._offer)

    def cover(self) -> None:
        self._stale = True

    def _offer(self, found: list[tuple[Entry, Opened | Damaged]]) -> None:
        self.unfinished = found

    def draw_phones(self, canvas: Canvas, area: Rect) -> None:
        answer = _("yes") if self._invitation.wanted else _("no")
        text = (
            f"{'' if canvas.look.ascii else symbols.icon(canvas.look, 'phone')} {words.labelled(_('Phones'), answer)}"
        )
        self.choice(canvas, area, "phones", text.strip(), lambda _step: self._invitation.toggle())

    def menu(self) -> list[Button]:
        places = (
            (_("Learn to play"), routes.Learn()),
            (_("Puzzles"), routes.Puzzles()),
            (_("Games"), routes.Games()),
            (_("Scores"), routes.Scores()),
            (_("Settings"), routes.Settings()),
        )
        return [(label, partial(self.shell.go, route)) for label, route in places]

    def resume(self, entry: Entry) -> None:
        # Read again: another terminal may have played on since the list was made.
        opened = entry.open()
        self.shell.go(routes.Play(*opened) if isinstance(opened, Opened) else routes.Games())


def _worth_offering() -> list[tuple[Entry, Opened | Damaged]]:
    recent = ((entry, entry.open()) for entry in saves.entries()[: saves.RECENT])
    return list(islice(((entry, opened) for entry, opened in recent if saves.is_unfinished(opened)), OFFERED))
