"""A build of some files names what it leaves stale, and what it replaces."""

import kitgen.api


def said(built):
    return {warning.key: warning("en") for warning in built.warnings}


def test_files_of_an_earlier_build_are_named_unless_nothing_changed(tmp_path):
    kitgen.api.calibrate(out=tmp_path).rename(tmp_path / "kit.pdf")
    (tmp_path / "notes.pdf").write_bytes(b"the user's own")
    stale = said(kitgen.build("junior", only="pad", out=tmp_path))["settings.stale"]
    assert "kit.pdf" in stale and "notes.pdf" not in stale and "pad.pdf" not in stale
    assert not said(kitgen.build("junior", only="pad", out=tmp_path))
    assert "settings.stale" in said(kitgen.build("junior", only="pad", paper="letter", out=tmp_path))


def test_a_reprint_says_when_it_replaces_the_deck(tmp_path):
    card = kitgen.load_kit("junior").cards[0].id
    assert not said(kitgen.build("junior", cards=card, out=tmp_path))
    assert not said(kitgen.build("junior", only="cards", out=tmp_path))
    assert list(said(kitgen.build("junior", cards=card, out=tmp_path))) == ["settings.deck-replaced"]


def test_a_hunt_and_a_board_game_in_one_folder_name_each_others_files(tmp_path):
    kitgen.build("junior", only="pad", out=tmp_path)
    assert "pad.pdf" in said(kitgen.hunt("junior", minutes=26, teams=1, out=tmp_path))["settings.stale"]
    assert "host.pdf" in said(kitgen.build("junior", only="tokens", out=tmp_path))["settings.stale"]


def test_the_users_own_file_is_kept_under_another_name_and_never_called_stale(tmp_path):
    own = {"puzzles.pdf": b"%PDF-1.4 my own", "puzzles-2.pdf": b"another", "puzzles.json": b"[]", "party.pdf": b"mine"}
    for name, data in own.items():
        (tmp_path / name).write_bytes(data)
    built = kitgen.puzzle("junior", level="easy", out=tmp_path)
    assert [warning.key for warning in built.warnings] == ["settings.own-file"] * 2
    assert "puzzles-3.pdf" in built.warnings[0]("en")
    kept = ("puzzles-3.pdf", "puzzles-2.pdf", "puzzles-2.json", "party.pdf")
    assert [(tmp_path / name).read_bytes() for name in kept] == list(own.values())
    assert not kitgen.puzzle("junior", level="easy", seed=5, out=tmp_path).warnings
