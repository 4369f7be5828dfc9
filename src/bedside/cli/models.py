"""`bedside models`: fetch the models, check them, or serve one to other programs."""

import secrets
import signal
import socket
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Annotated

import typer

from bedside.engines.chat.process import ChatProcess, Options
from bedside.engines.diagnostics import diagnose
from bedside.engines.errors import NotOnHubError, SettingsError, SetupError
from bedside.engines.progress_bar import ProgressBar
from bedside.engines.settings import Settings
from bedside.engines.speech.process import UNSUPPORTED, is_supported
from bedside.engines.status import OnProgress, Progress
from bedside.engines.transcription.download import WHISPER, fetch_whisper
from bedside.engines.voice.catalogue import VOICES
from bedside.engines.voice.client import WITHOUT_VOICE, fetch_voice
from bedside.engines.weights.machine import check_can_run_chat, physical_cores
from bedside.engines.weights.store import ModelStore

app = typer.Typer(help="Fetch, check or serve the models.", no_args_is_help=True)

Model = Annotated[
    str | None, typer.Option("--model", help="A hub name, a GGUF file, a model at BEDSIDE_BASE_URL, or none.")
]
PLAIN_HTTP = "Warning: this is plain HTTP. Keep it on a private network, or put a TLS proxy in front of it."


@app.command()
def pull(model: Model = None) -> None:
    """Download the models, so that Bedside works offline."""
    settings = Settings.from_environment(model)
    store = ModelStore(settings)
    if settings.source in ("hub", "file"):
        check_can_run_chat()
    try:
        typer.echo(f"The embedder is in {_with_bar(store.fetch_embedder)}")
    except SetupError as error:
        if not settings.embedding_model:
            raise
        typer.echo(f"Warning: the patient will understand less until the embedder is here. {error}", err=True)
    if settings.source != "none":
        try:
            typer.echo(f"The judge is in {_with_bar(store.fetch_judge)}")
        except SetupError as error:
            typer.echo(f"Warning: the marks will be rougher until the judge is here. {error}", err=True)
    if settings.source in ("hub", "file"):
        typer.echo(f"The chat model is {_with_bar(store.fetch_chat)}")
    else:
        typer.echo("There is no chat model to download.")
    _pull_speech(settings)


@app.command()
def check(model: Model = None) -> None:
    """Say what is missing, and how to mend it."""
    healthy = True
    for finding in diagnose(Settings.from_environment(model)):
        typer.echo(f"{finding.verdict:8}{finding.subject}: {finding.detail}")
        healthy &= finding.verdict != "PROBLEM"
    if not healthy:
        raise typer.Exit(1)


@app.command()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8080,
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other machines in.")] = "127.0.0.1",
    slots: Annotated[int, typer.Option(min=1, max=64, help="How many calls it answers at once.")] = 2,
    model: Model = None,
) -> None:
    """Serve the chat model as an OpenAI-compatible endpoint."""
    from bedside.web.core.network import is_loopback

    settings = Settings.from_environment(model, endpoint=False)
    if settings.source == "none":
        raise SettingsError("There is nothing to serve with the model 'none'. Name a hub model or a GGUF file.")
    check_can_run_chat()
    key = settings.api_key or secrets.token_urlsafe(24)
    threads = settings.threads or physical_cores()
    path = _with_bar(ModelStore(settings).fetch_chat)
    options = Options(str(path), settings.model, key, threads, slots + 1, host, port, shared=True)  # and the spare slot
    restarting = Progress("restarting", settings.model)
    restarts: SimpleQueue[tuple[str, str]] = SimpleQueue()
    server = ChatProcess(options, lambda state, error: restarts.put((state, error)))
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    try:
        server.start()
        typer.echo(f"BEDSIDE_BASE_URL={_as_others_call_it(server.base_url)}\nBEDSIDE_MODEL={settings.model}")
        if not settings.api_key:
            typer.echo(f"BEDSIDE_API_KEY={key}")
        if not is_loopback(host):
            typer.echo(PLAIN_HTTP, err=True)
        typer.echo("Serving. Press Ctrl-C to stop.", err=True)
        while True:
            try:
                state, error = restarts.get(timeout=1)  # with no time-out, Windows would not deliver Ctrl-C
            except Empty:
                continue
            if state == "failed":
                raise SetupError(error)
            typer.echo("The model is running again" if state == "ready" else restarting.label, err=True)
    except KeyboardInterrupt:
        pass
    finally:
        server.stop()


def _as_others_call_it(url: str) -> str:
    """A server listens on "every address", but no client can connect to that."""
    return url.replace("//0.0.0.0:", f"//{socket.gethostname()}:").replace("//[::]:", f"//{socket.gethostname()}:")


def _pull_speech(settings: Settings) -> None:
    """A hub that lacks one of these is no failure, since the interview works without it."""
    if not is_supported():
        typer.echo(UNSUPPORTED)
        return
    for voice in VOICES.values():
        try:
            path = _with_bar(partial(fetch_voice, settings, voice))
            typer.echo(f"The voice {voice.model} is in {path.parent}. {voice.credit}")
        except NotOnHubError:
            typer.echo(f"The hub doesn't give out the voice {voice.model}. {WITHOUT_VOICE}")
    try:
        typer.echo(f"The model that hears questions is in {_with_bar(partial(fetch_whisper, settings))}")
    except NotOnHubError:
        typer.echo(f"The hub doesn't give out {WHISPER}, so questions must be typed.")


def _with_bar(fetch: Callable[[OnProgress], Path]) -> Path:
    with ProgressBar() as bar:
        return fetch(bar.report)
