"""One HTTP exchange, bounded in time and in size."""

import ipaddress
import socket
import time
from concurrent.futures import Future, wait
from contextlib import suppress
from http.client import HTTPException, IncompleteRead
from threading import Thread
from typing import Any
from urllib import request as urllib
from urllib.error import URLError
from urllib.parse import urlsplit

from scene_llm_ros.errors import one_line
from scene_llm_ros.language.chat.errors import ChatError

MAX_REPLY_BYTES = 2**20  # A query is under 4 kB; the rest is for reasoning and lists of models.


def exchange(request: urllib.Request, deadline_s: float) -> tuple[int, bytes]:
    """The status and body of the reply. Raises TimeoutError when the monotonic deadline passes.

    A socket's time-out bounds neither a name look-up nor a trickle of bytes, so a thread does the
    work, and its socket is shut when the wait ends.
    """
    server = f"The chat server at {request.host}"
    handler = _Handler(deadline_s)
    reply: Future[tuple[int, bytes]] = Future()

    def work() -> None:
        try:
            reply.set_result(_fetch(request, handler))
        except Exception as error:
            reply.set_exception(error.__context__ or error if type(error) is URLError else error)

    Thread(target=work, name="chat", daemon=True).start()
    try:
        if not wait([reply], handler.left_s()).done:
            raise TimeoutError
        return reply.result()
    except TimeoutError:
        raise
    except ConnectionRefusedError:
        raise ChatError(f"{server} refused the connection; is it running?") from None
    except (IncompleteRead, ConnectionError):
        raise ChatError(f"{server} hung up, so its reply was cut off.") from None
    except HTTPException:
        raise ChatError(f"{server} did not reply in HTTP.") from None
    except (OSError, ValueError) as error:
        raise ChatError(f"{server} cannot be reached: {one_line(error)}.") from None
    finally:
        handler.hang_up()


class _Handler(urllib.HTTPHandler, urllib.HTTPSHandler):
    """Keeps its socket, so that another thread can end a read."""

    def __init__(self, deadline_s: float) -> None:
        super().__init__()
        self._deadline_s = deadline_s
        self._socket: socket.socket | None = None

    def left_s(self) -> float:
        if (left_s := self._deadline_s - time.monotonic()) <= 0:
            raise TimeoutError
        return left_s

    def do_open(self, http_class: Any, req: urllib.Request, **options: Any) -> Any:
        handler = self

        class Connection(http_class):
            def connect(self) -> None:
                super().connect()
                handler._socket = self.sock
                handler.left_s()  # Nothing is sent once nobody waits.

        return super().do_open(Connection, req, **options)

    def hang_up(self) -> None:
        if self._socket is not None:
            with suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)


def _fetch(request: urllib.Request, handler: _Handler) -> tuple[int, bytes]:
    # With no handler for redirects, none is followed, and the key goes nowhere else.
    opener = urllib.OpenerDirector()
    opener.add_handler(handler)
    opener.add_handler(urllib.UnknownHandler())
    if not _is_local(urlsplit(request.full_url).hostname or ""):
        opener.add_handler(urllib.ProxyHandler())
    with opener.open(request, timeout=handler.left_s()) as response:
        body = response.read(MAX_REPLY_BYTES + 1)
        if len(body) > MAX_REPLY_BYTES:
            raise ChatError(f"The chat server's reply is too large: over {MAX_REPLY_BYTES} bytes.")
        if response.length:
            raise IncompleteRead(body)
        return response.status, body


def _is_local(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    address = getattr(address, "ipv4_mapped", None) or address
    return address.is_loopback or address.is_unspecified
