"""What Bedside knows about a chat server, built in or at an endpoint, and how long it waits for one."""

from dataclasses import dataclass, field

from bedside.engines.chat.quirks import MOST_CHARACTERS, Body


@dataclass(frozen=True)
class Server:
    base_url: str
    model: str
    llama_cpp: bool = False  # can continue a reply, follow a grammar and read a prompt ahead
    built_in: bool = False
    slots: int = 1  # questions that it answers at once
    spare_slot: int | None = None  # the last, for every call that isn't the patient speaking
    needs_priority: bool = False  # each call slows the others, so a question must interrupt background calls
    most_characters: int = MOST_CHARACTERS  # of a prompt
    has_adapter: bool = False  # has loaded patient.gguf
    no_thinking: Body = field(default_factory=dict)  # the request fields that turn its thinking off
    raw_thinking: bool = False  # sends thinking as speech, unless it was started with a reasoning parser


@dataclass(frozen=True)
class Timeouts:
    """Seconds to wait for the first word, between chunks after it, and for the whole reply."""

    first_word: float = 30
    stall: float = 15
    whole: float = 60


TIMEOUTS = Timeouts()
BACKGROUND_TIMEOUTS = Timeouts(first_word=180, stall=30, whole=300)  # nobody is waiting
