"""The chat client, for the built-in server and for any OpenAI-compatible endpoint."""

import re
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from dataclasses import replace

import openai

from bedside.engines.chat import quirks, reply
from bedside.engines.chat.call import POLL_S, Call, Chunk
from bedside.engines.chat.prefix_cache import PrefixCache, TokenCounts
from bedside.engines.chat.priority import CallFile, Priorities, Priority
from bedside.engines.chat.server import BACKGROUND_TIMEOUTS, TIMEOUTS, Server, Timeouts
from bedside.engines.chat.slots import Slots
from bedside.engines.endpoint import CALL_ERRORS, as_model_error, connect
from bedside.patient.models import CutShortError, Message, ModelError, Prompt, YieldedError

_MOST_LOGPROBS = 5  # Azure's limit
MOST_RETRIES = 2
SLOW_POLL_S = 0.5  # for a call that has only its time-outs to check
LONGEST_RETRY_WAIT_S = 3.0  # past this, the case's own wording now is better than the model's later
_HELLO = Prompt((Message("user", "Say hello."),), most_tokens=1024)  # with room to finish thinking


class _TooLongError(ModelError):
    """The prompt doesn't fit in the model's context."""


def _ignore(_: float) -> None:
    pass


class ChatClient:
    def __init__(
        self,
        server: Server,
        key: str,
        *,
        priorities: Priorities | None = None,
        prefixes: PrefixCache | None = None,
        slots: Slots | None = None,
        languages: tuple[str, ...] = ("en", "es"),
        timeouts: Timeouts = TIMEOUTS,
    ) -> None:
        self.name = server.model
        self.languages = languages
        self.most_characters = server.most_characters
        self._prefixes, self._slots = prefixes, slots
        self._server, self._key = server, key
        self._priorities = priorities
        self._timeouts = timeouts
        self._client = connect(server.base_url, key, timeout=BACKGROUND_TIMEOUTS.first_word)
        self._quirks: set[quirks.Quirk] = set()
        self._workarounds = 0  # how many of quirks.THINKING_WORKAROUNDS the model needs
        self._opening_tag = None if server.raw_thinking else ""  # the tag that its template opens; None until known
        self._busy_until = 0.0

    def stream(self, prompt: Prompt) -> Generator[str, None, None]:
        start = prompt.start if self._server.llama_cpp and not prompt.choices else ""
        chunks: list[Chunk] = []
        said = False
        try:
            with closing(self._reply(prompt, start, {}, chunks)) as pieces:
                sent = quirks.escape_control_tokens(start)
                for piece in reply.beginning_with(start, sent, pieces) if start else pieces:
                    if text := piece if said else piece.lstrip():
                        said = True
                        yield text
            cut_short = any(map(reply.ran_out_of_tokens, chunks))
        except CALL_ERRORS as error:
            raise as_model_error(error, self._key) from error
        if not said:
            raise ModelError("failed", "The model's reply was empty, or was all thinking.")
        if cut_short:
            raise CutShortError

    def chances(self, prompt: Prompt) -> Sequence[float]:
        chunks: list[Chunk] = []
        try:
            list(self._reply(prompt, "", {"logprobs": True, "top_logprobs": _MOST_LOGPROBS}, chunks))
            return reply.chances(chunks, prompt.choices)
        except (ModelError, *CALL_ERRORS) as error:
            failure = as_model_error(error, self._key)
            if failure.trouble == "blocked":  # as it would be every time
                return [0.0] * len(prompt.choices)
            raise failure from error

    def warm(self, prompt: Prompt, on_progress: Callable[[float], object] = _ignore) -> None:
        if self._server.llama_cpp:
            with suppress(ModelError, YieldedError, *CALL_ERRORS):
                if self._slots and self._slot(prompt) == 0:
                    self._warm_every_slot(self._slots.order, prompt, on_progress)
                    return
                self._load_prefix(prompt, Priority.WARMING, on_progress)
                self._read(prompt, Priority.WARMING, _ignore if self._prefixes and prompt.fixed else on_progress)

    def _warm_every_slot(self, slots: Sequence[int], prompt: Prompt, on_progress: Callable[[float], object]) -> None:
        """With a case, at its door. One student's words would be gone from the slot before their next question."""
        if any(message.text for message in prompt.messages[prompt.fixed :]):
            return
        for at, slot in enumerate(slots):

            def report(done: float, before: int = at) -> None:
                on_progress((before + done) / len(slots))

            self._read(prompt, Priority.WARMING, report, {"id_slot": slot})

    def _reply(self, prompt: Prompt, start: str, fields: quirks.Body, received: list[Chunk]) -> Generator[str]:
        """Ask again after an overflow, or a reply that was all thinking. `received` gets the last call's chunks."""
        priority = _priority(prompt)
        self._load_prefix(prompt, priority, _ignore)
        while True:
            body, workarounds, spoke = self._body(prompt, start) | fields, self._workarounds, False
            for workaround in quirks.THINKING_WORKAROUNDS[:workarounds]:
                body = workaround(body)
            received.clear()
            try:
                with closing(self._chunks(body, priority)) as chunks:
                    tagged = chunks if self._opening_tag == "" else self._with_opening_tag(chunks, priority)
                    for piece in reply.spoken_text(_collecting(tagged, received)):
                        spoke = spoke or bool(piece.strip())
                        yield piece
            except _TooLongError:
                sent = sum(len(message["content"]) for message in body["messages"])
                self.most_characters = min(self.most_characters, sent * 3 // 4)
                if self._body(prompt, start)["messages"] == body["messages"]:
                    raise
                continue
            except reply.UnopenedTagError as error:
                self._opening_tag = error.tag
                raise
            only_thinking = not spoke and not self._server.built_in and any(map(reply.ran_out_of_tokens, received))
            if not only_thinking or workarounds == len(quirks.THINKING_WORKAROUNDS):
                return
            self._workarounds = max(self._workarounds, workarounds + 1)

    def _with_opening_tag(self, chunks: Iterator[Chunk], priority: Priority) -> Iterator[Chunk]:
        """A template may open <think> itself, which only the closing tag shows. So the reply waits for its end."""
        whole = list(chunks)
        said = reply.all_text(whole).strip()
        tag = reply.unopened_tag(said)
        if said and not tag and any(map(reply.ran_out_of_tokens, whole)) and "".join(reply.spoken_text(whole)).strip():
            hello = self._chunks(self._body(_HELLO, ""), priority)  # a generator, so it is sent only if it is read
            tag = self._opening_tag or reply.unopened_tag(reply.all_text(hello))
        if said:
            self._opening_tag = self._opening_tag or tag
        return iter([{"choices": [{"delta": {"content": tag}}]}, *whole])

    def _call_file(self, priority: Priority) -> AbstractContextManager[CallFile | None]:
        return self._priorities.call_file(priority) if self._priorities else nullcontext()

    def _load_prefix(self, prompt: Prompt, priority: Priority, on_progress: Callable[[float], object]) -> None:
        if not self._prefixes:
            return
        # The server loads a slot only when it is idle, so calls of lower priority must end first.
        with self._call_file(priority) as call_file:
            if call_file and not call_file.renew():
                raise YieldedError
            if not prompt.fixed:
                self._prefixes.forget(self._slot(prompt))
                return
            fixed = replace(prompt, messages=(*prompt.messages[: prompt.fixed], Message("user", "")))
            empty = replace(fixed, messages=fixed.messages[-1:])
            self._prefixes.load(
                self._client,
                self._slot(prompt),
                [prompt.in_character, *(message.text for message in fixed.messages)],
                read=lambda: self._read(fixed, priority, on_progress),
                prime=lambda: self._server.has_adapter and self._read(empty, priority, _ignore),
            )

    def _read(
        self,
        prompt: Prompt,
        priority: Priority,
        on_progress: Callable[[float], object],
        fields: quirks.Body | None = None,
    ) -> TokenCounts:
        timings: dict[str, int] = {}
        for chunk in self._chunks(self._body(replace(prompt, most_tokens=1), "") | (fields or {}), priority):
            timings = chunk.get("timings") or timings
            if read := chunk.get("prompt_progress"):
                on_progress(read["processed"] / read["total"])
        return TokenCounts(timings.get("cache_n", 0), timings.get("prompt_n", 0))

    def _body(self, prompt: Prompt, start: str) -> quirks.Body:
        messages = quirks.truncate(quirks.one_system_message(prompt.messages), self.most_characters)
        if start:
            messages = quirks.one_system_message([*messages, Message("assistant", start)])
        body: quirks.Body = {
            "model": self.name,
            "messages": [
                {"role": message.role, "content": quirks.escape_control_tokens(message.text)} for message in messages
            ],
            "max_tokens": prompt.most_tokens,
            "temperature": prompt.temperature,
            "stream": True,
            **self._server.no_thinking,
        }
        if self._server.llama_cpp:
            # The server notices that we have hung up only when it has something to send.
            body |= {"return_progress": True, **quirks.TEMPLATE_WITHOUT_THINKING}
            if prompt.choices:
                body["grammar"] = quirks.grammar(prompt.choices)
        if self._server.has_adapter and prompt.in_character:
            body["lora"] = [{"id": 0, "scale": 1.0}]
        if self._server.spare_slot:
            body["id_slot"] = self._slot(prompt)
        return body

    def _slot(self, prompt: Prompt) -> int:
        """The conversation has slot 0, or whichever of its own is free. Every other call shares the last."""
        return (self._server.spare_slot or 0) if prompt.background or prompt.aside else 0

    def _chunks(self, body: quirks.Body, priority: Priority) -> Generator[Chunk, None, None]:
        timeouts = self._timeouts if priority is Priority.SPEAKING else BACKGROUND_TIMEOUTS
        began = time.monotonic()
        last_output: float | None = None  # when the model last produced something
        speaks = priority is Priority.SPEAKING and body.get("id_slot") == 0
        free = self._slots.free() if self._slots and speaks else nullcontext()
        with self._call_file(priority) as call_file, free as slot:
            body = body if slot is None else body | {"id_slot": slot}

            def check() -> None:
                if call_file and not call_file.renew():
                    raise YieldedError
                now = time.monotonic()
                since, limit = (began, timeouts.first_word) if last_output is None else (last_output, timeouts.stall)
                if now - since > limit or now - began > timeouts.whole:
                    raise ModelError("timeout", f"The model had not finished after {now - began:.0f} s.")

            poll_s = POLL_S if call_file and priority is not Priority.SPEAKING else SLOW_POLL_S
            with closing(self._with_retries(body, check, poll_s)) as chunks:
                for chunk in chunks:
                    if _has_output(chunk):
                        last_output = time.monotonic()
                    elif chunk.get("prompt_progress"):
                        began = time.monotonic()  # it is busy reading, which takes a laptop a minute for a new case
                    check()
                    if chunk:
                        yield chunk

    def _with_retries(self, body: quirks.Body, check: Callable[[], None], poll_s: float) -> Generator[Chunk]:
        """Only an HTTP error is retried: it comes before any text, so nothing can be said twice."""
        retries = 0
        while True:
            check()
            yield from self._wait_while_busy()
            known = [quirk for quirk in quirks.QUIRKS if quirk in self._quirks]
            fixed_body = body
            for quirk in known:
                fixed_body = quirk.fix(fixed_body)
            try:
                with closing(Call(self._client, fixed_body, poll_s)) as call:
                    yield from _require_finish(call)
                return
            except openai.APIStatusError as error:
                trouble = as_model_error(error, self._key).trouble
                shown = {quirk for quirk in quirks.QUIRKS if re.search(quirk.refusal, error.message, re.IGNORECASE)}
                if trouble == "failed" and quirks.TOO_LONG.search(error.message):
                    raise _TooLongError("failed", str(as_model_error(error, self._key))) from error
                if trouble == "failed" and shown.difference(known):
                    self._quirks |= shown
                    continue
                if trouble == "busy":
                    self._busy_until = time.monotonic() + _retry_after(error)
                retries += 1
                if retries > MOST_RETRIES or not (trouble == "busy" or error.status_code in (502, 503)):
                    raise

    def _wait_while_busy(self) -> Iterator[Chunk]:
        while (wait := self._busy_until - time.monotonic()) > 0:
            if wait > LONGEST_RETRY_WAIT_S:
                raise ModelError("busy", f"The model's server asked us to wait for {wait:.0f} s more.")
            time.sleep(POLL_S)
            yield {}


def _priority(prompt: Prompt) -> Priority:
    return Priority.SPEAKING if not prompt.background else Priority.WORDING if prompt.aside else Priority.THINKING


def _collecting(chunks: Iterator[Chunk], received: list[Chunk]) -> Iterator[Chunk]:
    for chunk in chunks:
        received.append(chunk)
        yield chunk


def _require_finish(call: Call) -> Iterator[Chunk]:
    finished = False
    for chunk in call:
        finished = finished or any(choice.get("finish_reason") for choice in chunk.get("choices") or ())
        yield chunk
    if not finished:  # or half a sentence would pass for the answer
        raise ModelError("failed", "The model's server ended its reply before it was finished.")


def _has_output(chunk: Chunk) -> bool:
    deltas = [choice.get("delta") or {} for choice in chunk.get("choices") or ()]
    return any(delta.get(key) for delta in deltas for key in ("content", "reasoning", "reasoning_content"))


def _retry_after(error: openai.APIStatusError) -> float:
    seconds = error.response.headers.get("retry-after", "")
    return min(float(seconds), 300) if re.fullmatch(r"[0-9]+(\.[0-9]+)?", seconds) else 1.0
