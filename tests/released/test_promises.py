"""What was written against a release keeps working, and a kit saved with one opens whole, on the same board."""

import json
from pathlib import Path

import pytest

from tests.released.observe import OBSERVERS, observe

RELEASES = sorted(Path(__file__).parent.glob("*.json"))


def lost(then, now, where=""):
    """What a release had that is now missing or different. More keys are no loss."""
    if not isinstance(then, dict):
        return [] if then == now else [f"{where}: {then!r} is now {now!r}"]
    if then and not isinstance(now, dict):
        return [f"{where} is now {now!r}"]
    return [loss for key, inner in then.items() for loss in lost(inner, now.get(key), f"{where}/{key}")]


@pytest.mark.parametrize("name", OBSERVERS)
def test_nothing_released_is_lost(name, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))
    now = observe(name)
    records = [json.loads(release.read_text("utf-8")) for release in RELEASES]
    recorded = [record[name] for record in records if name in record]
    assert recorded and all(recorded)
    assert [loss for then in recorded for loss in lost(then, now)] == []


def test_a_loss_is_seen_and_a_gain_is_not():
    then = {"a": {"b": 1, "c": [1, 2]}}
    assert not lost(then, {"a": {"b": 1, "c": [1, 2], "d": 3}})
    for now in ({}, {"a": 1}, {"a": {"b": 1}}, {"a": {"b": 2, "c": [1, 2]}}, {"a": {"b": 1, "c": [2, 1]}}):
        assert lost(then, now)
