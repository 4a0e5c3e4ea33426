"""What `Tunnel` makes of cloudflared's log. The program here is a script that prints lines: no tunnel is started."""

import sys
from queue import SimpleQueue

import pytest

from doolhof.web.server import tunnel

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")

ADDRESS = "T INF |  https://some-name.example  |"
REGISTERED = "T INF Registered tunnel connection connIndex=0"
RETRYING = "T INF Retrying connection in up to 2s connIndex=0"


class Running:
    """This thread stands in for the game's."""

    def __init__(self):
        self.jobs, self.failures = SimpleQueue(), []
        self.tunnel = tunnel.Tunnel(7, self.jobs.put, lambda _address: None, self.failures.append)

    def until(self, condition):
        while not condition():
            self.jobs.get(timeout=10)()
        return self


@pytest.fixture
def run(tmp_path, monkeypatch, cleanup):
    def run(*lines, then="exec sleep 30"):
        script = [f'#!/bin/sh\necho "$@" > {tmp_path}/arguments', *(f"echo '{line}'" for line in lines), then]
        (tmp_path / "cloudflared").write_text("\n".join(script))
        (tmp_path / "cloudflared").chmod(0o755)
        monkeypatch.setenv("PATH", f"{tmp_path}:/usr/bin:/bin")
        cleanup.callback((running := Running()).tunnel.close)
        return running

    return run


def test_it_asks_for_a_protocol_that_needs_no_udp(run, tmp_path):
    running = run(then="")
    running.until(lambda: running.failures)
    assert "--protocol http2" in (tmp_path / "arguments").read_text()


def test_a_new_name_is_not_offered_until_it_has_had_time_to_become_known(run, monkeypatch):
    monkeypatch.setattr(tunnel, "SETTLING_TIME", 0.5)
    running = run(ADDRESS, REGISTERED)
    for _line in range(2):
        running.jobs.get(timeout=10)()
    assert not running.tunnel.is_open
    running.until(lambda: running.tunnel.is_open)


def test_a_lost_tunnel_is_not_offered_until_it_is_back(run, monkeypatch):
    monkeypatch.setattr(tunnel, "SETTLING_TIME", 0)
    running = run(ADDRESS, REGISTERED, then=f"sleep 0.5; echo '{RETRYING}'; echo '{REGISTERED}'; exec sleep 30")
    running.until(lambda: running.tunnel.is_open).until(lambda: running.tunnel.is_lost)
    assert not running.tunnel.is_open
    running.until(lambda: running.tunnel.is_open)


def test_a_rate_limit_is_named(run):
    first = 'T ERR Error unmarshaling QuickTunnel response: error code: 1015 status_code="429 Too Many Requests"'
    running = run(first, "failed to unmarshal quick Tunnel: invalid character", then="")
    running.until(lambda: running.failures)
    assert running.failures == ["Cloudflare has been asked for too many links from here. Try again later."]


def test_a_tunnel_that_never_connects_says_why(run, monkeypatch):
    monkeypatch.setattr(tunnel, "STARTING_TIME", 1)
    running = run(ADDRESS, "T ERR Failed to dial", RETRYING)
    running.until(lambda: running.failures)
    assert running.failures == ["cloudflared could not connect within a minute. Failed to dial"]


def test_it_is_found_where_its_installer_for_windows_puts_it(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("ProgramFiles(x86)", str(tmp_path / "programs"))
    assert not tunnel.is_installed()
    (tmp_path / "programs" / "cloudflared").mkdir(parents=True)
    (tmp_path / "programs" / "cloudflared" / "cloudflared").touch(0o755)
    assert tunnel.is_installed()
