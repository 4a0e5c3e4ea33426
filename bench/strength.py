"""Measures the levels' win rates against each other and the baselines, on deals that were not used for tuning."""

from bench.report import report
from doolhof.arena import tournament, workers

SHORTEST, BLOCKER = "bench.baselines:shortest", "bench.baselines:blocker"
GAMES = 400
FIRST_DEAL = 1  # tuning uses deals from 500,000 up

# The entrants, and the least share of games that the first of them must win.
MATCHES = (
    (("normal", "easy"), 0.70),
    (("hard", "normal"), 0.70),
    (("expert", "hard"), 0.70),
    (("normal", SHORTEST), None),
    (("hard", SHORTEST), None),
    (("hard", BLOCKER), None),
    ((BLOCKER, SHORTEST), 0.92),
    (("expert", SHORTEST), 0.95),
    (("expert", BLOCKER), 0.65),
    (("expert", BLOCKER, BLOCKER, BLOCKER), 0.33),
)


def run() -> None:
    for entrants, least in MATCHES:
        match = tournament.Match(entrants, GAMES, FIRST_DEAL)
        first = tournament.standings(match, workers.outcomes(match))[0]
        name = " v ".join(entrant.rpartition(":")[2] for entrant in entrants)
        figure = f"{first.rate:.1%} ({first.low:.1%} - {first.high:.1%})"
        figure += f", median {first.median_ms:.0f} ms, p99 {first.p99_ms:.0f} ms"
        report(name, figure, f"{least:.0%}" if least else "", first.rate >= (least or 0))
