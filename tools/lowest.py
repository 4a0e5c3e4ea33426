"""Prints the lowest version of each dependency that pyproject.toml allows, for pip to install."""

import tomllib
from pathlib import Path


def pins() -> list[str]:
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = project["dependencies"] + project["optional-dependencies"]["dev"]
    return [requirement.partition(",")[0].replace(">=", "==") for requirement in wanted]


if __name__ == "__main__":
    print(*pins(), sep="\n")
