"""The table's questions in `--plain`. Those that can wait have commands of their own."""

from collections.abc import Iterator

from doolhof.plain.lines import ask_yes_or_no, is_no, is_yes, say
from doolhof.table.questions import NO, YES, Question, Topic
from doolhof.table.table import Table
from doolhof.text.language import _


def put_all(table: Table, lines: Iterator[str]) -> str | None:
    """Returns a line that was typed in place of an answer, and is still to be carried out."""
    while question := next((each for each in table.questions.for_screen(table.terminal) if not each.reminder), None):
        if question.topic is Topic.TAKE_BACK:
            _ask_about_take_back(table, question, lines)
            continue
        say(f"{question.title} {question.text} {_('Type yes or no.')}")
        line = next(lines, "")
        _answer(table, question, YES if is_yes(line) else NO)
        if line and not (is_yes(line) or is_no(line)):
            for other in _about(table, Topic.IS_BACK):
                _answer(table, other, NO)
            return line
    return None


def _ask_about_take_back(table: Table, question: Question, lines: Iterator[str]) -> None:
    agreed = False
    try:
        agreed = ask_yes_or_no(f"{question.text} {question.title}", lines)
    finally:  # also if a page has played meanwhile
        _answer(table, question, YES if agreed else NO)
        if not agreed:
            say(_("Nothing is taken back."))
    for waiting in _about(table, Topic.WAITING_FOR_GUESTS):
        say(waiting.text, _("Enter cancels it."))


def cancel_take_back(table: Table) -> None:
    for question in _about(table, Topic.WAITING_FOR_GUESTS):
        _answer(table, question, NO)


def _about(table: Table, topic: Topic) -> list[Question]:
    return [question for question in table.questions.for_screen(table.terminal) if question.topic is topic]


def _answer(table: Table, question: Question, key: str) -> None:
    if table.questions.is_open(question):
        table.questions.answer(table.terminal, question.number, key)
