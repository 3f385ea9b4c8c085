"""`python -m tictactoe serve`, as a process."""

import os
import resource
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack

import httpx
import pytest

from benchmarks._processes import ROOT
from benchmarks._serving import serving

HEAD = b"POST /api/classic/move HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
BODY = b'{"board": "xxeooeeee"}'
REQUEST = HEAD + b"Content-Length: %d\r\n\r\n" % len(BODY) + BODY


def serve(*options, python=()):
    command = [sys.executable, *python, "-m", "tictactoe", "serve", *options]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)


def test_without_the_extra_it_says_how_to_install_it():
    done = serve(python=["-S"])
    assert done.returncode == 1
    assert 'pip install ".[web]"' in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize("option", [("--workers", "0"), ("--port", "70000"), ("--deadline", "soon")])
def test_a_bad_option_is_named(option):
    done = serve(*option)
    assert done.returncode == 2
    assert f"{option[0]}: expected a whole number" in done.stderr


def test_it_listens_on_loopback_and_says_when_the_port_is_taken(client):
    assert client.base_url.host == "127.0.0.1"
    done = serve("--port", str(client.base_url.port))
    assert done.returncode == 1
    assert "try another --host or --port" in done.stderr and "Traceback" not in done.stderr


def test_killed_workers_are_replaced_and_ctrl_c_leaves_none(tmp_path, capfd):
    (tmp_path / "json.py").write_text("raise SystemExit('a file in the current folder was imported')")
    with serving("--workers", "1", "-C", str(tmp_path)) as server, server.client() as client:
        killed = server.workers().keys()
        for pid in killed:
            os.kill(pid, signal.SIGKILL)
        for _ in range(600):
            if len(server.workers().keys() - killed) == 2:
                break
            time.sleep(0.05)
        assert client.post("/api/classic/move", json={"board": "xxeooeeee"}).json()["cell"] == 2
        workers = server.workers()
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 130
    assert "Traceback" not in capfd.readouterr().err
    for pid in workers:
        with pytest.raises(ProcessLookupError):
            os.kill(pid, 0)


def send(server, data):
    client = socket.create_connection(("127.0.0.1", httpx.URL(server.url).port), timeout=30)
    client.sendall(data)
    return client


def pause_workers(server, is_paused=True):
    for pid in server.workers():
        os.kill(pid, signal.SIGSTOP if is_paused else signal.SIGCONT)


@pytest.mark.slow
def test_a_client_that_stalls_is_dropped_and_one_that_waits_for_a_search_is_not():
    with serving("--workers", "1") as server:
        pause_workers(server)
        waiting = send(server, REQUEST)
        health = b"GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n"
        stalled = [send(server, data) for data in (b"", HEAD, REQUEST[:-1], health + REQUEST[:-1])]
        for client in stalled:
            with client:
                assert b'"cell"' not in client.makefile("rb").read()  # this ends when the server hangs up
        pause_workers(server, False)
        with waiting:
            assert waiting.recv(100).startswith(b"HTTP/1.1 200")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a running process")
def test_stalled_clients_that_use_up_the_descriptors_cost_one_line_of_the_log(capfd):
    with serving("--workers", "1") as server, server.client() as client, ExitStack() as stalled:
        resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (64, 64))
        for _ in range(60):
            stalled.enter_context(send(server, HEAD))
        assert client.get("/health").status_code == 200
        for _ in range(60):
            stalled.enter_context(send(server, HEAD))
        assert client.get("/health").status_code == 200  # on the connection that it already has
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 130
    assert capfd.readouterr().err.strip() == "WARNING:  Too many open files: new clients must wait"


def test_ctrl_c_prints_no_traceback_during_requests_even_if_it_is_repeated(capfd):
    with serving("--workers", "1") as server:
        pause_workers(server)
        with send(server, REQUEST), send(server, REQUEST[:-1]):
            for _ in range(2):
                time.sleep(0.3)
                server.process.send_signal(signal.SIGINT)
            assert server.process.wait(30) == 130
    assert capfd.readouterr().err.strip() == ""
