import asyncio

import psutil
import pytest

from netplay.content import builtin
from netplay.server import vetting
from specs.errors import InputError


@pytest.mark.parametrize(("cap", "value"), [("MEMORY", 30 * 2**20), ("SECONDS", {"vehicle": 0.1})])
def test_a_build_past_a_cap_is_refused_and_stopped(monkeypatch, cap, value):
    monkeypatch.setattr(vetting, cap, value)
    tank, before = builtin("vehicle", "tiger-i"), set(psutil.Process().children())

    async def refused():
        with pytest.raises(InputError, match="too much time or memory"):
            await vetting.vet(tank.piece, tank.data)
        while set(psutil.Process().children()) - before:
            await asyncio.sleep(0.01)

    asyncio.run(asyncio.wait_for(refused(), 60))
