"""The authority over a game: each action is checked, then kept, then announced. It knows no screen and no keyboard."""

from collections.abc import Callable
from functools import partial

from doolhof.engine import Game, Level, Phase, Turn, View
from doolhof.engine.secrets import left_over
from doolhof.play.actions import Action, Move, News, PlayOn, Redo, Refusal, Shift, TakeBack, WholeTurn
from doolhof.play.hot_seat import people_in
from doolhof.play.replay import Replay
from doolhof.play.seating import Seating
from doolhof.play.story import Story
from doolhof.play.timeline import Direction, Timeline
from doolhof.play.tips import Tip
from doolhof.text import words
from doolhof.text.language import _

Listener = Callable[[News], None]


class Table:
    def __init__(self, game: Game) -> None:
        self.players = game.players
        self._timeline = Timeline(game)
        self._listeners: dict[Listener, int | None] = {}
        self._tip: Tip | None = None  # the last one given for this position

    @property
    def _game(self) -> Game:
        return self._timeline.now

    def view(self, seat: int | None = None) -> View:
        """What one seat may see, or else what everyone may."""
        return self._game.table_view() if seat is None else self._game.view(seat)

    def listen(self, listener: Listener, seat: int | None = None) -> News:
        """Announce every change from now on, as `seat` or else everyone may know it. Returns how things stand.

        Whoever listens again changes seats.
        """
        self._listeners[listener] = seat
        return self._news(seat, None, ())

    def act(self, action: Action) -> None:
        """Raises `IllegalAction` or `Refusal`, and then nothing has changed."""
        match action:
            case Shift(seat, arrow, tile):
                self._check_turn(seat)
                self._timeline.go_on(self._game.shift(arrow, tile))
            case Move(seat, square):
                self._check_turn(seat)
                self._timeline.go_on(self._game.move(square))
            case WholeTurn(seat, arrow, tile, square):
                self._check_turn(seat)
                self._timeline.go_on(shifted := self._game.shift(arrow, tile), shifted.move(square))
            case PlayOn():
                self._timeline.go_on(self._game.play_on())
            case TakeBack(seat):
                step = self._persons_step(Direction.BACK)
                if step is None or self.players[seat].bot:
                    raise Refusal(_("There is nothing to take back."))
                self._timeline.cursor = step
            case Redo(seat):
                if self._timeline.at_end or self.players[seat].bot:
                    raise Refusal(_("There is nothing to redo."))
                step = self._persons_step(Direction.FORWARD)
                self._timeline.cursor = self._timeline.end if step is None else step
        self._announce(action, self._keep())

    def check(self, turn: Turn) -> None:
        """Raise `IllegalAction` unless all of this turn can be played."""
        self._game.play(turn)

    def taken_back(self) -> View | None:
        """What everyone would see after a take-back, if there can be one."""
        step = self._persons_step(Direction.BACK)
        return None if step is None else self._timeline[step].table_view()

    def tip(self, seat: int) -> Tip:
        """A good turn for the mover, with one step more each time it is asked."""
        self._check_turn(seat)
        turn = self._tip.turn if self._tip else self._good_turn()
        self._tip = Tip.following(self._tip, turn, self._game.phase)
        return self._tip

    def thought(self, seat: int) -> Callable[[], Turn]:
        """The work of choosing the computer's turn. It holds that seat's view alone, and can run in any thread."""
        player = self.players[seat]
        assert player.bot is not None
        return partial(_choose, self._game.view(seat), player.bot, player.strength or 0)

    @property
    def can_play_on(self) -> bool:
        return self._game.position.can_play_on

    def rematch(self) -> Seating:
        return Seating.of(self._game).rematch()

    def story(self) -> Story:
        from doolhof.play.review import best_block

        return Story(self.view(), best_block(self._game), left_over(self._game.position))

    def replay(self) -> Replay:
        return Replay(self._game)

    def _check_turn(self, seat: int) -> None:
        if seat != (mover := self.view().to_play):
            raise Refusal(_("It is {name}'s turn.", name=words.name(self.players[mover])))

    def _persons_step(self, direction: Direction) -> int | None:
        people = people_in(self.players)
        return self._timeline.nearest(direction, lambda game: game.mover in people) if people else None

    def _good_turn(self) -> Turn:
        """Whoever follows a tip's shift gets its square too."""
        last = self._game.history.last
        if self._game.phase is Phase.MOVE and last:
            planned = self._advise(self._timeline[self._timeline.cursor - 1].view())
            if planned[:2] == last.turn[:2]:
                return planned
        return self._advise(self._game.view())

    def _advise(self, view: View) -> Turn:
        return _choose(view, Level.HARD)  # not expert: it may pass up a treasure to block, which makes a baffling tip

    def _keep(self) -> tuple[str, ...]:
        """Store what this kind of table stores, before anyone hears of it. Returns what there is to say about that."""
        return ()

    def _announce(self, action: Action | None, notices: tuple[str, ...] = ()) -> None:
        self._tip = None
        for listener, seat in self._listeners.items():
            listener(self._news(seat, action, notices))

    def _news(self, seat: int | None, action: Action | None, notices: tuple[str, ...]) -> News:
        can_take_back = self._persons_step(Direction.BACK) is not None
        return News(self.view(seat), action, can_take_back, not self._timeline.at_end, notices)


def _choose(view: View, level: Level, strength: float = 0) -> Turn:
    from doolhof.bots import choose  # not at start-up: most games never need it

    return choose(view, level, strength=strength)
