import os
import subprocess
import sys

import pytest

FORKING = """
import multiprocessing
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.pdf.document import pixels
from kitgen.paper.draw.sketch import Sketch

def size():
    return pixels(Sketch(), Box(0, 0, 25.4, 25.4), 10).size

with_parent = size()
with multiprocessing.get_context("fork").Pool(1) as pool:
    print(with_parent, pool.apply_async(size).get(30))
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_script_that_has_rendered_can_fork_and_render_again():
    assert subprocess.check_output([sys.executable, "-c", FORKING], text=True) == "(10, 10) (10, 10)\n"
