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
        self._attributes = tuple({test.attribute for test in tests})
        id_tests = [test for test in tests if test.attribute == "id"]
        only_whole_ids = all(test.operator == "=" and not test.any_case for test in id_tests)
        self._ids = {test.value for test in id_tests} if only_whole_ids else None
        self._tests_addresses = any(test.attribute == "href" and test.operator for test in tests)

    def _joined_by(self, joint: str) -> int:
        return sum(1 << index for index, step in enumerate(self._steps) if step.joint == joint)

    def essence(self, name: str, attributes: Mapping[str, str]) -> tuple[str | None, ...]:
        """A key that is equal for tags which no selector tells apart."""
        seen = dict(attributes)
        if "href" in seen and not self._tests_addresses:
            seen["href"] = ""
        if "id" in seen and self._ids is not None and seen["id"] not in self._ids:
            del seen["id"]
        return (name, *map(seen.get, self._attributes))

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
