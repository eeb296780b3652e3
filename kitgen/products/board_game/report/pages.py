"""The report's sections, in pages."""

from dataclasses import replace

from kitgen.game.verdict import Finding, Level, Verdict
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.ornament import ground, medallion, panel
from kitgen.paper.artwork.symbols import path
from kitgen.paper.draw.flow.blocks import Block
from kitgen.paper.draw.flow.pages import Band, Flow, Measure, fill
from kitgen.paper.draw.geometry import Box, circle, line
from kitgen.paper.draw.paint import BLANK, WHITE, lettering
from kitgen.paper.draw.pdf.document import Page, pdf_bytes
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Span, Style, wrap
from kitgen.products.board_game.report.charts import length_charts, trial_charts, win_charts
from kitgen.products.board_game.report.effects import effect_sections
from kitgen.products.board_game.report.maps import finding_map, visit_charts
from kitgen.products.board_game.report.styles import GOOD, LEVELS, ReportStyles

_FOOT = 9.0
_SIGNS = {
    "good": "M -.42 .02 L -.12 .32 L .44 -.3",
    "warned": "M 0 -.46 L 0 .1 M 0 .45 L 0 .46",
    "bad": "M -.33 -.33 L .33 .33 M .33 -.33 L -.33 .33",
}


def report_pdf(brief: Brief, verdict: Verdict) -> bytes:
    """The verdict, findings and charts, once in each of the kit's languages."""
    width, height = brief.options.sheet
    area = Box(0, 0, width, height).inset(max(14, brief.options.margin + 1), max(12, brief.options.margin + 1))
    measure, pages = Measure(area.width, area.height - _FOOT), list[Page]()
    for language in brief.languages:
        styles = ReportStyles(brief, language, area.width)
        title = brief.text(brief.game.kit.title, language)
        for blocks in Flow([Band(_sections(styles, verdict))], measure).layout().pages:
            sketch, foot = Sketch(), Box(area.x, area.bottom - 6, area.width, 6)
            fill(sketch, blocks, area._replace(height=measure.height))
            sketch.stroke(line(foot.x, foot.y - 0.5, foot.right, foot.y - 0.5), brief.palette.rule, 0.2)
            sketch.write(f"{title} · {styles.say('title')}", foot._replace(width=foot.width - 12), styles.small, "left")
            styles.tag(sketch, str(len(pages) + 1), foot.right, foot.centre[1], "right")
            pages.append(Page(width, height, sketch, tuple((0, block.heading) for block in blocks if block.heading)))
    name = f"{brief.text(brief.game.kit.title, brief.language)} · {brief.says('report.title')[0]}"
    return pdf_bytes(pages, title=name, language=brief.language, ink=brief.options.ink)


def _sections(styles: ReportStyles, verdict: Verdict) -> list[Block]:
    tables, blocks = verdict.tables, [_banner(styles), _verdict(styles, verdict), _facts(styles, verdict)]
    if verdict.findings:
        blocks.append(styles.heading("findings"))
        blocks += [_finding(styles, number, finding) for number, finding in enumerate(verdict.findings, 1)]
        blocks += finding_map(styles, verdict.findings)
    if ended := [table for table in tables if table.finished]:
        blocks += [styles.heading("wins"), *win_charts(styles, ended)]
        if tried := [table for table in ended if table.trials]:
            blocks += [styles.heading("trials"), *trial_charts(styles, tried)]
        blocks += [styles.heading("length"), *length_charts(styles, ended), *effect_sections(styles, ended)]
    if tables:
        blocks += [styles.heading("visits"), *visit_charts(styles, tables)]
    return blocks


def _banner(styles: ReportStyles) -> Block:
    brief, palette = styles.brief, styles.brief.palette

    def draw(sketch: Sketch, box: Box) -> None:
        edge, words = panel(brief, box, 4), Box(box.x + 35, box.y + 3, box.width - 41, 17)
        sketch.place(ground(brief, box.width, box.height), box.x, box.y, clip=edge)
        sketch.stroke(edge, palette.keyline, 0.4)
        sketch.place(medallion(brief, 25), box.x + 5, box.centre[1] - 12.5)
        title = Style(brief.typefaces.display, 26, palette.title_on_ground, 1.05)
        sketch.write(brief.text(brief.game.kit.title, styles.language), words, title, "left", "bottom")
        below = Box(words.x, words.bottom + 1, words.width, 7)
        sketch.write(styles.say("title"), below, Style(brief.typefaces.bold, 13, palette.text_on_ground), "left")

    return Block(32, draw, keep=True, heading=styles.say("title"))


