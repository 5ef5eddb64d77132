"""Check that the dependencies install on each platform with no compiler: `make platforms`.

It asks the package index, through pip's dry run. pip would judge markers by this machine, so they
are judged here, and pip is given the pins that are left.
"""

import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
PYTHONS = ("3.11", "3.14")
PLAIN_SOURCE = {"http-ece"}
"""It has no wheel anywhere, but it is one Python file."""


class Platform(NamedTuple):
    system: str
    sys_platform: str
    machine: str
    tags: list[str]


def _linux(machine: str) -> Platform:
    versions = ["2014", *(f"_2_{minor}" for minor in range(17, 29))]
    return Platform("Linux", "linux", machine, [f"manylinux{each}_{machine}" for each in versions])


PLATFORMS = (
    Platform("Darwin", "darwin", "x86_64", ["macosx_13_0_x86_64"]),
    Platform("Darwin", "darwin", "arm64", ["macosx_13_0_arm64"]),
    Platform("Windows", "win32", "AMD64", ["win_amd64"]),
    Platform("Windows", "win32", "ARM64", ["win_arm64"]),
    _linux("x86_64"),
    _linux("aarch64"),
)


def _needed(lines: Iterable[str], platform: Platform, python: str) -> dict[str, Requirement]:
    environment = {
        "os_name": "nt" if platform.system == "Windows" else "posix",
        "platform_machine": platform.machine,
        "platform_system": platform.system,
        "python_full_version": f"{python}.0",
        "python_version": python,
        "sys_platform": platform.sys_platform,
    }
    listed = (Requirement(line) for line in lines if not line.startswith("#"))
    needed = (each for each in listed if not each.marker or each.marker.evaluate(environment))
    return {canonicalize_name(each.name): each for each in needed}


def pins(platform: Platform, python: str) -> dict[str, str]:
    lines = (ROOT / "requirements.txt").read_text("utf-8").splitlines()
    needed = _needed(lines, platform, python)
    return {name: str(each.specifier).removeprefix("==") for name, each in needed.items()}


def unmet(platform: Platform, python: str) -> list[str]:
    """What `pyproject.toml` asks for there, and the pins don't give."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    pinned, needed = pins(platform, python), _needed(project["dependencies"], platform, python)
    return [
        f"requirements.txt does not meet {each}"
        for name, each in needed.items()
        if name not in pinned or pinned[name] not in each.specifier
    ]


def _dry_run(platform: Platform, python: str) -> list[str]:
    wanted = [f"{n}=={v}" for n, v in pins(platform, python).items() if n not in PLAIN_SOURCE]
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    pip += ["--dry-run", "--no-deps", "--only-binary", ":all:", "--python-version", python]
    pip += [f"--platform={tag}" for tag in platform.tags]
    with tempfile.TemporaryDirectory() as target:
        done = subprocess.run([*pip, "--target", target, *wanted], capture_output=True, text=True)
    return [done.stderr.strip()] if done.returncode else []


def main() -> None:
    failed = False
    for platform in PLATFORMS:
        for python in PYTHONS:
            problems = unmet(platform, python) + _dry_run(platform, python)
            verdict = "\n".join(problems) or "installs"
            print(f"{platform.system} {platform.machine}, Python {python}: {verdict}", flush=True)
            failed |= bool(problems)
    sys.exit(failed)


if __name__ == "__main__":
    main()
