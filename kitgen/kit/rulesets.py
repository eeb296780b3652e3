"""The named rule sets and house rules of `content/rules.yaml`."""

from collections.abc import Iterable

from kitgen.kit.model.rules import Rules
from kitgen.support.resources import content


def rule_set_names() -> tuple[str, ...]:
    """The names of the rule sets, the default one first."""
    return tuple(content("rules.yaml")["sets"])


def house_rule_names() -> tuple[str, ...]:
    """The house rules, each a switch on any set."""
    return tuple(content("rules.yaml")["house"])


def rules_named(name: str, house: Iterable[str] = ()) -> Rules:
    """A rule set with house rules; all names must be known ones."""
    table = content("rules.yaml")
    rules = Rules(name=name, **table["sets"][name])
    for rule in house:
        rules = rules.with_house_rule(rule, table["house"][rule])
    return rules
