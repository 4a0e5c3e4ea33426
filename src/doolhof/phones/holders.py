"""Which browser holds which seats. A browser is known by its secret. A phone has one seat, and a shared screen any."""

from doolhof.engine.pieces import Colour, Player
from doolhof.storage.scores import identity


class Holders:
    def __init__(self) -> None:
        self.players: tuple[Player, ...] = ()  # between games, those of the last one
        self.own_screen = ""  # the secret of the browser that the game has opened, while that shares seats
        self._secrets: dict[Colour, str] = {}
        self._shared: set[str] = set()
        self._last_phones: dict[Colour, str] = {}  # the phone that last held each seat, and so has seen its card
        self._left_from: dict[Colour, str] = {}  # for each player who is away, the browser that they were on

    def begin_game(self, players: tuple[Player, ...]) -> None:
        """A person keeps their screen, on any pawn. Two with one name must keep their pawns too."""

        def person(player: Player, table: tuple[Player, ...]) -> tuple[str, Colour | None]:
            has_namesake = [identity(each) for each in table].count(identity(player)) > 1
            return identity(player), player.colour if has_namesake else None

        before = {person(each, self.players): self._secrets.get(each.colour) for each in self.players}
        kept = ((each, before.get(person(each, players)) or self.own_screen) for each in players)
        self.players, self._secrets = players, {each.colour: secret for each, secret in kept if secret and not each.bot}
        self._left_from = {}
        self._last_phones = {colour: secret for colour, secret in self._secrets.items() if secret not in self._shared}

    def follow(self, players: tuple[Player, ...]) -> None:
        """Someone has left or joined. Whoever joins at the keyboard gets the game's own browser, if that is in use."""
        for was, now in zip(self.players, players, strict=True):
            if now.bot and not was.bot and now.colour in self._secrets:
                self._left_from[now.colour] = self._secrets.pop(now.colour)
            elif was.bot and not now.bot:
                self._left_from.pop(now.colour, None)
                if self.own_screen:
                    self._secrets.setdefault(now.colour, self.own_screen)
        self.players = players

    def has_left_from(self, colour: Colour, secret: str) -> bool:
        return self._left_from.get(colour) == secret

    def forget(self, secret: str) -> None:
        """That browser must ask again for a seat that it has left."""
        self._left_from = {colour: each for colour, each in self._left_from.items() if each != secret}

    def secret_of(self, colour: Colour) -> str | None:
        return self._secrets.get(colour)

    def seats_of(self, secret: str) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if self._secrets.get(player.colour) == secret]

    def is_shared(self, secret: str | None) -> bool:
        return secret in self._shared

    @property
    def secrets(self) -> set[str]:
        return set(self._secrets.values())

    @property
    def free(self) -> list[Player]:
        """A phone may also take a seat from the game's own browser."""
        people = (player for player in self.players if not player.bot)
        return [player for player in people if self._secrets.get(player.colour) in (None, self.own_screen)]

    def take(self, colour: Colour, secret: str, *, shared: bool) -> bool:
        """Returns whether another phone has held that seat in this game."""
        earlier, self._secrets[colour] = self._last_phones.pop(colour, secret), secret
        if shared:
            self._shared.add(secret)
        else:
            self._shared.discard(secret)
            self._last_phones[colour] = secret
        return earlier != secret

    def give_up(self, colour: Colour) -> None:
        """A phone's seat goes to the game's own browser, if that shares seats, and otherwise to the keyboard."""
        if self._secrets.pop(colour) == self.own_screen:
            self.own_screen = self.own_screen if self.own_screen in self.secrets else ""
        elif self.own_screen:
            self._secrets[colour] = self.own_screen
