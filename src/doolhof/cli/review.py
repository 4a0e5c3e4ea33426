"""The `review` command: shows a game's finds and key moments on the screen, as text or as JSON."""

from argparse import Namespace
from functools import partial

from doolhof.analysis.review import review
from doolhof.cli import summary
from doolhof.cli.console import on_screen, print_json
from doolhof.cli.games import pick
from doolhof.engine import Game, Phase
from doolhof.engine.finds import finds_seen
from doolhof.session.saving import as_played


def run(options: Namespace) -> int:
    game = as_played(pick(options.game))
    if options.json:
        print_json(_as_json(game))
    elif options.plain:
        from doolhof.plain.review import print_review

        print_review(game)
    else:
        from doolhof.tui.results.look_back import LookBackScreen

        return on_screen(options, partial(LookBackScreen, game))
    return 0


def _as_json(game: Game) -> dict[str, object]:
    reviewed, seen = review(game, reveal_secrets=True), finds_seen(game)
    view = reviewed.view
    colours = [seat.player.colour for seat in view.seats]
    return {
        "turns": len(view.history),
        "finished": view.phase is Phase.OVER,
        "winner": None if view.winner is None else colours[view.winner],
        "won": view.won_together,
        "players": [
            player
            | {"finds": [{"turn": turn, "treasure": card} for turn, card in reviewed.finds_of(seat)]}
            | seen[seat]._asdict()
            for seat, player in enumerate(summary.players_as_json(view))
        ],
        "moments": [
            {
                "turn": moment.turn,
                "kind": moment.kind,
                "player": colours[moment.played.seat],
                "finder": colours[moment.finder],
                "goal": moment.treasure or "home",
                "played": str(moment.played.turn),
                "better": str(moment.better),
            }
            for moment in reviewed.moments
        ],
    }
