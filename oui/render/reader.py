"""What a walk reports to: the routes and the pages each have a reader."""

from typing import TYPE_CHECKING

from oui.render.steps import Steps
from oui.syntax.records import Jsx
from oui.values.components import Component
from oui.values.invocation import Invocation
from oui.values.model import Element, External, Obj

if TYPE_CHECKING:
    from oui.render.walk import Walk


class Reader:
    """Each method may `note` findings on the walk."""

    places_findings = False
    """Whether the conditions around its findings matter."""

    tells_items_apart = True
    """Whether a list's callback is read for each item. Otherwise it is read once, for any of them."""

    def ignores(self, tag: str, node: Jsx) -> bool:
        """Whether `leaf` would note nothing of this plain element, whatever its props turn out to be."""
        return True

    def leaf(self, walk: "Walk", component: Component, element: Element, props: Obj) -> Steps | None:
        """Meet an element whose source we do not read. Returns the steps to its content, or None to leave that."""
        raise NotImplementedError

    def app_component(self, walk: "Walk", component: Component, element: Element, props: Obj) -> None:
        """Meet an element of one of the app's components, before the component is read."""

    def library_call(self, walk: "Walk", callee: External, call: Invocation) -> bool:
        """Meet a call of a package's function. Returns whether that settles its arguments too."""
        return False
