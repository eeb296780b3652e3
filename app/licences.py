"""The licences of all that the program bundles, gathered from what is installed. A missing one stops the build."""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parent.parent
LGPL_MODULES = ("bidi", "pyphen", "svglib")
_LICENCE = re.compile(r"(?i)^(?:.*[-_])?(?:licen[cs]e|copying|copyright|notice)s?(?:[-_.].*)?$")
_NOT_TEXT = (".py", ".pyc", ".pyi", ".xml")
_GPL_LIBRARY = re.compile(r"(?i)^(?:lib)?(?:x26[45]|readline|gdbm|postproc|rubberband|vidstab|xvidcore)")
_MICROSOFT_RUNTIME = re.compile(r"(?i)^(?:vcruntime|msvcp|concrt|vcomp)140")


class Component(NamedTuple):
    """Something bundled, with its licence's texts by file name."""

    name: str
    terms: str
    texts: dict[str, Path]
    source: str = ""


def runtime_packages() -> dict[str, Distribution]:
    """kitgen's requirements on this system, and theirs in turn."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    waiting = [(Requirement(line), {""}) for line in project["dependencies"]]
    found: dict[str, Distribution] = {}
    while waiting:
        wanted, extras = waiting.pop()
        name = canonicalize_name(wanted.name)
        if name in found or (wanted.marker and not any(wanted.marker.evaluate({"extra": each}) for each in extras)):
            continue
        try:
            found[name] = distribution(name)
        except PackageNotFoundError:
            sys.exit(f'{name} is missing. First run: pip install ".[app]"')
        waiting += [(Requirement(line), {"", *wanted.extras}) for line in found[name].requires or ()]
    return dict(sorted(found.items()))


def gather(packages: dict[str, Distribution], used: Iterable[Path], libraries: Iterable[Path]) -> dict[str, bytes]:
    """The files of the `licences` folder, for a program made of these files. `libraries` are the compiled ones."""
    bundled, unowned = {path.resolve() for path in used}, {path.resolve() for path in libraries}
    # The README gives the terms and the source of pillow-heif's encoder, and of no other library under the GPL.
    heic = {Path(str(file.locate())).resolve() for file in packages["pillow-heif"].files or ()}
    if under_gpl := sorted(path.name for path in unowned - heic if _GPL_LIBRARY.match(path.name)):
        sys.exit(f"These libraries are under the GPL, and may not be bundled: {', '.join(under_gpl)}")
    components = [_own(), _python(), _package(distribution("pyinstaller"))]
    for package in packages.values():
        home = Path(str(package.locate_file(""))).resolve()
        if files := bundled & {home / file for file in package.files or ()}:
            components.append(_package(package, files))
            unowned -= files
    components += filter(None, map(_library, sorted(unowned)))
    if bare := [component.name for component in components if not component.texts]:
        sys.exit(f"No licence was found for {', '.join(bare)}")
    by_name = {component.name: component for component in components}
    texts = {
        f"{name.replace(' ', '-')}/{file}": path.read_bytes()
        for name, component in by_name.items()
        for file, path in component.texts.items()
    }
    rows = "".join(f"{each.name:34} {each.terms:44} {each.source}".rstrip() + "\n" for each in by_name.values())
    # Several LGPL parts only name their licence; python-bidi carries its two texts.
    gnu = _package(packages["python-bidi"]).texts
    return texts | {
        "README.txt": (ROOT / "app/licences.txt").read_bytes() + b"\n" + rows.encode(),
        "GPL-3.txt": gnu["COPYING"].read_bytes(),
        "LGPL-3.txt": gnu["COPYING.LESSER"].read_bytes(),
    }


def _own() -> Component:
    texts = [ROOT / "LICENSE", *(ROOT / "fonts").glob("*.txt"), *_licences_among((ROOT / "content").rglob("*"))]
    return Component("kitgen", "MIT; fonts OFL-1.1; emoji CC-BY-4.0", _named(texts))


def _python() -> Component:
    """Where Python's installers bundle libraries, they add those libraries' terms to these files."""
    base = Path(sys.base_prefix)
    texts = [
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        *base.glob("LICENSE*.txt"),
        *base.glob("Resources/*/Documentation/license.html"),
    ]
    found = _named(text for text in texts if text.is_file())
    return Component(f"Python {platform.python_version()}", "PSF-2.0", found, "https://www.python.org")


def _package(package: Distribution, bundled: Iterable[Path] = ()) -> Component:
    said = package.metadata.json
    texts = [
        Path(str(file.locate()))
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and (file.parts[1] == "licenses" or _LICENCE.match(file.name))
    ]
    texts += [path for path in sorted(bundled) if path.name.startswith("README_hyph")]  # the terms of a dictionary
    classed = [line.split(" :: ")[-1] for line in said.get("classifier", ()) if line.startswith("License")]
    stated = str(said.get("license_expression") or ", ".join(classed) or said.get("license") or "see its folder")
    source = f"https://pypi.org/project/{package.name}/{package.version}/"
    return Component(f"{package.name} {package.version}", stated.splitlines()[0], _named(texts), source)


def _library(path: Path) -> Component | None:
    """A library of the system's, by way of whatever installed it; None if it is covered by Python's licence."""
    if _MICROSOFT_RUNTIME.match(path.name):
        return None
    if found := next(_from_conda(path), None) or _from_debian(path):
        return found
    if path.is_relative_to(Path(sys.base_prefix).resolve()):
        return None
    # Homebrew keeps a package's licence beside its `lib` folder.
    return Component(path.name, "see its folder", _named(_licences_among(path.parent.parent.iterdir())))


def _from_conda(path: Path) -> Iterator[Component]:
    base = Path(sys.base_prefix).resolve()
    for record in (base / "conda-meta").glob("*.json"):
        said = json.loads(record.read_bytes())
        if path in (base / file for file in said["files"]):
            texts = Path(said["extracted_package_dir"], "info/licenses").rglob("*")
            yield Component(f"{said['name']} {said['version']}", said["license"], _named(filter(Path.is_file, texts)))


def _from_debian(path: Path) -> Component | None:
    if not shutil.which("dpkg-query"):
        return None
    # dpkg may know /usr/lib as /lib.
    spellings = [str(path), str(path).removeprefix("/usr")]
    owners = subprocess.run(["dpkg-query", "--search", *spellings], capture_output=True, text=True).stdout
    if not (name := owners.partition(":")[0]):
        return None
    texts = [notice] if (notice := Path("/usr/share/doc", name, "copyright")).is_file() else []
    common = Path("/usr/share/common-licenses")
    texts += [text for text in common.iterdir() if texts and f"{common}/{text.name}".encode() in notice.read_bytes()]
    return Component(name, "see its folder", _named(texts))


def _licences_among(paths: Iterable[Path]) -> list[Path]:
    return [path for path in paths if _LICENCE.match(path.name) and path.suffix not in _NOT_TEXT and path.is_file()]


def _named(texts: Iterable[Path]) -> dict[str, Path]:
    """By file name, with a number before one that is taken."""
    named: dict[str, Path] = {}
    for text in texts:
        named[f"{len(named)}-{text.name}" if text.name in named else text.name] = text
    return named
