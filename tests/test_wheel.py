import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parent.parent


def test_from_the_wheel_photos_become_a_kit_and_the_studio_downloads_a_game(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
        names = set(archive.namelist())
    studio = [file for file in (ROOT / "kitgen/studio").rglob("*.*") if "__pycache__" not in file.parts]
    assert {file.relative_to(ROOT).as_posix() for file in studio} <= names

    (tmp_path / "empty").mkdir()
    script = "import kitgen.support.resources as r, kitgen.cli as c; print(r.FONTS, r.CONTENT)"
    script += "; c.main(['build', '--lang=fr'])"
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    said = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path / "empty", env=environment, text=True)
    assert said.count(str(tmp_path / "site")) == 2
    assert (tmp_path / "empty/output/moya-fr/kit.pdf").stat().st_size > 100_000

    trial = [sys.executable, ROOT / "app/trial.py", "--quick", sys.executable, "-m", "kitgen"]
    subprocess.run(trial, cwd=tmp_path / "empty", env=environment, check=True)
