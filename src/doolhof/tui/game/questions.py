"""The table's questions as dialogs. Each closes when its question does."""

from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.widgets import Button

from doolhof.engine import Treasure
from doolhof.table.questions import NO, YES, Answer, Question, Topic
from doolhof.table.updates import ANOTHER_SCREEN_WAS_FIRST
from doolhof.text import words
from doolhof.text.language import _
from doolhof.tui.base_app import BaseApp
from doolhof.tui.canvas.grid import Canvas, centred
from doolhof.tui.game.person import PersonDialog
from doolhof.tui.pieces import pieces_for, symbols
from doolhof.tui.pieces.pictures import draw_face
from doolhof.tui.widgets.base import Picture
from doolhof.tui.widgets.controls import Faces, PictureButton, TextButton
from doolhof.tui.widgets.dialog import Dialog, DialogWithLetters

_ENTER_SAYS_NO = (Topic.TAKE_BACK, Topic.HAS_LEFT, Topic.VISITOR, Topic.STOP)


def open_question(app: BaseApp, question: Question) -> None:
    def answer(key: str | None) -> None:
        if app.table.questions.is_open(question):
            app.attempt(partial(app.table.questions.answer, app.table.terminal, question.number, key))

    if question.topic is Topic.WHO_JOINS:
        dialog: QuestionDialog = _WhoJoins(question)
    elif question.topic is not Topic.VISITOR and [each.key for each in question.answers] == [YES, NO]:
        dialog = _YesOrNo(question)
    else:  # no letter answers it
        dialog = QuestionDialog(question, _("Later") if question.reminder else _("Back"))
    app.push_screen(dialog, answer)


class QuestionDialog(Dialog[str | None]):
    """`way_out` is the label of a button that gives no answer."""

    def __init__(self, question: Question, way_out: str = "") -> None:
        self.question = question
        answers: dict[str | None, str] = {each.key: self._label(each) for each in question.answers}
        default = -1 if question.topic in _ENTER_SAYS_NO else 0
        answers |= {None: way_out} if way_out else {}
        super().__init__(question.title, question.text, answers, default=default, guarded=question.needs_care)

    def _label(self, answer: Answer) -> str:
        return f"{symbols.pawn(self.app.look, answer.player.colour)} {answer.label}" if answer.player else answer.label

    def compose_body(self) -> ComposeResult:
        if self.question.treasures:
            yield Picture(id="two-treasures").show(_draw_treasures, self.question.treasures)
        yield from super().compose_body()

    def table_changed(self) -> None:
        if not self.app.table.questions.is_open(self.question) and self in self.app.screen_stack:
            self.close()
            if self.question.topic is Topic.TAKE_BACK:
                self.app.remark(_(ANOTHER_SCREEN_WAS_FIRST))


class _YesOrNo(QuestionDialog, DialogWithLetters[str | None]):
    pass


class _WhoJoins(QuestionDialog):
    """By face, as in New game."""

    def __init__(self, question: Question) -> None:
        super().__init__(question, _("Back"))

    def compose_body(self) -> ComposeResult:
        answers = self.question.answers
        with Faces(id="who-joins"):
            for number, answer in enumerate(answers):
                draw = partial(_draw_face, answer, [each.label for each in answers])
                yield PictureButton(draw, answer.key, id=f"answer-{number}", classes="answer")
        yield from super().compose_body()

    def answer_buttons(self) -> list[TextButton]:
        return [TextButton(f"+ {_('Person')}", id="add-person"), super().answer_buttons()[-1]]

    @on(Button.Pressed, "#add-person")
    def _add_person(self) -> None:
        self.app.push_screen(PersonDialog(None), lambda person_id: self.answer(person_id) if person_id else None)


def _draw_face(answer: Answer, labels: list[str], canvas: Canvas, has_focus: bool) -> None:
    assert answer.player is not None
    label = canvas.look.short_name(answer.label, labels, canvas.area.width)
    draw_face(canvas, answer.player, label, has_focus, chosen=False)


def _draw_treasures(canvas: Canvas, treasures: tuple[Treasure, ...]) -> None:
    canvas.fill(canvas.area, "box")
    pieces = pieces_for(canvas.look)
    rows = next(rows for rows in pieces.card_heights if rows < canvas.area.height)
    for treasure, half in zip(treasures, centred(canvas.area, 40, rows + 1).split_vertical(20), strict=True):
        picture, name = half.split_horizontal(-1)
        pieces.card(canvas, centred(picture, max(4, pieces.card_width(rows)), rows), treasure, "card")
        canvas.centre(name, words.treasure(treasure), bold=True)
