"""Plays a scene's actors and events through the sim, once and in time order, and writes what happens into its cast."""

import heapq
import itertools
import math
import zlib
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from maps.model import MapHit
from sim.damage import Condition, Rolls, abilities, after_burning, draw_rolls
from sim.flight import Projectile
from sim.gunnery import muzzle
from specs.remarks import Remark, SpecPath
from specs.scene import ActorKey, Event, Scene
from timelines import harm
from timelines.cues import CueSheet
from timelines.flights import flown
from timelines.frame import as_vector
from timelines.laying import Order, lay_in_time
from timelines.ledger import Ledger
from timelines.obstacles import Contact, path_remarks
from timelines.performer import Cast, Performer
from timelines.results import Landing, Leg, Resolved, Strike, fitted_condition, fitted_record
from timelines.staging import Stagehand
from timelines.story import Hit, Process, Shot, Story
from timelines.wreckage import Wreckage

_WIDE_OF_THE_MARK = 0.5  # meters
_SHORT = 4.0  # meters from the middle of a target, beyond which a shell has not merely struck at its feet


def seeded_rolls(seed: int) -> Rolls:
    """Of a shot that has a seed of its own."""
    return draw_rolls(np.random.default_rng(seed))


class Action:
    def __init__(
        self,
        spec: Scene,
        cast: Cast,
        orders: Sequence[Order],
        contacts: list[list[Contact]],
        ledger: Ledger,
        last_shot: int | None = None,
    ) -> None:
        """`last_shot` is an event after whose shell nothing more is played."""
        self._last_shot = last_shot
        self._cast, self._seed, self._contacts, self._ledger = cast, spec.seed, contacts, ledger
        self._cues = CueSheet(cast.land, spec.seed)
        self._wreckage = wreckage = Wreckage(cast.land, self._cues)
        self._remarks = ledger.remarks

        @cache  # an edit of the cameras or the finish leaves the story as it is
        def remarks() -> list[Remark]:
            unused = (remark for each in cast.performers for remark in _unused_keys(each))
            return [*ledger.remarks, *path_remarks(cast, contacts, wreckage), *unused]

        self.story = Story(cast, self._cues, wreckage, spec.seed, [], remarks=remarks, results=ledger.results)
        self._orders: list[deque[Order]] = [deque() for _ in cast.performers]
        self._agenda: list[tuple[float, int, Process]] = []
        self._tickets = itertools.count()
        self._fires: list[tuple[int, float, float, bool]] = []
        self._fired = [0] * len(cast.performers)

        for number, performer in enumerate(cast.performers):
            for time, states in harm.damage_keys(performer.actor):
                self._schedule(time, self._damage(number, time, states))
            self._schedule(-1.0, self._plough(number))
            self._fires += [(number, *fire) for fire in harm.staged_fires(performer.actor)]
        self._run(until=0.0)
        stagehand, ordered = Stagehand(cast, self._cues, self._wreckage, spec.seed), {order.index for order in orders}
        for order in sorted(orders, key=lambda order: order.event.time):
            self._orders[order.shooter].append(order)
            self._schedule(order.event.time, self._fire(order, stagehand))
        for index, event in enumerate(spec.events):
            if event.effect and index not in ordered:
                self._schedule(event.time, self._stage(event, stagehand))
        for number in range(len(cast.performers)):
            self._lay_next(number, 0.0)
        self._run()
        for number, start, end, flames in self._fires:
            cast.performers[number].alight += [(start, end)] * flames
            harm.carry_fire(cast, self._cues, number, start, end, flames)
        stagehand.finish()

    def _run(self, until: float = math.inf) -> None:
        while self._agenda and self._agenda[0][0] < until:
            _, _, process = heapq.heappop(self._agenda)
            if (resume := next(process, None)) is not None:
                self._schedule(resume, process)

    def _schedule(self, time: float, process: Process) -> None:
        heapq.heappush(self._agenda, (time, next(self._tickets), process))

    def _stream(self, number: int, *purpose: int) -> np.random.Generator:
        """Tied to the actor's name, so that editing one actor leaves the luck of the others as it was."""
        return np.random.default_rng([self._seed, zlib.crc32(self._cast.performers[number].name.encode()), *purpose])

    def _damage(self, number: int, time: float, states: frozenset[str]) -> Process:
        before = self._cast.performers[number].conditions[-1][1]
        if (after := harm.staged_condition(before, states)) != before:
            self._change(number, time, after)
        yield from ()

    def _plough(self, number: int) -> Process:
        drive = self._cast.performers[number].drive
        for time, thing, bearing in self._contacts[number]:
            if time > 0:
                yield time
            if time <= max(self._cast.performers[number].rests_at, 0.0):
                self._wreckage.fell(time or harm.LONG_AGO, thing, bearing, abs(drive.read(drive.speeds, time)))

    def _stage(self, event: Event, stagehand: Stagehand) -> Process:
        if event.effect == "destruction" and isinstance(event.at, str):
            self._ledger.note(event.at, event)
            return self._damage(self._cast.numbers[event.at], event.time, frozenset(["turret-thrown"]))
        return stagehand.play(event)

    def _lay_next(self, number: int, now: float, leads: bool = True) -> None:
        orders, performer = self._orders[number], self._cast.performers[number]
        if orders and performer.stopped_at == math.inf:
            after = orders[1].event.time if len(orders) > 1 else math.inf
            lay_in_time(self._cast, orders[0], min(max(now, performer.busy_until), orders[0].event.time), after)
            for shooter, others in enumerate(self._orders if leads else ()):  # a plate turns with its turret
                if others and others[0].plate and others[0].event.target == performer.name:
                    self._lay_next(shooter, now, leads=False)

    def _fire(self, order: Order, stagehand: Stagehand) -> Process:
        event, number, path = order.event, order.shooter, ("events", order.index)
        performer, time = self._cast.performers[number], event.time
        self._orders[number].popleft()
        performer.busy_until = time + order.event.lasts
        if event.effect:
            self._lay_next(number, time)
            yield from stagehand.play(event)
            return
        if performer.stopped_at <= time:
            self._remarks.append(Remark(path, f"this shot is unused: {_why_stopped(performer)}"))
            return
        if not abilities(performer.model, performer.condition(time)).can_fire:
            self._remarks.append(Remark(path, f"this shot is unused: by then '{performer.name}' has lost its gun"))
            return

        entry = self._ledger.open(order, [orders[0].event if orders else None for orders in self._orders])
        if saved := entry.saved:
            resolved, start = saved, np.array(saved.legs[0].path[0][1])
            steps: Iterable[float | Leg] = [step for leg in saved.legs for step in (leg.path[-1][0], leg)]
        else:
            self._remark_on_aim(order)
            hull = self._cast.world_from_hull(number, time)
            start, bore = muzzle(performer.model, order.weapon, hull, *performer.aim(time))
            luck = self._stream(number, 0, self._fired[number])
            rolls = draw_rolls(luck) if event.seed is None else seeded_rolls(event.seed)
            projectile = Projectile(order.shell, rolls, start, bore * order.shell.velocity, leaving=number)
            resolved = Resolved("", "", "", order.shell, as_vector(bore), [])
            steps = flown(self._cast, self._wreckage, order, projectile)
        shell, bore = resolved.shell, np.array(resolved.bore)
        self._fired[number] += 1
        performer.fired[order.weapon].append(time)
        if not shell.guidance:
            harm.rock(self._cast, number, time, -bore * shell.mass * shell.velocity)
        self._cues.fired(time, performer.model.spec.weapons[order.weapon], shell, start, bore)
        self._lay_next(number, time)
        target = event.target if isinstance(event.target, str) else None
        self.story.shots.append(shot := Shot(time, performer.name, target, shell, event=order.index))
        for step in steps:
            if not isinstance(step, Leg):
                yield step
                continue
            resolved.legs += [] if saved else [step]
            self._play(shot, step, resolved, entry.order)
        self._ledger.close(entry, resolved, shot)
        if not saved and order.miss <= _WIDE_OF_THE_MARK:
            self._remark_on_cover(shot, path)
        if order.index == self._last_shot:
            self._agenda.clear()

    def _remark_on_cover(self, shot: Shot, path: SpecPath) -> None:
        if shot.target and shot.landed_on and not shot.hits:
            mark = self._cast.performers[self._cast.numbers[shot.target]].position(shot.times[-1])
            if (short := math.dist(shot.path[0][:2], mark) - math.dist(shot.path[0][:2], shot.path[-1][:2])) > _SHORT:
                what = f"a {shot.landed_on}" if shot.landed_on in ("building", "tree") else "the ground"
                message = f"this shell hits {what} {short:.0f} m short of '{shot.target}'; move one of the two actors"
                self._remarks.append(Remark(path, message))

    def _remark_on_aim(self, order: Order) -> None:
        name, path = order.event.fire, ("events", order.index)
        if order.miss > _WIDE_OF_THE_MARK:
            message = f"'{name}' cannot bring its gun to bear and shoots {order.miss:.1f} m wide; move it or the mark"
            self._remarks.append(Remark(path, message))
        if order.hidden:
            message = f"'{name}' cannot see this plate, so it hits what is in front; turn or move one of the two"
            self._remarks.append(Remark((*path, "plate"), message))

    def _play(self, shot: Shot, leg: Leg, resolved: Resolved, order: str) -> None:
        shot.times += [time for time, _ in leg.path]
        shot.path += [point for _, point in leg.path]
        self._cues.flew(shot.shell, leg.path, leg.bounced)
        changes = self._strike(shot, leg.strike) if leg.strike else self._land(shot, leg.landing) if leg.landing else []
        for name, after in changes:
            if (number := self._cast.numbers.get(name)) is not None:
                self._ledger.note(name, order, after.hit_points, after.loss)
                after = fitted_condition(after, self._cast.performers[number].model)
                self._change(number, shot.times[-1], after, resolved.fires)

    def _strike(self, shot: Shot, strike: Strike) -> list[tuple[str, Condition]]:
        time, number = shot.times[-1], self._cast.numbers[strike.actor]
        struck = self._cast.performers[number]
        shot.hits.append(Hit(time, strike.actor, fitted_record(strike.record, struck.model)))
        self._cues.struck(time, shot.shell, strike.record)
        struck.scar(time, strike.scars)
        harm.rock(self._cast, number, time, np.array(strike.momentum) * (0.2 if strike.record.onward else 0.6))
        return [(strike.actor, strike.record.condition)]

    def _land(self, shot: Shot, landing: Landing) -> list[tuple[str, Condition]]:
        time, shot.landed_on = shot.times[-1], landing.kind
        self._cues.landed(
            time, shot.shell, MapHit(1.0, np.array(shot.path[-1]), np.array(landing.normal), landing.kind)
        )
        if landing.thing:
            self._wreckage.harm(thing := self._wreckage.thing_at(*landing.thing), landing.harm)
            if landing.breaks:
                self._wreckage.fell(time, thing, landing.bearing)
        return landing.splashed

    def _change(
        self, number: int, time: float, after: Condition, fires: dict[str, list[tuple[float, bool]]] | None = None
    ) -> None:
        """Put a vehicle in a new condition, and let all that follows from it happen."""
        performer = self._cast.performers[number]
        last_change, before = performer.conditions[-1]
        time = max(time, last_change)  # shells that arrive within one tick
        if before.loss and not after.loss:  # a saved result never brings a wreck back
            after = replace(after, hit_points=0.0, loss=before.loss)
        performer.conditions.append((time, after))
        if after.loss or any(after.broken_tracks):
            performer.stopped_at = min(performer.stopped_at, time)
        if after.loss and (not before.loss or after.loss == "ammunition" != before.loss):
            performer.lost_at = min(performer.lost_at, time)
            harm.wreck(self._cast, self._cues, number, time, self._stream(number, 1))
        elif after.burning and not before.burning and fires is not None:
            self._schedule(time, self._burn(number, time, fires.setdefault(performer.name, [])))
        for shooter, orders in enumerate(self._orders):
            if orders and (shooter == number or performer.name == orders[0].event.target):
                self._lay_next(shooter, time)

    def _burn(self, number: int, time: float, seconds: list[tuple[float, bool]]) -> Process:
        """`seconds` is what a saved result says of the fire, and is filled in where it says nothing."""
        performer = self._cast.performers[number]
        stream, start = self._stream(number, 2, len(performer.conditions)), time
        for second in itertools.count():
            yield start + second + 1
            if not (before := performer.conditions[-1][1]).burning or before.loss:
                break
            time += 1.0
            if second == len(seconds):
                rolled = after_burning(performer.model, before, 1.0, stream)
                seconds.append((before.hit_points - rolled.hit_points, bool(rolled.burning)))
            left, burning = max(before.hit_points - seconds[second][0], 0.0), seconds[second][1]
            self._change(number, time, replace(before, hit_points=left, burning=burning, loss=None if left else "fire"))
        self._fires.append((number, start, max(time, start + 1), True))


def _unused_keys(each: Performer) -> Iterator[Remark]:
    moves = ((key.time, index) for index, key in enumerate(each.actor.keys) if key.time > each.stopped_at)
    if late := [entry for entry in moves if _moves(each.actor.keys[entry[1]])]:
        which = f"this key and {len(late) - 1} more are" if late[1:] else "this key is"
        yield Remark(("actors", each.name, "keys", min(late)[1]), f"{which} unused: {_why_stopped(each)}")


def _why_stopped(performer: Performer) -> str:
    fate = "destroyed" if performer.condition(performer.stopped_at).loss else "detracked"
    when = f"at {performer.stopped_at:.2f} s" if performer.stopped_at >= 0 else "from the start"
    return f"'{performer.name}' is {fate} {when}"


def _moves(key: ActorKey) -> bool:
    return any(value is not None for value in (key.at, key.heading, key.turret, key.gun))
