"""Builds the message for a question that a page may answer."""

from doolhof.table.questions import Answer, Question, Topic
from doolhof.web.mazes import Message


def question_message(question: Question) -> Message:
    return {
        "id": question.number,
        "title": question.title,
        "text": question.text,
        "reminder": question.reminder,
        "treasures": question.treasures,
        "answers": list(map(_answer, question.answers)),
        "takesNewPerson": question.topic is Topic.WHO_JOINS,
    }


def _answer(answer: Answer) -> Message:
    player = answer.player
    return {"key": answer.key, "label": answer.label, "picture": player and f"{player.colour}-pawn"}
