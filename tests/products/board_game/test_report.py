import re
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from kitgen.game.check import check
from kitgen.game.verdict import Spread, Trial
from kitgen.kit.model.card import Kind
from kitgen.products.board_game.report import report_pdf
from tests.products.board_game.pages.board.boards import assert_well_set, brief_of, with_map
from tests.proofs import Proof, coloured


@cache
def verdict_of(kit, house=()):
    return check(brief_of(kit, house=house).game, games=30, jobs=1, trials=False)


def report(brief, verdict):
    proof = Proof(report_pdf(brief, verdict))
    assert_well_set(proof)
    assert set(proof.sizes) == {brief.options.sheet}
    return proof


@pytest.mark.parametrize(("lang", "paper"), [("en", "letter"), ("fr", "a4")])
def test_the_report_gives_the_verdicts_own_findings_and_figures(lang, paper):
    brief, verdict = brief_of("moya", lang, paper=paper), verdict_of("moya")
    proof = report(brief, verdict)
    text = proof.text()
    assert verdict.findings
    for finding in verdict.findings:
        for sentence in (finding.complaint.cause(lang), finding.complaint.cure(lang)):
            assert "".join(filter(str.isalnum, sentence)) in "".join(filter(str.isalnum, text))
    for table in verdict.tables:
        seats = (f"{seat} {round(100 * rate)}" for seat, rate in enumerate(table.win_rate, 1))
        assert " ".join(seats) in text.replace("*", "")
        assert f"{table.minutes.median} min, {table.rounds.median}" in text
    assert all(brief.text(card.name, lang) in text for card in brief.game.printed(Kind.ROOM))
    assert proof.language == lang
    assert min(proof.margin(page, 40) for page in range(len(proof))) >= 6


def test_house_rules_that_were_tried_are_shown_with_the_one_to_use():
    verdict = verdict_of("junior")
    table = verdict.tables[0]
    trials = tuple(
        Trial(house, 30, rates, table.win_intervals, Spread(77, 99), helps)
        for house, rates, helps in (("two-dice", (0.52, 0.48), True), ("no-board", (0.7, 0.3), False))
    )
    tried = replace(verdict, tables=(replace(table, trials=trials, recommended="two-dice"),))
    text = report(brief_of("junior"), tried).text()
    assert "--house two-dice 2 pts 77 min Recommended" in text
    assert "--house no-board 20 pts 77 min No clear gain" in text


def test_the_heat_map_is_darkest_where_pawns_walk_most():
    brief, verdict = brief_of("junior"), verdict_of("junior")
    squares = sorted(set(brief.game.board.corridors) - set(brief.game.board.starts))

    def last_page(busy):
        table = replace(verdict.tables[0], square_visits=tuple((square, float(square == busy)) for square in squares))
        proof = Proof(report_pdf(brief, replace(verdict, tables=(table,))))
        return proof.pixels(len(proof) - 1, 50).astype(int).sum(axis=2)

    darker = last_page(squares[-1]) - last_page(squares[0])
    assert np.argwhere(darker > 300)[:, 0].max() < np.argwhere(darker < -300)[:, 0].min()


def test_an_unplayable_game_gets_its_errors_and_no_charts_in_each_language():
    brief = brief_of("junior", "en+fr", ink="mono")
    brief = with_map(brief, [row.replace("<", ".").replace("^", ".") for row in brief.game.board.rows])
    proof = report(brief, check(brief.game))
    assert [title for _, title, _ in proof.bookmarks] == [
        *("Play-test report", "Findings", "Where to look"),
        *("Rapport de test", "Constats", "Où regarder"),
    ]
    assert "has no door" in proof.text() and "Injouable" in proof.text()
    assert coloured(proof.pixels(0)) == 0


def test_a_game_without_a_board_has_room_visits_but_no_map():
    text = report(brief_of("junior", house=("no-board",)), verdict_of("junior", ("no-board",))).text()
    assert "Treehouse" in text and "corridor square" not in text


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_each_powers_share_and_the_length_without_events_are_shown(lang):
    house = ("events", "powers")
    verdict = verdict_of("junior", house)
    text = re.sub(r"\s|%", "", report(brief_of("junior", lang, house=house), verdict).text())
    assert ")" + "".join(str(round(100 * table.powers[1].win_rate)) for table in verdict.tables) in text
    assert "".join(f"{table.events.minutes_without.median}min" for table in verdict.tables) in text
