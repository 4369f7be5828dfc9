"""What an endpoint is, and how many calls it takes at once."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import openai

from bedside.engines.chat.quirks import CHARACTERS_A_TOKEN, MOST_CHARACTERS, OLLAMA_CHARACTERS
from bedside.engines.chat.supervisor import ADAPTER
from bedside.engines.endpoint import CALL_ERRORS, as_model_error, connect
from bedside.engines.settings import GENEROUS_SLOTS, Settings

# By the owner that each gives its models in /v1/models.
LLAMA_CPP, OLLAMA, BATCHING = "llamacpp", "library", {"vllm", "sglang"}
FEW_SLOTS = 4  # llama.cpp's own default: nobody has sized such a server for a crowd


@dataclass(frozen=True)
class Capacity:
    llama_cpp: bool
    slots: int
    one_voice: bool  # a call slows every other, so a question must break in on thinking
    most_characters: int = MOST_CHARACTERS
    plays_patient: bool = False


def survey(settings: Settings) -> Capacity:
    """Raises ModelError if the endpoint is down or refuses the key."""
    with connect(settings.base_url, settings.api_key, timeout=5) as client:
        owners = _owners(client, settings.api_key)
        llama_cpp = LLAMA_CPP in owners
        if llama_cpp:
            slots, most = _size_of_llama_cpp(client, settings.base_url)
            slots = settings.slots or slots
            return Capacity(llama_cpp, slots, slots <= FEW_SLOTS, most, _has_adapter(client, settings.base_url))
    if OLLAMA in owners:  # it doesn't say, and takes one call at a time unless it is told otherwise
        return Capacity(llama_cpp, settings.slots or 1, (settings.slots or 1) == 1, OLLAMA_CHARACTERS)
    if settings.slots:
        return Capacity(llama_cpp, settings.slots, settings.slots == 1)
    # An unknown server on this machine is most likely a laptop's.
    return Capacity(llama_cpp, GENEROUS_SLOTS, one_voice=not settings.remote and not owners & BATCHING)


def _owners(client: openai.OpenAI, key: str) -> set[object]:
    try:
        listing: Any = client.get("/models", cast_to=object)
        return {model.get("owned_by") for model in listing["data"]}
    except CALL_ERRORS as error:
        if isinstance(error, openai.APIConnectionError | openai.AuthenticationError):
            raise as_model_error(error, key) from error
        return set()  # not every endpoint lists its models


def _has_adapter(client: openai.OpenAI, base_url: str) -> bool:
    with suppress(*CALL_ERRORS):
        adapters: Any = client.get(f"{base_url.removesuffix('/v1')}/lora-adapters", cast_to=object)
        return any(adapter["path"].endswith(ADAPTER.name) for adapter in adapters[:1])
    return False


def _size_of_llama_cpp(client: openai.OpenAI, base_url: str) -> tuple[int, int]:
    """Its slots, and the characters that each holds."""
    with suppress(*CALL_ERRORS):  # a proxy in front of it may pass only /v1
        properties: Any = client.get(f"{base_url.removesuffix('/v1')}/props", cast_to=object)
        tokens = properties.get("default_generation_settings", {}).get("n_ctx")
        return max(1, int(properties["total_slots"])), tokens * CHARACTERS_A_TOKEN if tokens else OLLAMA_CHARACTERS
    return 1, OLLAMA_CHARACTERS
