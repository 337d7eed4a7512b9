"""Copies the site into a folder without harming anything else there.

A list in the folder holds a checksum of each file written. Only a file that still matches it is ours.
"""

import hashlib
import json
import os
import tempfile
from pathlib import Path

from knocksnatch._cli._address import with_address

LIST_NAME = ".knocksnatch-export.json"
LIST_FORMAT = 1

Checksums = dict[str, list[str]]


def export_site(site: Path, folder: Path, address: str = "") -> None:
    if os.path.lexists(folder) and not folder.is_dir():
        raise ValueError(f"{folder} is not a folder.")
    paths = filter(Path.is_file, site.rglob("*"))
    files = with_address({path.relative_to(site).as_posix(): path.read_bytes() for path in paths}, address)
    new = {name: [_checksum(content)] for name, content in files.items()}
    old = _read_list(folder)
    known = {name: old.get(name, []) + new.get(name, []) for name in old | new}

    for name in files:
        if obstacle := _obstacle(folder, name, known[name]):
            raise ValueError(
                f"{obstacle} is in the way: it isn't a file that an earlier export left there. "
                "Nothing was changed. Move it, or choose another folder."
            )

    _write_list(folder, known)  # If this run is cut short, the next still knows both releases' files.
    # The pages name the assets, and sw.js names the pages, so a live site is whole at every moment.
    for name in sorted(files, key=lambda name: (name == "sw.js", "/" not in name)):
        _write(folder / name, files[name])
    for name in old.keys() - new.keys():
        if not _obstacle(folder, name, old[name]):
            (folder / name).unlink(missing_ok=True)
    _write_list(folder, new)


def _obstacle(folder: Path, name: str, checksums: list[str]) -> Path | None:
    """Whatever is not ours at this name or on the way to it. A link is never ours."""
    path = folder / name
    for step in (folder / parent for parent in Path(name).parents[:-1]):
        if step.is_symlink() or (step.exists() and not step.is_dir()):
            return step
    if not os.path.lexists(path):
        return None
    ours = path.is_file() and not path.is_symlink() and _checksum(path.read_bytes()) in checksums
    return None if ours else path


def _read_list(folder: Path) -> Checksums:
    path = folder / LIST_NAME
    if not os.path.lexists(path):
        return {}
    try:
        stored = json.loads(path.read_bytes())
        files = {name: list(checksums) for name, checksums in stored["files"].items()}
        if stored["format"] == LIST_FORMAT and not path.is_symlink() and all(map(_stays_inside, files)):
            return files
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        pass
    raise ValueError(
        f"{path} is damaged or from a newer version. Nothing was changed. Choose another folder."
    )


def _stays_inside(name: str) -> bool:
    path = Path(name)
    return bool(path.parts) and not path.anchor and ".." not in path.parts


def _write_list(folder: Path, checksums: Checksums) -> None:
    text = json.dumps({"format": LIST_FORMAT, "files": checksums}, indent=1, sort_keys=True)
    _write(folder / LIST_NAME, text.encode())


def _write(path: Path, content: bytes) -> None:
    """Write a file atomically: half a file would pass for someone else's."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch, path.name)
        draft.write_bytes(content)
        draft.replace(path)


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
