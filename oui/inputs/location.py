"""Where a config is. It stands apart so that a cached run imports none of the checking."""

import os

from oui.disk import absolute


def config_location(path: str | os.PathLike[str]) -> tuple[str, str]:
    """The app root's real path, and the config's name in it."""
    folder, file = os.path.split(os.path.abspath(path))
    return absolute(os.path.realpath(folder)), file
