"""What the tests of the least-squares methods share."""

import numpy as np


def system(problem):
    """Y, b and the augmented query points, in floats."""

    def augmented(points):
        points = np.array(points, float).reshape(len(points), -1)
        ones = np.ones((len(points), 1))
        return np.hstack(
            {"last": [points, ones], "first": [ones, points], "none": [points]}[problem.get("bias", "last")]
        )

    first, second = map(augmented, problem["classes"])
    Y = np.vstack([first, -second])
    return Y, np.ones(len(Y)) * np.array(problem.get("margins", 1), float), augmented(problem.get("query", [0]))


def close(found, expected):
    np.testing.assert_allclose(np.array(found, float), expected, rtol=1e-7, atol=1e-8)


def words(document, **options):
    return " ".join(document.render("text", **options).split())


def verdicts(solution, **work):
    """One for each line."""
    by_line = {}
    for line in solution.check(work).lines:
        by_line.setdefault(line.name.partition("[")[0] if "(" not in line.name else line.name, set()).add(line.verdict)
    return [min(own, key=["wrong", "unreadable", "undecided", "follows", "correct"].index) for own in by_line.values()]
