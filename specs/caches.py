"""Values in the user's cache folder. One that is damaged, out of date or cannot be written only costs time."""

import tempfile
import zlib
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path


def recall(name: str, version: str = "") -> bytes | None:
    with suppress(OSError, zlib.error):
        saved, _, packed = _file(name).read_bytes().partition(b"\n")
        if saved == version.encode():
            return zlib.decompress(packed, bufsize=2**22)  # which also tests its checksum
    return None


def holds(name: str, version: str) -> bool:
    """Without reading the value, which may yet prove damaged."""
    with suppress(OSError), _file(name).open("rb") as file:
        return file.readline(100) == version.encode() + b"\n"
    return False


def keep(name: str, content: bytes, version: str = "", compress: bool = True) -> None:
    with suppress(OSError):
        (target := _file(name)).parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            written = Path(folder, target.name)
            written.write_bytes(version.encode() + b"\n" + zlib.compress(content, int(compress)))
            written.replace(target)


def _file(name: str) -> Path:
    return user_cache_path("hulldown") / f"{name}.z"
