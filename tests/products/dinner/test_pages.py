"""A dinner's finished files, its refusals and its words."""

import json
import re
from itertools import combinations

import pytest
from pypdfium2 import PdfDocument

import kitgen
from kitgen import api
from kitgen.kit.loading.game_choice import choose
from kitgen.kit.mentions import STRESS, unstressed
from kitgen.kit.model.card import Kind
from kitgen.kit.own_things import in_first_person
from kitgen.products.dinner.case import EVENTS, SOUNDS, WORLD_EVENTS
from kitgen.products.dinner.detectives import detective_line, detective_name, detective_speeches
from kitgen.products.dinner.dinner import MOST_GUESTS, plan_dinner
from kitgen.products.dinner.plotting import FEWEST_PARTS, MOST_PARTS
from kitgen.products.dinner.reasoning import confession
from kitgen.products.dinner.spare_parts import with_spare_parts
from kitgen.support.complaints import KitError
from kitgen.support.resources import content
from kitgen.support.words.catalog import entry
from kitgen.support.words.languages import known_languages
from tests.products.dinner.conftest import NAMES
from tests.proofs import Proof, coloured

TOPICS = ("dinner", "dinner_lines", "dinner_pasts", "dinner_deeds", "dinner_settings", "dinner_spare_parts")
INNER_QUOTES = str.maketrans("“”", "‘’")


@pytest.fixture(scope="module")
def eight(family):
    kit = family(8)
    return kit, api.render_dinner(kit, lang="en", paper="a4", culprit="Ann").files


def squeezed(text):
    return re.sub(r"\s", "", text)


def pages_of(pdf, turn=0):
    """The text of each page, without its spaces. Slanting exhibits are read in order too."""
    document = PdfDocument(pdf)
    for page in document:
        page.set_rotation(turn)
    return [squeezed(page.get_textpage().get_text_range()) for page in document]


def test_eight_take_24_sheets_and_two_for_each_booklet(eight):
    sheets = {name: len(Proof(data)) for name, data in eight[1].items() if name.endswith(".pdf")}
    assert sheets["kit.pdf"] - sheets["party.pdf"] <= 24 and sheets["guests.pdf"] == 16


def test_each_statement_is_printed_where_its_speaker_finds_it(eight):
    files = eight[1]
    record = json.loads(files["dinner.json"])
    booklets, host = (pages_of(files[f"{name}.pdf"]) for name in ("guests", "host"))
    evidence = pages_of(files["evidence.pdf"], 180)
    for each in record["statements"]:
        if each["speaker"]:
            first = 2 * record["unknowns"]["culprit"].index(each["speaker"])
            assert squeezed(each["text"]).translate(INNER_QUOTES) in booklets[first + each["round"] % 2]
        else:
            assert squeezed(each["text"]) in evidence[each["round"] - 1]
    assert squeezed(record["rules"][0]["text"]) in host[1]


def test_the_question_is_asked_in_every_round_and_answered_by_name(eight):
    host, evidence, solution = (pages_of(eight[1][f"{name}.pdf"]) for name in ("host", "evidence", "solution"))
    question = squeezed("Who took the cake?")
    assert [page.count(question) for page in host[1:]] == [2, 3]
    assert all(question in page for page in evidence[1:]) and squeezed("Ann took the cake!") in solution[0]


@pytest.mark.parametrize(
    ("language", "title", "question", "answer"),
    [
        ("en", "Who ate Grandma’s trifle?", "Who ate Grandma’s trifle?", "Ann ate Grandma’s trifle!"),
        ("en", "Who ate Ann’s trifle?", "Who ate Ann’s trifle?", "Ann, the injured party"),
        ("en", "Where is the remote?", "Who took the remote?", "the culprit is Ann!"),
        ("fr", "Qui a mangé la bûche ?", "Qui a mangé la bûche ?", "Ann qui a mangé la bûche !"),
        ("es", "¿Quién rompió el jarrón?", "¿Quién rompió el jarrón?", "Ann rompió el jarrón!"),
        ("de", "Wer hat genascht?", "Wer hat genascht?", "Ann hat genascht!"),
    ],
)
def test_the_title_gives_the_question_and_the_answer(family, language, title, question, answer):
    game = choose(kitgen.load_kit(family(4, title=title)))
    words = plan_dinner(game, language, 1, culprit=game.printed(Kind.SUSPECT)[0]).words
    assert squeezed(words.question) == squeezed(question) and squeezed(answer) in squeezed(unstressed(words.answer))


