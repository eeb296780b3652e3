import subprocess
import sys

import pytest

# Ctrl-C arrives just as this module is imported.
INTERRUPTED = """
import runpy, signal, sys
module = sys.argv.pop(1)
signal.signal(signal.SIGINT, signal.default_int_handler)
def interrupt(event, details):
    global module
    if event == "import" and details[0] == module:
        module = None
        signal.raise_signal(signal.SIGINT)
sys.addaudithook(interrupt)
runpy.run_module("kitgen", run_name="__main__")
"""


@pytest.mark.parametrize(
    ("module", "command"), [("click", "list"), ("kitgen.support.complaints", "list"), ("yaml", "--help")]
)
def test_ctrl_c_at_the_very_start_is_not_taken_for_an_unplayable_game(module, command):
    ran = subprocess.run([sys.executable, "-c", INTERRUPTED, module, command], capture_output=True, text=True)
    assert ran.returncode == 130
    assert "Traceback" not in ran.stderr and "Aborted" not in ran.stderr
