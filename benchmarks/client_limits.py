"""Tries what a server allows a client, from just inside and just past, on a server of its own and by the real clock.

As a program it runs one named group of trials, and fails with those that did not end as the manual says.
"""

import asyncio
import socket
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Any
from urllib.parse import urlsplit

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidMessage

from benchmarks import large_documents as documents
from benchmarks import large_files as files
from benchmarks.measure import HULLDOWN
from benchmarks.network import serving
from netplay import messages
from netplay.client.client import Client
from netplay.codec import Message
from netplay.content import VERSION, Content, builtin, content_at, rules_digest
from netplay.identity import Key, proof
from netplay.messages import DOWNLOAD_CHUNK, PROTOCOL, decode, encode
from netplay.objects import Pick, Terms

Trial = Callable[[str], Awaitable[str]]  # from the server's address to how it ended

_SERVED, _CUT = "served", "cut off"
_PING_PAYLOAD, _PING_COST = 125, 195  # bytes; the second is with its header and what a frame is counted as


class _Slow(ClientConnection):
    """Answers each ping so many seconds late."""

    late = 0.0

    def send_data(self) -> None:
        for data in self.protocol.data_to_send():
            write = partial(self.transport.write, data) if data else self.transport.close
            if self.late and data.startswith(b"\x8a"):
                self.loop.call_later(self.late, write)
            else:
                write()


@asynccontextmanager
async def _greeted(address: str, before_handshake: float = 0, before_hello: float = 0) -> AsyncIterator[Any]:
    with socket.socket() as plug:
        plug.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)  # so that what is unread waits at the server
        plug.connect(("127.0.0.1", urlsplit(address).port))
        await asyncio.sleep(before_handshake)
        async with connect(address, sock=plug, proxy=None, ping_interval=None, create_connection=_Slow) as connection:
            nonce, key = (await _heard(connection, messages.Greeting)).nonce, Key.generate()
            await asyncio.sleep(before_hello)
            public, signature = key.public_key().public_bytes_raw(), proof(key, nonce, b"")
            with suppress(ConnectionClosed):  # its reason is yet to be read
                await connection.send(encode(messages.Hello(PROTOCOL, VERSION, rules_digest(), "A", public, signature)))
            await _heard(connection, messages.Welcome)
            yield connection


class _RefusedError(Exception):
    pass


async def _heard(connection: ClientConnection, kind: type[Message]) -> Any:
    while not isinstance(message := decode(await connection.recv()), kind):
        if isinstance(message, messages.Refusal):
            raise _RefusedError(message.text)
    return message


async def _still_served(connection: ClientConnection) -> str:
    with suppress(ConnectionClosed):
        await connection.send(encode(messages.Want(bytes(16))))
    while (await _heard(connection, messages.Chunk)).size:
        pass
    return _SERVED


async def _dawdle(before_handshake: float, before_hello: float, address: str) -> str:
    async with _greeted(address, before_handshake, before_hello) as connection:
        return await _still_served(connection)


async def _answer_late(seconds: float, address: str) -> str:
    async with _greeted(address) as connection:
        connection.late = seconds
        await asyncio.sleep(45)
        return await _still_served(connection)


async def _stream(burst: int, rate: int, seconds: int, address: str) -> str:
    async with _greeted(address) as connection:
        await asyncio.sleep(1)  # in which the hello is paid off
        began, sent, ping = monotonic(), 0, bytes((0x89, 0x80 + _PING_PAYLOAD)) + bytes(4 + _PING_PAYLOAD)
        while not connection.transport.is_closing():
            due = int(burst + rate * min(passed := monotonic() - began, seconds)) // _PING_COST
            connection.transport.write(ping * (due - sent))
            sent = due
            await asyncio.sleep(0.1)
            if passed >= seconds:
                break
        return await _still_served(connection)


async def _send_one(size: int, address: str) -> str:
    async with _greeted(address) as connection:
        chunks = (encode(messages.Chunk(bytes(16), 1, bytes(count))) for count in range(size, 0, -1))
        await connection.send(next(data for data in chunks if len(data) == size))
        return await _still_served(connection)


