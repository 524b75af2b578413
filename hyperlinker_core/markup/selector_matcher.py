"""Matches many CSS selectors at once, while the page is read from the root down.

`nav > a` has two steps, `nav` and `a`. Each step of each selector is one bit. An element that
takes the step `nav` offers the step `a` to its children, so no element has to look at its
ancestors. An element that takes a selector's last step matches that selector.
"""

from collections.abc import Mapping, Sequence

from hyperlinker_core.markup.selectors import Selector


class SelectorMatcher:
    """Finds the labels of the selectors that an element matches. Labels are bits as well."""

    def __init__(self, labelled: Sequence[tuple[int, Selector]]):
        self._steps = [step for _, selector in labelled for step in selector.steps]
        self._labels = [label for label, selector in labelled for _ in selector.steps]
        self._last = self._joined_by(",")
        self._before_child = self._joined_by(">")
        self.first_steps = self._last << 1 | 1
        tests = [test for step in self._steps for test in step.conditions]
        self._attributes = {test.attribute for test in tests}
        # Most ids and addresses occur once, and would fill the cache. So `cache_key` leaves out
        # a value that no selector names. After a test like `[href^=http]`, every value matters.
        varied = [test for test in tests if test.attribute in ("href", "id")]
        self._named_values = {test.value for test in varied if test.operator}
        partial = [test for test in varied if test.any_case or test.operator not in ("", "=")]
        self._by_equality = {"href", "id"} - {test.attribute for test in partial}

    def _joined_by(self, joint: str) -> int:
        return sum(1 << index for index, step in enumerate(self._steps) if step.joint == joint)

    def cache_key(self, attributes: Mapping[str, str]) -> tuple[object, ...]:
        """A key that is equal for attributes which no selector tells apart."""
        key: list[object] = []
        for name, value in attributes.items():
            if name in self._attributes:
                is_unnamed = name in self._by_equality and value not in self._named_values
                key += name, None if is_unnamed else value
        return tuple(key)

    def fitting(self, name: str, attributes: Mapping[str, str]) -> int:
        """The steps that a tag fits, wherever it stands."""
        steps = enumerate(self._steps)
        return sum(1 << index for index, step in steps if step.fits(name, attributes))

    def descend(self, fitting: int, inherited: int, offered: int) -> tuple[int, int, int]:
        """Return an element's labels, the steps for its descendants, and those for its children.

        `fitting` are the steps that its tag fits. `inherited` come from any ancestor, and
        `offered` from its parent alone.
        """
        taken = fitting & (inherited | offered)
        labels, finished = 0, taken & self._last
        while finished:
            index = finished.bit_length() - 1
            labels |= self._labels[index]
            finished ^= 1 << index
        to_children = taken & self._before_child
        to_descendants = taken & ~self._before_child & ~self._last
        return labels, inherited | to_descendants << 1, to_children << 1
