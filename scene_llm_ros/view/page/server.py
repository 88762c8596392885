"""A viser server that serves its own page alone."""

import ipaddress
import socket
from contextlib import redirect_stdout, suppress
from functools import partial
from http import HTTPStatus
from io import StringIO
from typing import Any
from unittest.mock import patch
from urllib.parse import urlsplit

import viser
from websockets.asyncio import server as websocket_server

from scene_llm_ros.errors import InputError


class PrivateServer(viser.ViserServer):
    def __init__(self, host: str, port: int) -> None:
        """If the port is taken, it has the next that is free."""
        try:  # viser would try for ever
            family = socket.getaddrinfo(host, 0)[0][0]
            with socket.create_server((host, 0), family=family) as probe:
                self.is_local = ipaddress.ip_address(probe.getsockname()[0]).is_loopback
        except (OSError, UnicodeError) as error:
            raise InputError(
                f"Cannot listen on {host!r}. Give an address of this computer."
            ) from error
        # viser has no setting for who may connect.
        guarded = partial(websocket_server.serve, process_response=self._guard)
        with patch.object(websocket_server, "serve", guarded), redirect_stdout(StringIO()):
            super().__init__(host, port, label="Scene", verbose=False)
        self.url = f"http://{f'[{host}]' if ':' in host else host}:{self.get_port()}"

    def request_share_url(self, verbose: bool = True) -> None:
        """Any client could ask for this, and it would put the scene on the internet."""

    def _guard(self, connection: Any, request: Any, response: Any) -> Any:
        """A browser lets any site open a WebSocket to this computer, and says which site it is."""
        host = request.headers.get("Host", "")
        is_own = urlsplit(request.headers.get("Origin", f"//{host}")).netloc == host
        if is_own and (not self.is_local or _is_loopback(urlsplit(f"//{host}").hostname or "")):
            return None
        return connection.respond(HTTPStatus.FORBIDDEN, "This is for the scene's own page.\n")


def _is_loopback(name: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(name).is_loopback
    return name == "localhost"
