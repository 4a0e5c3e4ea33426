"""A game being played: saving, take-back, computer players, and whose card may be seen. It knows no screen."""

from collections.abc import Callable
from functools import partial

from doolhof.engine import Game, Level, Phase, Seat, Square, Tile, Turn, View
from doolhof.play.replay import Replay
from doolhof.play.seating import Seating
from doolhof.play.timeline import Timeline
from doolhof.storage.saves import Save
from doolhof.text import words
from doolhof.text.language import _

TIP_STEPS = 3  # the arrow, how to turn the spare, and the square


class Table:
    def __init__(self, game: Game, save: Save | None = None, adviser: Callable[[View], Turn] | None = None) -> None:
        self._timeline = Timeline(game)
        self.save = save
        # Not expert: it may pass up a treasure in order to block, which makes a baffling tip.
        self._advise = adviser or partial(_choose, level=Level.HARD)
        self.players = game.players
        self.humans = tuple(seat for seat, player in enumerate(self.players) if player.bot is None)
        self.view: View  # what the screen may show to everyone
        self.finder: int | None  # who has just found a card, and still has the keyboard
        self.owner: int | None  # whose card the box holds
        self.pass_on()

    @property
    def _game(self) -> Game:
        return self._timeline.now

    def keeps_secrets(self, seat: int | None) -> bool:
        """Whether this is a person with a card that another person at the table must not see."""
        return seat in self.humans and len(self.humans) > 1 and not self.players[seat].open_cards

    def shift(self, arrow: Square, tile: Tile) -> None:
        self._go_on(self._game.shift(arrow, tile))

    def move(self, square: Square) -> None:
        self._go_on(self._game.move(square))

    def check(self, turn: Turn) -> None:
        """Raise `IllegalAction` unless all of this turn can be played."""
        self._game.play(turn)

    @property
    def can_play_on(self) -> bool:
        return self._game.position.can_play_on

    def play_on(self) -> None:
        self._go_on(self._game.play_on())
        self.pass_on()

    def pass_on(self) -> None:
        """Hand the keyboard and the card's box to the mover."""
        game, alone = self._game, len(self.humans) == 1
        self.view = game.view(self.humans[0]) if alone else game.table_view()
        self.finder = None
        self.owner = self.humans[0] if alone else game.mover

    def choose_owner(self, seat: int) -> None:
        if seat in self.humans:
            self.owner = seat

    def back_to_mover(self) -> None:
        """The mover has the keyboard again, so the next peek is theirs."""
        if self.view.mover is not None:
            self.choose_owner(self.view.mover)

    def next_owner(self) -> None:
        later = [seat for seat in self.humans if self.owner is not None and seat > self.owner]
        self.owner = next(iter(later or self.humans), self.owner)

    def peek(self) -> Seat | None:
        """The box's owner as they see themselves. Nobody sees a computer player's card."""
        return self._game.view(self.owner).seats[self.owner] if self.owner in self.humans else None

    @property
    def bot_to_play(self) -> bool:
        return self.finder is None and self.view.mover is not None and self.view.mover not in self.humans

    def thought(self) -> Callable[[], Turn]:
        """The work of choosing the computer's turn. It holds that seat's view alone, and can run in any thread."""
        view = self._game.view()
        level = view.seats[view.mover or 0].player.bot
        assert level is not None
        return partial(_choose, view, level)

    def tip(self) -> Turn:
        """A good turn for the mover. Whoever follows its shift gets its square too."""
        last = self._game.history.last
        if self._game.phase is Phase.MOVE and last:
            planned = self._advise(self._timeline[self._timeline.cursor - 1].view())
            if planned[:2] == last.turn[:2]:
                return planned
        return self._advise(self._game.view())

    @property
    def can_take_back(self) -> bool:
        return self._step_to(-1) is not None

    @property
    def can_redo(self) -> bool:
        return self._timeline.cursor < self._timeline.end

    def doubt(self) -> str | None:
        """Why the table should be asked before taking back, if it should."""
        step = self._step_to(-1)
        if step is None:
            return None
        then, now = self._timeline[step], self._game
        if then.position.hands != now.position.hands:
            return _("This takes back a find, and the next card may have been seen.")
        if then.mover != now.mover and self.keeps_secrets(then.mover):
            name = words.name(self.players[then.mover or 0])
            return _("This goes back into {name}'s turn. Hand them the keyboard.", name=name)
        return None

    def take_back(self) -> None:
        """Undo a person's last shift or move, with whatever the computer has played since."""
        if (step := self._step_to(-1)) is not None:
            self._timeline.cursor = step
            self.keep()
            self.pass_on()

    def redo(self) -> None:
        if self.can_redo:
            self._timeline.cursor = self._step_to(1) or self._timeline.end
            self._arrive()

    def keep(self) -> None:
        """Write the save. Every action does this before anyone can see its result."""
        if self.save:
            self.save.write(self._game)

    def farewell(self, flags: str = "") -> str:
        """What to say on leaving. If saving has been failing, this is its last chance."""
        if self.save and self.save.fault:
            self.keep()
            if self.save.fault:
                return _("The last turns could not be saved. {cause}", cause=self.save.fault)
        if self.save and self.save.path and self.view.phase is not Phase.OVER:
            return _("The game is saved. Go on with: {command}", command=f"{self.save.resuming} {flags}".rstrip())
        return ""

    def rematch(self) -> Game:
        return Seating.of(self._game).rematch().deal()

    def replay(self) -> Replay:
        return Replay(self._game)

    def _step_to(self, direction: int) -> int | None:
        if not self.humans:
            return None
        return self._timeline.nearest(direction, lambda game: game.mover in self.humans)

    def _go_on(self, game: Game) -> None:
        self._timeline.go_on(game)
        self._arrive()

    def _arrive(self) -> None:
        self.keep()
        self.pass_on()
        last = self._game.history.last
        if last and last.found and self.keeps_secrets(last.seat) and self._game.phase is Phase.SHIFT:
            self.finder = self.owner = last.seat


def _choose(view: View, level: Level) -> Turn:
    from doolhof.bots import choose  # not at start-up: most games never need it

    return choose(view, level)
