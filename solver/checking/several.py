"""A line that names more than one value, as m1 = (1, 2), m2 = (3, 4) and w = w(17) = (1, 2) do."""

import re
from collections.abc import Iterator

from solver.checking.lists import at_top_level
from solver.checking.names import Names
from solver.checking.work_file import Line

_NAMED = re.compile(r"([^=＝≈]{1,40}?) ?[=＝≈] ?(.+)")


def one_value_each(line: Line, names: Names, *, is_function: bool) -> Iterator[Line]:
    if not re.search("[=＝≈]", line.text):
        yield line
        return

    def named(text: str) -> tuple[str, str] | None:
        found = _NAMED.fullmatch(text)
        is_equation = found is not None and is_function and bool(re.match(r"x|.*\(x\)", found[1]))
        return (found[1], found[2]) if found and not is_equation and names.knows(found[1]) else None

    groups: list[list[str]] = []
    for entry in at_top_level(line.text):
        if groups and not named(entry):
            groups[-1].append(entry)
        else:
            groups.append([entry])
    for number, text in enumerate([", ".join(group) for group in groups] if len(groups) > 1 else [line.text]):
        chain = [] if number else [line.name]
        while found := named(text):
            chain, text = [*chain, found[0]], found[1]
        for i, name in enumerate(chain):
            address = names.knows(name)
            laters = [later for other in chain[i + 1 :] for later in names.all_meanings(other)]
            # In errors: ε2 = 0.1, the second name says which of the errors this is.
            if not any(address is None or later[: len(address)] == address for later in laters):
                yield Line(line.number, line.headings, name, [text])
