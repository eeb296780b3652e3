import io
import json
import re

import pytest
from click.testing import CliRunner
from PIL import Image

import kitgen
from kitgen import api
from kitgen.cli import main
from kitgen.game.designer import design
from tests.products.hunt.awkward_kits import write_kits
from tests.products.hunt.solvers import flaws, word_search
from tests.proofs import Proof, coloured
from tests.reading import quick_text

FILES = ["host.pdf", "stations.pdf", "teams.pdf", "party.pdf", "kit.pdf", "preview.png", "hunt.json"]
PARTY = {"lang": "en", "paper": "a4", "teams": 3, "minutes": 60, "guests": "Léa, Tom, Emma, Emma, Δημήτρης"}


@pytest.fixture(scope="module")
def files():
    return api.render_hunt("junior", culprit="fox", **PARTY).files


@pytest.fixture(scope="module")
def kits(tmp_path_factory):
    return write_kits(tmp_path_factory.mktemp("kits"))


def squeezed(text):
    return "".join(text.replace("'", "’").split())


def slips(files):
    """The text of each slip of evidence, by its first words."""
    _, *parts = re.split(r"(Team\d·Evidence\d)", squeezed(quick_text(Proof(files["host.pdf"]))))
    return dict(zip(parts[::2], parts[1::2], strict=True))


def assert_well_set(proof):
    for page in range(len(proof)):
        assert proof.margin(page, 40) >= 6, page
        assert not proof.overlaps(page), page
        assert min(word.size for word in proof.words(page)) >= 6.95, page


def test_kit_pdf_is_a_guide_then_the_four_files_and_an_hour_takes_24_sheets_at_most(files):
    host, stations, teams, party, kit = (Proof(files[name]) for name in FILES[:5])
    assert list(files) == FILES and Image.open(io.BytesIO(files["preview.png"])).size == (1600, 1000)
    assert len(kit) == 1 + len(host) + len(stations) + len(teams) + len(party)
    assert len(kit) - len(party) <= 24
    assert "Hide the stations" in kit.text(0) and "not tried with children" in host.text(0)


def test_safety_is_told_to_the_host_and_to_the_players_before_they_set_off():
    files = api.render_hunt("junior", lang="en", teams=1, places="Stairs,Crow’s nest", seated=True).files
    host, warning = Proof(files["host.pdf"]), squeezed("in front of it. Do not go in, up or down")
    assert re.search("Stairs. The sheet.*hold the rail. Crow’s nest. Nobody goes up", host.text(0))
    assert "Never climb" in host.text(1)
    assert warning in squeezed(Proof(files["teams.pdf"]).text(0))
    assert all(warning in slip for slip in list(slips(files).values())[:-1])
    said = squeezed(quick_text(host))
    for words in ("Nobody should have to go in", "up or down! Walk, do not climb", "tools and chemicals"):
        assert squeezed(words) in said
    assert "Looknearthesign" not in said


def test_nobody_is_sent_among_cars_or_left_unwatched_and_the_booklets_are_handed_out():
    files = api.render_hunt("junior", lang="en", age=5, teams=1, minutes=26, places="Garage,Garden", seated=True).files
    host = Proof(files["host.pdf"])
    assert re.search("hand out the booklets.*Garage. Cars may be moving.*Garden.*second grown-up", host.text(0))
    assert "every place has a sign" in host.text(1)
    assert squeezed("Do not go to the real place") in squeezed(Proof(files["teams.pdf"]).text(0))


@pytest.mark.slow
def test_an_hour_takes_24_sheets_at_most_though_every_place_has_a_caution():
    places = "Küche,Garten,Keller,Garage,Treppe,Bad,Dachboden,Schuppen"
    files = api.render_hunt("manor", lang="de", paper="letter", teams=3, minutes=60, places=places).files
    assert len(Proof(files["kit.pdf"])) - len(Proof(files["party.pdf"])) <= 24
    assert_well_set(Proof(files["host.pdf"]))


def test_the_host_is_told_what_to_put_away(files):
    assert re.search("Kitchen. Hob.*Knives.*Bathroom. Medicines", Proof(files["host.pdf"]).text(0))


