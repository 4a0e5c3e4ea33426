"""A little one's puzzles: their sheet of twelve, the board, and the sticker that they win."""

from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.widgets import Button

from doolhof.engine import Treasure
from doolhof.text import words
from doolhof.text.commands import Command
from doolhof.text.language import _
from doolhof.training.puzzles import stickers
from doolhof.training.puzzles.stickers import StickerAttempt
from doolhof.tui.canvas.grid import Canvas
from doolhof.tui.controller.panel import PanelWriter
from doolhof.tui.panel.buttons import PanelButton
from doolhof.tui.panel.content import PanelContent
from doolhof.tui.panel.hints import KeyHint
from doolhof.tui.pieces import pieces_for
from doolhof.tui.puzzles.attempt import AttemptScreen
from doolhof.tui.puzzles.base import PuzzleMenu
from doolhof.tui.widgets.base import Box, Picture, Text
from doolhof.tui.widgets.controls import PictureButton, TextButton, icon_button, value_of
from doolhof.tui.widgets.dialog import Dialog


class StickerSheetScreen(PuzzleMenu):
    first_focus = ".-next"

    def heading(self) -> str:
        return words.labelled(self.app.look.shorten(self.owner.name, 40), _("Stickers"))

    def compose_page(self) -> ComposeResult:
        own = self.household.stickers_of(self.owner.id)
        solved, following = {each.number for each in own}, stickers.next_number(own)
        with Box(id="sheet"):
            for number in stickers.sheet(own):
                draw = partial(_draw_on_sheet, number, number in solved)
                yield PictureButton(draw, number, classes="-next" if number == following else "")
        yield self.status_line()

    def summary(self) -> str:
        return ""

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.app.table.exercises.start_sticker(stickers.on_path(value_of(event)), self.owner.id)

    def on_enter(self, event: events.Enter) -> None:
        if isinstance(event.node, PictureButton):
            self.set_focus(event.node)


def _draw_on_sheet(number: int, is_solved: bool, canvas: Canvas, has_focus: bool) -> None:
    picture, band = canvas.area.split_horizontal(-1)
    canvas.fill(picture, "box")
    pieces_for(canvas.look).prize(canvas, picture, stickers.treasure_of(number), "sticker", is_earned=is_solved)
    colour = "accent" if has_focus else "found" if is_solved else "button"
    canvas.fill(band, colour)
    label = f"{'►' if has_focus else '✓' if is_solved else ''} {number}".strip()
    canvas.centre(band, label, "text" if colour == "button" else f"on-{colour}", bold=True)


class StickerScreen(AttemptScreen):
    session: StickerAttempt

    def panel_content(self, writer: PanelWriter) -> PanelContent:
        """After a wrong turn a child starts again, so that button takes the place of Undo."""
        content = super().panel_content(writer)
        retry = PanelButton(Command.RETRY, "again", "", enabled=bool(self.view.history))
        buttons = tuple(retry if each.command is Command.TAKE_BACK else each for each in content.buttons)
        return content._replace(title=self.session.puzzle.title, buttons=buttons)

    def own_hints(self) -> list[KeyHint]:
        return [KeyHint(Command.RETRY)]

    def show_result(self, *, is_first_time: bool) -> None:
        self.app.push_screen(NewSticker(self.session, guarded=is_first_time), self._go_on)

    def _go_on(self, to_the_next: bool | None) -> None:
        if to_the_next:
            self.table.exercises.start_next_sticker()
        elif to_the_next is not None:
            self.app.go_to_puzzles(self.session.person.name, on_path=True)


class NewSticker(Dialog[bool]):
    """Its result is whether to go on to the next puzzle, or else to the sheet."""

    def __init__(self, attempt: StickerAttempt, *, guarded: bool) -> None:
        super().__init__(
            attempt.verdict, attempt.error, {True: _("next").capitalize(), False: _("Stickers")}, guarded=guarded
        )
        self._treasure = attempt.puzzle.treasure

    def compose_body(self) -> ComposeResult:
        yield Picture(id="new-sticker").show(_draw_new_sticker, self._treasure)
        if self.text:
            yield Text(self.text, classes="alert centred")

    def answer_buttons(self) -> list[TextButton]:
        return [
            icon_button(icon, self.answers[answer], answer, id=f"answer-{number}", classes="answer")
            for number, (answer, icon) in enumerate({True: "play", False: "star"}.items())
        ]


def _draw_new_sticker(canvas: Canvas, treasure: Treasure) -> None:
    canvas.fill(canvas.area, "box")
    pieces_for(canvas.look).prize(canvas, canvas.area, treasure, "sticker", is_earned=True)