@pytest.mark.parametrize(
    ("language", "title", "thing"),
    [
        ("en", "Who ate Nan’s trifle?", "Nan’s trifle"),
        ("en", "Who broke my glasses?", "the glasses"),
        ("fr", "Qui a mangé la bûche ?", "la bûche"),
        ("es", "¿Quién rompió el jarrón?", "el jarrón"),
        ("de", "Wer hat den Saft getrunken?", "den Saft"),
    ],
)
def test_everybody_speaks_of_the_thing_in_the_title(family, language, title, thing):
    telling = plan_dinner(choose(kitgen.load_kit(family(MOST_PARTS, title=title))), language, 1).telling
    lines = [telling.words.opening, telling.words.ending, confession(telling)]
    for part in telling.case.parts:
        lines += [telling.turns[part, 1].admits[0].text, telling.turns[part, 2].tells[0].text]
    assert len(set(lines)) == len(lines) and all(thing in line for line in lines)


@pytest.mark.parametrize(
    ("language", "speaker", "text", "said"),
    [
        ("en", "Leo", "I was in *Leo’s bedroom*. Leo’s cake is gone.", "I was in *my bedroom*. My cake is gone."),
        ("en", "Uncle Joe", "I was at *Joe’s*, with Ann’s hat.", "I was at *my place*, with Ann’s hat."),
        ("en", "Uncle Max", "I like Uncle’s hat, and Maxine’s.", "I like Uncle’s hat, and Maxine’s."),
        ("fr", "Léo", "J’étais dans la *chambre de Léo*.", "J’étais dans ma *chambre*."),
        ("fr", "Inès", "J’ai vu le chat et l’écharpe rouge d’Inès.", "J’ai vu le chat et mon écharpe rouge."),
        ("es", "Abuela", "Vi la tarta de la abuela en el *cuarto de Abuela*.", "Vi mi tarta en mi *cuarto*."),
        ("de", "Oma", "Ich sah Omas Kuchen in *Omas Küche*.", "Ich sah meinen Kuchen in meiner *Küche*."),
        ("de", "Leo", "Ich war im *Zimmer von Leo*.", "Ich war in meinem *Zimmer*."),
    ],
)
def test_a_suspect_says_my(language, speaker, text, said):
    cast = [speaker, "Ann", "Uncle Bob"]
    assert in_first_person(language, text.replace("*", STRESS), speaker, cast) == said.replace("*", STRESS)


@pytest.mark.parametrize("title", ["Who ate Ann’s trifle?", "Who broke Ann’s vase?", "Who took Ann’s hat?"])
def test_the_owner_has_a_motive_and_a_confession_to_match(family, title):
    game = choose(kitgen.load_kit(family(5, title=title)))
    ann = game.printed(Kind.SUSPECT)[0]
    telling = plan_dinner(game, "en", 1, culprit=ann).telling
    said = [each.text for number in (1, 2, 3) for each in telling.turns[ann, number].tells]
    said += [telling.turns[ann, 1].admits[0].text, confession(telling)]
    assert [part for part in telling.case.parts if telling.words.is_owner(part)] == [ann]
    assert "Ann’s" not in " ".join(said) and len(set(said)) == len(said)


def jokes(game, seed):
    """The sentences of all booklets that name nobody and nothing."""
    turns = plan_dinner(game, "en", seed).telling.turns.values()
    lines = [line for turn in turns for line in (turn.aim, turn.score, turn.reply, turn.question)]
    lines += [each.text for turn in turns for each in (*turn.tells, *turn.admits)]
    return {sentence for line in lines for sentence in re.split(r"(?<=[.!?]) ", line) if STRESS not in sentence} - {""}


