"""The list of saved games: to go on with, to watch, or to delete."""

from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.widgets import OptionList

from doolhof.analysis.replay import Replay
from doolhof.household.household import Household
from doolhof.session.saving import open_save
from doolhof.storage import saves
from doolhof.storage.saves import Damaged, Entry, Opened
from doolhof.text import words
from doolhof.text.language import _
from doolhof.tui.board.scene import draw_miniature
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.canvas.look import Look
from doolhof.tui.game.screen import GameScreen
from doolhof.tui.play.replay import ReplayScreen
from doolhof.tui.results.review import ReviewScreen
from doolhof.tui.widgets.base import Box, Picture, Text
from doolhof.tui.widgets.controls import ItemList
from doolhof.tui.widgets.dialog import Answer, Dialog, Notice, Question
from doolhof.tui.widgets.menu import MenuScreen

_BATCH = 40  # saves that are opened at a time: there may be thousands


def _game_line(look: Look, entry: Entry, opened: Opened | Damaged, width: int) -> str:
    """A save in one line: when it was played, by whom, and how far."""
    date = words.date(entry.last_played)
    if isinstance(opened, Damaged):
        return look.shorten(f"{date}  {words.printable(entry.name)}: {opened.cause}", width)
    state = look.shorten(words.result_or_turns(opened.game.table_view()), 24)
    room = width - look.measure(date + state) - 4
    names = words.names(opened.game.players)
    names = look.shorten(words.labelled(_("Copy"), names) if entry.is_copy else names, room)
    return f"{date}  {names}{' ' * (room - look.measure(names))}  {state}"


class SavedGamesScreen(MenuScreen):
    def heading(self) -> str:
        return _("Saved games")

    def compose_page(self) -> ComposeResult:
        self._entries, self._household = saves.entries(), Household()
        self._opened: list[Opened | Damaged] = []  # those in the list so far
        if not self._entries:
            yield Text(saves.folder_error() or _("There are no saved games yet. Every game saves itself as you play."))
            return
        self._list = ItemList(id="games")
        self._list_more()
        self.watch(self._list, "scroll_y", self._list_more_near_the_end, init=False)
        yield Box(self._list, Picture(id="miniature"), id="list-and-board")

    def _list_more(self) -> None:
        entries = self._entries[len(self._opened) :][:_BATCH]
        opened = [open_save(entry, self._household) for entry in entries]
        self._opened += opened
        self._list.add_lines(_game_line(self.app.look, *each, 70) for each in zip(entries, opened, strict=True))

    def _list_more_near_the_end(self) -> None:
        if self._list.scroll_y + 2 * self._list.size.height >= len(self._opened) < len(self._entries):
            self._list_more()

    @on(OptionList.OptionHighlighted)
    def _show_board(self) -> None:
        self.query_one("#miniature", Picture).show(_draw_board_of, self._opened[self._list.highlighted or 0])

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        app, entry = self.app, self._entries[event.option_index]
        opened, others = (
            open_save(entry, self._household),
            [Answer(_("Delete"), partial(self._ask_to_delete, entry)), Answer(_("Back"))],
        )
        if isinstance(opened, Damaged):
            app.push_screen(
                Dialog(words.printable(entry.name), app.look.shorten(opened.cause, 300), others, default=-1)
            )
            return
        game = opened.game
        answers = [
            Answer(_("Watch again"), lambda: app.push_screen(ReplayScreen(Replay(game)))),
            Answer(_("Review"), lambda: app.push_screen(ReviewScreen(Replay(game)))),
        ]
        if saves.is_unfinished(opened) or game.position.can_play_on:
            resume = Answer(_("Resume"), lambda: app.replace_screens(GameScreen(*opened)))
            answers.insert(0 if saves.is_unfinished(opened) else 1, resume)
        title = app.look.shorten(words.names(game.players), 48)
        app.push_screen(Dialog(title, words.result_or_turns(game.table_view()), answers + others))

    def _ask_to_delete(self, entry: Entry) -> None:
        yes = Answer(_("Delete"), partial(self._delete, entry))
        self.app.push_screen(Question(_("Delete this game?"), _("It cannot be brought back."), yes))

    def _delete(self, entry: Entry) -> None:
        try:
            entry.delete()
        except OSError as error:
            self.app.push_screen(Notice(_("It cannot be deleted"), words.os_error_text(error)))
            return
        index = self._entries.index(entry)
        del self._entries[index], self._opened[index]
        if self._entries:
            self._list.remove_option_at_index(index)
            self._list_more_near_the_end()
            self._show_board()
        else:
            self.call_later(self.rebuild)


def _draw_board_of(canvas: Canvas, opened: Opened | Damaged) -> None:
    if isinstance(opened, Opened):
        draw_miniature(canvas, opened.game.table_view())
