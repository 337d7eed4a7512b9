"""What every step needs: the folders, Node, and a cache keyed by content."""

import hashlib
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

STEPS = Path(__file__).resolve().parent
WEB = STEPS.parent
ROOT = WEB.parent
STATIC = WEB / "static"
NODE_MODULES = WEB / "node_modules"
LOCK_FILE = WEB / "package-lock.json"
CACHE = ROOT / ".cache"

OLDEST_NODE = 20
KEPT_RESULTS = 4


class BuildError(Exception):
    """The build cannot go on; the message says what to do."""


def digest(*parts: bytes | str | Path) -> str:
    """A short name for some content. A path stands for what its file holds."""
    hashed = hashlib.sha256()
    for part in parts:
        content = part.read_bytes() if isinstance(part, Path) else part
        hashed.update(hashlib.sha256(content.encode() if isinstance(content, str) else content).digest())
    return hashed.hexdigest()[:12]


def cached(step: str, key: str, make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills, made once for each key. Builds may run side by side."""
    result = CACHE / step / key
    if result.exists():
        result.touch()
        return result
    result.parent.mkdir(parents=True, exist_ok=True)
    for old in sorted(result.parent.iterdir(), key=lambda path: path.stat().st_mtime)[:-KEPT_RESULTS]:
        shutil.rmtree(old, ignore_errors=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        draft = Path(scratch, key)
        draft.mkdir()
        make(draft)
        try:
            draft.rename(result)
        except OSError:
            if not result.exists():
                raise
    return result


def install_node_packages() -> None:
    version = _run("node", "--version").strip()
    if int(version.removeprefix("v").partition(".")[0]) < OLDEST_NODE:
        raise BuildError(f"Building the site needs Node.js {OLDEST_NODE} or newer; this is {version}.")
    installed = NODE_MODULES / ".installed"
    if not installed.exists() or installed.read_text() != digest(LOCK_FILE):
        print("Installing npm packages into web/node_modules", flush=True)
        _run("npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")
        installed.write_text(digest(LOCK_FILE))


def node(script: str, *arguments: str | Path) -> None:
    """Runs one of the scripts beside this file."""
    _run("node", STEPS / script, *arguments)


def _run(program: str, *arguments: str | Path) -> str:
    path = shutil.which(program)
    if path is None:
        raise BuildError(
            f"Building the site needs Node.js {OLDEST_NODE} or newer, and `{program}` is not on PATH. "
            "Install it from https://nodejs.org, or use a wheel, which carries the built site."
        )
    done = subprocess.run([path, *arguments], cwd=WEB, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        raise BuildError(f"`{program} {arguments[0]}` failed:\n{done.stderr[-4000:]}")
    return done.stdout
