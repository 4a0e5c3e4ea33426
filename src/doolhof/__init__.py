"""Doolhof, the shifting-maze board game. docs/architecture.md names the public API."""

from importlib import import_module
from types import ModuleType

__version__ = "1.0.0"


def __getattr__(name: str) -> ModuleType:
    # `import doolhof` is enough to reach the public packages, and costs nothing until one is used.
    if name in ("bots", "engine", "record"):
        return import_module(f"doolhof.{name}")
    raise AttributeError(f"module 'doolhof' has no attribute {name!r}")
