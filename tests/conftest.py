import pytest
from hypothesis import settings

from doolhof.text import language

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has saves and settings of its own, and speaks English."""
    monkeypatch.setenv("DOOLHOF_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)
    yield tmp_path / "home"
    language.speak("en")
