"""A TLS proxy and a poor connection, both on loopback, for tests and benchmarks. The proxy is nginx.

Run as a program, it stands in for `cloudflared tunnel --url ADDRESS`: it logs as that does, and starts the proxy.
"""

import os
import queue
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

NGINX = shutil.which("nginx", path=f"{os.environ.get('PATH')}{os.pathsep}/usr/sbin")
_CONFIGURATION = """
daemon off; master_process off; pid {folder}/pid; error_log {folder}/log;
events {{}}
http {{
    access_log off;
    client_body_temp_path {folder}; proxy_temp_path {folder}; fastcgi_temp_path {folder};
    uwsgi_temp_path {folder}; scgi_temp_path {folder};
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate {folder}/certificate; ssl_certificate_key {folder}/key;
        location / {{
            proxy_pass http://127.0.0.1:{to};
            proxy_http_version 1.1;
            proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection $http_connection;
        }}
    }}
}}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def tls_proxy(to, *, sockets=True):
    """Passes HTTPS on to that port. Gives its own port. Its certificate is signed by nobody."""
    with tempfile.TemporaryDirectory() as folder:
        key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", "key"]
        certificate = ["openssl", "req", "-x509", "-subj", "/CN=127.0.0.1", "-out", "certificate", *key]
        subprocess.run(certificate, cwd=folder, check=True, capture_output=True)
        port = free_port()
        lines = _CONFIGURATION.format(folder=folder, port=port, to=to).splitlines()
        kept = (line for line in lines if sockets or not line.strip().startswith(("proxy_set", "proxy_http")))
        Path(folder, "nginx.conf").write_text("\n".join(kept))
        with subprocess.Popen([NGINX, "-e", f"{folder}/log", "-c", f"{folder}/nginx.conf"]) as nginx:
            try:
                while not is_listening(port):
                    assert nginx.poll() is None, Path(folder, "log").read_text()
                    time.sleep(0.02)
                yield port
            finally:
                nginx.terminate()


class PoorConnection:
    """Passes bytes on to a port, each way after a delay. `cut` ends every connection, with all that is under way."""

    def __init__(self, to, delay):
        self._to, self._delay, self._sockets = to, delay, []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        while self._sockets:
            with suppress(OSError), self._sockets.pop() as each:
                each.shutdown(socket.SHUT_RDWR)

    def close(self):
        self._sockets.append(self._listener)
        self.cut()

    def _accept(self):
        with suppress(OSError):
            while True:
                ends = self._listener.accept()[0], socket.create_connection(("127.0.0.1", self._to))
                self._sockets += ends
                for source, target in (ends, ends[::-1]):
                    under_way = queue.SimpleQueue()
                    threading.Thread(target=self._read, args=[source, under_way], daemon=True).start()
                    threading.Thread(target=self._write, args=[target, under_way], daemon=True).start()

    def _read(self, source, under_way):
        with suppress(OSError):
            while data := source.recv(65536):
                under_way.put((time.monotonic() + self._delay, data))
        under_way.put(None)

    def _write(self, target, under_way):
        with suppress(OSError):
            for due, data in iter(under_way.get, None):
                time.sleep(max(0, due - time.monotonic()))
                target.sendall(data)
            target.shutdown(socket.SHUT_WR)


def put_stand_in(folder, behaviour="works"):
    """Returns a PATH on which `cloudflared` is this file. It can also be one that "fails", or one that "hangs"."""
    program = folder / "cloudflared"
    program.write_text(f'#!/bin/sh\necho $$ > {folder}/pid\nexec {sys.executable} {__file__} {behaviour} "$@"\n')
    program.chmod(0o755)
    return f"{folder}{os.pathsep}{os.environ['PATH']}"


def _stand_in(behaviour, *arguments):
    def log(text):
        print(f"2026-01-31T19:30:00Z {text}", file=sys.stderr, flush=True)
        time.sleep(0.1)

    assert arguments[:2] == ("tunnel", "--url") and arguments[2].startswith("http://127.0.0.1:")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    log("INF There are terms of use (https://terms.example/), and more at https://manual.example/tunnels")
    if behaviour == "fails":
        sys.exit('failed to request quick Tunnel: Post "https://api.example/tunnel": no such host')
    with tls_proxy(arguments[2].rpartition(":")[2]) as port:
        log(f"INF |  https://127.0.0.1:{port}        |")
        log("ERR Failed to dial a quic connection" if behaviour == "hangs" else "INF Registered tunnel connection")
        signal.pause()


if __name__ == "__main__":
    _stand_in(*sys.argv[1:])
