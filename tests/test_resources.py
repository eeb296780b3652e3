import os
import subprocess
import sys
from pathlib import Path


def test_through_a_linked_install_a_built_in_kit_is_copied(tmp_path):
    (tmp_path / "link").symlink_to(Path(__file__).parent.parent)
    command = [sys.executable, "-m", "kitgen", "new", "mine", "--from", "moya"]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(tmp_path / "link")}, check=True)
    assert "\nextends:" not in (tmp_path / "mine/kit.yaml").read_text(encoding="utf-8")
    assert list((tmp_path / "mine").rglob("*.svg"))
