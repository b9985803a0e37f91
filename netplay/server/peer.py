"""One client's connection, and what it may cost the server."""

import asyncio
import logging
import socket
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any, ClassVar

from websockets.asyncio.server import ServerConnection, broadcast

from netplay.codec import Message
from netplay.messages import DOWNLOAD_CHUNK, UPLOAD_CHUNK, Refusal, encode

log = logging.getLogger("hulldown.server")

MAX_STRANGERS = 256  # connections that have not proved who they are

# An allowance is in bytes. At worst a player sends 60 frames of 50 bytes a second.
_RATE, _BURST, _A_FRAME = 12_000, 48_000, 64
_MOST_UNSENT = 2**20
_SYSTEM_BUFFER = DOWNLOAD_CHUNK  # which is all that a round trip carries; left alone, it grows to megabytes
_PARTING = 1.0  # seconds for which a last word may take to leave


class Peer(ServerConnection):
    strangers: ClassVar[dict["Peer", None]] = {}  # oldest first

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        with suppress(OSError):  # it has closed already
            transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SYSTEM_BUFFER)
        self._allowance, self._since, self.dropped = float(_BURST), monotonic(), False
        self.when_dropped: Callable[[], object] = lambda: None
        self.strangers[self] = None
        if len(self.strangers) > MAX_STRANGERS:  # so that silent ones cannot keep a player out
            oldest = next(iter(self.strangers))
            del self.strangers[oldest]
            oldest.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self.strangers.pop(self, None)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self.spend(len(data)):  # before any of it is parsed
            super().data_received(data)

    def process_event(self, event: Any) -> None:
        if self.spend(_A_FRAME):  # pings and fragments too
            super().process_event(event)

    def spend(self, cost: float) -> bool:
        """Drops the client where it cannot pay. A negative cost is credit for something that it was asked to send."""
        now = monotonic()
        if self._allowance < _BURST:
            self._allowance = min(self._allowance + (now - self._since) * _RATE, _BURST)
        self._allowance, self._since = min(self._allowance - cost, _BURST + UPLOAD_CHUNK), now
        if self._allowance < 0:
            self.drop("you sent too much, too fast", final=False)
        return not self.dropped

    @property
    def backed_up(self) -> bool:
        return self.transport.get_write_buffer_size() > 0

    def tell(self, message: Message | bytes) -> None:
        if self.dropped:
            return
        broadcast([self], message if isinstance(message, bytes) else encode(message))
        if self.transport.get_write_buffer_size() > _MOST_UNSENT:
            self.dropped = True
            self.transport.abort()

    def drop(self, reason: str, final: bool = True) -> None:
        if not self.dropped:
            log.info("dropped a client: %s", reason)
            self.tell(Refusal(reason, final))
            self.dropped = True
            self.when_dropped()
            self.transport.pause_reading()
            self.loop.call_later(_PARTING, self.transport.abort)
