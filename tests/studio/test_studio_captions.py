from kitgen import api
from kitgen.kit.captions import caption


def test_our_captions_are_switched_off_and_on_and_never_written(tab_on, file):
    tab = tab_on("title: Ahoy\ntheme: pirates\nsuspects: [A, B, C]\nweapons: [Anchor, E, F]\nrooms: [G, H, I, J]\n")
    for wanted in (False, True):
        tab.edit("captions", value=wanted)
        kit = api.load_kit(file)
        assert bool(caption(kit, kit.card("anchor"))) is wanted
    assert "caption" not in file.read_text(encoding="utf-8")
    assert not any(card.blurb for card in kit.cards)
