"""What the calibration sheet showed of this computer's printer. It holds for every game, so it is kept with none."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from platformdirs import user_config_path

from kitgen import api
from kitgen.kit.loading.paths import bytes_of
from kitgen.studio.saving import Revision, save
from kitgen.support.complaints import KitError

CORRECTIONS = ("back_offset", "margin", "cardboard_length")
HALVES = ("across", "down")


def _file() -> Path:
    return user_config_path("kitgen", appauthor=False) / "printer.json"


def _checked(corrections: Mapping[str, object]) -> dict[str, str]:
    given: dict[str, Any] = {name: str(corrections[name]) for name in CORRECTIONS if corrections.get(name)}
    api.print_options(**given)
    return given


def kept_corrections() -> dict[str, str]:
    """Print options as they would be typed. A damaged file gives none."""
    try:
        return _checked(json.loads(bytes_of(_file()) or b"{}"))
    except (ValueError, AttributeError, RecursionError, KitError):
        return {}


def keep_corrections(changes: Mapping[str, str]) -> dict[str, str]:
    """Change some, and return them all. An empty one goes back to its default.

    `across` and `down` each change one half of `back_offset`.
    """
    kept = kept_corrections()
    if changes.keys() & set(HALVES):
        halves = dict(zip(HALVES, kept.get("back_offset", ";").split(";"), strict=False)) | dict(changes)
        readings = [halves.get(half, "") for half in HALVES]
        kept["back_offset"] = ";".join(reading or "0" for reading in readings) if any(readings) else ""
    corrections = _checked(kept | dict(changes))
    save([Revision(_file(), bytes_of(_file()), f"{json.dumps(corrections, indent=2)}\n".encode())])
    return corrections
