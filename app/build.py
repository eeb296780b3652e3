"""Build the double-click program for the system that this runs on.

    pip install ".[app]" && python app/build.py

It is written into dist/kitgen/, with an archive of that folder beside it.
"""

import argparse
import platform
import shutil
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

APP = Path(__file__).resolve().parent
SYSTEMS = {"win32": "windows", "darwin": "macos"}


def archive(folder: Path) -> Path:
    """The file to download. Outside Windows it is a tar, which keeps links and the right to run."""
    name = f"kitgen-{SYSTEMS.get(sys.platform, sys.platform)}-{platform.machine().lower()}"
    form = "zip" if sys.platform == "win32" else "gztar"
    return Path(shutil.make_archive(str(folder.with_name(name)), form, folder.parent, folder.name))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--out", type=Path, default=APP.parent / "dist", help="the folder to write kitgen/ into")
    out = parser.parse_args().out.resolve()
    if not find_spec("PyInstaller"):
        sys.exit('PyInstaller is missing. First run: pip install ".[app]"')
    from PyInstaller.__main__ import run

    # What is built is this checkout, whichever kitgen is installed.
    sys.path.insert(1, str(APP.parent))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as work:
        run([str(APP / "kitgen.spec"), "--noconfirm", "--log-level=WARN", f"--distpath={out}", f"--workpath={work}"])
    download = archive(out / "kitgen")
    print(f"Wrote {out / 'kitgen'} and {download.name} ({download.stat().st_size / 1e6:.0f} MB)")


if __name__ == "__main__":
    main()
