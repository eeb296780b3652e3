import pytest

from kitgen.starter.faces import model_file


@pytest.fixture(autouse=True)
def model_is_looked_for_again():
    model_file.weights.cache_clear()
    yield
    model_file.weights.cache_clear()
    model_file.take_warnings()
