from functools import partial

import pytest
from shop_app import lay_out, run_here


@pytest.fixture(autouse=True)
def own_environment(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("OUI_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
    monkeypatch.setenv("TERM", "xterm")
    for name in ("NO_COLOR", "OUI_TRACEBACK", "GITHUB_WORKSPACE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def shop(tmp_path, monkeypatch):
    """The sample app, as the current folder."""
    monkeypatch.chdir(lay_out(tmp_path / "shop"))
    return tmp_path / "shop"


@pytest.fixture
def oui(capsys):
    """Runs a command line in this process."""
    return partial(run_here, capsys)
