"""The page's server in a process of its own, and requests to it."""

import http.client
import json
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple

# Leave-one-out around a perceptron that does not converge: minutes of work in a small file.
SLOW = json.dumps(
    {
        "kind": "error-rate",
        "samples": [[i * 37 % 101, i * 61 % 103] for i in range(150)],
        "labels": [1 + i % 3 for i in range(150)],
        "classifier": {"kind": "multiclass-perceptron", "max_passes": 2000},
        "method": "leave-one-out",
    }
)


class Reply(NamedTuple):
    status: int
    headers: dict
    body: bytes


class Server(NamedTuple):
    port: int
    process: subprocess.Popen

    @property
    def address(self):
        return f"http://127.0.0.1:{self.port}/"

    def begin(self, path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        content = body if body is None or isinstance(body, bytes) else json.dumps({"language": "en"} | body)
        connection.request("GET" if body is None else "POST", path, content, headers)
        return connection

    def request(self, path, body=None, **headers):
        response = self.begin(path, body, **headers).getresponse()
        return Reply(response.status, dict(response.headers), response.read())

    def ask(self, path, **fields):
        reply = self.request(path, fields)
        assert reply.status == 200, reply.body
        return reply.body if "content-disposition" in reply.headers else json.loads(reply.body)


@contextmanager
def serving(folder, seconds=None):
    """It must end on Ctrl-C, and have printed no fault."""
    limit = f"solver.limits.PAGE_SECONDS = {seconds}; " * bool(seconds)
    command = [sys.executable, "-P", "-c", f"import solver.cli; {limit}solver.cli.run()", "serve", "--port", "0"]
    with (folder / "server.log").open("w+") as log:
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=log, text=True)
        try:
            yield Server(int(re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1]), process)
        finally:
            process.send_signal(signal.SIGINT)
            status = process.wait(30)
        log.seek(0)
        assert (status, log.read()) == (0, "")
