import socket
from ipaddress import IPv4Interface

import pytest
from hypothesis import settings

import doolhof.tui  # noqa: F401 - it sets the variables that Textual reads when it is first imported
from doolhof.text import language
from doolhof.web.server import addresses

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has saves and settings of its own, and speaks English."""
    monkeypatch.setenv("DOOLHOF_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)
    yield tmp_path / "home"
    language.set_language("en")


@pytest.fixture(autouse=True)
def loopback_alone(monkeypatch):
    """No test sees this machine's adapters, or can listen on one of them. A program that it starts gets --host."""
    create_server = socket.create_server

    def on_loopback(address, **options):
        assert address[0] == "127.0.0.1"
        return create_server(address, **options)

    monkeypatch.setattr(addresses, "adapters", lambda: [addresses.Adapter("lo", IPv4Interface("127.0.0.1/8"))])
    monkeypatch.setattr(socket, "create_server", on_loopback)
