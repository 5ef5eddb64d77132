"""The `standard` bot of release 0.1, taken from git and run on today's engine."""

import atexit
import shutil
import subprocess
import tarfile
import tempfile
import warnings
from functools import cache
from importlib import import_module
from io import BytesIO
from pathlib import Path
from types import ModuleType

import twisted_skies
from twisted_skies.bots.base import Bot

RELEASE = "00cc627"


@cache
def _module() -> ModuleType:
    """Its imports are relative, so it has to be loaded as a part of the package."""
    command = ["git", "archive", "--prefix=released_bots/", f"{RELEASE}:src/twisted_skies/bots"]
    archive = subprocess.check_output(command, cwd=Path(__file__).parents[1])
    folder = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, folder)
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder)
    twisted_skies.__path__.append(folder)
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        return import_module("twisted_skies.released_bots.standard")


def standard(seed: str) -> Bot:
    bot: Bot = _module().StandardBot(seed)
    return bot
