"""Driving WebKitGTK, which shares Safari's engine, by WebDriver."""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection

import pytest


@contextmanager
def launch(home):
    """The WebKitWebDriver on PATH, on a screen of its own. With none, skip, or fail under CI."""
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        stop = pytest.fail if os.environ.get("CI", "").lower() == "true" else pytest.skip
        stop("The smoke tests need WebKit: xvfb, and webkitgtk-webdriver or webkit2gtk-driver.")
    # It takes a free display, and prints the number once it is ready.
    with _running(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "NO_AT_BRIDGE": "1",  # There is no accessibility service to wait for.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # Nor is there a graphics card.
        }
        port = _free_port()
        with (
            _running(["WebKitWebDriver", f"--port={port}"], env=environment),
            closing(_connect(port)) as connection,
            closing(WebKit(connection)) as tab,
        ):
            yield tab


@contextmanager
def _running(command, **how):
    with subprocess.Popen(command, **how) as process:
        try:
            yield process
        finally:
            process.terminate()


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _connect(port):
    connection = HTTPConnection("127.0.0.1", port, timeout=120)
    for _ in range(600):
        with suppress(ConnectionRefusedError):
            connection.connect()
            return connection
        time.sleep(0.1)
    pytest.fail("WebKitWebDriver did not start", pytrace=False)


class WebKit:
    """One tab. WebDriver has no log, so `problems` has only the errors raised by `evaluate`."""

    def __init__(self, connection):
        self.connection, self.problems = connection, []
        capabilities = {"alwaysMatch": {"timeouts": {"script": 100_000}}}
        started = self.send("POST", "/session", capabilities=capabilities)
        self.session = f"/session/{started['sessionId']}"

    def send(self, method, path, **body):
        self.connection.request(method, path, json.dumps(body))
        response = self.connection.getresponse()
        value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def open(self, url):
        self.send("POST", f"{self.session}/url", url=url)

    def evaluate(self, expression):
        """The value of some JavaScript, once it has settled."""
        script = f"""
            const errors = [];
            addEventListener("error", (event) => errors.push(event.message));
            return Promise.resolve({expression}).then((value) => [value ?? null, errors]);"""
        value, errors = self.send("POST", f"{self.session}/execute/sync", script=script, args=[])
        self.problems += errors
        return value

    def close(self):
        self.send("DELETE", self.session)
