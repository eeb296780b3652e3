"""A dropped file, looked at before it is let into the kit."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from kitgen import api
from kitgen.kit.loading.pictures import PICTURE_ENDINGS, is_picture
from kitgen.kit.model.card import Card, Kind
from kitgen.studio.request_guards import file_name
from kitgen.support.complaints import KitError
from kitgen.support.words.names import excerpt, folded

GROUP_AMONG_OTHERS = 3  # faces; in a batch of portraits, two are more likely somebody with a friend
_WIDEST_ROW = 0.9  # of the photo's shorter side: the faces of a group are together no wider


class Upload(NamedTuple):
    """A picture that can be printed. `caption` is empty if its file's name says nothing of what it shows."""

    stem: str
    ending: str
    caption: str
    data: bytes
    framing: dict[str, Any]  # the keys that frame the face in it


@contextmanager
def on_disk(ending: str, data: bytes) -> Iterator[Path]:
    """A temporary file, for what reads only files."""
    with TemporaryDirectory(prefix="kitgen-") as folder:
        (file := Path(folder, f"upload{ending}")).write_bytes(data)
        yield file


def examined(name: str, data: bytes, kind: Kind) -> Upload:
    """The upload, unless it is no picture or is damaged."""
    named = Path(file_name(name))
    ending, (title, caption) = named.suffix.lower(), api.read_file_name(named, kind)
    refusal = KitError.of("studio.not_a_picture", name=excerpt(name))
    if ending not in PICTURE_ENDINGS:
        raise refusal
    with on_disk(ending, data) as trial:
        if not is_picture(trial):
            raise refusal
        try:
            api.try_picture(trial)
        except KitError as error:
            first = error.complaints[0]
            raise KitError.of(first.key, **dict(first.values) | {"file": excerpt(name)}) from None
        return Upload(title, ending, caption, data, api.frame_photo(trial, kind).framing)


def is_group(upload: Upload, suspects: Iterable[Card], fewest: int) -> bool:
    """Whether a photo shows so many people, not counting bystanders. One that is named for a suspect is theirs."""
    names = {folded(name) for card in suspects for name in card.name.all()}
    if folded(upload.caption) in names or upload.framing.get("face", 0) * fewest > _WIDEST_ROW:
        return False
    with on_disk(upload.ending, upload.data) as file:
        return api.count_people(file) >= fewest
