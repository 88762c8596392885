"""One HTTP exchange, bounded in time and in size."""

import asyncio
import re
import time
from concurrent import futures
from contextlib import aclosing

import httpx

from scene_llm_ros.errors import one_line
from scene_llm_ros.language.chat.errors import ChatError

MAX_REPLY_BYTES = 2**20  # A query is under 4 kB; the rest is for reasoning and lists of models.
LOOPBACK = re.compile(r"localhost|127(\.\d+){3}|0\.0\.0\.0|::1")


def exchange(request: httpx.Request, deadline_s: float) -> tuple[int, bytes]:
    """The status and body of the reply. Raises TimeoutError when the monotonic deadline passes.

    httpx's time-outs start again at every byte, so a task is cancelled instead. It has a thread of
    its own, since the caller's may be running an event loop.
    """
    server = f"The chat server at {request.url.netloc.decode()}"
    left_s = deadline_s - time.monotonic()
    pool = futures.ThreadPoolExecutor(1, "chat")
    try:
        return pool.submit(asyncio.run, asyncio.wait_for(_fetch(request), left_s)).result(left_s)
    except (asyncio.TimeoutError, futures.TimeoutError):
        raise TimeoutError from None
    except (httpx.ProtocolError, httpx.ReadError, httpx.WriteError):
        # httpx's message is left out: it quotes the reply, which may echo the key.
        raise ChatError(f"{server} hung up early, or did not reply in HTTP.") from None
    except httpx.HTTPError as error:
        raise ChatError(f"{server} cannot be reached: {one_line(error)}. Is it running?") from None
    except (httpx.InvalidURL, ImportError, OSError, ValueError) as error:
        raise ChatError(f"Check the proxy and certificate settings: {one_line(error)}.") from None
    finally:
        pool.shutdown(wait=False)


async def _fetch(request: httpx.Request) -> tuple[int, bytes]:
    # A client that is given a transport uses no proxy. Neither kind follows a redirect.
    direct = httpx.AsyncHTTPTransport() if LOOPBACK.fullmatch(request.url.host) else None
    async with (
        httpx.AsyncClient(transport=direct, timeout=None) as client,
        aclosing(await client.send(request, stream=True)) as response,
    ):
        body = b""
        async for chunk in response.aiter_raw():
            body += chunk
            if len(body) > MAX_REPLY_BYTES:
                raise ChatError(f"The chat server's reply is over {MAX_REPLY_BYTES} bytes long.")
        return response.status_code, body
