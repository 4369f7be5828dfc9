"""Download and start the embedder, the chat model and the judge, and tell the workers how far that has got."""

import importlib
import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from bedside.engines.chat.process import ChatProcess, Options
from bedside.engines.chat.quirks import CHARACTERS_A_TOKEN
from bedside.engines.chat.server import Server
from bedside.engines.errors import SetupError, StoppingError
from bedside.engines.loading import Loader
from bedside.engines.progress_bar import ProgressBar
from bedside.engines.settings import DEFAULT_MODEL, EARLIER_MODEL, Settings, without_query
from bedside.engines.shared_state import SharedState
from bedside.engines.status import Progress, State
from bedside.engines.weights import machine
from bedside.engines.weights.store import ModelStore
from bedside.patient.models import ModelError

log = logging.getLogger(__name__)


class Preparation:
    """Each `prepare_` method does only what is not done yet, and raises SetupError."""

    def __init__(self, settings: Settings, shared: SharedState, loader: Loader) -> None:
        self.chat_process: ChatProcess | None = None
        self._settings, self._shared, self._loader = settings, shared, loader
        self._store = ModelStore(settings)
        self._bar = ProgressBar()
        self._preparing = threading.Lock()
        self._reporting = threading.Lock()

    def prepare_all(self) -> None:
        """One model's failure doesn't keep the others from being used."""
        failures = []
        with self._preparing, self._bar:
            for prepare in (self.prepare_embedder, self.prepare_chat, self.prepare_judge):
                try:
                    prepare()
                except SetupError as error:
                    failures.append(error)
            if failures:
                self._fail(str(failures[0]))
                raise failures[0]
            self._shared.update(state="none" if self._settings.source == "none" else "ready", progress=None, error="")

    def keep_trying(self) -> bool:
        """Prepare all, again after each failure. True once it succeeds."""
        for _ in self._shared.tries():
            try:
                self.prepare_all()
                return True
            except SetupError as error:
                if not self._shared.closed.is_set():
                    log.warning("%s", error)
            except Exception as error:  # or the page would say "starting" for ever
                log.exception("Set-up failed")
                self._fail(f"Set-up failed: {error}")
                break
        return False

    def stop(self) -> None:
        with self._reporting:
            self._bar.close()
        if self.chat_process:
            self.chat_process.stop()

    def prepare_embedder(self) -> None:
        if self._shared.read().embedder_ready:
            return
        try:
            self._store.fetch_embedder(self._report)
        except SetupError as error:
            if not self._settings.embedding_model:
                raise
            log.warning("The patient will understand less until the embedder is here. %s", error)
        self._shared.update(has_minilm=self._store.has_embedder())
        self._shared.update(has_careful_judge=self._wants_judge() and self._store.has_judge())
        try:
            self._loader.embedder().embed(["ready"])
            self._loader.reader(self._shared.read().has_minilm)
        except ModelError as error:
            raise SetupError(f"The embedder failed. {error} Check BEDSIDE_EMBEDDING_MODEL and its endpoint.") from error
        self._shared.update(embedder_ready=True)

    def prepare_judge(self) -> None:
        """A failure is only a warning, since the quick judge can mark alone."""
        if self._wants_judge() and not self._shared.read().has_careful_judge:
            try:
                self._store.fetch_judge(self._report)
            except SetupError as error:
                log.warning("The marks will be rougher until the judge is here. %s", error)
            self._shared.update(has_careful_judge=self._store.has_judge())

    def prepare_chat(self) -> None:
        if self._settings.source == "none" or self._running_model() == self._settings.model:
            return
        if self._settings.source == "endpoint":
            self._probe_endpoint()
            return
        machine.check_can_run_chat()
        replaces_earlier = self._start_earlier_model()
        path = self._store.fetch_chat(self._report)
        try:
            self._start(path, self._settings.model)
        except SetupError:
            if replaces_earlier and (earlier := self._earlier_file()):
                self._start(earlier, EARLIER_MODEL)
            raise

    def prepare_without_waiting(self, on_failure: Callable[[SetupError], object]) -> bool:
        """For one interview. True if the earlier model speaks throughout it, while the default is downloaded."""
        self.prepare_embedder()
        if not self._start_earlier_model():
            self.prepare_all()
            return False

        def fetch() -> None:
            try:
                self._store.fetch_chat()
            except SetupError as error:  # the next start resumes it
                on_failure(error)

        threading.Thread(target=fetch, name="model-fetch", daemon=True).start()
        return True

    def _wants_judge(self) -> bool:
        return self._settings.source != "none" and self._shared.read().has_minilm

    def _running_model(self) -> str | None:
        server = self._shared.read().live_server
        return server.model if server else None

    def _probe_endpoint(self) -> None:
        from bedside.engines.chat.probe import probe

        try:
            self._shared.update(server=probe(self._settings), server_up=True)
        except ModelError as error:
            advice = "Check that it is running, and check BEDSIDE_BASE_URL and BEDSIDE_API_KEY."
            raise SetupError(f"{without_query(self._settings.base_url)}: {error} {advice}") from error

    def _start_earlier_model(self) -> bool:
        """Where it is on disk, it stands in for the default until that has arrived. True if it is running."""
        if self._settings.source != "hub" or self._settings.model != DEFAULT_MODEL:
            return False
        if not self.chat_process and not self._store.chat_file() and (earlier := self._earlier_file()):
            machine.check_can_run_chat()
            try:
                self._start(earlier, EARLIER_MODEL)
            except SetupError as error:  # the default may still start
                log.warning("%s", error)
        return self._running_model() == EARLIER_MODEL

    def _earlier_file(self) -> Path | None:
        return ModelStore(replace(self._settings, model=EARLIER_MODEL)).chat_file()

    def _start(self, path: Path, model: str) -> None:
        """Start the built-in server, in place of any that is running."""
        if self.chat_process:
            self._shared.update(server_up=False)
            self.chat_process.stop()
        settings, slots = self._settings, self._settings.slots or 1
        threads = settings.threads or machine.physical_cores()
        options = Options(str(path), model, self._shared.key, threads, slots + 1, shared=slots > 1)
        with suppress(OSError):
            (settings.cache / "prefixes").mkdir(mode=0o700, parents=True, exist_ok=True)
            options = replace(options, prefixes=str(settings.cache / "prefixes"))
        self.chat_process = ChatProcess(options, self._on_restart)
        self._report(Progress("starting", model))
        self.chat_process.start(meanwhile=lambda: importlib.import_module("bedside.engines.chat.client"))
        self._forget_slots()
        server = Server(
            self.chat_process.base_url,
            model,
            llama_cpp=True,
            built_in=True,
            slots=slots,
            spare_slot=slots,
            needs_priority=True,
            most_characters=options.context * CHARACTERS_A_TOKEN,
            has_adapter=bool(options.adapter),
        )
        self._shared.update(server=server, server_up=True)

    def _on_restart(self, state: State, error: str) -> None:
        self._forget_slots()
        progress = Progress("restarting", self._settings.model) if state == "starting" else None
        self._shared.update(state=state, progress=progress, error=error, server_up=state == "ready")

    def _forget_slots(self) -> None:
        """A new server's slots hold no prefix. See `PrefixCache`."""
        for record in self._shared.folder.glob("slot-*"):
            record.unlink(missing_ok=True)

    def _report(self, progress: Progress) -> None:
        if progress.fraction is not None:
            progress = replace(progress, fraction=round(progress.fraction, 3))  # so that most chunks write no file
        with self._reporting:
            if self._shared.closed.is_set():  # ends a download or a conversion, which the next start resumes
                raise StoppingError
            if progress != self._shared.read().progress:
                self._bar.report(progress)
                self._shared.update(state=progress.state, progress=progress, error="")

    def _fail(self, message: str) -> None:
        self._shared.update(state="failed", progress=None, error=message)
