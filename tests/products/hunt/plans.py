"""Hunts that are planned and not drawn."""

import json

from kitgen.kit.model.card import Kind
from kitgen.products.hunt.planning import plan_hunt
from kitgen.products.hunt.sizing import Requirements


def planned(kit, languages=("en",), places=(), **wanted):
    cards = {kind: kit.of(kind) for kind in kit.kinds}
    return plan_hunt(Requirements(kit, cards, places or kit.of(Kind.ROOM), languages, **wanted))


def record(hunt):
    return json.loads(json.dumps(hunt.as_json(next(iter(hunt.stories)))))
