"""What the fuzzers share. Each is run by hand, with the extra `fuzz`, a folder to work in and libFuzzer's options:

    python tests/fuzz/fuzz_grammar.py FOLDER -max_total_time=600

An input that raises anything but ProblemError, or is slow, is saved in FOLDER/findings, and the run goes on.
"""

import pkgutil
import resource
import sys
import time
import traceback
from hashlib import sha1
from importlib import import_module
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["solver"]):
    import solver

    for module in pkgutil.walk_packages(solver.__path__, "solver."):
        if not module.name.startswith(("solver.web", "solver.__main__")):
            import_module(module.name)

from solver.exact.deadline import within

GALLERY = Path(__file__).parent.parent.parent / "problems"
FOLDER = Path(sys.argv[1])
SLOW_SECONDS, STUCK_SECONDS, MEMORY_BYTES = 2, 10, 3 * 2**30


def fuzz(read, seeds, longest):
    """Call read with text that is mutated from the seeds."""
    corpus, findings = FOLDER / "corpus", FOLDER / "findings"
    for folder in (corpus, findings):
        folder.mkdir(parents=True, exist_ok=True)
    for i, seed in enumerate(seeds):
        (corpus / f"seed-{i}").write_bytes(seed.encode())

    def try_one(data):
        text = data.decode(errors="ignore")
        if name := _fault_in(lambda: read(text)):
            path = findings / name.replace("*", sha1(data).hexdigest()[:8])
            if not path.exists() or len(text.encode()) < path.stat().st_size:
                path.write_bytes(text.encode())

    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    options = [
        f"-dict={Path(__file__).with_name('words.dict')}",
        f"-max_len={longest}",
        f"-artifact_prefix={findings}/",
    ]
    atheris.Setup([sys.argv[0], str(corpus), *options, "-print_final_stats=1", *sys.argv[2:]], try_one)
    atheris.Fuzz()


def _fault_in(read):
    """A name that is the same for the same fault. A * stands for the input."""
    start = time.process_time()
    try:
        within(STUCK_SECONDS, read)
    except (solver.ProblemError, TimeoutError):
        pass
    except Exception as error:
        ours = [frame for frame in traceback.extract_tb(error.__traceback__) if "solver" in Path(frame.filename).parts]
        return f"{type(error).__name__}-{Path(ours[-1].filename).stem}-{ours[-1].lineno}"
    return "slow-*" if time.process_time() - start > SLOW_SECONDS else None
