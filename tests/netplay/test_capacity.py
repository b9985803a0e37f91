"""What a room holds, and what can be sent to it: all of that is taken, and no more."""

import asyncio

import pytest

from netplay import messages
from netplay.content import Content, Transfer, digest_of
from netplay.messages import UPLOAD_CHUNK
from netplay.objects import Piece
from sim.view import ONLOOKERS
from specs.errors import InputError


def test_a_room_holds_fourteen_a_side_and_sixteen_onlookers(party):
    server = party.serve()
    host = party.guest(server.address)
    code, (*others, late) = host.open_room(team_size=14), [party.guest(server.address) for _ in range(44)]
    for guest in others:
        guest.send(messages.JoinRoom(code))
    host.until(lambda mirror: len(mirror.members) == 44)
    assert sorted(member.side for member in host.mirror.members) == [0] * 14 + [1] * 14 + [ONLOOKERS] * 16
    assert "full" in late.is_refused(messages.JoinRoom(code))


@pytest.mark.parametrize(("kind", "limit"), [("vehicle", 256 * 2**10), ("map", 16 * 2**20)])
def test_content_arrives_whole_up_to_its_limit(kind, limit):
    async def sent(data):
        content = Content(Piece(kind, "own", digest_of(data)), data, None)
        giver = Transfer(lambda chunk: taker.take(chunk), UPLOAD_CHUNK, lambda _: content)
        taker = Transfer(giver.take, UPLOAD_CHUNK, lambda _: None)
        return await taker.fetch(content.piece)

    assert len(asyncio.run(sent(bytes(limit)))) == limit
    with pytest.raises(InputError, match=f"over the {limit:,} bytes"):
        asyncio.run(sent(bytes(limit + 1)))