def test_the_pages_say_what_hunt_json_says(files):
    hunt, kit = json.loads(files["hunt.json"]), kitgen.load_kit("junior")
    host, stations = (Proof(files[name]) for name in FILES[:2])
    assert not flaws(hunt) and hunt["solution"][0] == "fox"
    answers = re.findall(r"Station (\w): .*?Cross out: (.*?)\.", host.text(2))
    for page, (station, (letter, cleared)) in enumerate(zip(hunt["stations"], answers, strict=True)):
        assert f"Station {letter}: {station['place']}" in host.text(0) and letter.lower() == station["id"]
        assert re.split(", | and ", cleared) == [kit.card(card).name("en") for card in station["clears"]]
        assert f"Cross out {len(station['clears'])} card" in stations.text(page)
    for team, route in enumerate(hunt["routes"]):
        assert " › ".join(route).upper() in host.text(0)
        ordered = [next(each for each in hunt["stations"] if each["id"] == letter) for letter in route]
        first, *leads = (station["riddle"]["text"] for station in ordered)
        assert squeezed(first) in squeezed(quick_text(Proof(files["teams.pdf"])))
        for step, (station, lead) in enumerate(zip(ordered, [*leads, "your last station"], strict=True), 1):
            slip = slips(files)[f"Team{team + 1}·Evidence{step}"]
            assert all(squeezed(text) in slip for text in (lead, *(reason["text"] for reason in station["reasons"])))


def test_the_printed_word_search_leads_to_the_cleared_cards(files):
    stations = json.loads(files["hunt.json"])["stations"]
    page, station = next(each for each in enumerate(stations) if each[1]["task"] == "word-search")
    rows = {}
    for word in Proof(files["stations.pdf"]).words(page):
        if len(word.text) == 1 and word.text.isupper() and word.box.y > 60:
            rows[round(word.box.bottom)] = rows.get(round(word.box.bottom), "") + word.text
    found = word_search(station["given"] | {"rows": list(rows.values())}, list(station["key"].values()))
    assert found == [{station["key"][card] for card in station["clears"]}]


def test_only_the_stations_and_the_hosts_answers_depend_on_the_culprit(files):
    other = api.render_hunt("junior", culprit="Ruby the Rabbit", **PARTY).files
    assert [name for name in FILES if other[name] == files[name]] == ["teams.pdf", "party.pdf", "preview.png"]
    one, two = Proof(files["kit.pdf"]), Proof(other["kit.pdf"])
    # The guide, the set-up and the speech; and no station prints more of a cleared card than of another.
    assert all(one.text(page) == two.text(page) for page in range(3)) and one.bookmarks == two.bookmarks
    one, two = Proof(files["stations.pdf"]), Proof(other["stations.pdf"])
    assert all(sorted(one.text(page).split()) == sorted(two.text(page).split()) for page in range(len(one)))


def test_each_guest_has_an_invitation_a_badge_a_diploma_and_a_team(files):
    party, teams = Proof(files["party.pdf"]).text(), Proof(files["teams.pdf"]).text()
    assert [party.count(name) for name in ("Léa", "Emma", "Δημήτρης")] == [3, 6, 3]
    assert [teams.count(name) for name in ("Léa", "Emma", "Δημήτρης")] == [1, 2, 1]


def test_the_command_gives_the_same_bytes_and_reads_guests_from_a_file(files, tmp_path):
    (tmp_path / "guests.txt").write_text(PARTY["guests"].replace(", ", "\n"), "utf-8")
    flags = [f"--{flag}={value}" for flag, value in (PARTY | {"guests": tmp_path / "guests.txt"}).items()]
    result = CliRunner().invoke(main, ["hunt", "junior", "--culprit", "fox", "--out", str(tmp_path / "out"), *flags])
    assert result.exit_code == 0, result.output
    assert {file.name: file.read_bytes() for file in (tmp_path / "out").iterdir()} == files
    cardboard, paper = re.search(r"includes (\d+) \w+ of cardboard and (\d+) .* for party\.pdf", result.output).groups()
    assert int(cardboard) + int(paper) == len(Proof(tmp_path / "out" / "party.pdf"))


