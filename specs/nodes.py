"""A YAML file as a tree of untyped text, each piece with its place.

Nothing is typed here: whether `045` is a number and `no` a name is for the schema to say.
"""

import json
import re
from pathlib import Path
from typing import Any

import msgspec
import yaml
from msgspec.structs import replace

from specs.errors import InputError, Place, Problem
from specs.syntax_hints import syntax_problem

MAX_FILE_BYTES = 8 * 2**20
MAX_VALUES = 1_000_000
MAX_DEPTH = 40
MAX_ALIAS_DEPTH = 5

_NULLS = frozenset({"~", "null", "Null", "NULL"})
_JSON_ESCAPE = re.compile(rb"\\(?:(ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})|.)", re.IGNORECASE)


class Node(msgspec.Struct, gc=False):
    """A large scene keeps 50,000. The garbage collector skips these and plain tuples, but would walk each `Place`."""

    value: "str | list[Node] | dict[str, Node] | None"  # None is an explicit null
    at: tuple[str, int, int]
    key_at: tuple[str, int, int] | None = None
    blank: bool = False  # nothing was typed
    size: int = 1  # values in it, with aliases expanded
    alias_depth: int = 0

    @property
    def place(self) -> Place:
        return Place(*self.at)

    @property
    def key_place(self) -> Place | None:
        return Place(*self.key_at) if self.key_at else None

    def find(self, *path: str | int) -> "Node":
        """The node at the path, or the last one on the way there that the file has."""
        node = self
        for step in path:
            children: Any = node.value
            steps = range(len(children)) if type(node.value) is list else children if type(node.value) is dict else ()
            if step not in steps:
                break
            node = children[step]
        return node


def read_nodes(path: Path, problems: list[Problem]) -> Node:
    """Parse a file. Faults that leave it readable go to `problems`; others are raised."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from error
    if len(content) > MAX_FILE_BYTES:
        raise InputError(f"{path}: the file is over the limit of {MAX_FILE_BYTES // 2**20} MB")
    if path.suffix.lower() == ".json":
        content = _JSON_ESCAPE.sub(_whole_letter, content)
    try:
        return _Composer(content, str(path), problems).document()
    except yaml.MarkedYAMLError as error:
        raise InputError(*problems, syntax_problem(error, content, str(path))) from error
    except yaml.reader.ReaderError as error:
        place = Place(str(path), content.count(b"\n", 0, error.position) + 1, 1)
        raise InputError(Problem(place, f"not readable as text ({error.reason}); save it as UTF-8")) from error


def merge(parent: Node, child: Node) -> Node:
    """The child laid over its parent: mappings merge key by key, and anything else replaces."""
    if not (isinstance(parent.value, dict) and isinstance(child.value, dict)):
        return child
    merged = dict(parent.value)
    for key, node in child.value.items():
        merged[key] = merge(merged[key], node) if key in merged else node
    return replace(child, value=merged)


def _whole_letter(found: re.Match[bytes]) -> bytes:
    """JSON escapes an emoji in two halves, which YAML does not take."""
    return b"\\U%08x" % ord(json.loads(b'"%s"' % found[0])) if found[1] else found[0]


class _Composer:
    def __init__(self, content: bytes, path: str, problems: list[Problem]) -> None:
        self._next_event: Any = yaml.CBaseLoader(content).get_event
        self._path = path
        self._problems = problems
        self._anchors: dict[str, Node] = {}
        self._values = 0

    def document(self) -> Node:
        documents = []
        while not isinstance(event := self._next_event(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent) and not (node := self._node(event, 0)).blank:
                documents.append(node)
        if not documents:
            raise InputError(Problem(Place(self._path, 1, 1), "the file is empty"))
        if len(documents) > 1:
            raise InputError(Problem(documents[1].place, "a second document starts here; remove the --- above it"))
        return documents[0]

    def _node(self, event: Any, depth: int) -> Node:
        mark, kind = event.start_mark, type(event)
        at = self._path, mark.line + 1, mark.column + 1
        if kind is yaml.AliasEvent:
            return self._alias(str(event.anchor), Place(*at))
        values_before = self._values
        self._count(1, at)
        if event.tag and not event.tag.startswith("tag:yaml.org,2002:"):
            self._problems.append(Problem(Place(*at), "text that starts with ! must be in quotes"))
        if kind is yaml.ScalarEvent:
            text, bare = event.value, not event.style
            node = Node(None if bare and text in _NULLS else text, at, None, bare and not text)
        elif depth >= MAX_DEPTH:
            raise InputError(Problem(Place(*at), f"nested deeper than the limit of {MAX_DEPTH} levels"))
        else:
            children = []
            while not isinstance(inner := self._next_event(), yaml.CollectionEndEvent):
                children.append(self._node(inner, depth + 1))
            node = Node(children if isinstance(event, yaml.SequenceStartEvent) else self._pairs(children), at)
            node.size = self._values - values_before
            if self._anchors:
                node.alias_depth = max((child.alias_depth for child in children), default=0)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _alias(self, anchor: str, place: Place) -> Node:
        if (target := self._anchors.get(anchor)) is None:
            raise InputError(Problem(place, f"the alias *{anchor} needs a finished &{anchor} above it"))
        if target.alias_depth >= MAX_ALIAS_DEPTH:
            raise InputError(Problem(place, f"aliases are nested deeper than the limit of {MAX_ALIAS_DEPTH}"))
        self._count(target.size, place)
        return replace(target, alias_depth=target.alias_depth + 1)

    def _count(self, values: int, at: tuple[str, int, int]) -> None:
        self._values += values
        if self._values > MAX_VALUES:
            raise InputError(Problem(Place(*at), f"over the limit of {MAX_VALUES:,} values, with aliases expanded"))

    def _pairs(self, children: list[Node]) -> dict[str, Node]:
        own: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        previous: Any = None
        for key, node in zip(children[::2], children[1::2], strict=True):
            name = "null" if key.value is None else key.value
            node.key_at = key.at
            if not isinstance(name, str):
                self._problems.append(Problem(key.place, "a key must be a name, not a list or a mapping"))
            elif name == "<<":
                for source in node.value if isinstance(node.value, list) else [node]:
                    if isinstance(source.value, dict):
                        merged = source.value | merged
                    else:
                        self._problems.append(Problem(source.place, "<< merges mappings, and this is not one"))
            elif node.blank and name.isdigit() and isinstance(previous, str) and previous.lstrip("+-").isdigit():
                self._problems.append(Problem(key.place, decimal_comma(f"{previous},{name}")))
            elif name in own:
                first = (own[name].key_place or own[name].place).line
                message = f"'{name}' is given twice, on line {first} and line {key.place.line}; remove one"
                self._problems.append(Problem(key.place, message))
            else:
                own[name] = node
            previous = node.value
        return merged | own


def decimal_comma(text: str) -> str:
    return f"'{text}' has a comma; write decimals with a point ({text.replace(',', '.')}) and thousands with no mark"
