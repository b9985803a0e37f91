"""Folds the unedited parts of a YAML file into a line each, so that rewriting it costs only what was edited."""

import re
import secrets
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import msgspec
import yaml

from specs.base import Spec
from specs.writing import item_lines

# An alias may tie a part to an edited one, and YAML counts these as line breaks where we do not.
_UNFOLDABLE = re.compile(r"(?:^|[\s\[{,])&\S|[\r\x85\u2028\u2029]")
_COMMENT = re.compile(r"(?:^|\s)#")
_LONG_LIST = 30  # items


class _Span(msgspec.Struct, gc=False):
    """Where a value is written. A large file has many, which the garbage collector need not walk."""

    line: int
    column: int
    end: int  # the line after its last
    last_line: int = 0  # this and the next two are a scalar's
    end_column: int = 0
    text: str | None = None
    entries: "tuple[tuple[_Span, _Span], ...]" = ()  # of a mapping in block style
    items: "tuple[_Span, ...]" = ()  # of a list in block style


class Folded:
    """`text` has a stand-in for each entry of several lines that is the same in `old` and `new`.

    So it has for each long list with no comment in it, which is rewritten here, an item at a time.
    """

    def __init__(self, text: str, old: Spec | None, new: Spec) -> None:
        self._mark, self._parts = f"folded-{secrets.token_hex(8)}-", list[list[str]]()
        lines = text.split("\n")
        root = None if old is None or _UNFOLDABLE.search(text) else _outline(text)
        for key, end, part in reversed(list(_settled(lines, root, old, new))):
            lines[key.line : end] = [f"{lines[key.line][: key.end_column]}: {self.stand_in(part)}"]
        self.text = "\n".join(lines)

    def stand_in(self, lines: list[str]) -> str:
        """A value that stands for an entry's lines, those of its key included."""
        self._parts.append(lines)
        return f"{self._mark}{len(self._parts) - 1}"

    def holds(self, node: Any) -> bool:
        return isinstance(node, str) and node.startswith(self._mark)

    def unfolded(self, line: str) -> list[str]:
        """What a line of the rewritten text stands for, at that line's indent."""
        if self._mark not in line:
            return [line]
        number, space, comment = line.rpartition(self._mark)[2].partition(" ")  # a key that was blank keeps its comment
        first, *rest = self._parts[int(number)]
        part = [first + space + comment, *rest]
        was, now = _indent(part[0]), _indent(line)
        return [" " * now + each[min(was, _indent(each)) :] if each else each for each in part]


@lru_cache(1)  # every autosave starts from the same text
def _outline(text: str) -> _Span | None:
    events = yaml.parse(text, yaml.CBaseLoader)
    return next((_span(event, events) for event in events if isinstance(event, yaml.NodeEvent)), None)


def _span(event: Any, events: Iterator[Any]) -> _Span:
    start, last, inner = event.start_mark, event, list[_Span]()
    if isinstance(event, yaml.CollectionStartEvent):
        while not isinstance(last := next(events), yaml.CollectionEndEvent):
            inner.append(_span(last, events))
    if not inner or event.flow_style:
        line, column = last.end_mark.line, last.end_mark.column
        return _Span(start.line, start.column, line + (column > 0), line, column, getattr(event, "value", None))
    if isinstance(event, yaml.SequenceStartEvent):
        return _Span(start.line, start.column, inner[-1].end, items=tuple(inner))
    return _Span(start.line, start.column, inner[-1].end, entries=tuple(zip(inner[::2], inner[1::2], strict=True)))


def _settled(lines: list[str], node: _Span | None, old: Any, new: Any) -> Iterator[tuple[_Span, int, list[str]]]:
    """Each entry's key, the line after its last, and the lines that it is to have."""
    if node is None or type(old) is not type(new):
        return
    for key, value in node.entries:
        before, after = (_entry(holder, key.text) for holder in (old, new))
        if before is None or key.column != node.column:
            continue
        own = lines[key.line : (end := value.end)]
        if before == after:
            yield from [(key, end, own)] * (end > key.last_line + 1)
        elif after and _is_long_list(value, before) and _has_only_values(own):
            yield key, end, [own[0], *_relisted(lines, value, before, after)]
        else:
            yield from _settled(lines, value, before, after)


def _is_long_list(node: _Span, items: Any) -> bool:
    if len(node.items) < _LONG_LIST:
        return False
    return isinstance(items, tuple) and len(items) == len(node.items) and isinstance(items[0], Spec)


def _has_only_values(lines: list[str]) -> bool:
    """No comment, no blank line, and no dash on a line of its own."""
    return lines[0].endswith(":") and all(line.strip(" -") and not _COMMENT.search(line) for line in lines)


def _relisted(lines: list[str], node: _Span, old: tuple, new: tuple) -> Iterator[str]:
    """Items that are as they were keep their lines."""
    written = {item: lines[each.line : each.end] for item, each in zip(old, node.items, strict=True)}
    indent = _indent(written[old[0]][0])
    for item in new:
        yield from written.get(item) or item_lines(item, indent)


def _entry(holder: Any, key: object) -> Any:
    if not isinstance(key, str):
        return None
    return getattr(holder, key, None) if isinstance(holder, Spec) else holder.get(key)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
