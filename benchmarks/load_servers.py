"""The processes under load: Bedside, the stand-in model and PostgreSQL. All are on loopback, in a throw-away folder."""

import json
import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parent.parent
LONGEST_START_S = 600  # the first start fetches the embedder
NO_POSTGRESQL = "PostgreSQL's programs weren't found. Run `sudo apt install postgresql`, or give --database sqlite."
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def get_json(url: str, cookie: str = "") -> dict:
    with _direct.open(urllib.request.Request(url, headers={"Cookie": cookie}), timeout=60) as response:
        return json.load(response)


def _main_of(module: str, *arguments: object) -> list[str]:
    return [sys.executable, "-c", f"from {module} import main; main()", *map(str, arguments)]


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def postgresql_programs() -> Path:
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    if not (initdb := debian[-1] if debian else shutil.which("initdb")):
        raise SystemExit(NO_POSTGRESQL)
    return Path(initdb).resolve().parent


def _stat(pid: int) -> list[str]:
    """The fields of /proc/PID/stat from the state on, or none if the process has ended."""
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return []


def cpu_s(pids: list[int]) -> float:
    return sum(int(ticks) for pid in pids for ticks in _stat(pid)[11:15]) / os.sysconf("SC_CLK_TCK")


def resident_mb(pids: list[int]) -> int:
    return sum(int(pages) for pid in pids for pages in _stat(pid)[21:22]) * os.sysconf("SC_PAGE_SIZE") // 2**20


class Process:
    """A program and its children, which can be killed and started again."""

    def __init__(self, command: list, log: Path, ready: Callable[[], object], **options: object) -> None:
        self._command, self.log, self._ready, self._options = [str(part) for part in command], log, ready, options
        self._process: subprocess.Popen | None = None

    def start(self) -> None:
        with self.log.open("a") as log:
            options = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log, **self._options}
            self._process = subprocess.Popen(self._command, start_new_session=True, **options)
        self.wait_until(self._ready)

    def wait_until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + LONGEST_START_S
        while self._process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError):
                if condition():
                    return
            time.sleep(0.2)
        raise SystemExit(f"The {self.log.stem} didn't start:\n{self.log.read_text()[-2000:]}")

    def family(self) -> list[int]:
        pids = [int(path.name) for path in Path("/proc").glob("[0-9]*")]
        parents = {pid: int(stat[1]) for pid in pids if (stat := _stat(pid))}
        family = [self._process.pid]
        for pid in family:
            family += [child for child, parent in parents.items() if parent == pid]
        return family

    def stop(self, how: signal.Signals = signal.SIGKILL) -> None:
        if self._process and self._process.poll() is None:
            family = self.family()
            if how != signal.SIGKILL:
                self._process.send_signal(how)
                with suppress(subprocess.TimeoutExpired):
                    self._process.wait(15)
                    return
            for pid in family:
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
            self._process.wait()


@dataclass
class School:
    port: int
    site: Process
    model: Process
    model_url: str
    database: Process | None  # SQLite lives in the site's own processes
    environment: dict[str, str]

    def workers(self) -> list[int]:
        def is_worker(pid: int) -> bool:
            with suppress(OSError):
                return b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()
            return False

        return [pid for pid in self.site.family() if is_worker(pid)]

    def in_tables(self, task: str, *arguments: object):
        command = _main_of("benchmarks.load_tables", task)
        own = self.environment | {"DJANGO_SETTINGS_MODULE": "bedside.web.settings", "_BEDSIDE_ACCOUNTS": "1"}
        return json.loads(subprocess.check_output(command, input=json.dumps(arguments), text=True, env=own, cwd=ROOT))


def _postgresql(folder: Path, stack: ExitStack) -> tuple[Process, str]:
    """With its default settings, so every commit reaches the disk. It refuses to run as root."""
    programs, port, password = postgresql_programs(), free_port(), secrets.token_hex(16)
    home = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="bedside-load-")))
    (home / "password").write_text(password)
    options: dict = {"cwd": home}
    if os.geteuid() == 0:
        for path in (home, home / "password"):
            shutil.chown(path, "postgres")
        options |= {"user": "postgres", "group": "postgres", "extra_groups": []}
    how = ["--username=bedside", "--pwfile=password", "--auth=scram-sha-256", "--encoding=UTF8", "--locale=C.UTF-8"]
    subprocess.run([programs / "initdb", "data", *how, "--no-sync"], check=True, stdout=subprocess.DEVNULL, **options)
    command = [programs / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", port, "-k", ""]
    asking = [programs / "pg_isready", "-q", "-h", "127.0.0.1", "-p", str(port), "-U", "bedside", "-d", "postgres"]
    server = Process(command, folder / "database.log", lambda: subprocess.call(asking) == 0, **options)
    stack.callback(server.stop, signal.SIGQUIT)
    server.start()
    return server, f"postgresql://bedside:{password}@127.0.0.1:{port}/postgres"


@contextmanager
def school(database: str, workers: int, delay: float, slots: int | None) -> Iterator[School]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="bedside-load-")))
        port, model_port = free_port(), free_port()
        model_url = f"http://127.0.0.1:{model_port}/v1"
        kept = {name: value for name, value in os.environ.items() if name == "BEDSIDE_CACHE" or "BEDSIDE_" not in name}
        cluster, url = _postgresql(folder, stack) if database == "postgresql" else (None, "")
        environment = kept | {
            "BEDSIDE_HOME": str(folder / "home"),
            "BEDSIDE_BASE_URL": model_url,
            "BEDSIDE_MODEL": f"stand-in-{port}",  # ratings are cached under a model's name, and each run starts afresh
            "BEDSIDE_MODEL_SLOTS": str(slots or ""),
            "DATABASE_URL": url,
            "TMPDIR": str(folder),
        }
        command = _main_of("benchmarks.load_model", model_port, delay)
        model = Process(command, folder / "model.log", lambda: get_json(f"{model_url}/models"), cwd=ROOT)
        command = _main_of("bedside.cli", "serve", "--accounts", "--no-browser", "--port", port, "--workers", workers)
        site = Process(
            command, folder / "site.log", lambda: get_json(f"http://127.0.0.1:{port}/health/"), env=environment
        )
        for process in (model, site):
            stack.callback(process.stop, signal.SIGTERM)
            process.start()
        yield School(port, site, model, model_url, cluster, environment)
