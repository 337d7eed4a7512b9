"""Runs in Pyodide under Node, so that the bytecode is that of the Python in the page."""

import ast
import contextlib
import dis
import importlib
import importlib.util
import marshal
import sys
from collections.abc import Iterator
from pathlib import Path
from types import CodeType

WORK = Path("/work")
LIBRARY = next(entry for entry in sys.path if entry.endswith(".zip"))
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # "do not look for the source"

# These need the page around them, so they are read but not imported.
PAGE_ONLY = ("pyscript", "ui.app.browser")

# MarkupSafe imports this only to tell its own version.
NEVER_USED = {"importlib.metadata"}

# The standard library imports these inside functions, where importing the app does not reach.
IMPORTED_LATE = """
    ast copy encodings.ascii encodings.cp437 encodings.latin_1 encodings.unicode_escape
    encodings.utf_8_sig encodings.utf_16 encodings.utf_16_be encodings.utf_16_le encodings.utf_32
    encodings.utf_32_be encodings.utf_32_le hashlib heapq pathlib string struct textwrap
    tokenize traceback unicodedata warnings
"""

# Pyodide imports these at every start, and with them ssl, subprocess, logging, zipfile and more.
# The page awaits nothing in Python and installs no package, so a few lines do instead.
STAND_INS = {
    "asyncio/__init__.py": """
def get_event_loop():
    raise RuntimeError("This page is built without asyncio.")
""",
    # Nor does it unescape HTML or parse a host's name, which these serve.
    "html/entities.py": "html5 = None",
    "ipaddress.py": "",
    "pyodide/webloop.py": "def _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": """
class Folder:
    def __str__(self): return "/lib"
SITE_PACKAGES = DSO_DIR = Folder()
def init_loaded_packages(): pass
""",
}


def compile_library() -> None:
    import zipfile

    with zipfile.ZipFile(LIBRARY) as sources, zipfile.ZipFile(WORK / "stdlib.zip", "w") as compiled:
        for name in sources.namelist():
            if name.endswith(".py"):
                source = STAND_INS[name].encode() if name in STAND_INS else sources.read(name)
                compiled.writestr(f"{name}c", _compiled(source, name))


def compile_app() -> None:
    """Replaces each source with its bytecode, and lists the library's files that the app needs."""
    app = WORK / "app"
    modules = []
    imports = {(name, "") for name in IMPORTED_LATE.split()}
    for path in sorted(app.rglob("*.py")):
        name = path.relative_to(app).as_posix()
        bytecode = _compiled(_without_signature_types(ast.parse(path.read_bytes(), name)), name)
        path.with_suffix(".pyc").write_bytes(bytecode)
        path.unlink()
        imports.update(_imports(marshal.loads(bytecode[len(HEADER) :])))
        modules.append(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))

    sys.path.insert(0, str(app))
    for module in modules:
        if not module.startswith(PAGE_ONLY):
            importlib.import_module(module)
    for module, member in sorted(imports):
        if module.partition(".")[0] in {*sys.stdlib_module_names, "pyodide"} and module not in NEVER_USED:
            with contextlib.suppress(ImportError):  # optional, or meant for another Python
                __import__(module, fromlist=[member] if member else [])

    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    files = {str(spec.origin) for spec in specs if spec}
    used = sorted(file.removeprefix(f"{LIBRARY}/") for file in files if file.startswith(LIBRARY))
    (WORK / "used.txt").write_text("\n".join(used))


def _compiled(source: bytes | ast.Module, name: str) -> bytes:
    return HEADER + marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=2))


def _without_signature_types(module: ast.Module) -> ast.Module:
    """Each annotated function would carry a second one that nothing calls. Classes keep theirs, as fields."""
    for node in ast.walk(module):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    return module


def _imports(code: CodeType) -> Iterator[tuple[str, str]]:
    """Every `import module` and `from module import member`, inside functions too."""
    if dis.opmap["IMPORT_NAME"] in code.co_code[::2]:
        module = ""
        for instruction in dis.get_instructions(code):
            if instruction.opname == "IMPORT_NAME":
                module = instruction.argval
                yield module, ""
            elif instruction.opname == "IMPORT_FROM":
                yield module, instruction.argval
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _imports(constant)
