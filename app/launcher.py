"""Where the double-click program begins: the studio with no arguments, the command line with some."""

import os
import runpy
import shutil
import stat
import sys

WORKER = ["-P", "-m", "kitgen.game.worker_process"]
# Each with what comes before the command that it is to run.
TERMINALS = ("xdg-terminal-exec", "x-terminal-emulator -e", "gnome-terminal --", "konsole -e", "xterm -e")


def main() -> None:
    _restore_environment()
    # The worker pool trusts no other frozen program to start its workers.
    vars(sys)["frozen"] = "kitgen"
    if sys.argv[1:] == WORKER:
        runpy.run_module(WORKER[-1], run_name="__main__")
    elif sys.argv[1:]:
        from kitgen.__main__ import run

        run()
    else:
        _move_to_a_terminal()
        from kitgen.cli.double_click import open_studio

        sys.exit(open_studio())


def _restore_environment() -> None:
    """PyInstaller points child processes at the bundled libraries, with which a browser may not start."""
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original


def _move_to_a_terminal() -> None:
    """Linux's file managers give a program no window, and it would then have nowhere to say how to quit."""
    if sys.platform == "linux" and (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        if os.isatty(0) or os.isatty(1) or stat.S_ISFIFO(os.fstat(1).st_mode):
            return
        for terminal in map(str.split, TERMINALS):
            if found := shutil.which(terminal[0]):
                os.execv(found, [*terminal, sys.executable])


if __name__ == "__main__":
    main()