def _verdict(styles: ReportStyles, verdict: Verdict) -> Block:
    errors, warnings = len(verdict.of(Level.ERROR)), len(verdict.of(Level.WARNING))
    key = "bad" if errors else "warned" if warnings else "good"
    paint = {"bad": LEVELS[Level.ERROR], "warned": LEVELS[Level.WARNING], "good": GOOD}[key]
    game, how = styles.brief.game, styles.say("not_played")
    if verdict.tables:
        games = sum(table.games for table in verdict.tables)
        how = styles.say("played", count=games, skill=styles.say(f"skills.{verdict.skill}"), seed=verdict.seed)
    rules = styles.say("rules", rules=" + ".join([game.rules.name, *game.rules.house]))
    headline = Span(
        styles.say(f"verdict.{key}", count=errors or warnings), replace(styles.display, size=19, paint=paint)
    )
    wrapped = wrap([headline, Span(f"\n{how} {rules}", styles.body)], styles.width - 21)

    def draw(sketch: Sketch, box: Box) -> None:
        x, y = box.x + 8, box.centre[1]
        sketch.fill(circle(x, y, 8), paint)
        sketch.stroke(path(_SIGNS[key]).placed(x, y, 8.5), BLANK, 1.7, round_ends=True)
        sketch.put(wrapped, box.moved(21, 0), "left", "middle")

    return Block(max(16, wrapped.height), draw, 5, keep=True)


def _facts(styles: ReportStyles, verdict: Verdict) -> Block:
    game, facts = styles.brief.game, []
    if estimate := verdict.estimate:
        players = dict.fromkeys((estimate.fewest_players, estimate.most_players))
        facts.append(("–".join(map(str, players)), styles.say("facts.players")))
        facts.append((f"{estimate.shortest_minutes}–{estimate.longest_minutes}", styles.say("facts.minutes")))
    facts += [(str(game.count(kind)), styles.brief.word(kind.plural)(styles.language)) for kind in game.kinds]
    facts.append((str(verdict.solutions), styles.say("facts.solutions")))

    def draw(sketch: Sketch, box: Box) -> None:
        sketch.shape(panel(styles.brief, box.inset(0.1), 2), styles.tint, styles.brief.palette.trim, 0.25)
        step = box.width / len(facts)
        for at, (figure, label) in enumerate(facts):
            cell = Box(box.x + at * step + 1, box.y + 2, step - 2, 8)
            sketch.write(figure, cell, styles.display.scaled(1.15))
            sketch.write(
                styles.typeset(label), cell.moved(0, 8)._replace(height=6.8), styles.small.scaled(9 / 8), upright="top"
            )

    return Block(18, draw, 4)


def _finding(styles: ReportStyles, number: int, finding: Finding) -> Block:
    complaint, paint = finding.complaint, LEVELS[finding.level]
    spans = [
        Span(styles.say(f"levels.{finding.level}") + " ", replace(styles.bold, paint=paint)),
        Span(styles.typeset(complaint.cause(styles.language)), styles.body),
        Span("\n" if finding.level is Level.NOTE else f"\n{styles.say('cure')} ", styles.bold),
        Span(styles.typeset(complaint.cure(styles.language)), styles.body),
    ]
    if place := complaint.place:
        # Only the file's name: the report may be passed on, and must not depend on where it was made.
        spans.append(Span(f" ({place.file.name}{f':{place.line}' if place.line else ''})", styles.small))
    wrapped = wrap(spans, styles.width - 9)

    def draw(sketch: Sketch, box: Box) -> None:
        disc = Box(box.x, box.y, 5.6, 5.6)
        sketch.fill(circle(*disc.centre, 2.8), paint)
        sketch.write(str(number), disc, replace(styles.bold, size=9, paint=lettering(WHITE, paint)))
        sketch.put(wrapped, box.moved(9, 0))

    return Block(wrapped.height, draw, 2.8)
