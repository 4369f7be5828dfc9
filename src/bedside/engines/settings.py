"""Which models to use and where things are kept, read from the environment."""

import ipaddress
import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, Self
from urllib.parse import urlsplit

import platformdirs

from bedside.engines.errors import SettingsError

__all__ = ["DEFAULT_MODEL", "EMBEDDER", "Settings", "SettingsError"]

DEFAULT_MODEL = "HuggingFaceTB/SmolLM3-3B"
EARLIER_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"  # where it is on disk, it speaks until the default has arrived
EMBEDDER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
JUDGE = "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli"  # what the careful judge is built on
HUB = "https://huggingface.co"
DEFAULT_ENDPOINT_SLOTS = 64  # for an endpoint that doesn't say how many calls it takes
HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*(:\w[\w.-]*)?", re.ASCII)


@dataclass(frozen=True)
class Settings:
    home: Path
    cache: Path
    model: str = DEFAULT_MODEL
    base_url: str = ""
    api_key: str = field(default="", repr=False)
    embedding_model: str = ""  # a name at base_url; empty for the embedder that runs here
    threads: int | None = None
    hub: str = HUB
    slots: int | None = None  # calls that the model takes at once; None to ask it
    most_wait: int | None = None  # seconds that any question waits for a slot, even in an exam

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Self:
        """The settings that another process sent as JSON, in which the folders are strings."""
        folders: dict[str, Any] = {name: Path(fields[name]) for name in ("home", "cache")}
        return cls(**fields | folders)

    @classmethod
    def from_environment(cls, model: str | None = None, *, endpoint: bool = True) -> Self:
        """Without `endpoint`, BEDSIDE_BASE_URL is left out: the process that serves it may share that setting."""

        def read(name: str) -> str:
            if not endpoint and name in ("BEDSIDE_BASE_URL", "BEDSIDE_EMBEDDING_MODEL"):
                return ""
            return os.environ.get(name, "").strip()

        def folder(name: str, default: Path) -> Path:
            path = Path(read(name) or default).expanduser().absolute()
            if path.exists() and not path.is_dir():
                raise SettingsError(f"{name} must be a folder, and {path} is a file.")
            return path

        def number(name: str, least: int, most: int) -> int | None:
            text = read(name)
            if text and not (re.fullmatch(r"[0-9]{1,9}", text) and least <= int(text) <= most):
                raise SettingsError(f"{name} must be a whole number from {least} to {most}, not {text!r}.")
            return int(text) if text else None

        model = (model or "").strip() or read("BEDSIDE_MODEL")
        if not model and read("BEDSIDE_BASE_URL"):
            raise SettingsError("BEDSIDE_BASE_URL is set, so name one of its models with --model or BEDSIDE_MODEL.")
        settings = cls(
            home=folder("BEDSIDE_HOME", platformdirs.user_data_path("bedside", appauthor=False)),
            cache=folder("BEDSIDE_CACHE", platformdirs.user_cache_path("bedside", appauthor=False)),
            model=model or DEFAULT_MODEL,
            base_url=re.sub(r"(/chat/completions)?/*(?=\?|$)", "", read("BEDSIDE_BASE_URL"), count=1),
            api_key=read("BEDSIDE_API_KEY"),
            embedding_model=read("BEDSIDE_EMBEDDING_MODEL"),
            threads=number("BEDSIDE_THREADS", 1, 999),
            hub=read("HF_ENDPOINT").rstrip("/") or HUB,
            slots=number("BEDSIDE_MODEL_SLOTS", 1, 9999),
            most_wait=number("BEDSIDE_MOST_WAIT", 0, 600),
        )
        settings._check()
        return settings

    @property
    def source(self) -> Literal["none", "file", "endpoint", "hub"]:
        if self.model.lower() == "none":
            return "none"
        is_gguf = self.model.lower().endswith(".gguf")
        if self.base_url:  # llama.cpp names a model after its file, which need not be on this machine
            return "file" if is_gguf and self.model_file.is_file() else "endpoint"
        return "file" if is_gguf else "hub"

    @property
    def model_file(self) -> Path:
        return Path(os.path.expanduser(self.model)).absolute()  # noqa: PTH111 - Path's raises for an unknown user

    @property
    def remote(self) -> bool:
        """Whether students' questions leave this machine."""
        if self.source != "endpoint" and not self.embedding_model:
            return False
        host = urlsplit(self.base_url).hostname or ""
        try:
            return not ipaddress.ip_address(host).is_loopback
        except ValueError:
            return host != "localhost"

    @property
    def languages(self) -> tuple[str, ...]:
        return ("en",) if "smollm2" in self.model.lower() else ("en", "es")

    def _check(self) -> None:
        if self.base_url and not _is_plain_url(self.base_url):
            raise SettingsError("BEDSIDE_BASE_URL must look like http://localhost:11434/v1, with no password in it.")
        if not re.fullmatch(r"[!-~]*", self.api_key):
            raise SettingsError("BEDSIDE_API_KEY holds a space or a character that no key has. Copy it again.")
        if self.embedding_model and not self.base_url:
            raise SettingsError("BEDSIDE_EMBEDDING_MODEL names a model at BEDSIDE_BASE_URL, which is not set.")
        if self.source == "hub" and not HUB_NAME.fullmatch(self.model):
            raise SettingsError(
                f"The model {self.model!r} is not a hub name (owner/name), a .gguf file or 'none'. "
                "For a model at an endpoint, set BEDSIDE_BASE_URL too."
            )
        if self.source == "file":
            try:
                with self.model_file.open("rb") as file:
                    magic = file.read(4)
            except OSError as error:
                raise SettingsError(f"The model file {self.model} can't be read: {error.strerror}.") from error
            if magic != b"GGUF":
                raise SettingsError(f"The model file {self.model} is not in the GGUF format.")


def without_query(url: str) -> str:
    """The address to show or store, since a query may hold a key."""
    return url.partition("?")[0]


def _is_plain_url(url: str) -> bool:
    try:
        parts = urlsplit(url)
        reachable = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    return reachable and not (parts.username or parts.password or parts.fragment or re.search(r"\s", url))