def test_a_large_cast_in_the_hosts_own_places_designs_no_board_and_says_who_is_left_out(kits, tmp_path, monkeypatch):
    monkeypatch.setattr(design, "design_board", None)
    built = kitgen.hunt(kits["class"], out=tmp_path, age=5, places="shed, Under the oak, SHED", teams=2, ink="mono")
    hunt = json.loads((tmp_path / "hunt.json").read_text("utf-8"))
    assert {station["place"] for station in hunt["stations"]} == {"Shed", "Under the oak"} and not flaws(hunt)
    left_out = next(warning("en") for warning in built.warnings if "--suspects" in warning("en"))
    assert left_out.count("Pupil") == 30 - len(hunt["cards"]["suspects"]) > 0
    stations = Proof(tmp_path / "stations.pdf")
    assert not any(coloured(stations.pixels(page, 20)) for page in range(len(stations)))


@pytest.mark.parametrize(
    ("kit", "age", "lang", "paper"),
    [
        ("names", "adult", "en+fr", "letter"),
        *(
            pytest.param(kit, age, lang, paper, marks=pytest.mark.slow)
            for kit, lang, paper in (("class", "en+fr", "letter"), ("kinds", "fr", "a4"), ("moya", "en+fr", "letter"))
            for age in (4, 8, 12, "adulte")
        ),
    ],
)
def test_awkward_kits_are_well_set(kits, kit, age, lang, paper):
    files = api.render_hunt(
        kits.get(kit, kit), age=age, lang=lang, paper=paper, minutes=60, guests=["A", "B", "C"], teams=3
    ).files
    assert len(Proof(files["kit.pdf"])) - len(Proof(files["party.pdf"])) <= (26 if "+" in lang else 24)
    for name in FILES[:4]:
        assert_well_set(Proof(files[name]))


@pytest.mark.parametrize(
    ("kit", "flags", "cure"),
    [
        ("junior", "--teams 13", "from 1 to 12"),
        ("junior", "--teams 5 --minutes 30", "--teams 3 or fewer, or --minutes 38"),
        ("junior", "--teams 5 --minutes 10", "--minutes 38 or more"),
        ("junior", "--teams 12 --minutes 10", "more places with --places"),
        ("junior", "--teams 3 --places Hall,Den", "more places with --places"),
        ("junior", "--teams 3 --guests Ann,Bob", "name more guests"),
        ("junior", "--teams 6 --suspects fox,bear --weapons hat,wagon --rooms garden,kitchen", "use more cards"),
        ("junior", "--minutes 120", "--minutes 80 or less"),
        ("junior", "--minutes 10", "--minutes 26 or more"),
        ("junior", "--suspects fox", "at least two cards"),
        ("junior", "--age 3", "from 4"),
        ("junior", "--culprit Foxx", "fox"),
        ("junior", "--culprit fox --suspects bear,frog", "Fizz the Fox, is not among the suspects that you chose"),
        ("junior", "--guests nobody.docx", "nobody.docx"),
        ("junior", "--guests nobody.ods", "nobody.ods"),
        ("junior", "--guests nobody.txt", "nobody.txt"),
        ("junior", "--teams 1 --guests nobody.tsv", "nobody.tsv"),
        ("junior", "--guests Ann,\U00013000", "U+13000"),
        ("class", "--minutes 300", "--minutes 128 or less"),
        ("class", "--suspects " + ",".join(f"pupil-{number}" for number in range(1, 14)), "Choose 12 at most"),
    ],
)
def test_a_wish_that_cannot_be_met_is_refused_with_what_to_change(kits, tmp_path, kit, flags, cure):
    result = CliRunner().invoke(main, ["hunt", str(kits.get(kit, kit)), "--out", str(tmp_path), *flags.split()])
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, []) and cure in result.output


def test_no_page_names_a_flag_since_the_studio_has_none(files):
    kit = quick_text(Proof(files["kit.pdf"]))
    assert "case no. 0" in kit and "--" not in kit


