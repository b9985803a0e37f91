"""A battle of 14 in a real window, in a process of its own. It prints its measurements as JSON."""

import json
import os
import resource
import sys
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from statistics import median
from struct import Struct
from typing import Any

from hulldown.startup import start_qt, start_window
from specs.content import locate

_MARCH, _WATCHED = 25, 20  # seconds of battle that are skipped, and that are measured
_NOTE = Struct("ddQQ")  # when a call started and ended, its kind and its thread


def until(done: Callable[[], object]) -> float:
    from PySide6.QtCore import QEventLoop, QTimer

    started, loop, poll = time.perf_counter(), QEventLoop(), QTimer()
    poll.timeout.connect(lambda: loop.quit() if done() else None)
    poll.start(10)
    loop.exec()
    return time.perf_counter() - started


class _Clocks:
    """Processor time by kind of work. What one timed call spends in another counts only for the inner one.

    A call only notes four numbers. Adding up as it went, or keeping an object for the garbage collector to visit, would
    put more of the clocks' own work into the figures. What they do cost is not taken out.
    """

    def __init__(self) -> None:
        self._notes, self._kinds = bytearray(), list[str]()

    def time(self, owner: object, name: str, kind: str) -> None:
        work, note, now, thread = getattr(owner, name), self._notes.extend, time.thread_time, threading.get_ident
        number, pack = len(self._kinds), _NOTE.pack
        self._kinds.append(kind)

        def timed(*arguments: Any, **named: Any) -> Any:
            started = now()
            result = work(*arguments, **named)
            note(pack(started, now(), number, thread()))
            return result

        setattr(owner, name, timed)

    def clear(self) -> None:
        self._notes.clear()

    def totals(self) -> tuple[dict[str, float], Counter[str]]:
        """The seconds and the calls."""
        spent, ended = defaultdict[str, float](float), defaultdict[int, list[tuple[float, float]]](list)
        calls = Counter[str]()
        for started, end, number, thread in _NOTE.iter_unpack(bytes(self._notes)):  # inner ones come first
            spent[kind := self._kinds[number]] += end - started
            calls[kind] += 1
            while ended[thread] and ended[thread][-1][0] >= started:
                spent[kind] -= ended[thread].pop()[1]
            ended[thread].append((started, end - started))
        return spent, calls


def main(place: str, dynamic: str) -> None:
    window = start_window("play", map=locate("map", place).absolute())
    from msgspec.structs import replace
    from numba.core.registry import CPUDispatcher
    from OpenGL import GL

    from renderer.gpu.calls import gl
    from renderer.renderer import Renderer
    from skirmish import preparing
    from skirmish.battle_view import BattleView
    from skirmish.fight import Fight
    from workbench.store import Set

    clocks = _Clocks()
    for owner, name in ((Renderer, "refine"), (Fight, "tick"), (Fight, "take"), (BattleView, "paint_over")):
        clocks.time(owner, name, "python")
    for name in ("DrawArrays", "DrawElements", "DrawElementsInstancedARB"):
        clocks.time(gl, name, "draws")
    for holder, name in ((gl, "Clear"), (gl, "Flush"), (GL, "glReadPixels")):
        clocks.time(holder, name, "driver")
    clocks.time(CPUDispatcher, "__call__", "kernels")
    preparing.new_seed = lambda: 1
    screen: Any = window.screens["play"]
    arena, part = screen.arena, screen.part
    part.dispatch(Set(options=replace(part.state.options, graphics="low", dynamic=dynamic == "dynamic")))
    window.activateWindow()
    thumbnails = screen.garage.vehicles.thumbnails, screen.garage.maps.thumbnails
    until(lambda: arena.preparer.built and window.shell.drawing.idle and not any(each.busy for each in thumbnails))
    arena.start()
    figures = {"enter": until(lambda: part.state.phase in ("battle", "paused"))}
    arena.resume()
    fight, scales = arena.fight, []
    fight.match.state.minds[0].skill, fight.match.countdown = 2, 0.0
    for _ in range(_MARCH * 15):
        fight.tick(1 / 15, [])

    def look_along_the_gun() -> None:
        body = fight.match.state.bodies[0]
        fight.pilot.eye.bearing = body.heading + body.turret
        scales.append(fight.governor.scale)

    arena.view.drawn.connect(look_along_the_gun)
    until(lambda: len(scales) > 60)
    clocks.clear()
    scales.clear()
    end = time.perf_counter() + _WATCHED
    seconds = until(lambda: time.perf_counter() > end or part.state.phase != "battle")
    frames, (spent, calls) = len(scales), clocks.totals()
    figures |= {"fps": frames / seconds, "scale": median(scales), "calls": calls["draws"] / frames}
    figures |= {name: 1000 * each / frames for name, each in spent.items()}
    figures["memory"] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    arena.leave()
    until(lambda: part.state.ready)
    arena.start()
    figures["enter at once"] = until(lambda: part.state.phase in ("battle", "paused"))
    print(json.dumps(figures), flush=True)
    window.close()
    start_qt().quit()
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
