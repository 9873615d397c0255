"""Decides, from a seed, which features an app of a given size has."""

import random
from collections.abc import Iterator
from itertools import count, product

from msgspec import Struct

# How many source files each piece adds.
APP_FILES = 12
AREA_FILES = 2
FEATURE_FILES = 9
SECTION_FILES = 4

FEATURES_PER_AREA = 12
SMALLEST_APP = APP_FILES + AREA_FILES + FEATURE_FILES + SECTION_FILES
VIEWS = ("view-form", "view-rows", "view-panel", "view-chart")

_QUALIFIERS = """
    annual batch branch bulk carrier client daily dealer depot export field fleet gift guest import local market
    member mobile online partner pilot public rental repair retail return sample season service staff store supply
    team trade travel trial vendor venue weekly
"""
_NOUNS = """
    account asset booking budget campaign claim contact contract coupon course device discount event expense form
    invoice job lead lease license offer order payout permit plan policy project quote receipt refund report request
    review route shift survey task ticket visit voucher
"""
_PARTS = "access alerts approvals billing costs delivery documents history limits notes schedule usage"
_AREAS = "admin billing catalog finance growth legal logistics people sales support"


class Name(Struct, frozen=True):
    words: tuple[str, ...]

    @property
    def slug(self) -> str:
        return "-".join(self.words)

    @property
    def pascal(self) -> str:
        return "".join(word.capitalize() for word in self.words)

    @property
    def title(self) -> str:
        return " ".join(self.words).capitalize()


class Section(Struct, frozen=True):
    """One tab of a feature's detail page. `view` names its template."""

    part: str
    view: str
    number: int


class Feature(Struct, frozen=True):
    """A list page and a detail page. It borrows a component and a type from `neighbour`."""

    name: Name
    neighbour: Name
    sections: tuple[Section, ...]
    number: int


class Area(Struct, frozen=True):
    """Features under one layout, with a routes file of their own."""

    name: Name
    features: tuple[Feature, ...]


def plan_app(files: int, seed: int) -> list[Area]:
    """The areas of an app that falls short of `files` source files by less than one more feature."""
    rng = random.Random(seed)
    names = _endless(rng, _QUALIFIERS, _NOUNS)
    features: list[Feature] = []
    left = files - APP_FILES
    while True:
        left -= FEATURE_FILES + (0 if len(features) % FEATURES_PER_AREA else AREA_FILES)
        if left < SECTION_FILES:
            break
        # Small apps have small features, so that even they have several pages.
        wanted = rng.randint(3, 10) if files >= 100 else 2
        parts = rng.sample(_PARTS.split(), min(wanted, left // SECTION_FILES))
        left -= len(parts) * SECTION_FILES
        sections = tuple(Section(part, rng.choice(VIEWS), rng.randint(20, 90)) for part in parts)
        name = next(names)
        neighbour = rng.choice(features).name if features else name
        features.append(Feature(name, neighbour, sections, rng.randint(20, 90)))
    area_names = _endless(rng, _AREAS)
    starts = range(0, len(features), FEATURES_PER_AREA)
    return [Area(next(area_names), tuple(features[start : start + FEATURES_PER_AREA])) for start in starts]


def _endless(rng: random.Random, *vocabularies: str) -> Iterator[Name]:
    """Every combination of the words, shuffled, and then again with a number."""
    combinations = list(product(*(vocabulary.split() for vocabulary in vocabularies)))
    rng.shuffle(combinations)
    for lap in count(1):
        for words in combinations:
            yield Name(words if lap == 1 else (*words, str(lap)))
