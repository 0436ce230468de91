"""Driving Firefox by WebDriver BiDi. Playwright can drive only its own build."""

import json
import os
import re
import shutil
import subprocess
import threading
from contextlib import closing, contextmanager
from itertools import count

import pytest
import websocket


@contextmanager
def launch(profile):
    """The Firefox on PATH. With none, skip, or fail under CI."""
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    if not path:
        stop = pytest.fail if os.environ.get("CI", "").lower() == "true" else pytest.skip
        stop("The smoke tests need Firefox. There is no firefox or firefox-esr on PATH.")
    # With no DNS, neither a page nor Firefox itself can call out.
    (profile / "user.js").write_text('user_pref("network.dns.disabled", true);\n')
    command = [path, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            with closing(_connect(process.stderr)) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()


def _connect(log):
    said = ""
    for line in log:
        said += line
        if address := re.search(r"BiDi listening on (ws://\S+)", line):
            threading.Thread(target=log.read, daemon=True).start()  # A full pipe would stall it.
            return websocket.create_connection(
                f"{address[1]}/session", 60, suppress_origin=True, http_no_proxy=["127.0.0.1"]
            )
    pytest.fail(f"Firefox did not start:\n{said}", pytrace=False)


class Firefox:
    """One tab. `problems` gathers its errors and its outside requests."""

    def __init__(self, socket):
        self.socket, self.ids, self.problems = socket, count(), []
        self.send("session.new", capabilities={})
        self.tab = self.send("browsingContext.create", type="tab")["context"]
        events = ["log.entryAdded", "network.beforeRequestSent"]
        self.send("session.subscribe", events=events, contexts=[self.tab])

    def send(self, method, **params):
        number = next(self.ids)
        self.socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self.socket.recv())).get("id") != number:
            event = message["params"]
            if event.get("level") == "error":
                self.problems.append(event["text"])
            elif "request" in event and not re.match("file:|data:", event["request"]["url"]):
                self.problems.append(f"outside request: {event['request']['url']}")
        assert message["type"] == "success", message
        return message["result"]

    def open(self, url):
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def evaluate(self, expression):
        """The value of some JavaScript, once it has settled."""
        reply = self.send(
            "script.evaluate",
            expression=f"Promise.resolve({expression}).then((it) => JSON.stringify(it ?? null))",
            target={"context": self.tab},
            awaitPromise=True,
        )
        assert reply["type"] == "success", reply["exceptionDetails"]["text"]
        return json.loads(reply["result"]["value"])
