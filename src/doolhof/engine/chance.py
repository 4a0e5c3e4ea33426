"""Random choices that a seed fixes for good."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Python promises the same numbers in every version only for `random()`, so everything is built on that."""

    def __init__(self, *seed: object) -> None:
        self.fraction = Random(" ".join(map(str, seed))).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pile = list(items)
        for top in range(len(pile) - 1, 0, -1):
            other = self.below(top + 1)
            pile[top], pile[other] = pile[other], pile[top]
        return pile
