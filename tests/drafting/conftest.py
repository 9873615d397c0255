from functools import partial

import pytest
from drafted_app import DraftedApp


@pytest.fixture
def app_with(capsys, tmp_path):
    """Lays out an app from the text of its page `Home`, or from its files."""
    return partial(DraftedApp, capsys, tmp_path / "app")