def test_a_second_dinner_tells_other_jokes(family):
    home = choose(kitgen.load_kit(family(8, title="Who ate the trifle?")))
    first = jokes(home, 1)
    assert len(first & jokes(with_spare_parts(choose(kitgen.load_kit("manor")), 2), 1)) < len(first) / 10
    assert len(first & jokes(home, 2)) < len(first) / 4


def test_every_kit_can_seat_twelve_suspects_with_a_portrait_each(games):
    for game in games[: len(api.built_in_kits()) + 1]:
        cast = game.printed(Kind.SUSPECT)
        full = with_spare_parts(game, MOST_PARTS - len(cast)).printed(Kind.SUSPECT)
        assert full[: len(cast)] == cast and len({card.name("fr") for card in full}) == MOST_PARTS
        assert all(card.character and not card.character.disguised for card in full[len(cast) :])


@pytest.mark.parametrize(("parts", "detectives"), [(None, 0), pytest.param(5, 2, marks=pytest.mark.slow)])
def test_each_guest_has_a_part_unless_fewer_are_asked_for(family, parts, detectives):
    printout = api.render_dinner(family(4), guests=list("ABCDEFG"), parts=parts, lang="en")
    assert [seat["part"] for seat in json.loads(printout.files["dinner.json"])["seats"]].count(None) == detectives
    assert not any(cardboard for cardboard, _ in printout.sheets.values())
    assert squeezed("and no lines") in "".join(pages_of(printout.files["party.pdf"]))


@pytest.mark.parametrize("language", known_languages())
def test_four_detectives_share_no_name_job_or_line(games, language):
    telling = plan_dinner(games[0], language, 1).telling
    lines = [detective_name(telling.words, at) for at in range(4)]
    lines += [detective_line(telling, at, key) for at in range(4) for key in ("how", "costume", "job")]
    lines += [line for at in range(4) for number in (1, 2, 3) for line in detective_speeches(telling, at, number)]
    assert len(set(lines)) == 40 and "{" not in "".join(lines)


def test_only_the_culprit_holds_the_guilty_number(eight):
    booklets, digits = pages_of(eight[1]["guests.pdf"]), entry("en", "dinner.exhibits.report.digits")
    report = pages_of(eight[1]["evidence.pdf"])[0]
    numbers = [re.search(r"\d{6}", booklets[page])[0] for page in range(1, 16, 2)]
    spelled = [[digits[int(digit)] for digit in number] for number in numbers]
    read_out = ["{}{},{}{},{}{}".format(*number) in report for number in spelled]
    assert read_out == [True] + [False] * 7


def test_what_the_host_sees_is_the_same_whoever_did_it(eight):
    kit, files = eight
    other = api.render_dinner(kit, lang="en", paper="a4", culprit="Bob").files
    assert all(other[name] == files[name] for name in ("host.pdf", "party.pdf", "preview.png"))
    assert other["solution.pdf"] != files["solution.pdf"]
    covers = [Proof(each["guests.pdf"]).pixels(0, 30)[:170] for each in (files, other)]
    assert (covers[0] == covers[1]).all()


def test_everybody_has_a_manner_a_motive_and_a_secret_of_their_own(games):
    for game in (games[-1], next(game for game in games if game.kit.name == "moya")):
        telling = plan_dinner(game, "en", 2).telling
        parts, story = telling.case.parts, telling.story
        assert len({telling.manner(part, "how") for part in parts}) == len(parts)
        motives, secrets = map(story.motive, parts), (telling.words.secret(part).truth for part in parts)
        if pasts := telling.pasts.values():
            motives, secrets = (past.motive for past in pasts), (past.answer for past in pasts)
        for number, lines in enumerate((list(motives), list(secrets)), 1):
            admitted = [[each.text for each in telling.turns[part, number].admits] for part in parts]
            assert len(set(lines)) == len(parts) and all(map(list.__contains__, admitted, lines))


@pytest.mark.parametrize("language", known_languages())
def test_each_suspect_of_a_murder_has_a_past_that_only_the_confession_ends(language):
    game = choose(kitgen.load_kit("manor"))
    first, second = (plan_dinner(game, language, 3, culprit=it).telling for it in game.printed(Kind.SUSPECT)[:2])
    assert first.pasts == second.pasts and len(set(first.pasts.values())) == len(first.case.parts)
    assert len(entry(language, "dinner_pasts.murder")) >= MOST_PARTS
    for part, past in first.pasts.items():
        asker = first.turns[part, 2].asked_by
        assert asker != part and past.detail in first.turns[asker, 2].question
        assert (past.confession in confession(first)) == (part == first.case.culprit)


