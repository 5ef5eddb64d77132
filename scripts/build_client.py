"""A build hook that puts the browser client and its messages in the wheel."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_NO_NODE = "Building from source needs Node 20 or later, from https://nodejs.org. A wheel does not."


class BuildClient(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # The Makefile builds the client of a checkout, and only when it is stale.
        build_data["force_include"]["locales"] = "twisted_skies/locales"
        web, npm = Path(self.root) / "web", shutil.which("npm")
        if npm is None:
            raise RuntimeError(_NO_NODE)
        if not (web / "node_modules").exists():
            subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd=web, check=True)
        subprocess.run([npm, "run", "build"], cwd=web, check=True)
