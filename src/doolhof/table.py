"""A game being played: whose card may be seen, and what happens between turns. It knows no screen."""

from doolhof.engine import Game, Phase, Seat, Square, Tile, View
from doolhof.seating import Seating


class Table:
    def __init__(self, game: Game) -> None:
        self._games = list(game.steps())
        self._cursor = len(self._games) - 1
        self.players = game.players
        self.humans = tuple(seat for seat, player in enumerate(self.players) if player.bot is None)
        self.view: View  # what the screen may show to everyone
        self.finder: int | None  # who has just found a card, and still has the keyboard
        self.owner: int | None  # whose card the box holds
        self._arrive()

    @property
    def _game(self) -> Game:
        return self._games[self._cursor]

    def keeps_secrets(self, seat: int | None) -> bool:
        """Whether this is a person with a card that another person at the table must not see."""
        return seat in self.humans and len(self.humans) > 1 and not self.players[seat].open_cards

    @property
    def under_way(self) -> bool:
        return bool(self.view.history) and self.view.phase is not Phase.OVER

    def rematch(self) -> Game:
        return Seating.of(self._game).rematch().deal()

    def shift(self, arrow: Square, tile: Tile) -> None:
        self._go_on(self._game.shift(arrow, tile))

    def move(self, square: Square) -> None:
        self._go_on(self._game.move(square))

    def pass_on(self) -> None:
        self._arrive()

    def choose_owner(self, seat: int) -> None:
        if seat in self.humans:
            self.owner = seat

    def next_owner(self) -> None:
        later = [seat for seat in self.humans if self.owner is not None and seat > self.owner]
        self.owner = next(iter(later or self.humans), self.owner)

    def peek(self) -> Seat | None:
        """The box's owner as they see themselves. Nobody sees a computer player's card."""
        return self._game.view(self.owner).seats[self.owner] if self.owner in self.humans else None

    def _go_on(self, game: Game) -> None:
        self._cursor += 1
        self._games[self._cursor :] = [game]
        self._arrive()
        last = game.history.last
        if last and last.found and self.keeps_secrets(last.seat) and game.phase is Phase.SHIFT:
            self.finder = self.owner = last.seat

    def _arrive(self) -> None:
        game, alone = self._game, len(self.humans) == 1
        self.view = game.view(self.humans[0]) if alone else game.table_view()
        self.finder = None
        self.owner = self.humans[0] if alone else game.mover
