"""Load each ready model into this process, once. Heavy libraries are imported late, so that commands start quickly."""

import threading
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal, TypeVar

from bedside.engines.chat.priority import Priorities
from bedside.engines.chat.process import ADAPTER
from bedside.engines.chat.server import Server, Timeouts
from bedside.engines.disk_cache import TextCache
from bedside.engines.embedding.cached import CachedEmbedder
from bedside.engines.errors import SetupError
from bedside.engines.settings import Settings
from bedside.engines.shared_state import SharedState
from bedside.engines.weights.store import ModelStore
from bedside.patient.caching import locked_cache
from bedside.patient.judge import Judge
from bedside.patient.models import Chat, Embedder, Models
from bedside.patient.reader import Reader

Model = TypeVar("Model")


class Loader:
    def __init__(self, settings: Settings, shared: SharedState, timeouts: Timeouts) -> None:
        self._settings, self._shared, self._timeouts = settings, shared, timeouts
        self._store = ModelStore(settings)
        vectors = settings.cache / "vectors.sqlite3"
        self.embedder = locked_cache(lambda: CachedEmbedder(open_embedder(settings), vectors))
        self.reader, self._judge = locked_cache(self._open_reader), locked_cache(self._open_judge)
        self._lock = threading.Lock()
        self._chats: dict[tuple[str, str], Chat] = {}

    def models(self) -> Models:
        now = self._shared.read()
        if not now.embedder_ready:
            raise SetupError(now.error or "The embedder is not ready.")
        model = now.live_server.model if now.live_server else self._settings.model
        judges: dict[Literal["quick", "careful"], bool] = {"quick": now.has_minilm, "careful": now.has_careful_judge}
        return Models(
            chat=self.chat(now.live_server),
            embedder=self.embedder(),
            reader=self.reader(now.has_minilm),
            ratings=TextCache(self._settings.cache / "ratings.sqlite3", model),
            wordings=TextCache(self._settings.cache / "wordings.sqlite3", model),
            judges=tuple(self._judge(size) for size, is_here in judges.items() if is_here),
        )

    def chat(self, server: Server | None) -> Chat | None:
        if server is None:
            return None
        with self._lock:
            if (key := (server.base_url, server.model)) not in self._chats:
                self._chats[key] = self._connect(server)
            return self._chats[key]

    def _open_reader(self, has_minilm: bool) -> Reader:
        from bedside.engines.reader.cosine import CosineReader
        from bedside.engines.reader.model import TunedReader

        tuned = partial(TunedReader, cache_file=self._settings.cache / "lines.sqlite3")
        return _open(tuned, self._store.embedder_folder) if has_minilm else CosineReader(self.embedder())

    def _open_judge(self, size: Literal["quick", "careful"]) -> Judge:
        from bedside.engines.judge.model import TunedJudge

        return TunedJudge(size, self._store.embedder_folder if size == "quick" else self._store.judge_folder)

    def _connect(self, server: Server) -> Chat:
        from bedside.engines.chat.client import ChatClient
        from bedside.engines.chat.prefix_cache import PrefixCache
        from bedside.engines.chat.slots import Slots

        settings, prefixes = replace(self._settings, model=server.model), None
        if server.built_in and server.slots == 1 and (path := ModelStore(settings).chat_file()):
            version = f"{path} {path.stat().st_mtime_ns} {ADAPTER.stat().st_mtime_ns}"
            prefixes = PrefixCache(settings.cache / "prefixes", self._shared.folder, version)
        return ChatClient(
            server,
            self._shared.key if server.built_in else settings.api_key,
            priorities=Priorities(self._shared.folder / "calls") if server.needs_priority else None,
            prefixes=prefixes,
            slots=Slots(self._shared.folder, server.spare_slot) if server.spare_slot and server.slots > 1 else None,
            languages=settings.languages,
            timeouts=self._timeouts,
        )


def open_embedder(settings: Settings) -> Embedder:
    """With no cache in front of it."""
    if settings.embedding_model:
        from bedside.engines.embedding.endpoint import EndpointEmbedder

        return EndpointEmbedder(settings.base_url, settings.api_key, settings.embedding_model)
    from bedside.engines.embedding.minilm import MiniLM

    return _open(MiniLM, ModelStore(settings).embedder_folder)


def _open(model: Callable[[Path], Model], folder: Path) -> Model:
    try:
        return model(folder)
    except (OSError, ValueError, LookupError, RuntimeError) as error:
        advice = f"Delete {folder} and run `bedside models pull`."
        raise SetupError(f"The embedder is damaged ({error}). {advice}") from error
