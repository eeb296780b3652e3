import re
import runpy
from pathlib import Path

import pi_heif
import pytest
import svglib.svglib

LICENCES = runpy.run_path(str(Path(__file__).parents[2] / "app/licences.py"))
gather, PACKAGES = LICENCES["gather"], LICENCES["runtime_packages"]()


def test_what_is_bundled_brings_its_licence_and_the_rest_does_not():
    files = gather(PACKAGES, [Path(pi_heif.__file__), Path(svglib.svglib.__file__)], [])
    assert {name.split("-")[0] for name in files if "/" in name and not name.startswith("kitgen/")} == {
        *("Python", "pi_heif", "svglib", "pyinstaller")
    }
    assert "kitgen/Twemoji-LICENSE.txt" in files
    assert b"GNU LESSER GENERAL PUBLIC LICENSE" in files["LGPL-3.txt"][:200]
    assert re.search(rb"svglib [\d.]+ +LGPL", files["README.txt"])


def test_the_gpl_encoder_is_no_requirement():
    assert "pi-heif" in PACKAGES and "pillow-heif" not in PACKAGES


@pytest.mark.parametrize(("library", "refusal"), [("libx265.so", "under the GPL"), ("libodd.so", "No licence")])
def test_a_library_under_the_gpl_or_under_no_known_licence_stops_the_build(tmp_path, library, refusal):
    with pytest.raises(SystemExit, match=refusal):
        gather(PACKAGES, [], [tmp_path / "lib" / library])
