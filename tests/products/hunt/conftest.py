import pytest

import kitgen
from tests.products.hunt.awkward_kits import write_kits


@pytest.fixture(scope="session")
def kits(tmp_path_factory):
    built_in = {name: name for name in ("junior", "manor", "moya", "pirates", "halloween")}
    return {
        name: kitgen.load_kit(each) for name, each in (built_in | write_kits(tmp_path_factory.mktemp("kits"))).items()
    }
