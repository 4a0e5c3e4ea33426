"""What is worded differently for each kind of game. `wording(view.kind)` gives the words that suit a view."""

from doolhof.engine.kinds import Chase, Kind, Race, Together
from doolhof.engine.view import Seat, View
from doolhof.text import words
from doolhof.text.language import N_, _, ngettext


class RaceWording:
    name, icon = N_("Race"), "race"
    aim = N_("Find the treasures on your cards, one by one. Then be the first to walk back home.")
    cards = N_(
        "Only your top card counts, and only you may see it. "
        "With open cards everyone sees them all, and you find them in any order."
    )
    result = N_("standings")
    rematch = N_("Rematch")
    nothing_missed = N_("No find was missed or blocked. Well played!")

    def in_new_game(self, cards: int) -> str:
        """What New game says about this kind, with that many cards."""
        return ""

    def for_a_newcomer(self, seat: Seat) -> str:
        """What the card is for, and how one wins."""
        how_to_win = (
            _("Find them all and be the first back home.")
            if seat.player.return_home
            else _("Find them all to win. You need not walk home.")
        )
        return f"{_('End your walk on the treasure on your card.')} {how_to_win}"

    def score(self, seat: Seat) -> str:
        return f"{len(seat.found)}/{seat.dealt}"

    def progress(self, view: View, number: int) -> str:
        """How far a player is from finishing."""
        seat = view.seats[number]
        if number in view.places:
            return _("winner") if number == view.winner else _("finished")
        return _("going home") if seat.going_home else ngettext("{count} to go", "{count} to go", seat.left)

    def counters(self, view: View) -> list[str]:
        """What the table keeps count of, besides each player's cards."""
        return []

    def before_the_push(self, view: View) -> str:
        """In place of the usual prompt, if it is not empty."""
        return ""

    def after_a_miss(self, view: View) -> list[str]:
        return []

    def how_it_went(self, end: View) -> list[str]:
        """Beyond who has won."""
        return []

    def ranking(self, end: View) -> list[str]:
        return [
            f"{rank}. {words.name(end.players[seat])}, {self.score(end.seats[seat])}" for rank, seat in end.standings()
        ]

    def listing(self, view: View) -> str:
        """How far the game is, in any language. It has {0} for the first player's name, and so on.

        The name of a kind, in braces, stands for its label.
        """
        return ", ".join(f"{{{number}}} {self.score(seat)}" for number, seat in enumerate(view.seats))


class ChaseWording(RaceWording):
    name, icon = N_("Chase"), "chase"
    aim = N_("Everyone runs for the same face-up cards. The first to take their number of cards wins.")
    cards = N_(
        "End your turn on any face-up treasure, and you take that card. "
        "One more is turned face up after a turn without a find, and whenever none is left."
    )

    def in_new_game(self, cards: int) -> str:
        return _("Everyone runs for the same face-up cards.")

    def for_a_newcomer(self, seat: Seat) -> str:
        return _("End your walk on any treasure that is face up. You win by taking {count}.", count=seat.dealt)

    def before_the_push(self, view: View) -> str:
        last = view.history.last
        if last is None:
            return _("Be the first on a face-up treasure. Choose an arrow.")
        return "" if last.found or not view.stack else _("No find, so one more card is face up. Choose an arrow.")

    def after_a_miss(self, view: View) -> list[str]:
        """With an empty stack, the view cannot tell whether a card has just been turned."""
        return [_("Turned face up: {treasure}.", treasure=words.treasure(view.face_up[-1]))] if view.stack else []

    def counters(self, view: View) -> list[str]:
        return [
            _("Face up: {list}.", list=", ".join(map(words.treasure, view.face_up)) or "-"),
            _("Cards in the stack: {stack}.", stack=view.stack),
        ]

    def listing(self, view: View) -> str:
        return f"{{chase}}{super().listing(view)}"


class TogetherWording:
    name, icon = N_("Together"), "together"
    aim = N_("Find all the treasures together, before the last candle goes out.")
    cards = N_(
        "After a find you draw a new card. With no card, you may find anyone's. "
        "A turn without a find puts out a candle, so open the way for the next player."
    )
    result = N_("result")
    rematch = N_("New maze")
    nothing_missed = N_("Nobody missed a treasure, or a chance to help.")

    def in_new_game(self, cards: int) -> str:
        return _("Find {count} treasures together, before the candles are out.", count=cards)

    def for_a_newcomer(self, seat: Seat) -> str:
        return f"{_('End your walk on the treasure on your card.')} {_(self.aim)}"

    def score(self, seat: Seat) -> str:
        return ngettext("{count} found", "{count} found", len(seat.found))

    def progress(self, view: View, number: int) -> str:
        return self.score(view.seats[number])

    def counters(self, view: View) -> list[str]:
        return [_("Candles burning: {candles}. Cards in the stack: {stack}.", candles=view.candles, stack=view.stack)]

    def before_the_push(self, view: View) -> str:
        return ""

    def after_a_miss(self, view: View) -> list[str]:
        if not view.candles:
            return [_("The last candle goes out.")]
        left = view.candles
        return [ngettext("A candle goes out. {count} still burns.", "A candle goes out. {count} still burn.", left)]

    def how_it_went(self, end: View) -> list[str]:
        """By how much the game was won, or how near it came."""
        if end.candles:
            won = ngettext(
                "Everything is found, and {count} candle still burns.",
                "Everything is found, and {count} candles still burn.",
                end.candles,
            )
            return [won]
        was_near = 4 * end.finds >= 3 * end.cards_in_all
        found = _("You found {found} of {all}.", found=end.finds, all=end.cards_in_all)
        return [f"{_('So close!') if was_near else _('Good try!')} {found}"]

    def ranking(self, end: View) -> list[str]:
        return []

    def listing(self, view: View) -> str:
        names = ", ".join(f"{{{number}}}" for number in range(len(view.seats)))
        return f"{{together}}{names} {view.finds}/{view.cards_in_all}"


WORDINGS: dict[type[Kind], RaceWording | TogetherWording] = {
    Race: RaceWording(),
    Chase: ChaseWording(),
    Together: TogetherWording(),
}


def wording(kind: Kind) -> RaceWording | TogetherWording:
    return WORDINGS[type(kind)]


def rules(kind: Kind) -> list[tuple[str, str]]:
    """The rules in short, as headings and paragraphs."""
    push = _(
        "Turn the spare tile as you like and push it in at an arrow. You must push, "
        "but never where the spare has just come out. A pawn that is pushed off comes round to the other side."
    )
    walk = _("Walk as far as you like along the corridors, or stay. End on your treasure to find it.")
    aim, cards = _(wording(kind).aim), _(wording(kind).cards)
    return [(_("The aim"), aim), (_("1. Push"), push), (_("2. Walk"), walk), (_("Cards"), cards)]


def progress(view: View, number: int) -> str:
    return wording(view.kind).progress(view, number)


def standing(view: View, number: int) -> str:
    """Where the player in this seat is, and what they have found."""
    seat = view.seats[number]
    who = words.name(seat.player)
    if seat.player.name or seat.player.bot:
        who += f" ({words.colour(seat.player.colour)})"
    if seat.player.bot:
        who += f" ({words.bot_level(seat)})"
    sentences = [_("{name} is on {square}: {progress}.", name=who, square=seat.at, progress=progress(view, number))]
    if seat.found:
        sentences.append(_("Found: {list}.", list=", ".join(map(words.treasure, seat.found))))
    if seat.open_hand:
        sentences.append(_("To find: {list}.", list=", ".join(map(words.treasure, seat.open_hand))))
    return " ".join(sentences)
