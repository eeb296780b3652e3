import json

from kitgen import api


def test_without_a_seed_the_guilty_place_in_the_list_varies_with_the_cast(tmp_path):
    def guilty(number):
        names = ", ".join(f"{name} {number}" for name in ("Ann", "Bob", "Cy", "Di"))
        rest = "weapons: [Mop, Key, Hat]\nrooms: [Hall, Den, Loft, Shed]"
        (tmp_path / "kit.yaml").write_text(f"title: T\nsuspects: [{names}]\n{rest}")
        hunt = json.loads(api.render_hunt(tmp_path, minutes=20).files["hunt.json"])
        return hunt["cards"]["suspects"].index(hunt["solution"][0])

    first = guilty(0)
    assert guilty(0) == first
    assert any(guilty(number) != first for number in range(1, 8))
