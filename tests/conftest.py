import pytest

from sitebuild.catalogues import compile_catalogues
from ui.kit import i18n


def pytest_configure():
    compile_catalogues()


@pytest.fixture(autouse=True)
def back_to_english():
    """The language is global, and a page that a test opens leaves it set."""
    yield
    i18n.speak(i18n.SOURCE_LANGUAGE)
