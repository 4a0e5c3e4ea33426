"""Prints one line for each measurement, and whether it is within its limit."""

from collections.abc import Sequence

missed: list[str] = []


def report(name: str, figure: str, limit: str = "", holds: bool = True) -> None:
    verdict = f"  [{limit}: {'ok' if holds else 'MISSED'}]" if limit else ""
    print(f"{name:<44} {figure}{verdict}", flush=True)
    if not holds:
        missed.append(name)


def percentile(samples: Sequence[float], share: float) -> float:
    return sorted(samples)[min(len(samples) - 1, int(len(samples) * share))]
