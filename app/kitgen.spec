# PyInstaller starts only from a spec file. Run build.py, beside this one.
from bundle import freeze

freeze()
