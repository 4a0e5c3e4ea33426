"""The unfinished games to go on with, and the list of all saved games."""

from collections.abc import Sequence
from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.widgets import Button, OptionList

from doolhof.engine.pieces import Player
from doolhof.household.household import Household
from doolhof.session.saving import as_played, open_save
from doolhof.storage import saves
from doolhof.storage.saves import Damaged, Entry, Opened
from doolhof.table.games import describe_save
from doolhof.table.rematch import offers_to_play_on
from doolhof.text import words
from doolhof.text.language import _
from doolhof.tui.board.scene import Scene, faces
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.canvas.look import Look
from doolhof.tui.pieces import pieces_for
from doolhof.tui.pieces.pictures import draw_table
from doolhof.tui.results.look_back import LookBackScreen
from doolhof.tui.widgets.base import Box, Picture, Text
from doolhof.tui.widgets.controls import PictureButton, TextButton, value_of
from doolhof.tui.widgets.dialog import Dialog, Notice, YesOrNo
from doolhof.tui.widgets.forms import ItemList
from doolhof.tui.widgets.menu import MenuScreen

_BATCH = 40  # saves that are opened at a time: there may be thousands


def _names(players: Sequence[Player], look: Look, width: int) -> str:
    """Long ones are shortened until all fit."""
    lines = (", ".join(look.name(player, players, each) for player in players) for each in range(width, 3, -1))
    return next((line for line in lines if look.measure(line) <= width), look.shorten(words.names(players), width))


def _game_line(look: Look, entry: Entry, opened: Opened | Damaged, width: int) -> str:
    """A save in one line: when it was played, by whom, and how far."""
    date = words.date(entry.last_played)
    if isinstance(opened, Damaged):
        return look.shorten(f"{date}  {words.printable(entry.name)}: {opened.cause}", width)
    game = as_played(opened)
    state = look.shorten(words.result_or_turns(game.table_view()), 24)
    room = width - look.measure(date + state) - 4
    copy = look.spell(words.labelled(_("Copy"), "")) if entry.is_copy else ""
    names = copy + _names(game.players, look, room - look.measure(copy))
    return f"{date}  {names}{' ' * (room - look.measure(names))}  {state}"


class ContinueScreen(MenuScreen):
    def __init__(self, offered: Sequence[tuple[Entry, Opened]]) -> None:
        super().__init__()
        self._offered = offered

    def heading(self) -> str:
        return _("Continue")

    def compose_page(self) -> ComposeResult:
        with Box(id="unfinished"):
            for entry, opened in self._offered:
                yield PictureButton(partial(draw_table, as_played(opened).players, describe_save(entry, opened)), entry)
        yield Box(TextButton(_("Saved games"), id="games"), classes="buttons")

    def on_button_pressed(self, event: Button.Pressed) -> None:
        entry = value_of(event)
        if not (entry and self.app.table.games.resume(entry)):
            self.app.push_screen(SavedGamesScreen())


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
        entry, look = self._entries[event.option_index], self.app.look
        opened, answers = open_save(entry, self._household), {"delete": _("Delete"), "back": _("Back")}
        if isinstance(opened, Damaged):
            dialog = Dialog(words.printable(entry.name), look.shorten(opened.cause, 300), answers, default=-1)
        else:
            game, answers = as_played(opened), {"look back": _("Look back")} | answers
            if saves.is_unfinished(opened) or offers_to_play_on(game):
                answers = {"resume": _("Continue")} | answers
            dialog = Dialog(_names(game.players, look, 48), words.result_or_turns(game.table_view()), answers)
        self.app.push_screen(dialog, partial(self._carry_out, entry, opened))

    def _carry_out(self, entry: Entry, opened: Opened | Damaged, answer: str | None) -> None:
        if answer == "delete":
            question = YesOrNo(_("Delete this game?"), _("It cannot be brought back."), _("Delete"))
            self.app.push_screen(question, partial(self._delete, entry))
        elif answer == "resume" and isinstance(opened, Opened):
            self.app.table.games.open(*opened)
        elif answer == "look back" and isinstance(opened, Opened):
            self.app.push_screen(LookBackScreen(as_played(opened)))

    def _delete(self, entry: Entry, agreed: bool | None) -> None:
        if not agreed:
            return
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
        for square, face in faces(Scene.of(opened.game.table_view())).items():
            canvas.paste(6 * square.column, 3 * square.row, pieces_for(canvas.look).tile(face, 3))
