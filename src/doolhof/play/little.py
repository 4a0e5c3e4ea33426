"""Who gets the help that a young child needs."""

from doolhof.engine.pieces import Player


def is_little(player: Player) -> bool:
    """By the rules that they play with, so that a saved game knows it too."""
    return player.open_cards and not player.return_home and not player.bot
