"""Find out what kind of server an endpoint is, and how many calls it takes at once."""

from contextlib import suppress
from functools import partial
from typing import Any

import openai

from bedside.engines.chat import quirks
from bedside.engines.chat.process import ADAPTER
from bedside.engines.chat.quirks import CHARACTERS_A_TOKEN, MOST_CHARACTERS, OLLAMA_CHARACTERS
from bedside.engines.chat.server import Server
from bedside.engines.endpoint import CALL_ERRORS, as_model_error, connect
from bedside.engines.settings import DEFAULT_ENDPOINT_SLOTS, Settings

LLAMA_CPP, BATCHING = "llamacpp", {"vllm", "sglang"}  # the owner that each gives its models in /v1/models
OLLAMA_LIBRARY = "library"  # Ollama gives a model's publisher instead, and this one is its own
FEW_SLOTS = 4  # llama.cpp's own default, so such a server is probably a small machine
NOT_READY = (502, 503, 504)  # llama.cpp while it loads, or a proxy with nothing behind it yet


def probe(settings: Settings) -> Server:
    """Raises ModelError if the endpoint is down, is still loading or refuses the key."""
    server = partial(Server, settings.base_url, settings.model)
    with connect(settings.base_url, settings.api_key, timeout=5) as client:
        models = _models(client, settings.api_key)
        owners = {str(model.get("owned_by")) for model in models}
        if LLAMA_CPP in owners:
            total, most_characters = _size_of_llama_cpp(client, settings.api_key)
            has_adapter = _has_adapter(client)
            spare_slot = total - 1 if has_adapter and total > 1 else None  # see `slots.py`
            slots = settings.slots or spare_slot or total
            return server(
                llama_cpp=True,
                slots=slots,
                needs_priority=slots <= FEW_SLOTS or bool(spare_slot),
                most_characters=most_characters,
                has_adapter=has_adapter,
                spare_slot=spare_slot,
            )
        if OLLAMA_LIBRARY in owners or _has_ollamas_api(client):
            slots = settings.slots or 1  # it doesn't say, and takes one call at a time unless it is told otherwise
            return server(
                slots=slots,
                needs_priority=slots == 1,
                most_characters=OLLAMA_CHARACTERS,
                no_thinking=quirks.NO_REASONING,
            )
    batching = bool(owners & BATCHING)
    tokens = next((model.get("max_model_len") for model in models if model.get("id") == settings.model), None)
    return server(
        slots=settings.slots or DEFAULT_ENDPOINT_SLOTS,
        # An unknown server on this machine is most likely a laptop's.
        needs_priority=settings.slots == 1 if settings.slots else not settings.remote and not batching,
        most_characters=tokens * CHARACTERS_A_TOKEN if tokens and isinstance(tokens, int) else MOST_CHARACTERS,
        no_thinking=quirks.TEMPLATE_WITHOUT_THINKING if batching else {},
        raw_thinking=batching,
    )


def _models(client: openai.OpenAI, key: str) -> list[dict[str, Any]]:
    try:
        listing: Any = client.get("/models", cast_to=object)
        return [dict(model) for model in listing["data"]]
    except CALL_ERRORS as error:
        if isinstance(error, openai.APIConnectionError) or getattr(error, "status_code", 0) in (401, *NOT_READY):
            raise as_model_error(error, key) from error
        return []  # not every endpoint lists its models


def _get_outside_v1(client: openai.OpenAI, path: str) -> Any:
    """A proxy in front of the server may not pass this."""
    return client.get(f"{str(client.base_url).rstrip('/').removesuffix('/v1')}/{path}", cast_to=object)


def _has_ollamas_api(client: openai.OpenAI) -> bool:
    with suppress(*CALL_ERRORS):
        return list(_get_outside_v1(client, "api/version")) == ["version"]
    return False


def _has_adapter(client: openai.OpenAI) -> bool:
    with suppress(*CALL_ERRORS):
        return any(adapter["path"].endswith(ADAPTER.name) for adapter in _get_outside_v1(client, "lora-adapters")[:1])
    return False


def _size_of_llama_cpp(client: openai.OpenAI, key: str) -> tuple[int, int]:
    """Its slots, and the characters that each holds."""
    try:
        properties = _get_outside_v1(client, "props")
        tokens = properties.get("default_generation_settings", {}).get("n_ctx")
        return max(1, int(properties["total_slots"])), tokens * CHARACTERS_A_TOKEN if tokens else OLLAMA_CHARACTERS
    except CALL_ERRORS as error:
        if getattr(error, "type", "") == "unavailable_error":  # some versions list their model while it loads
            raise as_model_error(error, key) from error
        return 1, OLLAMA_CHARACTERS
