import pytest
from miniature import write_files
from validating import validate


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    """Writes files into the current folder, then validates some paths."""
    monkeypatch.chdir(tmp_path)

    def check(files, *paths):
        write_files(tmp_path, files)
        return validate(capsys, *paths)

    return check
