"""The report's sections, in pages."""

from dataclasses import replace

from kitgen.artwork.brief import Brief
from kitgen.artwork.ornament import ground, medallion, panel
from kitgen.artwork.symbols import path
from kitgen.draw.flow.blocks import Slab
from kitgen.draw.flow.pages import Band, Flow, Measure, fill
from kitgen.draw.geometry import Box, circle, line
from kitgen.draw.paint import BLANK, WHITE, lettering
from kitgen.draw.pdf.document import Page, pdf_bytes
from kitgen.draw.sketch import Sketch
from kitgen.draw.text.lines import Span, Style, wrap
from kitgen.model.card import Kind
from kitgen.parts.report.charts import length_charts, trial_charts, win_charts
from kitgen.parts.report.maps import finding_map, visit_charts
from kitgen.parts.report.styles import GOOD, LEVELS, Voice
from kitgen.play.verdict import Finding, Level, Verdict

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
        voice = Voice(brief, language, area.width)
        title = brief.text(brief.game.kit.title, language)
        for slabs in Flow([Band(_sections(voice, verdict))], measure).layout().pages:
            sketch, foot = Sketch(), Box(area.x, area.bottom - 6, area.width, 6)
            fill(sketch, slabs, area._replace(height=measure.height))
            sketch.stroke(line(foot.x, foot.y - 0.5, foot.right, foot.y - 0.5), brief.palette.rule, 0.2)
            sketch.write(f"{title} · {voice.say('title')}", foot._replace(width=foot.width - 12), voice.small, "left")
            voice.tag(sketch, str(len(pages) + 1), foot.right, foot.centre[1], "right")
            pages.append(Page(width, height, sketch, tuple((0, slab.heading) for slab in slabs if slab.heading)))
    name = f"{brief.text(brief.game.kit.title, brief.language)} · {brief.says('report.title')[0]}"
    return pdf_bytes(pages, title=name, language=brief.language, ink=brief.options.ink)


def _sections(voice: Voice, verdict: Verdict) -> list[Slab]:
    tables, slabs = verdict.tables, [_banner(voice), _verdict(voice, verdict), _facts(voice, verdict)]
    if verdict.findings:
        slabs.append(voice.heading("findings"))
        slabs += [_finding(voice, number, finding) for number, finding in enumerate(verdict.findings, 1)]
        slabs += finding_map(voice, verdict.findings)
    if ended := [table for table in tables if table.finished]:
        slabs += [voice.heading("wins"), *win_charts(voice, ended)]
        if tried := [table for table in ended if table.trials]:
            slabs += [voice.heading("trials"), *trial_charts(voice, tried)]
        slabs += [voice.heading("length"), *length_charts(voice, ended)]
    if tables:
        slabs += [voice.heading("visits"), *visit_charts(voice, tables)]
    return slabs


def _banner(voice: Voice) -> Slab:
    brief, palette = voice.brief, voice.brief.palette

    def draw(sketch: Sketch, box: Box) -> None:
        edge, words = panel(brief, box, 4), Box(box.x + 35, box.y + 3, box.width - 41, 17)
        sketch.place(ground(brief, box.width, box.height), box.x, box.y, clip=edge)
        sketch.stroke(edge, palette.keyline, 0.4)
        sketch.place(medallion(brief, 25), box.x + 5, box.centre[1] - 12.5)
        title = Style(brief.faces.display, 26, palette.title_on_ground, 1.05)
        sketch.write(brief.text(brief.game.kit.title, voice.language), words, title, "left", "bottom")
        below = Box(words.x, words.bottom + 1, words.width, 7)
        sketch.write(voice.say("title"), below, Style(brief.faces.bold, 13, palette.text_on_ground), "left")

    return Slab(32, draw, keep=True, heading=voice.say("title"))


def _verdict(voice: Voice, verdict: Verdict) -> Slab:
    errors, warnings = len(verdict.of(Level.ERROR)), len(verdict.of(Level.WARNING))
    key = "bad" if errors else "warned" if warnings else "good"
    paint = {"bad": LEVELS[Level.ERROR], "warned": LEVELS[Level.WARNING], "good": GOOD}[key]
    game, how = voice.brief.game, voice.say("not_played")
    if verdict.tables:
        games = sum(table.games for table in verdict.tables)
        how = voice.say("played", count=games, skill=voice.say(f"skills.{verdict.skill}"), seed=verdict.seed)
    rules = voice.say("rules", rules=" + ".join([game.rules.name, *game.rules.house]))
    headline = Span(voice.say(f"verdict.{key}", count=errors or warnings), replace(voice.display, size=19, paint=paint))
    block = wrap([headline, Span(f"\n{how} {rules}", voice.body)], voice.width - 21)

    def draw(sketch: Sketch, box: Box) -> None:
        x, y = box.x + 8, box.centre[1]
        sketch.fill(circle(x, y, 8), paint)
        sketch.stroke(path(_SIGNS[key]).placed(x, y, 8.5), BLANK, 1.7, round_ends=True)
        sketch.put(block, box.moved(21, 0), "left", "middle")

    return Slab(max(16, block.height), draw, 5, keep=True)


def _facts(voice: Voice, verdict: Verdict) -> Slab:
    game, facts = voice.brief.game, []
    if estimate := verdict.estimate:
        players = dict.fromkeys((estimate.fewest_players, estimate.most_players))
        facts.append(("–".join(map(str, players)), voice.say("facts.players")))
        facts.append((f"{estimate.shortest_minutes}–{estimate.longest_minutes}", voice.say("facts.minutes")))
    facts += [(str(game.count(kind)), voice.brief.word(kind.plural)(voice.language)) for kind in Kind]
    facts.append((str(verdict.solutions), voice.say("facts.solutions")))

    def draw(sketch: Sketch, box: Box) -> None:
        sketch.shape(panel(voice.brief, box.inset(0.1), 2), voice.tint, voice.brief.palette.trim, 0.25)
        step = box.width / len(facts)
        for at, (figure, label) in enumerate(facts):
            cell = Box(box.x + at * step + 1, box.y + 2, step - 2, 8)
            sketch.write(figure, cell, voice.display.scaled(1.15))
            sketch.write(
                voice.typeset(label), cell.moved(0, 8)._replace(height=6.8), voice.small.scaled(9 / 8), upright="top"
            )

    return Slab(18, draw, 4)


def _finding(voice: Voice, number: int, finding: Finding) -> Slab:
    complaint, paint = finding.complaint, LEVELS[finding.level]
    spans = [
        Span(voice.say(f"levels.{finding.level}") + " ", replace(voice.bold, paint=paint)),
        Span(voice.typeset(complaint.cause(voice.language)), voice.body),
        Span("\n" if finding.level is Level.NOTE else f"\n{voice.say('cure')} ", voice.bold),
        Span(voice.typeset(complaint.cure(voice.language)), voice.body),
    ]
    if place := complaint.place:
        # Only the file's name: the report may be passed on, and must not depend on where it was made.
        spans.append(Span(f" ({place.file.name}{f':{place.line}' if place.line else ''})", voice.small))
    block = wrap(spans, voice.width - 9)

    def draw(sketch: Sketch, box: Box) -> None:
        disc = Box(box.x, box.y, 5.6, 5.6)
        sketch.fill(circle(*disc.centre, 2.8), paint)
        sketch.write(str(number), disc, replace(voice.bold, size=9, paint=lettering(WHITE, paint)))
        sketch.put(block, box.moved(9, 0))

    return Slab(block.height, draw, 2.8)
