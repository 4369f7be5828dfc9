"""Start llama.cpp as a child process, and start it again if it crashes."""

import json
import os
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from bedside.engines.errors import SetupError
from bedside.engines.status import Report

CONTEXT = 8192  # tokens a slot, which hold a long case and 60 turns; each costs the default model 72 KiB
ADAPTER = Path(__file__).with_name("patient.gguf")  # the low-rank weights with which SmolLM3 plays a patient
LONGEST_START_S = 300
MOST_CRASHES, CRASHES_WITHIN_S = 5, 300


@dataclass(frozen=True)
class Options:
    path: str
    name: str
    key: str
    threads: int
    context: int  # tokens a slot
    slots: int = 2
    host: str = "127.0.0.1"
    port: int = 0  # any that is free
    prefixes: str = ""  # the folder in which what it has read may be saved

    @property
    def adapter(self) -> str:
        return str(ADAPTER) if "smollm3-3b" in self.name.lower() else ""


def context_for(model: str, wanted: int = CONTEXT) -> int:
    """A token costs SmolLM2 192 KiB, so it gets fewer."""
    return min(wanted, 4096) if "smollm2" in model.lower() else wanted


class Supervisor:
    def __init__(self, options: Options, report: Report) -> None:
        self.options = options
        self.process: subprocess.Popen[str] | None = None
        self._report = report
        self._lock = threading.Lock()
        self._stopped = threading.Event()

    @property
    def base_url(self) -> str:
        host = self.options.host
        return f"http://{f'[{host}]' if ':' in host else host}:{self.options.port}/v1"

    def start(self, meanwhile: Callable[[], object] = lambda: None) -> None:
        """Return when the server answers. `meanwhile` runs while the model loads."""
        process = self._launch(meanwhile)
        threading.Thread(target=self._watch, args=(process,), name="model-supervisor", daemon=True).start()

    def stop(self) -> None:
        with self._lock:
            self._stopped.set()
            if self.process:
                self.process.kill()  # it has nothing to save
                self.process.wait()

    def _launch(self, meanwhile: Callable[[], object] = lambda: None) -> "subprocess.Popen[str]":
        with self._lock:
            if self._stopped.is_set():
                raise SetupError("Bedside is stopping.")
            self.process = process = subprocess.Popen(
                [sys.executable, "-P", "-m", "bedside.engines.chat.child"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
                # By default a thread spins long for its partner, and one other busy program makes replies crawl.
                env={"GOMP_SPINCOUNT": "3000", **os.environ},
                start_new_session=True,  # Ctrl-C is for the parent, which must not take it for a crash
            )
        assert process.stdin and process.stdout
        options = asdict(self.options) | {"adapter": self.options.adapter}
        with suppress(OSError):  # it has died already, and its output says why
            print(json.dumps(options), file=process.stdin, flush=True)  # `ps` would show a key in argv
        meanwhile()
        deadline = threading.Timer(LONGEST_START_S, process.kill)
        deadline.daemon = True
        deadline.start()
        output: deque[str] = deque(maxlen=200)
        try:
            for line in process.stdout:
                if line.startswith("listening "):
                    # A restart takes the same port, so that workers need not be told.
                    self.options = replace(self.options, port=int(line.rpartition(":")[2]))
                    return process
                output.append(line.strip())
        finally:
            deadline.cancel()
        raise SetupError(self._why(list(output), _reap(process)))

    def _watch(self, process: "subprocess.Popen[str]") -> None:
        crashes: deque[float] = deque(maxlen=MOST_CRASHES)
        while True:
            code = _reap(process)
            if self._stopped.is_set():
                return
            crashes.append(time.monotonic())
            if len(crashes) == MOST_CRASHES and crashes[-1] - crashes[0] < CRASHES_WITHIN_S:
                advice = "Close other programs or choose a smaller model, and start Bedside again."
                self._report("failed", f"The model keeps stopping (exit code {code}). {advice}", None)
                return
            self._report("starting", "The model stopped, and is starting again", None)
            try:
                process = self._launch()
            except SetupError:
                self._stopped.wait(2)
            else:
                self._report("ready", "", None)

    def _why(self, output: list[str], code: int) -> str:
        options = self.options
        if any("bind" in line for line in output):
            return f"The model can't listen on {options.host}, port {options.port}. Choose another port."
        said = next((line for line in output if "error" in line.lower()), output[-1] if output else "no message")
        return (
            f"{options.name} did not start (exit code {code}: {said[:300]}). If memory is short, close other "
            f"programs or choose a smaller model. If {options.path} is damaged, delete it and fetch it again."
        )


def _reap(process: "subprocess.Popen[str]") -> int:
    """Wait for the process to end, emptying its pipe so that it never blocks on a message."""
    assert process.stdin and process.stdout
    if not process.stdout.closed:
        with process.stdout:
            deque(process.stdout, maxlen=0)
    with suppress(OSError):
        process.stdin.close()
    return process.wait()
