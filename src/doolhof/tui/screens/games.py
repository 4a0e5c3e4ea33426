"""The saved games: to go on with, to watch, or to delete."""

from functools import partial

from doolhof.analysis.replay import Replay
from doolhof.storage import saves
from doolhof.storage.saves import Damaged, Entry, Opened
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.tui import routes
from doolhof.tui.kit.controls import draw_footer
from doolhof.tui.kit.dialog import Dialog, Question, tell
from doolhof.tui.kit.form import Button, Form
from doolhof.tui.kit.offers import KeyHint
from doolhof.tui.kit.shell import Shell
from doolhof.tui.painting.canvas import Canvas, Rect
from doolhof.tui.painting.scene import draw_miniature
from doolhof.tui.screens.listing import game_line
from doolhof.tui.screens.page import draw_page

_LIST, _GLIMPSE = 74, 42  # columns for the list, and for the board of the game that is chosen in it


class GamesScreen(Form):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, 0)
        self._entries = saves.entries()
        self._opened: dict[Entry, Opened | Damaged] = {}  # only what has been in view
        self._top = 0
        self._rows = 1

    def draw_form(self, canvas: Canvas) -> None:
        roomy = canvas.area.width >= 120 and canvas.area.height >= 29 and self._entries
        page = draw_page(canvas, _("Saved games"), _LIST + (_GLIMPSE + 2 if roomy else 0), 40)
        page, beside = page._replace(width=_LIST), page.x + _LIST + 2
        self._rows = (page.height - 1) // 2
        if not self._entries:
            none = _("There are no saved games yet. Every game saves itself as you play.")
            canvas.paragraph(page, saves.folder_fault() or none)
        for number, entry in enumerate(self._entries[self._top : self._top + self._rows], self._top):
            if entry not in self._opened:
                self._opened[entry] = entry.open()
            line = game_line(canvas, entry, self._opened[entry], page.width - 4)
            row = Rect(page.x, page.y + 2 * (number - self._top), page.width)
            self.button(canvas, row, number, line, partial(self._offer, entry), left=True)
            if roomy and number == self.focus and isinstance(opened := self._opened[entry], Opened):
                draw_miniature(canvas, beside, page.y, opened.game.table_view())
        if len(self._entries) > self._rows:
            last = min(len(self._entries), self._top + self._rows)
            pager = page._replace(y=page.y + 2 * self._rows, height=1)
            canvas.centre(pager, f"▲  {self._top + 1}-{last} / {len(self._entries)}  ▼", "dim")
            canvas.clickable(pager._replace(width=pager.width // 2), -self._rows)
            canvas.clickable(pager._replace(x=pager.x + pager.width // 2, width=pager.width // 2), self._rows)
        draw_footer(canvas, [*self.offers(), KeyHint(Command.CANCEL)])

    def press(self, key: str) -> None:
        if key in ("pageup", "pagedown"):
            self._scroll(self._rows if key == "pagedown" else -self._rows)
        else:
            super().press(key)

    def click(self, target: object) -> None:
        if isinstance(target, int):
            self._scroll(target)
        else:
            super().click(target)

    def obey(self, command: Command) -> None:
        if command in (Command.UP, Command.DOWN):
            self._scroll(1 if command is Command.DOWN else -1)
        else:
            super().obey(command)

    def _scroll(self, by: int) -> None:
        assert isinstance(self.focus, int)
        self.focus = focus = max(0, min(self.focus + by, len(self._entries) - 1))
        self._top = min(focus, max(self._top, focus - self._rows + 1))

    def _offer(self, entry: Entry) -> None:
        shell, opened = self.shell, entry.open()
        others: list[Button] = [(_("Delete"), partial(self._ask_to_delete, entry)), (_("Back"), lambda: None)]
        if isinstance(opened, Damaged):
            text = shell.canvas.shorten(opened.cause, 300)
            shell.open(Dialog(shell, words.printable(entry.name), text, others, focus=-1))
            return
        game = opened.game
        buttons: list[Button] = [
            (_("Replay"), lambda: shell.go(routes.Watch(Replay(game)))),
            (_("Review"), lambda: shell.go(routes.Review(Replay(game)))),
        ]
        if saves.is_unfinished(opened) or game.position.can_play_on:
            buttons.insert(
                0 if saves.is_unfinished(opened) else 1, (_("Resume"), lambda: shell.go(routes.Play(*opened)))
            )
        title = shell.canvas.shorten(words.names(game.players), 48)
        shell.open(Dialog(shell, title, words.result_or_turns(game.table_view()), buttons + others))

    def _ask_to_delete(self, entry: Entry) -> None:
        yes = _("Delete"), partial(self._delete, entry)
        self.shell.open(Question(self.shell, _("Delete this game?"), _("It cannot be brought back."), yes))

    def _delete(self, entry: Entry) -> None:
        try:
            entry.delete()
        except OSError as error:
            tell(self.shell, _("It cannot be deleted"), words.os_fault(error))
        self._entries = saves.entries()
        self._scroll(0)
