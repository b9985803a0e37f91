"""The vehicles to choose from, and finding one among them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from inspection.figures import Figure, figures
from specs.content import builtin_files, known_files
from specs.stamps import Stamps
from specs.vehicle import read_vehicle
from workbench.catalog import Listing, Row, listings, vehicle_row


@dataclass(frozen=True, eq=False)
class Entry:
    path: Path
    stamps: Stamps
    builtin: bool
    id: str
    name: str
    problem: str = ""  # where the file cannot be read; all below is then empty
    nation: str = ""
    era: str = ""
    role: str = ""
    nicknames: Sequence[str] = ()
    figures: dict[str, Figure] = field(default_factory=dict)


class Query(NamedTuple):
    text: str = ""
    nation: str = ""
    era: str = ""
    role: str = ""
    sort: str = ""  # a figure's key; by name without one
    descending: bool = False


@lru_cache(64)
def is_builtin(path: Path) -> bool:
    return path in builtin_files("vehicle").values()


def read_fleet(
    opened: Iterable[Path] = (), progress: Callable[[int, int], None] = lambda *_: None
) -> tuple[Entry, ...]:
    """Built-in vehicles, those in the user's content folder, and further files."""
    paths = dict.fromkeys(path.absolute() for path in (*known_files("vehicle").values(), *opened))
    builtin = set(builtin_files("vehicle").values())
    return tuple(_entry(each, each.path in builtin) for each in listings("fleet", "vehicle", paths, _row, progress))


def matching(fleet: Iterable[Entry], query: Query) -> list[Entry]:
    """In the query's order. Those that lack the figure to sort by come last."""
    words = [_letters(word) for word in query.text.split()]

    def matches(entry: Entry) -> bool:
        names = entry.name, entry.id, entry.nation, *entry.nicknames
        wanted = zip((query.nation, query.era, query.role), (entry.nation, entry.era, entry.role), strict=True)
        found = all(any(word in _letters(name) for name in names) for word in words)
        return found and all(choice in ("", value) for choice, value in wanted)

    by_name = sorted(filter(matches, fleet), key=lambda entry: entry.name.casefold())
    if not query.sort:
        typed = "".join(words)  # "panther" means the Panther before the Jagdpanther
        by_name = by_name[::-1] if query.descending else by_name
        return sorted(by_name, key=lambda entry: not _letters(entry.name).startswith(typed))

    def rank(entry: Entry) -> tuple[bool, float]:
        value = entry.figures[query.sort].value if query.sort in entry.figures else None
        return value is None, (value or 0) * (-1 if query.descending else 1)

    return sorted(by_name, key=rank)


@lru_cache(2048)
def _letters(text: str) -> str:
    """So that "t34" finds "T-34", and "konigs" finds "Königstiger"."""
    return "".join(filter(str.isalnum, normalize("NFKD", text.casefold())))


def _row(path: Path) -> Row:
    spec = read_vehicle(path)
    return {**vehicle_row(spec), "nicknames": spec.nicknames, "figures": list(figures(spec).values())}


def _entry(listing: Listing, builtin: bool) -> Entry:
    path, stamps, row, problem = listing
    if problem:
        return Entry(path, stamps, builtin, path.stem, path.name, problem)
    own = {figure.key: figure for figure in map(Figure._make, row["figures"])}
    facts = {key: row[key] for key in ("id", "name", "nation", "era", "role", "nicknames")}
    return Entry(path, stamps, builtin, figures=own, **facts)