def test_numbers_are_far_apart_and_nobody_asks_about_themselves_by_name(games):
    for seed in range(12):
        telling = plan_dinner(games[-1], "en", seed).telling
        numbers = list(telling.numbers.values())
        assert len({(number[0], number[-1], *sorted(number)) for number in numbers}) == 1
        for pair in combinations(numbers, 2):
            assert sum(a != b for a, b in zip(*pair, strict=True)) >= 3
        assert not any(telling.words.mention(part) in turn.question for (part, _), turn in telling.turns.items())


def test_further_guests_are_detectives_and_the_length_is_as_asked(games):
    dinner = plan_dinner(games[-1], "en", 1, guests=(*NAMES, "Nia"), minutes=100)
    assert [seat.guest for seat in dinner.seats if not seat.part] == ["Max", "Nia"]
    assert 97 < dinner.schedule.start_of(4) + 15 <= 100


@pytest.mark.parametrize(
    ("size", "options", "key"),
    [
        ((3,), {}, "few-parts"),
        ((13,), {}, "many-parts"),
        ((6, 6, 3), {}, "few-rooms"),
        ((6,), {"guests": "Ann,Bob"}, "few-guests"),
        ((6,), {"guests": [f"Guest {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTU"]}, "many-guests"),
        ((6,), {"minutes": 20}, "minutes"),
    ],
)
def test_a_table_that_cannot_play_is_refused(family, tmp_path, size, options, key):
    with pytest.raises(KitError) as refusal:
        kitgen.dinner(family(*size), out=tmp_path / "out", **options)
    assert [each.key for each in refusal.value.complaints] == [f"dinner_wishes.{key}"]
    assert not (tmp_path / "out").exists()


def shape(words):
    if isinstance(words, dict):
        return {key: shape(inner) for key, inner in words.items()}
    return [shape(inner) for inner in words] if isinstance(words, list) else type(words)


@pytest.mark.parametrize("language", known_languages())
def test_every_language_has_enough_lines_for_the_largest_table(language):
    lines, worlds = entry(language, "dinner_lines"), entry(language, "dinner_worlds")
    assert all(shape(entry(language, each)) == shape(entry("en", each)) for each in TOPICS)
    assert len(lines["manners"]) == len(content("dinner.yaml")["manners"]) >= MOST_PARTS
    assert (len(lines["sounds"]), len(lines["events"])) == (SOUNDS, EVENTS)
    assert len(set(lines["detective"]["names"])) == MOST_GUESTS - FEWEST_PARTS
    assert {len(world["events"]) for world in worlds.values()} == {WORLD_EVENTS}


def test_nobody_of_a_world_shares_a_name_with_its_suspects(games):
    for game in games[: len(api.built_in_kits())]:
        for language in known_languages():
            words = plan_dinner(game, language, 1).words
            names = " ".join(map(words.name, game.printed(Kind.SUSPECT))).lower()
            others = f"{words.of_world('sleuth')} {words.of_world('double')}".lower()
            assert not set(re.findall(r"\w{4,}", names)) & set(re.findall(r"\w{4,}", others))


@pytest.mark.slow
@pytest.mark.parametrize("language", known_languages())
@pytest.mark.parametrize("kit", ["manor", "moya", "pirates", 4, 12])
def test_every_page_is_legible_in_mono_on_letter(family, kit, language):
    guests = [f"Guest {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"] if kit == 12 else []
    source = family(kit, 12, 10) if isinstance(kit, int) else kit
    proof = Proof(api.render_dinner(source, lang=language, ink="mono", paper="letter", guests=guests).files["kit.pdf"])
    assert not re.search(r"[{}\x1f]", proof.text())
    for page in range(len(proof)):
        assert not proof.overlaps(page) and not coloured(proof.pixels(page, 20)), page
        assert min(word.size for word in proof.words(page)) >= 6.95, page
