"""Times the web page's replies over the gallery: python benchmarks/web.py"""

import http.client
import json
import re
import signal
import statistics
import subprocess
import time
from collections import defaultdict
from typing import Any

from measuring import GALLERY, SOLVER, Result, samples

from solver.kinds import KINDS
from solver.web.form import Form

EDIT, EDITS = "An edit of a gallery problem", 7


class Client:
    """As the page asks, on one connection."""

    def __init__(self, port: int) -> None:
        self.connection = http.client.HTTPConnection("127.0.0.1", port)
        self.times: dict[str, list[float]] = defaultdict(list)

    def ask(self, path: str, **fields: Any) -> Any:
        self.connection.request("POST", path, json.dumps(fields | {"language": "en"}).encode())
        response = self.connection.getresponse()
        reply = response.read() if response.getheader("Content-Disposition") else json.loads(response.read())
        if isinstance(reply, dict) and "error" in reply:
            raise SystemExit(f"{path} was refused: {reply['error']}")
        return reply

    def timed(self, label: str, path: str, **fields: Any) -> Any:
        start = time.perf_counter()
        reply = self.ask(path, **fields)
        self.times[label].append(1000 * (time.perf_counter() - start))
        return reply

    def edit(self, label: str, text: str, typed: dict[str, Any]) -> None:
        """From the first of an edit's two requests to the reply that holds the solution."""
        start = time.perf_counter()
        self.ask("/solve", text=self.ask("/edit", text=text, typed=typed)["text"])
        self.times[label].append(1000 * (time.perf_counter() - start))


def started() -> tuple[subprocess.Popen[str], Client]:
    server = subprocess.Popen([SOLVER, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True)
    assert server.stdout
    return server, Client(int(re.findall(r":(\d+)/", server.stdout.readline())[0]))


def use_the_page(drawing: Client, client: Client) -> None:
    """Another server draws the numbers, so that no cache of this one has seen them."""
    for kind in KINDS:
        example = (GALLERY / f"{kind}.yaml").read_text(encoding="utf-8")
        if kind == "written":
            continue
        drawn = (
            drawing.timed("Another like this", "/another", text=example, seed=str(i))["text"] for i in range(EDITS)
        )
        for text in dict.fromkeys(drawn):
            typed = {own.control.field.name: own.inputs for own in Form(text, {}).filled() if own.section == "data"}
            client.edit(EDIT, example, typed)
        client.timed("Its question and blanks", "/pose", text=example)
        client.timed("Its PDF", "/download", text=example, format="pdf")
    for count, dimension in ((150, 4), (1000, 2)):
        for seed, kind in enumerate(("perceptron", "fisher", "knn", "gaussian-bayes", "mse")):
            classes = enumerate(samples(count, dimension, seed)["classes"], start=1)
            table = "\n".join("\t".join(map(str, [*point, label])) for label, points in classes for point in points)
            typed = {"samples": {"text": table}, "query": {"text": "4.5, " * dimension}}
            client.edit(f"A paste of {count:,} × {dimension} samples, in five classifiers", f"kind: {kind}", typed)
    exam = (GALLERY / "midterm.yaml").read_text(encoding="utf-8")
    client.timed("30 midterm papers and keys in PDF", "/exam", text=exam, variants=30)


def timed() -> dict[str, list[float]]:
    (first, drawing), (second, client) = started(), started()
    try:
        for own in (drawing, client):
            own.ask("/edit", text="kind: knn")  # which waits until the server is up
        use_the_page(drawing, client)
    finally:
        for server in (first, second):
            server.send_signal(signal.SIGINT)
    return client.times | drawing.times


def measure() -> list[Result]:
    median = statistics.median(timed()[EDIT])
    return [Result("An edit on the web page, over the gallery", "", "100 ms", f"Median {median:.0f} ms", median <= 100)]


if __name__ == "__main__":
    print("| Request to reply | Requests | Median, ms | Slowest, ms |\n|---|---|---|---|")
    for label, times in timed().items():
        print(f"| {label} | {len(times)} | {statistics.median(times):,.0f} | {max(times):,.0f} |")
