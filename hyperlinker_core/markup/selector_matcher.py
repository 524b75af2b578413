"""Many selectors matched at once, from the root down, without looking back at ancestors.

Each step of each selector is a bit. An element hands its children the steps that they may take.
"""

from collections.abc import Mapping, Sequence

from hyperlinker_core.markup.selectors import Selector


class Matcher:
    """Finds the labels of the selectors that an element matches. Labels are bits as well."""

    def __init__(self, labelled: Sequence[tuple[int, Selector]]):
        self._steps = [step for _, selector in labelled for step in selector.steps]
        self._labels = [label for label, selector in labelled for _ in selector.steps]
        self._last = self._joined_by(",")
        self._before_child = self._joined_by(">")
        self.first_steps = self._last << 1 | 1
        tests = [test for step in self._steps for test in step.conditions]
        self._attributes = {test.attribute for test in tests}
        # Most ids and addresses occur once. Unless a selector looks into them, they are all alike.
        varied = [test for test in tests if test.attribute in ("href", "id")]
        self._telling = {test.value for test in varied if test.operator}
        partial = [test for test in varied if test.any_case or test.operator not in ("", "=")]
        self._alike = {"href", "id"} - {test.attribute for test in partial}

    def _joined_by(self, joint: str) -> int:
        return sum(1 << index for index, step in enumerate(self._steps) if step.joint == joint)

    def essence(self, attributes: Mapping[str, str]) -> tuple[object, ...]:
        """A key that is equal for attributes which no selector tells apart."""
        key: list[object] = []
        for name, value in attributes.items():
            if name in self._attributes:
                key += name, None if name in self._alike and value not in self._telling else value
        return tuple(key)

    def fitting(self, name: str, attributes: Mapping[str, str]) -> int:
        """The steps that a tag fits, wherever it stands."""
        steps = enumerate(self._steps)
        return sum(1 << index for index, step in steps if step.fits(name, attributes))

    def descend(self, fitting: int, inherited: int, offered: int) -> tuple[int, int, int]:
        """An element's labels, and the steps open to its descendants and to its children alone."""
        taken = fitting & (inherited | offered)
        labels, finished = 0, taken & self._last
        while finished:
            index = finished.bit_length() - 1
            labels |= self._labels[index]
            finished ^= 1 << index
        to_children = taken & self._before_child
        to_descendants = taken & ~self._before_child & ~self._last
        return labels, inherited | to_descendants << 1, to_children << 1
