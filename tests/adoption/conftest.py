import pytest
from adopted_app import AdoptedApp


@pytest.fixture
def app(tmp_path, tmp_path_factory, monkeypatch, capsys):
    """An app with no config yet, as the current folder."""
    monkeypatch.setenv("OUI_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
    monkeypatch.setenv("OUI_TRACEBACK", "1")
    adopted = AdoptedApp(tmp_path / "web", capsys)
    monkeypatch.chdir(adopted.root)
    return adopted
