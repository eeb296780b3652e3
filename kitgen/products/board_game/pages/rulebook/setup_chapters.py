"""The chapters before play begins: the aim, what is in the box, and the set-up."""

from kitgen.kit.model.card import Kind
from kitgen.kit.story.casting import Story
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.game_phrases import has_further_kinds, question, questions
from kitgen.paper.draw.flow.blocks import Block, abreast, height_of, paragraph, set_text, stacked
from kitgen.paper.draw.flow.pages import Band
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Span, wrap
from kitgen.products.board_game.pages.board.poster import square_size
from kitgen.products.board_game.pages.effect_cards.decks import EVENTS, POWERS, effect_decks
from kitgen.products.board_game.pages.extras.pawns import pawns
from kitgen.products.board_game.pages.pad import sheets_each
from kitgen.products.board_game.pages.rulebook import icons
from kitgen.products.board_game.pages.rulebook.setup_figures import PLAN_SIZE, plan_of, seating_table, setup_plan
from kitgen.products.board_game.pages.rulebook.styles import RulebookStyles
from kitgen.products.board_game.pages.tokens import FOOT
from kitgen.support.words.catalog import listed

_EFFECTS = "effect_cards.rulebook"
_NARROWEST_THING = 6  # ems, for a picture and its caption


def story_paragraphs(brief: Brief, language: str) -> list[str]:
    """The kit's story, or else its case and what the players must find out."""
    usual = brief.say(language, "rulebook.story.questions")
    asked = questions(brief, brief.game.kinds, language) if has_further_kinds(brief) else usual
    story = brief.text(brief.game.kit.story, language).strip()
    if not story:
        opening = Story(brief.game.kit, language).case.opening
        story = f"{opening}\n\n{brief.say(language, 'rulebook.story.mission', questions=asked)}"
    return [" ".join(part.split()) for part in story.split("\n\n") if part.strip()]


def story(page: RulebookStyles) -> list[Band]:
    """For a story that is too long for the cover."""
    parts = story_paragraphs(page.brief, page.language)
    blocks = [block for part in parts for block in paragraph([Span(part, page.body)], page.column, page.gap)]
    return [page.title("story"), page.columns(*blocks)]


def aim(page: RulebookStyles) -> list[Band]:
    renamed = page.brief.own_words[page.language].stands_in_for(Kind.ROOM.value)
    keys = ["hidden", "answer" if has_further_kinds(page.brief) else "tell", "win", *(["rooms"] if renamed else [])]
    spans = page.spans(*(f"aim.{key}" for key in keys), questions=questions(page.brief, page.game.kinds, page.language))
    lettering = wrap([Span(text, style.scaled(1.08)) for text, style in spans], page.column)
    text = Block(lettering.height, lambda sketch, box: sketch.put(lettering, box, upright="middle"), page.gap)
    both = [text, hidden_cards(page, page.column)]
    return [
        page.title("aim"),
        Band([abreast(both, [page.column] * 2, page.measure.gutter)] if page.in_columns else both),
    ]


def hidden_cards(page: RulebookStyles, width: float) -> Block:
    """The unknown cards, and the envelope that hides them."""
    pictures = [icons.unknown_card(page.brief, kind) for kind in page.game.kinds] + [icons.envelope(page.brief)]
    labels = [question(page.brief, kind, page.language) for kind in page.game.kinds]
    labels.append(page.brief.text(page.brief.word("envelope"), page.language))
    things = [(picture, [Span(label, page.bold)]) for picture, label in zip(pictures, labels, strict=True)]
    return page.galleries(things, width, 3.8 * page.em, 0.85)


