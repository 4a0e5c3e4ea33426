"""The tutorial: a few prepared positions, each with one task and a check of the player's turn."""

from collections.abc import Callable
from typing import NamedTuple

from doolhof.bots.helping import opened_by_push
from doolhof.engine import Board, Colour, Game, Level, Phase, Player, Square, Treasure, Turn, View, deal
from doolhof.engine.hand import AllCards, Hand
from doolhof.engine.kinds import Chase, Kind, Race, Together
from doolhof.engine.position import Position
from doolhof.session.actions import Action, Refusal, Shift, TakeBack, WholeTurn
from doolhof.text import words
from doolhof.text.language import N_, _
from doolhof.training.exercise import Exercise

LEARNER = 0  # the learner's seat


def _any_turn(view: View) -> bool:
    return True


def _goal_within_reach(view: View) -> bool:
    return any(goal in view.reachable for goal in view.seats[LEARNER].goals(view.maze))


def _walked(view: View) -> bool:
    last = view.history.last
    return last is not None and last.turn.square != last.shifted.pawn(LEARNER)


def _found(view: View) -> bool:
    return bool(view.seats[LEARNER].found)


def _wrapped_around(view: View) -> bool:
    last = view.history.last
    return last is not None and last.before.pawn(LEARNER).distance(view.seats[LEARNER].at) > 1


def _blocked(view: View) -> bool:
    replies = (view.maze.shift(*shift) for shift in view.maze.shifts())
    return all(Colour.BLUE.home not in maze.reach(maze.pawn(1)) for maze in replies)


def _helped(view: View) -> bool:
    return bool(opened_by_push(view, view.maze))


def _won(view: View) -> bool:
    return view.winner == LEARNER


class Lesson(NamedTuple):
    title: str
    task: str
    praise: str
    deal: int  # the seed of its maze
    at: str
    cards: str
    passes: Callable[[View], bool]
    answer: str  # a turn that passes, for tips
    judged_in: Phase = Phase.SHIFT  # the phase that the game has reached when it is judged
    before: str = ""  # what has been played when it opens
    other: tuple[Level | None, str, str] | None = None  # a second player: bot level, square and cards
    board: Board = Board.SMALL
    kind: Kind = Race()
    finds: int = 0  # in Chase, each player's number. `cards` is then the stack

    def game(self) -> Game:
        hands = [Hand(Player(Colour.RED), tuple(map(Treasure, self.cards.split())))]
        pawns = [Square.parse(self.at)]
        if self.other:
            bot, at, cards = self.other
            hands.append(
                Hand(
                    Player(Colour.BLUE, words.colour(Colour.BLUE) if bot else "", bot=bot),
                    tuple(map(Treasure, cards.split())),
                )
            )
            pawns.append(Square.parse(at))
        maze = deal(1, seed=self.deal, board=self.board).start.maze._replace(pawns=tuple(pawns))
        dealt = AllCards(tuple(hands))
        if self.finds:
            dealt = self.kind.deal([hand.player for hand in hands], hands[0].cards, self.finds, self.board)
        game = Game.begin(Position(maze, dealt, self.kind))
        return game.play(self.before) if self.before else game


