"""Seats, powers and events in the Rules step."""

from playwright.sync_api import expect

from kitgen.kit.effects import event_names, listed_events
from kitgen.kit.model.effect_card import EffectCard
from kitgen.support.words.text import Text
from tests.studio.browsers import audit
from tests.studio.studios import photo

KIT = """\
title: The party
suspects: [Ann, Bob, Cat, Dan, Eve, Fay, Gus, Hal]
weapons: [Rope, Spoon, Torch]
rooms: [Hall, Attic, Garden, Kitchen]
house: [no-board, powers, events]
"""
LISTED = (
    KIT
    + """\
events:
  - trade  # Ann's favourite
  - {name: Sea shanty, text: Sing a verse.}
  - roll-call  # keep this one
"""
)


def cause(response):
    assert response.status_code != 200
    return response.json["complaints"][0]["cause"]


def test_words_on_a_power_that_was_given_out_leave_its_effect_in_place(tab_on):
    tab = tab_on(KIT)
    given = tab.state["kit"]["lists"]["suspect"]["cards"][1]["power"]["given"]
    tab.edit("power", index=1, key="effect-text", value="Never stops talking.")
    assert tab.kit.cards[1].power == EffectCard(given, text=Text.of("Never stops talking."))
    assert tab.client.get("/proof/powers/1").mimetype == "image/jpeg"


def test_a_rule_of_ones_own_is_never_left_empty_or_dropped_in_silence(tab_on):
    tab = tab_on(KIT)
    tab.edit("power", index=0, key="does", value="own")
    tab.edit("power", index=0, key="effect-text", value="Swap seats.")
    assert tab.kit.cards[0].power.is_own
    assert "needs a rule" in cause(tab.send("power", index=0, key="effect-text", value=""))
    assert "room for 50" in cause(tab.send("power", index=0, key="effect-name", value="Long " * 11))
    tab.edit("power", index=0, key="does", value="none")
    assert tab.kit.cards[0].power == EffectCard("none") and "Swap seats." in tab.said
    assert tab.client.get("/proof/powers/0").status_code == 404
    tab.edit("undo")
    assert "the power of “Ann”" in tab.said and tab.kit.cards[0].power.text("en") == "Swap seats."


def test_renaming_one_usual_event_keeps_the_others(tab_on):
    tab, count = tab_on(KIT), len(event_names())
    tab.edit("event", event=2, of=count, key="effect-name", value="Cake!")
    assert tab.upload("us.jpg", photo(), "event-photo", event=2, of=count).status_code == 200
    tab.edit("event", event=0, of=count, key="picture", value="🦜")
    events = tab.kit.events
    assert tuple(card.does for card in events) == event_names() and events[2].name("en") == "Cake!"
    assert (events[0].picture.emoji, events[2].picture.path.name) == ("🦜", "us.jpg")
    assert tab.client.get("/proof/events/2").mimetype == "image/jpeg"
    tab.edit("usual-events")
    assert not tab.kit.events


def test_an_event_is_removed_with_its_comment_and_only_from_the_deck_that_was_seen(tab_on, file):
    tab = tab_on(LISTED)
    tab.edit("remove-event", event=0, of=3)
    assert "- roll-call  # keep this one" in file.read_text(encoding="utf-8")
    assert "La la" in cause(tab.send("event", event=1, of=3, key="effect-name", value="La la"))
    assert tab.send("event", event=2, of=2, key="does", value="trade").status_code != 200
    tab.edit("remove-event", event=0, of=2)
    assert "at least one" in cause(tab.send("remove-event", event=0, of=1))


def test_seats_are_offered_and_cards_are_edited_in_the_page(visit_to):
    visit = visit_to(KIT, "rules")
    page = visit.page
    page.get_by_role("button", name="Seat 8 players").click()
    expect(page.get_by_label("Most players")).to_have_value("8")
    expect(page.get_by_role("button", name="Seat 8 players")).to_have_count(0)
    assert not page.locator("[name=powers-effect]").is_visible()
    page.get_by_text("Each suspect’s power").click()
    page.get_by_role("button", name="Cat", exact=True).click()
    page.locator("[name=powers-effect]").select_option("extra-turn")
    page.get_by_text("The event cards").click()
    page.get_by_role("button", name="Add an event").click()
    expect(page.locator(".events-deck [name=effect-name]")).to_be_focused()
    page.keyboard.type("Sea shanty\n")
    expect(page.get_by_role("button", name="Sea shanty")).to_have_attribute("aria-pressed", "true")
    visit.saved()
    audit(page)
    kit, last = visit.kit, listed_events(visit.kit.events)[-1]
    assert (kit.players, kit.cards[2].power.does, last.name("en"), last.is_own) == (8, "extra-turn", "Sea shanty", True)
    page.locator("[value=events]").click()
    expect(page.get_by_text("The event cards")).to_be_hidden()


def test_findings_name_effects_and_steps_as_the_page_does(tab_on):
    tab = tab_on(KIT + "events: [gather, trade]\n")
    findings = tab.client.get("/api/review", query_string={"version": tab.state["version"]}).json["findings"]
    said = " ".join(f"{each['cause']} {each['cure']}" for each in findings)
    assert "“All pawns go to one room” needs a board" in said and "`" not in said
