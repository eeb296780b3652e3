import re
import threading
from functools import reduce
from operator import getitem

from kitgen.paper.draw.images.emoji import emoji_glyph
from kitgen.studio import jobs
from kitgen.studio.page_words import gathered
from kitgen.studio.routes import STATIC
from kitgen.support.words.catalog import entry
from kitgen.support.words.languages import message_languages
from tests.studio.studios import BOARD, FOUR_LINES, finished, photo, refusal


def test_every_word_that_a_script_or_a_choice_needs_is_there_in_each_language(tab_on):
    scripts = "".join(script.read_text(encoding="utf-8") for script in STATIC.glob("*.js"))
    setup = tab_on().client.get("/api/setup").json
    keys = re.findall(r'\bt\("([\w.]+)"', scripts)
    keys += [f"themes.{name}" for name in setup["themes"]] + [f"sets.{name}" for name in setup["rules"]]
    keys += [f"house.{name}" for name in setup["house"]] + [
        f"print.options.paper.values.{name}" for name in setup["papers"]
    ]
    assert len(keys) > 80
    for language in message_languages():
        assert all(reduce(getitem, key.split("."), gathered(language, "page")) for key in keys)


def test_plain_wordings_stand_in_for_real_sentences_and_use_only_their_slots():
    for language in message_languages():
        for key, wording in gathered(language, "plainly").items():
            slots = set(re.findall(r"\{\w+\}", str(entry(language, key.rpartition(".")[0]))))
            assert entry(language, key) and set(re.findall(r"\{\w+\}", str(wording))) <= slots, key


def test_every_emoji_on_offer_can_be_printed():
    script = (STATIC / "emoji_picker.js").read_text(encoding="utf-8")
    offered = " ".join(re.findall(r'"([^\x00-\x7f][^"]*)"', script)).split()
    assert len(offered) > 100
    assert [emoji for emoji in offered if emoji_glyph(emoji) is None] == []


def test_only_the_edited_card_needs_a_new_preview(tab_on):
    tab = tab_on()

    def looks():
        return [card["look"] for cards in tab.state["kit"]["lists"].values() for card in cards["cards"]]

    before, picture = looks(), tab.client.get("/proof/card/suspect/1").data
    tab.upload("a.jpg", photo(), index=1)
    assert [at for at, look in enumerate(looks()) if look != before[at]] == [1]
    stale = tab.client.get("/proof/card/suspect/1", query_string={"look": before[1]})
    assert stale.data != picture and stale.headers["Cache-Control"] == "no-store"


def test_unticked_cards_are_left_out_of_the_check_and_the_build(tab_on):
    tab = tab_on(FOUR_LINES + BOARD)
    verdict = finished(tab, "/api/fairness", without="rex,grandma").json
    assert (verdict["playable"], verdict["solutions"]) == (False, 2 * 3 * 4)
    assert refusal(finished(tab, "/api/build", without="rex,grandma")) == (422, "check.too-few-suspects")


def test_a_tried_cure_speaks_of_the_page_and_not_of_flags(tab_on):
    tab = tab_on(FOUR_LINES.replace(", Zoé, Rex", "") + BOARD)
    cure = tab.client.get("/api/review").json["findings"][0]["cure"]
    assert "Add one suspect in the Cards step" in cure and "--" not in cure


def test_work_that_nobody_asks_after_is_stopped(monkeypatch):
    monkeypatch.setattr(jobs, "_PATIENCE_SECONDS", 0)
    monkeypatch.setattr(jobs, "_FORGOTTEN_SECONDS", 0.01)
    stopped = threading.Event()

    def endless(report):
        try:
            while not stopped.wait(0.005):
                report(0.5)
        finally:
            stopped.set()

    assert jobs.Jobs().ask("key", endless) < 1
    assert stopped.wait(10)