async def _leave_unread(size: int, address: str) -> str:
    async with _greeted(address) as connection:
        land, tank = builtin("map", "proving-ground"), builtin("vehicle", "t-34-85")
        room = messages.OpenRoom(Terms(land.piece, team_size=1))
        for message in (messages.Choose(Pick(tank.piece)), room, messages.SetReady(True)):
            await connection.send(encode(message))
        while not (await _heard(connection, messages.Enter)).content:
            pass
        connection.transport.pause_reading()
        for _ in range(size // min(len(land.data), DOWNLOAD_CHUNK)):
            await connection.send(encode(messages.Want(land.piece.digest)))
            await asyncio.sleep(0.03)
        await asyncio.sleep(1)
        connection.transport.resume_reading()
        return await _still_served(connection)


@asynccontextmanager
async def _in_a_room(address: str, vehicle: Content, land: Content) -> AsyncIterator[tuple[Client, Callable[..., Any]]]:
    """With a way to wait for something, which raises a refusal."""
    client, refusals = Client(address, Key.generate(), "A", asyncio.get_running_loop()), list[str]()
    client.refused, running = refusals.append, asyncio.create_task(client.run())

    async def until(done: Callable[[], object]) -> Any:
        while not (refusals or (found := done())):
            await asyncio.sleep(0.05)
        if refusals:
            raise _RefusedError(refusals[0])
        return found

    try:
        await until(lambda: client.mirror.connected)
        client.send(messages.Choose(Pick(client.offer(vehicle))))
        client.send(messages.OpenRoom(Terms(client.offer(land), team_size=1)))
        await until(lambda: client.mirror.charter)
        yield client, until
    finally:
        running.cancel()


async def _give_no_orders(seconds: float, address: str) -> str:
    async with _in_a_room(address, builtin("vehicle", "tiger-i"), builtin("map", "steppe")) as (client, until):
        client.send(messages.SetReady(True))
        client.attend((await until(lambda: client.mirror.lineup)).token)
        await until(lambda: client.snapshots)
        for silence in (seconds, 5):
            client.send(messages.Orders(0, client.snapshots[-1][1].beat))
            await until(partial(lambda end: monotonic() > end, monotonic() + silence))
        return _SERVED


async def _bring(vehicle: Path | None, land: Path | None, address: str) -> str:
    tank = content_at("vehicle", vehicle) if vehicle else builtin("vehicle", "t-34-85")
    async with _in_a_room(address, tank, content_at("map", land) if land else builtin("map", "proving-ground")):
        return _SERVED


def _connections(folder: Path, seed: int) -> dict[str, tuple[Trial, str]]:
    return {
        "a handshake after 9 s": (partial(_dawdle, 9, 0), _SERVED),
        "a handshake after 11 s": (partial(_dawdle, 11, 0), _CUT),
        "a hello after 9 s": (partial(_dawdle, 0, 9), _SERVED),
        "a hello after 11 s": (partial(_dawdle, 0, 11), "who you are in time"),
        "a pong after 19 s": (partial(_answer_late, 19), _SERVED),
        "a pong after 21 s": (partial(_answer_late, 21), _CUT),
        "47 kB at once, and then 11.9 kB a second": (partial(_stream, 47_000, 11_900, 60), _SERVED),
        "47 kB at once, and then 12.1 kB a second": (partial(_stream, 47_000, 12_100, 60), "too much, too fast"),
        "49 kB at once": (partial(_stream, 49_000, 0, 0), "too much, too fast"),
        "a message of 17 kB": (partial(_send_one, 17 * 1024), _SERVED),
        "a byte more": (partial(_send_one, 17 * 1024 + 1), _CUT),
        "0.95 MB unread": (partial(_leave_unread, 996_000), _SERVED),
        "1.4 MB, of which the system holds up to 0.25": (partial(_leave_unread, 1_468_000), _CUT),
        "no orders for 29 s": (partial(_give_no_orders, 29), _SERVED),
        "no orders for 32 s": (partial(_give_no_orders, 32), "no orders for too long"),
    }


def _content(folder: Path, seed: int) -> dict[str, tuple[Trial, str]]:
    documents.map_of(documents.MAPS["faces"], folder, seed)
    return {
        "a vehicle of 36 castings": (partial(_bring, files.carved(36, folder), None), _SERVED),
        "one of 70": (partial(_bring, files.carved(70, folder), None), "simplify it"),
        "a map with the most faces": (partial(_bring, None, folder / "map.yaml"), _SERVED),
    }


_GROUPS = {"connections": _connections, "content": _content}


def command(group: str, folder: Path, seed: int) -> list[object]:
    return [sys.executable, "-m", __name__, group, seed]


async def _ending(trial: Trial, address: str) -> str:
    try:
        return await trial(address)
    except _RefusedError as refusal:
        return str(refusal)
    except (ConnectionClosed, ConnectionError, InvalidMessage):
        return _CUT


async def _faults(trials: dict[str, tuple[Trial, str]], address: str) -> list[str]:
    endings = await asyncio.gather(*(_ending(trial, address) for trial, _ in trials.values()))
    pairs = zip(trials.items(), endings, strict=True)
    return [f"{name}: {ending}" for (name, (_, wanted)), ending in pairs if wanted not in ending]


def main(group: str, seed: str) -> None:
    with TemporaryDirectory() as folder, serving([HULLDOWN]) as (address, _):
        faults = asyncio.run(_faults(_GROUPS[group](Path(folder), int(seed)), address))
    sys.exit("; ".join(faults) or None)


if __name__ == "__main__":
    main(*sys.argv[1:])
