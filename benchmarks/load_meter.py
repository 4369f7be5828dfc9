"""Stands between Bedside and a real llama.cpp server, and adds up how much of each answer's prompt was cached.

Its arguments are its own port and the server's. The sums are at /v1/calls.
"""

import asyncio
import json
import re
import sys
from contextlib import suppress

from benchmarks.load_model import HEAD

WHOLE = 0.5  # of a prompt: if more is read, the case was read again
calls = {"speaking": 0, "thinking": 0, "cached_tokens": 0, "read_tokens": 0, "whole_readings": 0}


def count(request: bytes, reply: bytes) -> None:
    if not (timings := re.search(rb'"cache_n":(\d+),"prompt_n":(\d+)', reply)):
        return
    if b'"lora"' not in request or re.search(rb'"max_tokens": ?1\b', request):  # the second only reads ahead
        calls["thinking"] += 1
        return
    cached, read = map(int, timings.groups())
    calls["speaking"] += 1
    calls["cached_tokens"] += cached
    calls["read_tokens"] += read
    calls["whole_readings"] += read > WHOLE * (cached + read)


async def serve(port: int, server_port: int) -> None:
    async def relay(client: asyncio.StreamReader, to_client: asyncio.StreamWriter) -> None:
        request = b""

        async def forward(to_server: asyncio.StreamWriter) -> None:
            nonlocal request
            with suppress(OSError):
                while data := await client.read(2**16):
                    request = data if data.startswith((b"POST ", b"GET ")) else request + data
                    if data.startswith(b"GET /v1/calls"):
                        body = json.dumps(calls)
                        to_client.write(f"{HEAD.format('application/json', len(body))}{body}".encode())
                    else:
                        to_server.write(data)
            to_server.close()  # which is how a call is given up

        with suppress(OSError):
            server, to_server = await asyncio.open_connection("127.0.0.1", server_port)
            forwarding = asyncio.create_task(forward(to_server))
            while data := await server.read(2**16):
                count(request, data)
                to_client.write(data)
            forwarding.cancel()
        to_client.close()

    await (await asyncio.start_server(relay, "127.0.0.1", port)).serve_forever()


def main() -> None:
    asyncio.run(serve(int(sys.argv[1]), int(sys.argv[2])))