def contents(page: RulebookStyles) -> list[Band]:
    brief, game, rules = page.brief, page.game, page.rules
    if rules.uses_board:
        things = [(_board(brief), page.spans("box.board"))]
    else:
        signs = "box.shared_signs" if brief.options.sets > 1 else "box.signs"
        things = [(icons.door(brief), page.spans(signs, count=len(game.printed(Kind.ROOM))))]
    for kind in game.kinds:
        cards = game.printed(kind)
        hand = icons.fan([icons.card_face(brief, card, page.language) for card in cards[:3]])
        things.append((hand, page.spans("box.cards", count=len(cards), kind=brief.word(kind.value))))
    for deck, effects in effect_decks(game).items():
        things.append((icons.effect_hand(brief, effects), page.spans(f"{_EFFECTS}.box.{deck}", count=len(effects))))
    things.append((_tokens(brief), page.spans("box.tokens", count=sum(card.kind.has_tokens for card in game.deck))))
    things += [(icons.pad_sheet(brief), page.spans("box.pad")), (icons.envelope(brief), page.spans("box.envelope"))]
    extras = ["box.bring"]
    if rules.uses_board:
        if not pawns(brief):
            things.append((icons.die(brief), page.spans("box.dice_alone", count=rules.dice)))
        else:
            things.append((_pawn_and_die(brief), page.spans("box.dice", count=rules.dice)))
        extras.append("box.stand_ins")
        if not (rules.suspects_are_pawns or brief.options.travel or square_size(brief) < FOOT):
            extras.append("box.buttons")
    across = min((len(things) + 1) // 2, int(page.width / (_NARROWEST_THING * page.em)))
    share = 0.6 if effect_decks(game) else 0.68  # fans that stand side by side must not touch
    rows = [
        page.gallery(things[at : at + across], page.width, 3.5 * page.em, share) for at in range(0, len(things), across)
    ]
    note = page.label([Span(page.say(key) + " ", page.italic) for key in extras], page.width)
    return [page.title("box"), Band([*rows[:-1], stacked([rows[-1], set_text(note, page.gap, "centre")])])]


def _board(brief: Brief) -> Sketch:
    sketch = Sketch()
    sketch.place(plan_of(brief).sketch, scale=1 / PLAN_SIZE)
    return sketch


def _tokens(brief: Brief) -> Sketch:
    sketch = Sketch()
    cards = (*brief.game.printed(Kind.SUSPECT)[-2:], *brief.game.printed(Kind.WEAPON)[-1:])
    for card, (x, y) in zip(cards, ((-0.1, 0), (0.52, 0), (0.21, 0.42)), strict=False):
        sketch.place(icons.cameo(brief, card), x, y, 0.58)
    return sketch


def _pawn_and_die(brief: Brief) -> Sketch:
    sketch = Sketch()
    for card, x in zip(brief.game.printed(Kind.SUSPECT), (-0.3, 0.08), strict=False):
        sketch.place(icons.pawn(brief, card.colour), x, 0.12 + x * 0.25, 0.8)
    sketch.place(icons.die(brief), 0.72, 0.42, 0.5)
    return sketch


def cards_to_choose(page: RulebookStyles) -> list[str]:
    """`6 Suspect cards`, for each kind of which more are printed than played."""
    game = page.game
    return [
        page.say("setup.cards", count=game.count(kind), kind=page.brief.word(kind.value))
        for kind in game.kinds
        if len(game.printed(kind)) > game.count(kind)
    ]


def _setup_figures(page: RulebookStyles, width: float) -> list[Block]:
    plan = [setup_plan(page, width)] if page.rules.uses_board else []
    return [*plan, seating_table(page, width)] if page.game.tables else plan


def _numbered_steps(page: RulebookStyles, width: float) -> list[Block]:
    return [page.numbered(number, spans, width) for number, spans in enumerate(_setup_steps(page), 1)]


def getting_ready(page: RulebookStyles) -> list[Band]:
    """The aim, the contents and the set-up, whose steps stand beside the map if all three then make one page."""
    bands = [*aim(page), *contents(page), page.title("setup")]
    if page.in_columns and page.rules.uses_board:
        widths = [page.column * 0.88, page.column * 1.12]
        sides = [stacked(_setup_figures(page, widths[0])), stacked(_numbered_steps(page, widths[1]))]
        beside = [*bands, Band([abreast(sides, widths, page.measure.gutter)])]
        if height_of([block for band in beside for block in band.blocks]) <= page.measure.height:
            return beside
    steps, figures = _numbered_steps(page, page.column), _setup_figures(page, page.column)
    return [*bands, page.columns(*figures, *steps) if page.rules.uses_board else page.columns(*steps, *figures)]


def _setup_steps(page: RulebookStyles) -> list[list[Span]]:
    game, rules = page.game, page.rules
    chosen = cards_to_choose(page)
    spare_tokens = any(kind.has_tokens and len(game.printed(kind)) > game.count(kind) for kind in game.kinds)
    steps = [["choose", *(["choose_tokens"] if spare_tokens else [])]] if chosen else []
    envelope = ["envelope"]
    if rules.uses_board:
        if rules.suspects_are_pawns:
            spare = ["spare_suspects"] if game.count(Kind.SUSPECT) > len(game.board.starts) else []
            steps.append(["suspect_pawns", *spare, "seats.any_suspect", *(["counters"] if pawns(page.brief) else [])])
        else:
            steps += [["pawns"], ["suspect_tokens", *(["seats.shared_rooms"] if game.suspects_share_rooms else [])]]
        steps.append(["weapons_apart" if rules.tokens_apart else "weapons_anywhere"])
        envelope.append("envelope_on_board" if game.board.centre else "envelope_beside_board")
    else:
        steps.append(["signs", *(["shared_signs"] if page.brief.options.sets > 1 else [])])
    uneven = [players for players in game.tables if len(set(game.hand_sizes(players))) > 1]
    sheets = sheets_each(page.brief)
    deal = ["deal_even" if rules.even_hands else "deal_all", *(["uneven"] if uneven else [])]
    steps += [envelope, ["red_first" if rules.uses_board else "any_first"]]
    # The deal is then a step of its own, so that it is not read as being for two players only.
    steps += [["shuffle", "face_down"], deal] if rules.face_down else [["shuffle", *deal]]
    steps.append(["pad", *(["long_pad"] if sheets > 1 else [])])
    wordings = {POWERS: POWERS if rules.uses_board else "powers_no_board", EVENTS: EVENTS}
    steps += [[f"{_EFFECTS}.setup.{wordings[deck]}"] for deck in effect_decks(game)]
    values = {
        "cards": chosen,
        "count": rules.face_down,
        "places": [game.kit.card(room).name for room in game.face_down_rooms],
        "players": listed(page.language, uneven, "or"),
        "sheets": sheets,
        "one_of_each": [page.say("setup.one_card", kind=page.brief.word(kind.value)) for kind in game.kinds],
    }
    return [page.spans(*(key if "." in key else f"setup.{key}" for key in keys), **values) for keys in steps]
