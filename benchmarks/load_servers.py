"""The processes under load: Bedside, the model, PostgreSQL and nginx. All are on loopback, in a throw-away folder."""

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
NO_NGINX = "nginx wasn't found. Run `sudo apt install nginx-light`, or give --no-chaos."
# As in the administrator's guide, without HTTPS.
NGINX = """daemon off; pid nginx.pid; error_log stderr; events {{}}
http {{
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    upstream bedside {{ server 127.0.0.1:{}; server 127.0.0.1:{}; }}
    server {{
        listen 127.0.0.1:{};
        location / {{
            proxy_pass http://bedside; proxy_http_version 1.1; proxy_set_header Host $http_host;
            proxy_read_timeout 300s; proxy_buffering off; proxy_request_buffering off;
        }}
    }}
}}"""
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


def nginx_program() -> str:
    if not (program := shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")):
        raise SystemExit(NO_NGINX)
    return program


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
    delay: float  # of each call to the stand-in; 0 for a real model

    @contextmanager
    def second_node(self) -> Iterator[tuple[Process, int]]:
        """With its own data folder, and the port of an nginx in front of both."""
        folder, port, front = self.site.log.with_name("second"), free_port(), free_port()
        folder.mkdir()
        (folder / "nginx.conf").write_text(NGINX.format(self.port, port, front))
        node = _site(port, 1, folder, self.environment | {"BEDSIDE_HOME": str(folder / "home")})
        command = [nginx_program(), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
        nginx = Process(command, folder / "nginx.log", lambda: _health(front))
        with ExitStack() as stack:
            _start(stack, node, nginx)
            node.wait_until(lambda: _health(port)["models"] == "ready")
            yield node, front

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


def _health(port: int) -> dict:
    return get_json(f"http://127.0.0.1:{port}/health/")


def _site(port: int, workers: int, folder: Path, environment: dict[str, str]) -> Process:
    command = _main_of("bedside.cli", "serve", "--accounts", "--no-browser", "--port", port, "--workers", workers)
    return Process(command, folder / "site.log", lambda: _health(port), env=environment)


def _start(stack: ExitStack, *processes: Process) -> None:
    for process in processes:
        stack.callback(process.stop, signal.SIGTERM)
        process.start()


def _real_model(model: str, slots: int, folder: Path, environment: dict[str, str], stack: ExitStack) -> int:
    port, log = free_port(), folder / "llama.log"
    command = _main_of("bedside.cli", "models", "serve", "--model", model, "--port", port, "--slots", slots)
    _start(stack, Process(command, log, lambda: "Serving" in log.read_text(), env=environment))
    return port


@contextmanager
def school(database: str, workers: int, delay: float, slots: int | None, real: str | None = None) -> Iterator[School]:
    """`real` names a chat model, which llama.cpp serves in the stand-in's place."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="bedside-load-")))
        port, model_port = free_port(), free_port()
        model_url = f"http://127.0.0.1:{model_port}/v1"
        kept = {name: value for name, value in os.environ.items() if name == "BEDSIDE_CACHE" or "BEDSIDE_" not in name}
        cluster, url = _postgresql(folder, stack) if database == "postgresql" else (None, "")
        environment = kept | {
            "BEDSIDE_HOME": str(folder / "home"),
            "BEDSIDE_BASE_URL": model_url,
            "BEDSIDE_API_KEY": secrets.token_hex(16),
            "BEDSIDE_MODEL": real or f"stand-in-{port}",  # ratings are cached by name, and each run starts afresh
            "BEDSIDE_MODEL_SLOTS": str(slots or ""),
            "BEDSIDE_SECRET_KEY": secrets.token_hex(32),
            "DATABASE_URL": url,
            "TMPDIR": str(folder),
        }
        if real:
            server_port = _real_model(real, slots or 2, folder, environment, stack)
            command = _main_of("benchmarks.load_meter", model_port, server_port)
        else:
            command = _main_of("benchmarks.load_model", model_port, delay)
        model = Process(command, folder / "model.log", lambda: get_json(f"{model_url}/calls"), cwd=ROOT)
        _start(stack, model, site := _site(port, workers, folder, environment))
        yield School(port, site, model, model_url, cluster, environment, 0 if real else delay)
