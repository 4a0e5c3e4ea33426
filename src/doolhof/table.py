"""A game being played: saving, take-back, and whose card may be seen. It knows no screen."""

from doolhof.engine import Game, Phase, Seat, Square, Tile, View
from doolhof.language import _
from doolhof.replay import Replay
from doolhof.seating import Seating
from doolhof.storage.saves import Save
from doolhof.timeline import Timeline


class Table:
    def __init__(self, game: Game, save: Save | None = None) -> None:
        self._timeline = Timeline(game)
        self.save = save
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

    def pass_on(self) -> None:
        """Hand the keyboard and the card's box to the mover."""
        game, alone = self._game, len(self.humans) == 1
        self.view = game.view(self.humans[0]) if alone else game.table_view()
        self.finder = None
        self.owner = self.humans[0] if alone else game.mover

    def choose_owner(self, seat: int) -> None:
        if seat in self.humans:
            self.owner = seat

    def next_owner(self) -> None:
        later = [seat for seat in self.humans if self.owner is not None and seat > self.owner]
        self.owner = next(iter(later or self.humans), self.owner)

    def peek(self) -> Seat | None:
        """The box's owner as they see themselves. Nobody sees a computer player's card."""
        return self._game.view(self.owner).seats[self.owner] if self.owner in self.humans else None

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
            return _("This goes back into another player's turn. Hand them the keyboard.")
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
