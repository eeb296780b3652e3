import re
import runpy
from pathlib import Path

import pillow_heif
import pytest
import svglib.svglib

LICENCES = runpy.run_path(str(Path(__file__).parents[2] / "app/licences.py"))
gather, PACKAGES = LICENCES["gather"], LICENCES["runtime_packages"]()


def test_what_is_bundled_brings_its_licence_and_the_rest_does_not():
    files = gather(PACKAGES, [Path(pillow_heif.__file__), Path(svglib.svglib.__file__)], [])
    assert {name.split("-")[0] for name in files if "/" in name and not name.startswith("kitgen/")} == {
        *("Python", "pillow_heif", "svglib", "pyinstaller")
    }
    assert "kitgen/Twemoji-LICENSE.txt" in files
    assert b"GNU LESSER GENERAL PUBLIC LICENSE" in files["LGPL-3.txt"][:200]
    assert re.search(rb"svglib [\d.]+ +LGPL", files["README.txt"])


def test_the_heic_encoder_comes_with_the_gpl_and_the_address_of_its_source():
    (encoder,) = [Path(file.locate()) for file in PACKAGES["pillow-heif"].files if "x265" in file.name]
    files = gather(PACKAGES, [encoder], [encoder])
    (notice,) = [text for name, text in files.items() if name.endswith("LICENSES_bundled.txt")]
    assert re.search(rb"Source code: \S+x265", notice)
    assert b"x265" in files["README.txt"] and b"GNU GENERAL PUBLIC LICENSE" in files["GPL-3.txt"][:200]


@pytest.mark.parametrize(("library", "refusal"), [("libx265.so", "under the GPL"), ("libodd.so", "No licence")])
def test_a_library_under_the_gpl_or_under_no_known_licence_stops_the_build(tmp_path, library, refusal):
    with pytest.raises(SystemExit, match=refusal):
        gather(PACKAGES, [], [tmp_path / "lib" / library])
