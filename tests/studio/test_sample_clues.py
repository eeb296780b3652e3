"""The clue that shows how a card will be named, and the way to mend it."""

from playwright.sync_api import expect

KIT = "title: Ours\nsuspects: [Sam, Ann, Bob]\nweapons: [Spoon, Mop, Kettle]\nrooms: [The Red Lion, Narnia, Kitchen]\n"


def test_a_name_with_unknown_little_words_is_shown_in_a_clue_and_mended(visit_to):
    page = visit_to(KIT).page
    page.locator(".kind.room").click()
    expect(page.locator(".clue")).to_have_text("A clue will say: Sam was at the Red Lion.")
    expect(page.locator(".note-line", has_text="One name")).to_contain_text("Sam was in “Narnia”.")
    page.get_by_role("button", name="Reword it").click()
    page.keyboard.type("over in Narnia\n")
    expect(page.locator(".clue")).to_have_text("A clue will say: Sam was over in Narnia.")
    expect(page.get_by_role("button", name="Reword it")).to_have_count(0)
