"""The rules in short, as headings and paragraphs."""

from doolhof.text.language import _


def rules(*, together: bool) -> list[tuple[str, str]]:
    push = _(
        "Turn the spare tile as you like and push it in at an arrow. You must push, "
        "but never where the spare has just come out. A pawn that is pushed off comes round to the other side."
    )
    walk = _("Walk as far as you like along the corridors, or stay. End on your treasure to find it.")
    if together:
        aim = _("Find all the treasures together, before the last candle goes out.")
        cards = _(
            "After a find you draw a new card. With no card, you may find anyone's. "
            "A turn without a find puts out a candle, so open the way for the next player."
        )
    else:
        aim = _("Find the treasures on your cards, one by one. Then be the first to walk back home.")
        cards = _(
            "Only your top card counts, and only you may see it. "
            "With open cards everyone sees them all, and you find them in any order."
        )
    return [(_("The aim"), aim), (_("1. Push"), push), (_("2. Walk"), walk), (_("Cards"), cards)]
