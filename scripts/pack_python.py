"""Pack the Python that the web edition runs, into `dist/python`. `make site` calls this.

There are four files, so that an update to the game alone is a small download. They are packed with
xz because bytecode starts several times sooner than source, but is too large under gzip.
"""

import hashlib
import io
import json
import lzma
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from fnmatch import fnmatchcase
from importlib import metadata
from pathlib import Path
from typing import Any

from twisted_skies import languages

ROOT = Path(__file__).parents[1]
TARGET = ROOT / "dist" / "python"
PYODIDE = ROOT / "web" / "node_modules" / "pyodide"
COMPILER = ROOT / "web" / "build" / "compile.mjs"
LICENCES = ROOT / "web" / "build" / "licences"

Files = dict[str, bytes]

# These are copied from this environment, without any compiled speed-ups.
PLAIN = (
    *("alembic", "anyio", "attrs", "babel", "chardet", "confusable-homoglyphs", "et-xmlfile"),
    *("fluent.runtime", "fluent.syntax", "lark", "mako", "markupsafe", "openpyxl", "openskill"),
    *("platformdirs", "pytz", "segno", "sqlalchemy", "starlette", "tomlkit", "typing-extensions"),
    "xlrd",
)
BUILT_FOR_BROWSERS = ("msgspec", "python-calamine")
WITHOUT_A_LICENCE_FILE = {"fluent.runtime": "Apache-2.0", "fluent.syntax": "Apache-2.0"}
LEFT_OUT = (
    *("..*", "*__pycache__*", "*.dist-info/*", "*.pyi", "*.pyx", "*.pxd", "*/py.typed", "*/"),
    *("*/testing/*", "alembic/templates/*", "anyio/_backends/*", "lark/tools/*"),
    *("babel/locale-data/*", "babel/messages/*", "pytz/zoneinfo/[!U]*"),
    *("sqlalchemy/dialects/[mo]*", "sqlalchemy/ext/[!_c]*", "sqlalchemy/orm/*"),
    *(f"twisted_skies/{each}/*" for each in ("cli", "pettingzoo", "server")),
    "twisted_skies/printing/assets/*.ttf",
    # From the standard library.
    *("_pydatetime.py", "_pyio.py", "_pyrepl/*", "bdb.py", "doctest.py", "ftplib.py"),
    *("imaplib.py", "mailbox.py", "multiprocessing/*", "optparse.py", "pdb.py", "pickletools.py"),
    *("plistlib.py", "poplib.py", "pstats.py", "pydoc.py", "smtplib.py", "trace.py"),
    *("unittest/*", "wsgiref/*", "xmlrpc/*"),
)


def _is_wanted(name: str) -> bool:
    spoken = {"root", *(tag.partition("-")[0] for tag in languages.available())}
    if name.startswith("babel/locale-data/") and Path(name).stem in spoken:
        return True
    return not any(fnmatchcase(name, pattern) for pattern in LEFT_OUT)


def _in_zip(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in filter(_is_wanted, archive.namelist())}


def _under(folder: Path, prefix: str = "") -> Files:
    named = {prefix + each.relative_to(folder).as_posix(): each for each in folder.rglob("*")}
    return {k: v.read_bytes() for k, v in sorted(named.items()) if _is_wanted(k) and v.is_file()}


def _wheel(name: str) -> Path:
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    platform, version = f"pyemscripten_{info['abi_version']}_wasm32", metadata.version(name)
    pattern = f"{name.replace('-', '_')}-{version}-*-{platform}.whl"
    if not any(TARGET.glob(pattern)):
        wanted = ["--platform", platform, "--python-version", info["python"], f"{name}=={version}"]
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "--no-deps", "--dest", TARGET, *wanted], check=True)
    return next(TARGET.glob(pattern))


def _packages() -> Files:
    installed = [file for name in PLAIN for file in metadata.files(name) or []]
    plain = [each for each in installed if each.suffix not in (".so", ".pyd")]
    files = {str(each): each.read_binary() for each in plain if _is_wanted(str(each))}
    for name in BUILT_FOR_BROWSERS:
        files |= _in_zip(_wheel(name))
    return files


def _credit(part: dict[str, Any]) -> str:
    terms = [each.get("expression", "") for each in part.get("licenses", [])]
    return ", ".join(filter(None, [f"- {part['name']}", part.get("author"), *terms]))


def _licence(name: str) -> str:
    files = metadata.files(name) or []
    found = [each for each in files if each.name.upper().startswith(("LICEN", "COPYING"))]
    texts = [each.read_text("utf-8") for each in found]
    if not texts:
        texts = [(LICENCES / f"{WITHOUT_A_LICENCE_FILE[name]}.txt").read_text("utf-8")]
    bills = [each for each in files if each.name.endswith(".cyclonedx.json")]
    parts = [part for each in bills for part in json.loads(each.read_binary())["components"]]
    if parts:
        texts.append("\n".join(["It is compiled with:", *map(_credit, parts)]))
    return "\n\n".join([f"{name} {metadata.version(name)}", *texts])


def _licences() -> str:
    return "".join(f"\n\n--------\n\n{_licence(name)}" for name in PLAIN + BUILT_FOR_BROWSERS)


def _compiled(files: Files) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        for name, data in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(data)
        subprocess.run(["node", COMPILER, folder], check=True)
        return _under(Path(folder))


def _as_zip(files: Files) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in _compiled(files).items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return packed.getvalue()


def _as_tar(files: Files) -> bytes:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, data in _compiled(files).items():
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return packed.getvalue()


def _pack(job: str, files: Files, join: Callable[[Files], bytes]) -> None:
    """Packing is slow, so it is done again only if something that it depends on has changed."""
    tools = [COMPILER, PYODIDE / "package.json"]
    inputs = [*(each.read_bytes() for each in tools), repr([*files]).encode(), *files.values()]
    target = TARGET / f"{job}-{hashlib.sha256(b''.join(inputs)).hexdigest()[:8]}.xz"
    if not target.exists():
        packed = lzma.compress(join(files), check=lzma.CHECK_CRC32)
        for old in TARGET.glob(f"{job}-*.xz"):
            old.unlink()
        target.write_bytes(packed)


def main() -> None:
    TARGET.mkdir(parents=True, exist_ok=True)
    game = _under(ROOT / "src" / "twisted_skies", "twisted_skies/")
    game |= _under(languages.FOLDER, "twisted_skies/locales/")
    # The whole icon set would add a quarter to the download. The built-in emblems are elsewhere.
    game["twisted_skies/printing/assets/emblems.json"] = b"{}"
    wasm = {"": (PYODIDE / "pyodide.asm.wasm").read_bytes()}
    with ThreadPoolExecutor() as pool:
        jobs = [
            pool.submit(_pack, "wasm", wasm, lambda files: files[""]),
            pool.submit(_pack, "library", _in_zip(PYODIDE / "python_stdlib.zip"), _as_zip),
            pool.submit(_pack, "packages", _packages(), _as_tar),
            pool.submit(_pack, "game", game, _as_tar),
        ]
    for job in jobs:
        job.result()
    (TARGET / "licences.txt").write_text(_licences(), "utf-8")


if __name__ == "__main__":
    main()