# fmt: off
LESSONS = (
    Lesson(
        N_("Push"),
        N_("The maze moves! Push the spare tile in at any arrow."),
        N_("The line slid, and a new spare fell out."),
        34, "a1", "book", _any_turn, "d1 NS a1", Phase.MOVE,
    ),
    Lesson(
        N_("Turn"),
        N_("Turn the spare so that it joins your pawn to the book. Push it in at b1."),
        N_("The way is open: the book is within reach."),
        34, "a1", "book", _goal_within_reach, "b1 EW c1", Phase.MOVE,
    ),
    Lesson(
        N_("Walk"),
        N_("After a push you may walk, as far as you like. Go to another square."),
        N_("Well walked! You may also stay."),
        34, "a1", "book gem", _walked, "b1 EW c1",
        before="b1 EW",
    ),
    Lesson(
        N_("Find"),
        N_("Your card shows the key. Push at b1, then end your walk on the key."),
        N_("Found! Then you get your next card."),
        60, "c1", "key cup", _found, "b1 NS a3",
    ),
    Lesson(
        N_("The barred arrow"),
        N_("The spare has just come out at b5, so it may not go back in there. Push elsewhere."),
        N_("Nobody can simply undo the last push."),
        34, "a1", "gem", _any_turn, "d1 NE c1", Phase.MOVE,
        before="b1 EW c1",
    ),
    Lesson(
        N_("Come round"),
        N_("Push your own pawn off the bottom of the maze, and see what happens."),
        N_("A pawn that falls off comes round to the other side."),
        0, "d5", "gem", _wrapped_around, "d1 NS d1", Phase.MOVE,
    ),
    Lesson(
        N_("Peek"),
        N_("With others at the table your card is secret. Peek at it, then walk to its treasure."),
        N_("In a real game, the others look away."),
        29, "c3", "unicorn cup", _found, "b1 EW b5",
        before="b1 EW",
        other=(None, "g7", "owl"), board=Board.CLASSIC,
    ),
    Lesson(
        N_("Block"),
        N_("Blue is about to walk home, to g7. Push column f down to break the way."),
        N_("Now no push gets Blue home."),
        5, "a1", "gem", _blocked, "f1 NS a1", Phase.MOVE,
        other=(Level.EASY, "e7", ""), board=Board.CLASSIC,
    ),
    Lesson(
        N_("Go home"),
        N_("You have found all your cards. Open a way to your corner, a1, and walk home to win."),
        N_("You won! Now you know the whole race."),
        97, "c3", "", _won, "b1 NEW a1", board=Board.CLASSIC,
    ),
    Lesson(
        N_("Together"),
        N_("Here you play as a team. Try arrows until Blue's owl gets stars, and then push."),
        N_("Now Blue can find the owl. Each turn without a find costs a candle."),
        71, "a1", "gem", _helped, "b1 NE a1", Phase.MOVE,
        other=(Level.EASY, "e5", "owl"), kind=Together.starting_with(5),
    ),
    Lesson(
        N_("Chase"),
        N_("Here the cards lie face up, for everyone. Be first: push at b1, and take the key."),
        N_("Yours! Take enough cards, and you win. A turn without a find turns up one more."),
        60, "c1", "key cup gem owl", _found, "b1 NS a3",
        other=(Level.EASY, "e5", ""), kind=Chase(), finds=2,
    ),
)
# fmt: on


class LessonAttempt(Exercise):
    """One attempt at a lesson. A take-back starts the lesson again."""

    def __init__(self, number: int) -> None:
        self.number, self.lesson = number, LESSONS[number]
        super().__init__(self.lesson.game())

    @property
    def title(self) -> str:
        return f"{self.number + 1}/{len(LESSONS)} {_(self.lesson.title)}"

    @property
    def is_last_and_passed(self) -> bool:
        return self.number == len(LESSONS) - 1 and self.passed

    @property
    def done(self) -> bool:
        played = self.game.history != self._opening.history
        return played and (self.game.phase is Phase.MOVE) == (self.lesson.judged_in is Phase.MOVE)

    @property
    def passed(self) -> bool:
        return self.done and self.lesson.passes(self.view(LEARNER))

    @property
    def verdict(self) -> str:
        return _(self.lesson.praise) if self.passed else _("Not quite. Try it again.")

    def act(self, action: Action) -> None:
        if isinstance(action, TakeBack):
            self.retry()
        elif self.done:
            raise Refusal(self.verdict)
        elif isinstance(action, WholeTurn) and self.lesson.judged_in is Phase.MOVE:
            super().act(Shift(action.seat, action.arrow, action.tile))
        else:
            super().act(action)

    def _advise(self, view: View) -> Turn:
        answer, last = Turn.parse(self.lesson.answer), view.history.last
        if view.phase is Phase.SHIFT or last is None or last.turn[:2] == answer[:2]:
            return answer
        goals = view.seats[LEARNER].goals(view.maze)
        return last.turn._replace(square=next((each for each in view.reachable if each in goals), view.reachable[0]))
