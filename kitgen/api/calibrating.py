"""`kitgen calibrate`."""

from pathlib import Path
from typing import Unpack

from kitgen.api.output import Out, write
from kitgen.kit.loading.themes import built_in_theme
from kitgen.products.option_values import Names, languages_in
from kitgen.products.shared_options import PressOptions, print_options
from kitgen.support.printout import Printout
from kitgen.support.resources import content


def render_calibration(*, lang: Names = None, **printing: Unpack[PressOptions]) -> Printout:
    """The sheet that tests a printer, as bytes."""
    from kitgen.paper.print_run import print_calibration

    theme = built_in_theme(content("defaults.yaml")["theme"])
    return print_calibration(print_options(**printing), languages_in(lang)[0], theme)


def calibrate(*, lang: Names = None, out: Out = None, **printing: Unpack[PressOptions]) -> Path:
    """Write the sheet that tests a printer, and return its path."""
    return write(render_calibration(lang=lang, **printing), out).files[0]
