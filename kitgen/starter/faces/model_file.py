"""YuNet's weights: from the user's folder, the built program, the cache, or else one download."""

import hashlib
import os
import time
from contextlib import suppress
from functools import cache
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from kitgen.support.complaints import Complaint, KitError
from kitgen.support.resources import CONTENT, cache_folder
from kitgen.support.safe_write import write_files
from kitgen.support.threads import in_background

NAME = "face_detection_yunet_2023mar.onnx"
SIZE, DIGEST = 232_589, "8f2383e4dd3cfbb4553ea8718107fc0423210dc964f9f4280604804ed2552fa4"
BUNDLED = CONTENT / "models"  # only the double-click program has it
_HUB, _REPOSITORY = "https://huggingface.co", "opencv/face_detection_yunet"
_PATIENCE_SECONDS = 4
_RETRY_SECONDS = 7 * 24 * 3600

_unsaid: list[Complaint] = []


@cache
def weights() -> bytes | None:
    """The model, checked by its digest; None if it cannot be had. A failed download is not tried again for a week."""
    named, kept = os.environ.get("KITGEN_MODELS"), cache_folder() / "models"
    if named and (found := _checked(Path(named).expanduser() / NAME)):
        return found
    if named:
        _unsaid.append(Complaint.of("starter.model_not_in_folder", folder=named, file=NAME))
    found = _checked(BUNDLED / NAME) or _checked(kept / NAME)
    if found or named or os.environ.get("HF_HUB_OFFLINE", "").lower() in ("1", "true", "yes", "on"):
        return found
    with suppress(OSError):
        if time.time() - (kept / "offline").stat().st_mtime < _RETRY_SECONDS:
            return None
    found = _downloaded()
    with suppress(KitError):  # a cache that cannot be written only costs another try
        write_files({kept / NAME: found} if found else {kept / "offline": str(time.time()).encode()})
    if not found:
        _unsaid.append(Complaint.of("starter.model_offline"))
    return found


def take_warnings() -> list[Complaint]:
    """Why the model could not be had, for the first caller that asks; nothing for the later ones."""
    taken, _unsaid[:] = list(_unsaid), []
    return taken


def _is_genuine(data: bytes) -> bool:
    return hashlib.sha256(data).hexdigest() == DIGEST


def _checked(file: Path) -> bytes | None:
    with suppress(OSError), file.open("rb") as stream:
        return data if _is_genuine(data := stream.read(SIZE + 1)) else None
    return None


def _downloaded() -> bytes | None:
    address = f"{os.environ.get('HF_ENDPOINT', _HUB).rstrip('/')}/{_REPOSITORY}/resolve/main/{NAME}"

    def download() -> bytes:
        with urlopen(address, timeout=_PATIENCE_SECONDS) as answer:
            return bytes(answer.read(SIZE + 1))

    # A socket's timeout covers neither looking up the name nor an answer that trickles in.
    with suppress(OSError, ValueError, HTTPException):
        return data if _is_genuine(data := in_background(download).result(_PATIENCE_SECONDS)) else None
    return None
