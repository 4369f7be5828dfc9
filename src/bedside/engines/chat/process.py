"""The built-in chat server: llama.cpp in a supervised child process, which runs `child.py`."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from bedside.engines.errors import SetupError
from bedside.engines.status import State
from bedside.engines.supervisor import ExitedError, Supervisor

CONTEXT = 8192  # tokens a slot, which hold a long case and 60 turns; each costs the default model 72 KiB
ADAPTER = Path(__file__).with_name("patient.gguf")  # the LoRA weights with which SmolLM3 plays a patient
MOST_CRASHES, CRASHES_WITHIN_S = 5, 300


@dataclass(frozen=True)
class Options:
    path: str
    name: str
    key: str
    threads: int
    slots: int
    host: str = "127.0.0.1"
    port: int = 0  # any that is free
    prefixes: str = ""  # the folder of the prefix cache
    shared: bool = False  # by a class, so a case that leaves a slot is kept in memory

    @property
    def adapter(self) -> str:
        return str(ADAPTER) if "smollm3-3b" in self.name.lower() else ""

    @property
    def context(self) -> int:
        """A token costs SmolLM2 192 KiB, so it gets fewer."""
        return 4096 if "smollm2" in self.name.lower() else CONTEXT


class ChatProcess(Supervisor):
    def __init__(self, options: Options, on_restart: Callable[[State, str], object]) -> None:
        """After a crash, `on_restart` gets "starting" and then "ready", or else "failed" and the reason."""
        # By default a thread spins for long while it waits, and one other busy program makes replies crawl.
        super().__init__("bedside.engines.chat.child", capture_errors=True, defaults={"GOMP_SPINCOUNT": "3000"})
        self.options = options
        self._on_restart = on_restart
        self._crashes: deque[float] = deque(maxlen=MOST_CRASHES)

    @property
    def base_url(self) -> str:
        host = self.options.host
        return f"http://{f'[{host}]' if ':' in host else host}:{self.options.port}/v1"

    def start(self, meanwhile: Callable[[], object] = lambda: None) -> None:
        """Return when the server answers. `meanwhile` runs while the model loads."""
        self._launch(meanwhile)
        self._watch()

    def _launch(self, meanwhile: Callable[[], object] = lambda: None) -> None:
        options = self.options
        try:
            port = self._spawn(asdict(options) | {"adapter": options.adapter, "context": options.context}, meanwhile)
        except ExitedError as exited:
            raise SetupError(self._explain(exited)) from None
        self.options = replace(options, port=port)  # a restart takes the same port, so that clients need not be told

    def _restart(self, code: int) -> bool:
        self._crashes.append(time.monotonic())
        if len(self._crashes) == MOST_CRASHES and self._crashes[-1] - self._crashes[0] < CRASHES_WITHIN_S:
            advice = "Close other programs or choose a smaller model, and start Bedside again."
            self._on_restart("failed", f"The model keeps stopping (exit code {code}). {advice}")
            return False
        self._on_restart("starting", "")
        try:
            self._launch()
        except SetupError:
            self._stopped.wait(2)
        else:
            self._on_restart("ready", "")
        return True

    def _explain(self, exited: ExitedError) -> str:
        options, output = self.options, exited.output
        if any("bind" in line for line in output):
            return f"The model can't listen on {options.host}, port {options.port}. Choose another port."
        said = next((line for line in output if "error" in line.lower()), output[-1] if output else "no message")
        return (
            f"{options.name} did not start (exit code {exited.code}: {said[:300]}). If memory is short, close other "
            f"programs or choose a smaller model. If {options.path} is damaged, delete it and fetch it again."
        )