def test_a_long_title_in_two_languages_has_a_line_for_each(tmp_path):
    titles = "{de: Wer hat den Weihnachtsstollen gegessen?, fr: Qui a mangé la bûche de Noël de Mamie ?}"
    (tmp_path / "kit.yaml").write_text(f"extends: junior\ntitle: {titles}", "utf-8")
    teams = Proof(api.render_hunt(tmp_path, lang="de+fr", teams=1, minutes=30, ink="mono").files["teams.pdf"])
    first, second = (next(word for word in teams.words(0) if word.text == text) for text in ("Wer", "Qui"))
    assert second.box.y > first.box.centre[1]
    assert not [word for word in teams.words(0) if word.text == "·" and first.box.y < word.box.y < second.box.bottom]


def test_no_page_that_players_hold_has_evidence_and_every_page_names_the_case(files):
    stations = json.loads(files["hunt.json"])["stations"]
    held = squeezed(" ".join(quick_text(Proof(files[name])) for name in FILES[1:4]))
    assert not [reason for station in stations for reason in station["reasons"] if squeezed(reason["text"]) in held]
    for proof in (Proof(files[name]) for name in FILES[:3]):
        text = quick_text(proof)
        assert text.count("Missing: Little Mouse's birthday cake") == text.count("Case no. 0") == len(proof)
    assert "For another, choose “A new case”" in Proof(files["host.pdf"]).text(0)


def test_each_team_has_its_own_copy_of_the_word_search(files):
    station = next(each for each in json.loads(files["hunt.json"])["stations"] if each["task"] == "word-search")
    assert squeezed(quick_text(Proof(files["teams.pdf"]))).count("".join(station["given"]["rows"])) == 3


OWN_WORDS = """\
title: Sunday lunch
missing: the trifle
ending: It is behind the piano.
suspects:
  - {name: Ann, blurb: Never loses at snap., alibi: I was feeding the hens., secret: I cannot whistle.}
  - {name: Bob, blurb: Owns nine kazoos., alibi: I was mending my kite., secret: I talk to my tomatoes.}
weapons: [{name: Mop, blurb: Older than the house.}, Sock]
rooms: [Den, Hall, Shed]
"""


def test_the_authors_words_are_printed_and_the_finale_tells_what_happened(tmp_path):
    (tmp_path / "kit.yaml").write_text(OWN_WORDS, "utf-8")
    files = api.render_hunt(tmp_path, lang="en", culprit="Bob", teams=1, age="adult", seated=True).files
    host, teams = Proof(files["host.pdf"]), squeezed(quick_text(Proof(files["teams.pdf"])))
    assert all(squeezed(blurb) in teams for blurb in re.findall(r"blurb: (.*?\.)", OWN_WORDS))
    assert "feedingthehens" in "".join(slips(files).values()) and "kite" not in "".join(slips(files).values()) + teams
    _, weapon, room = json.loads(files["hunt.json"])["solution"]
    story = (
        f"put the trifle in a box.*teams are back.*hide the box low down, near the sign “{room}”.*"
        "ending that you wrote.*cannot whistle.*"
        f"used the {weapon}.*hiding place was in the {room}.*Bob.*mending my kite.*"
        f"It was me.*how I did it.*the {weapon}.*away with the trifle.*in the {room}.*truly sorry.*"
        "my tomatoes.*Go and find the trifle.*behind the piano"
    )
    assert re.search(story, host.text(3), re.I)
    assert "Commendation" in quick_text(Proof(files["party.pdf"])) and "For the action stations" not in quick_text(host)


def test_no_teams_sign_is_a_picture_of_one_of_the_cards(tmp_path):
    def sign(picture):
        suspects = f"suspects: [{{name: Ann, emoji: {picture}}}, Bob]"
        (tmp_path / "kit.yaml").write_text(f"title: T\n{suspects}\nweapons: [Mop, Sock]\nrooms: [Den, Hall]", "utf-8")
        return Proof(api.render_hunt(tmp_path, teams=1, paper="a4").files["teams.pdf"]).pixels(0, 50)[28:64, 33:68]

    assert (sign("🔍") != sign("🦁")).any()
