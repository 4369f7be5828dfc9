"""Starts the site, and stops every process that it started."""

import os
import signal
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import ExitStack, suppress

import uvicorn
from django.conf import settings as site_settings
from django.db import connection
from filelock import FileLock, Timeout
from uvicorn.supervisors import Multiprocess

from bedside.engines.runtime import Engines
from bedside.engines.settings import Settings, SettingsError
from bedside.web import environment
from bedside.web.core import runtime
from bedside.web.core.network import check_host, in_url, is_loopback, listen
from bedside.web.database import schema, startup

NO_ADMINISTRATOR = """There is no administrator yet. Make one, with the same settings as this server:
  bedside accounts add USERNAME --name NAME --role administrator"""
PLAIN_HTTP = """Warning: this is plain HTTP. Passwords and interviews cross the network unencrypted, and browsers won't
allow the microphone. Put Bedside behind HTTPS, and set BEDSIDE_URL to its address."""


def run(
    settings: Settings,
    *,
    host: str,
    port: int | None,
    workers: int,
    accounts: bool,
    browser: bool,
    say: Callable[[str], None],
) -> None:
    check_host(host, accounts=accounts)
    if (public_url := environment.public_url()) and not accounts:
        raise SettingsError("BEDSIDE_URL is a school's address, which needs a sign-in. Add --accounts, or unset it.")
    if environment.openid_client() and not accounts:
        raise SettingsError("BEDSIDE_OIDC_ISSUER is for signing in, which needs accounts. Add --accounts, or unset it.")
    startup.make_folder(settings.home)
    address_file = settings.home / "address"
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(settings.home / "server.lock", timeout=0))
        except Timeout:
            # A second server would load a second copy of the model.
            address = address_file.read_text("utf-8") if address_file.exists() else "the address that it printed"
            running = f"Bedside is already running on {settings.home}, at {address}"
            if port is not None or accounts:
                raise SettingsError(f"{running}. Stop it first, or set BEDSIDE_HOME to another folder.") from None
            say(running)
            if browser and address_file.exists():
                webbrowser.open(address)
            return

        listener = stack.enter_context(listen(host, port))
        address = f"http://{in_url(host)}:{listener.getsockname()[1]}/"
        address_file.write_text(address, "utf-8")
        stack.callback(address_file.unlink, missing_ok=True)
        stack.enter_context(suppress(KeyboardInterrupt))
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it too stops the model's process

        # Off loopback and with no BEDSIDE_URL, there is no knowing by which name the network calls this machine.
        os.environ["_BEDSIDE_HOST"] = in_url(host) if is_loopback(host) else "*"
        os.environ["_BEDSIDE_ACCOUNTS"] = "1" if accounts else ""
        with startup.set_up(settings.home):
            check_people(accounts=accounts, say=say)
        engines = stack.enter_context(Engines(settings))
        os.environ.update(engines.environment())
        runtime.use(engines)
        engines.prepare_in_background()

        if not public_url and not is_loopback(host):
            say(PLAIN_HTTP)
        if accounts:  # a server's clock is often on UTC, and then every deadline is hours out
            say(f"Dates are in the time zone {site_settings.TIME_ZONE}. Set TZ for another.")
        behind = f", behind {public_url}/" if public_url else ""
        kept = settings.home if connection.vendor == "sqlite" else schema.describe(connection)
        say(f"Bedside is at {address}{behind}\nInterviews are kept in {kept}\nPress Ctrl-C to stop.")
        if browser:  # in a thread, because opening some browsers blocks until they close
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        _serve(listener, workers)


def check_people(*, accounts: bool, say: Callable[[str], None]) -> None:
    """Refuses to serve a school's database without accounts, and says when a school has no administrator."""
    from bedside.web.accounts.models import Person  # needs Django set up

    if not accounts and Person.objects.exists():
        raise SettingsError(
            f"There are accounts in {schema.describe(connection)}, and without a sign-in their work would be open to "
            "anyone at this computer. Run `bedside serve --accounts`. To practise alone, set BEDSIDE_HOME to another "
            "folder and leave DATABASE_URL unset."
        )
    if accounts and not Person.objects.filter(role=Person.Role.ADMINISTRATOR, is_active=True).exists():
        say(NO_ADMINISTRATOR)


def _serve(listener: socket.socket, workers: int) -> None:
    config = uvicorn.Config(
        "bedside.web.asgi:worker",
        factory=True,
        workers=workers,
        lifespan="off",
        ws="none",
        proxy_headers=False,
        server_header=False,
        access_log=False,
        log_config=None,
        timeout_graceful_shutdown=2,
        timeout_worker_healthcheck=60,  # a worker starts slowly while the model is being converted
    )
    if workers == 1:
        uvicorn.Server(config).run([listener])
    else:
        Multiprocess(config, sockets=[listener]).run()
