"""What goes into the double-click program, and what stays out."""

import re
import sys
from importlib.metadata import Distribution, packages_distributions, version
from pathlib import Path

from licences import LGPL_MODULES, ROOT, gather, runtime_packages
from packaging.utils import canonicalize_name
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files

from kitgen.paper.draw.images.flat_svg import parse
from kitgen.paper.draw.images.rich_svg import rendered
from kitgen.starter.faces import model_file
from kitgen.support.words.catalog import entry
from kitgen.support.words.languages import known_languages

# readline and dbm would bring GPL libraries with them; the rest is only weight.
UNUSED_MODULES = [
    "readline",
    "dbm",
    "_dbm",
    "_gdbm",
    "curses",
    "_curses",
    "sqlite3",
    "tkinter",
    "_tkinter",
    "pydoc_data",
]
if sys.platform == "darwin":
    UNUSED_MODULES += ["cv2"]  # OpenCV's wheel for macOS is linked to GPL video encoders
UNUSED_FILES = re.compile(
    r"""
      ^(?:libstdc\+\+|libgcc_s)\.so | ^(?:api-ms-win-|ucrtbase)  # every system has its own
    | ^cv2/opencv_videoio_ffmpeg | ^lxml/isoschematron/
    | \.dist-info/(?!METADATA$)  # the rest names folders of the computer that built it
    """,
    re.VERBOSE,
)


def freeze() -> None:
    """Run by PyInstaller, through `kitgen.spec`."""
    packages, work = runtime_packages(), Path(CONF["workpath"])
    found = Analysis(
        [str(ROOT / "app/launcher.py")],
        pathex=[str(ROOT)],
        hiddenimports=own_modules(),
        datas=own_files(work) + face_models(work),
        excludes=UNUSED_MODULES + foreign_modules(packages),
        # Left as plain source, outside the archive, so that users can replace them as the LGPL requires.
        module_collection_mode=dict.fromkeys(LGPL_MODULES, "py"),
    )
    files = [file for file in (*found.binaries, *found.datas) if is_wanted(Path(file[0]).as_posix())]
    used = [
        Path(source) for _, source, kind in (*found.pure, *files) if kind != "SYMLINK" and source not in (None, "-")
    ]
    libraries = [Path(source) for _, source, kind in files if kind == "BINARY"]
    licences = gather(packages, used, libraries)
    icon = write_icon(work) if sys.platform == "win32" else None  # elsewhere, a program's file has no icon
    program = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name="kitgen", icon=icon, upx=False)
    COLLECT(program, files, name="kitgen", upx=False)
    for name, data in licences.items():
        (path := Path(CONF["distpath"], "kitgen/licences", name)).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def own_modules() -> list[str]:
    """All of them, since parts, styles and the workers are imported by name."""
    files = sorted((ROOT / "kitgen").rglob("*.py"))
    return [".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__") for file in files]


def own_files(work: Path) -> list[tuple[str, str]]:
    """Each file with its folder in the program, as in a wheel. The source is there for `cache.code_digest`."""
    metadata = work / "METADATA"
    metadata.write_text(f"Metadata-Version: 2.1\nName: kitgen\nVersion: {version('kitgen')}\n", encoding="utf-8")
    return [(str(metadata), f"kitgen-{version('kitgen')}.dist-info")] + [
        (str(file), str(home / file.parent.relative_to(ROOT)))
        for folder, home in (("kitgen", Path()), ("content", Path("kitgen")), ("fonts", Path("kitgen")))
        for file in sorted((ROOT / folder).rglob("*"))
        if file.is_file() and "__pycache__" not in file.parts
    ]


def face_models(work: Path) -> list[tuple[str, str]]:
    """YuNet, so that the program downloads nothing, and OpenCV's cascades, which PyInstaller leaves behind."""
    if "cv2" in UNUSED_MODULES:
        return []
    if not (weights := model_file.weights()):
        sys.exit(f"The face model could not be downloaded. Put {model_file.NAME} in the folder named by KITGEN_MODELS.")
    (model := work / model_file.NAME).write_bytes(weights)
    wanted = [f"data/haarcascade_{name}.xml" for name in ("frontalface_*", "profileface", "eye", "lefteye_2splits")]
    return [(str(model), "kitgen/content/models"), *collect_data_files("cv2", includes=wanted)]


def foreign_modules(packages: dict[str, Distribution]) -> list[str]:
    """What is installed here but is no requirement of ours, and might come in through a library's optional import."""
    return [
        module
        for module, owners in packages_distributions().items()
        if module.isidentifier()
        and module not in sys.stdlib_module_names
        and not {canonicalize_name(owner) for owner in owners} & {*packages, "kitgen", "pyinstaller"}
    ]


def is_wanted(name: str) -> bool:
    """Whether a file that PyInstaller found is kept. Some of pyphen's other dictionaries are under the GPL alone."""
    if name.startswith("pyphen/dictionaries/"):
        wanted = {entry(language, "language.hyphenation") for language in known_languages()}
        stem = Path(name).stem.removeprefix("README_").removeprefix("hyph_")
        # pyphen takes `de` for `de_DE`, and the other way round.
        return any(stem == tag or tag.startswith(f"{stem}_") or stem.startswith(f"{tag}_") for tag in wanted)
    return not UNUSED_FILES.search(name)


def write_icon(folder: Path) -> str:
    """The studio's logo, in each size that Windows shows."""
    logo = rendered(parse((ROOT / "kitgen/studio/static/logo.svg").read_bytes()), 512)
    logo.save(folder / "kitgen.ico")
    return str(folder / "kitgen.ico")
