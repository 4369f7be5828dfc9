"""The chat model as one student's question uses it: after its wait in the queue, noting any call that fails.

In an exam everyone must get the same patient, so a question waits until the model answers it or is down. If
BEDSIDE_MOST_WAIT is set, it waits as any other does.
"""

import time
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from datetime import timedelta
from typing import TypeVar

from django.utils import timezone

from bedside.engines.chat.quirks import MOST_CHARACTERS
from bedside.patient.models import Chat, CutShortError, ModelError, Prompt, Trouble
from bedside.web.core import runtime
from bedside.web.core.background import release_connection
from bedside.web.interviews import model_health, notifications, queue
from bedside.web.interviews.models import Exchange, Interview

RETRY_S = 1.0
STILL_ACTIVE = timedelta(minutes=5)  # how often a long wait is noted, so that the interview doesn't pass for abandoned

Part = TypeVar("Part")


class TurnChat:
    @staticmethod
    def of(exchange: Exchange, interview: Interview, chat: Chat | None) -> "TurnChat | None":
        """An exam has one even while the model is missing, to wait for it or to record that a turn went without."""
        is_exam = interview.mode == Interview.Mode.EXAM
        if chat or (is_exam and runtime.engines().status().state != "none"):
            return TurnChat(exchange, chat, is_exam=is_exam)
        return None

    def __init__(self, exchange: Exchange, chat: Chat | None, *, is_exam: bool) -> None:
        status = runtime.engines().status()
        self.name, self.languages = (chat.name, chat.languages) if chat else (status.model, status.languages)
        self.most_characters = chat.most_characters if chat else MOST_CHARACTERS
        self.trouble: Trouble | None = None  # the turn's own record leaves out that of a closed question
        self._exchange, self._chat = exchange, chat
        self._until_down = is_exam and status.most_wait is None
        self._began_at = self._active_at = timezone.now()

    def stream(self, prompt: Prompt) -> Generator[str, None, None]:
        return self._call(lambda chat: chat.stream(prompt))

    def chances(self, prompt: Prompt) -> Sequence[float]:
        def ask(chat: Chat) -> Generator[float, None, None]:
            yield from chat.chances(prompt)

        return list(self._call(ask))

    def warm(self, prompt: Prompt, on_progress: Callable[[float], object] = lambda _: None) -> None:
        if self._chat:
            self._chat.warm(prompt, on_progress)

    def _call(self, call: Callable[[Chat], Generator[Part, None, None]]) -> Generator[Part, None, None]:
        if self.trouble and self.trouble in model_health.DOWN:
            raise ModelError(self.trouble, "An earlier call of this turn failed.")
        try:
            if self._chat or (self._until_down and runtime.engines().status().state == "starting"):
                queue.wait_with(self._exchange, self._on_move, until_down=self._until_down)
                if not self._chat:
                    self._pause()
            yield from self._with_retries(call)
        except CutShortError:
            raise
        except ModelError as error:
            self.trouble = error.trouble
            raise

    def _with_retries(self, call: Callable[[Chat], Generator[Part, None, None]]) -> Generator[Part, None, None]:
        """A busy server is asked until it answers. One that has just dropped out is asked once more."""
        said = dropped = False
        while self._chat:
            try:
                with closing(call(self._chat)) as parts:
                    for part in parts:
                        said = True
                        yield part
                return
            except ModelError as error:
                if said or not self._until_down:
                    raise
                if error.trouble == "unavailable" and not dropped:
                    dropped, health = True, model_health.read()
                    if health.failing and not health.starting:
                        raise
                elif error.trouble != "busy":
                    raise
            self._pause()
        raise ModelError("unavailable", "The model isn't running.")

    def _pause(self) -> None:
        """For a moment, or for as long as the model takes to start. The question keeps its slot."""
        while True:
            self._on_move(0)
            release_connection()
            time.sleep(RETRY_S)
            if not self._exchange.ours().exists():
                raise queue.LeaseLostError
            health = model_health.read()
            if health.is_down(self._began_at):
                raise ModelError("timeout", "The model has answered nobody for too long.")
            if not health.starting:
                break
        self._chat = runtime.engines().chat()
        release_connection()

    def _on_move(self, ahead: int | None) -> None:
        notifications.publish(self._exchange, ahead)
        if (now := timezone.now()) - self._active_at > STILL_ACTIVE:
            self._active_at = now
            Interview.objects.filter(id=self._exchange.interview_id).update(active_at=now)
            release_connection()
