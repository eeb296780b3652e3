"""The story's keys are folded away in the page, and what is typed there reaches the kit."""


def test_a_case_and_a_part_are_typed_in(visit_to):
    visit = visit_to()
    page = visit.page
    page.locator("[name=alibi]").wait_for(state="attached")
    assert not page.get_by_label("Alibi").is_visible()
    page.get_by_text("Part in the story").click()
    page.get_by_label("Pronoun").select_option("she")
    for label, typed in (("Traits", "left-handed, afraid of spiders"), ("Alibi", "I was out: ask the dog.")):
        page.get_by_label(label).fill(typed)
        page.keyboard.press("Enter")
    visit.go("story")
    assert not page.get_by_label("What is missing?").is_visible()
    page.get_by_text("What happened", exact=True).click()
    page.get_by_label("What is missing?").fill("the cake")
    page.keyboard.press("Enter")
    visit.saved()
    persona = visit.kit.cards[0].persona
    assert (persona.pronoun, persona.alibi("en")) == ("she", "I was out: ask the dog.")
    assert visit.kit.missing("en") == "the cake"
    assert [trait("en") for trait in persona.traits] == ["left-handed", "afraid of spiders"]
