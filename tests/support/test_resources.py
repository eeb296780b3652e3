import yaml

from kitgen.support.resources import CONTENT, content


def test_our_own_files_read_as_plain_yaml_would_read_them():
    # Kits are left out: they go through the loader.
    files = [file for file in CONTENT.rglob("*.yaml") if file.relative_to(CONTENT).parts[0] not in ("kits", "starter")]
    assert len(files) > 100
    for file in files:
        name = file.relative_to(CONTENT).as_posix()
        assert content(name) == yaml.load(file.read_bytes(), Loader=yaml.CSafeLoader), name
