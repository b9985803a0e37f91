"""`hulldown serve`, with its waits cut short and, where a test asks for them, a faster clock, a witness or a crash."""

import json
import os
import pickle
import signal
import sys
from functools import partialmethod

from hulldown.cli import cli
from netplay.server import bout, ladder, matching, peer, ranked, server, workshop
from sim.events import Landed
from sim.spawning import hand_over
from sim.spotting import side_sees

asked = json.loads(sys.argv[1])
bout.COUNTDOWN, matching.GATHERING = 0.3, 0.0
ranked.builtin_files = lambda kind: ["proving-ground"]
workshop.builtin_files = lambda kind: ["t-34-85", "tiger-i", "m4a3e8-sherman", "m2a2-bradley"]

if path := asked.get("truth"):
    server.Server.keep_time = partialmethod(server.Server.keep_time, 25)
    peer._RATE, bout.SILENCE, bout.LOADING = 1e6, 1e6, 1e6
    workshop.secrets = type("Dice", (), {"randbits": lambda _: 0x1234_5678_9ABC_DEF0})
    bout.hand_over = lambda state, seat, skill: state.minds[seat].skill or hand_over(state, seat, "normal")
    real_step, truth = bout.step, {}

    def in_view(battle, state, side, events):
        """The shots whose shells, and whose landings, a side has a line to."""
        shells = state.tables.shells
        points = {
            ("flying", seat, shells["shot"][seat, slot]): shells["position"][seat, slot]
            for seat, slot in zip(*shells["flying"].nonzero(), strict=True)
        }
        points |= {
            ("landed", *each[:2]): each.hit.position + each.hit.normal for each in events if isinstance(each, Landed)
        }
        return {key for key, point in points.items() if side_sees(battle.world, state.tables, side, tuple(point))}

    def watched(battle, state, commands):
        events, tick, tables = real_step(battle, state, commands), state.match.tick, state.tables
        happened = [(type(each).__name__, *each[:3]) for each in events if type(each).__name__ != "Changed"]
        truth[tick] = {
            "spotted": [set(tables.bodies["serial"][row > tick].tolist()) for row in tables.spotted_until],
            "known": [
                tables.breaks["thing"][: state.ledger.breaks][row[tables.breaks["thing"][: state.ledger.breaks]] > 0]
                for row in tables.known_broken
            ],
            "in view": [in_view(battle, state, side, events) for side in (0, 1)],
            "events": [each for each in happened if each[0] in ("Fired", "Struck", "Destroyed")],
        }
        if state.match.ending:
            with open(path, "wb") as file:  # noqa: PTH123
                pickle.dump(truth, file)
        return events

    bout.step = watched

if moment := asked.get("dies"):
    method = {"in the transaction": "_rate", "before anyone is told": "record"}[moment]
    real = getattr(ladder.Ladder, method)
    setattr(ladder.Ladder, method, lambda *given: (real(*given), os.kill(os.getpid(), signal.SIGKILL)))

cli(["serve", "--port", "0", "--owned", *sys.argv[2:]])
