"""A stand-in for a shared model server: every call takes the same time, however many there are, and little CPU.

It is a process of its own, so that it can be killed. Its arguments are the port and the delay.
"""

import asyncio
import json
import re
import sys
from contextlib import suppress

from bedside.patient.prompts import prompts

SPEAKING = [prompts(language, "speaking") for language in ("en", "es")]
HOW_TO_SPEAK = tuple(listed["system"].rpartition("\n")[2] for listed in SPEAKING)  # the system message's last line
HEAD = "HTTP/1.1 200 OK\r\nContent-Type: {}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n"
calls = {"speaking": 0, "thinking": 0}


def reply_to(messages: list[dict]) -> tuple[str, str]:
    """To speak, it says the bracketed cue, which holds what is true. To think, it follows the last example."""
    if messages[0]["content"].endswith(HOW_TO_SPEAK):
        cue = re.match(r"\[[^:]+: (.+)\]\n", messages[-1]["content"])
        return "speaking", cue[1] if cue else "Okay."
    examples = [message["content"] for message in messages if message["role"] == "assistant"]
    return "thinking", examples[-1] if examples else "Is the doctor listening to me?"


def word_by_word(text: str) -> str:
    deltas = [{"delta": {"content": word}} for word in re.findall(r"\s*\S+", text)]
    chunks = [json.dumps({"choices": [choice]}) for choice in [*deltas, {"delta": {}, "finish_reason": "stop"}]]
    return "".join(f"data: {chunk}\n\n" for chunk in [*chunks, "[DONE]"])


async def serve(port: int, delay: float) -> None:
    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError, asyncio.IncompleteReadError):
            head = await reader.readuntil(b"\r\n\r\n")
            if head.startswith(b"GET"):
                kind, body = "application/json", json.dumps({"data": [{"owned_by": "vllm"}]} | calls)
            else:
                length = int(re.search(rb"(?i)content-length: *(\d+)", head)[1])
                purpose, text = reply_to(json.loads(await reader.readexactly(length))["messages"])
                calls[purpose] += 1
                kind, body = "text/event-stream", word_by_word(text)
                await asyncio.sleep(delay)
            writer.write(f"{HEAD.format(kind, len(body))}{body}".encode())
        writer.close()

    server = await asyncio.start_server(answer, "127.0.0.1", port, backlog=1024)
    await server.serve_forever()


def main() -> None:
    asyncio.run(serve(int(sys.argv[1]), float(sys.argv[2])))
