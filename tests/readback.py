"""Reads the maths of a LaTeX sheet back and checks every relation in it. It shares no code with the product.

A name takes the value that the sheet gave it. `=` must hold exactly, `≈` to the digits printed, and inequalities
joined by `⟺` must be true at the same values of x.
"""

import operator
import re
from functools import reduce
from itertools import pairwise

import mpmath
import numpy as np

mp = mpmath.mp.clone()
mp.dps = 40
TOKEN = re.compile(
    r"\\begin\{\w+\}(?:\{[lc]+\})?|\\end\{\w+\}|\\text\{[^}]*\}|\\[a-zA-Z]+|\\\\(?:\[\w+\])?|\d+\.?\d*|\S"
)
NOISE = {r"\left", r"\right", r"\Big", r"\quad", r"\thinspace", r"\allowbreak", r"\boxed"}
ORDER = {"<": operator.lt, ">": operator.gt, r"\le": operator.le, r"\ge": operator.ge}
RELATIONS = {"=", r"\approx", *ORDER}
FUNCTIONS = {r"\ln": mp.ln, r"\arctan": mp.atan, r"\Phi": mp.ncdf, r"\exp": mp.exp, r"\sin": mp.sin, r"\cos": mp.cos}
FUNCTIONS |= {r"\tan": mp.tan, r"\arcsin": mp.asin, r"\tanh": mp.tanh, r"\cosh": mp.cosh, r"\sinh": mp.sinh}
TAKES_ARGUMENT = re.compile(r"\\mathbf\{[wm]\}(_.*)?|\\mathbf\{[be]\}|[gPJRlL]|[rgd]_.*|\\alpha|\\hat\{p\}.*")
GENERAL = {r"\sum", r"\lbrace", r"\emptyset", r"\nabla", r"\in", r"\ldots", r"\vdots", r"\mathcal"}
ENDS = {"", "+", "-", ")", "]", "}", ",", "&", r"\rvert", r"\rVert", "dx", *RELATIONS}
NEVER_BOUND = {"x", "y", r"\mathbf{x}"}


class UnknownError(Exception):
    """A formula uses a name that the sheet has given no value."""


class Ball:
    """A number, and how far rounding may have moved it."""

    def __init__(self, mid, radius=0):
        self.mid, self.radius = mp.mpf(mid), radius + abs(mid) * 1e-32

    def apply(self, function):
        value = function(self.mid)
        return Ball(value, max(abs(function(self.mid + side * self.radius) - value) for side in (-1, 1)))

    def __add__(self, other):
        return Ball(self.mid + other.mid, self.radius + other.radius)

    def __neg__(self):
        return Ball(-self.mid, self.radius)

    def __sub__(self, other):
        return self + -other

    def __mul__(self, other):
        return Ball(self.mid * other.mid, abs(self.mid) * other.radius + (abs(other.mid) + other.radius) * self.radius)

    def __truediv__(self, other):
        return self * other.apply(lambda x: 1 / x)

    def __repr__(self):
        return mp.nstr(self.mid, 12)


def scalar(ball):
    return np.array([[ball]])


def product(a, b):
    return a * b if 1 in (a.size, b.size) else a @ b


def eliminate(matrix):
    """The determinant and the inverse, by Gauss and Jordan. A singular matrix has None for that."""
    size, determinant = len(matrix), Ball(1)
    table = np.hstack([matrix, [[Ball(i == j) for j in range(size)] for i in range(size)]])
    for i in range(size):
        pivot = max(range(i, size), key=lambda r: abs(table[r, i].mid))
        if table[pivot, i].mid == 0:
            return scalar(Ball(0)), None
        table[[i, pivot]] = table[[pivot, i]]
        determinant = determinant * (table[i, i] if pivot == i else -table[i, i])
        if abs(table[i, i].mid) <= table[i, i].radius:
            sizes = [sum(abs(entry.mid) + entry.radius for entry in row[i + 1 : size]) for row in table[i:]]
            bound = 2 * (size - i) * (abs(determinant.mid) + determinant.radius) * max(sizes) ** (size - i - 1)
            return scalar(Ball(0, bound)), None
        table[i] = table[i] / scalar(table[i, i])[0]
        for r in set(range(size)) - {i}:
            table[r] = table[r] - table[i] * scalar(table[r, i])[0]
    return scalar(determinant), table[:, size:]


def raised(base, exponent):
    if base.size > 1:
        inverse = eliminate(base)[1]
        assert inverse is not None, "a singular matrix is inverted"
        return inverse
    base, exponent = base.item(), exponent.item()
    if abs(exponent.mid) > 1e5 and base.mid > 1:  # e^(e^x) at infinity would fill the memory
        return scalar(Ball(1e300 if exponent.mid > 0 else 0))
    whole = mp.isint(exponent.mid)
    return scalar(base.apply(lambda x: x**exponent.mid) if whole else (base.apply(mp.ln) * exponent).apply(mp.exp))


def reciprocal(divisor):
    return lambda env: raised(divisor(env), scalar(Ball(-1)))


class Reader:
    """Turns tokens into a function from the names' values to an array of balls."""

    def __init__(self, tokens, rounded):
        self.tokens, self.rounded, self.position = [*tokens, ""], rounded, 0

    def peek(self):
        return self.tokens[self.position]

    def take(self, expected=None):
        assert expected in (None, self.peek()), f"expected {expected} at {self.position} in {' '.join(self.tokens)}"
        self.position += 1
        return self.tokens[self.position - 1]

    def accept(self, token):
        return self.peek() == token and self.take()

    def whole(self):
        value = self.sum()
        self.take("")
        return value

    def sum(self):
        terms = []
        while not terms or self.peek() in ("+", "-"):
            negative = self.peek() in ("+", "-") and self.take() == "-"
            terms.append((negative, self.product()))
        return lambda env: reduce(operator.add, [-term(env) if negative else term(env) for negative, term in terms])

    def product(self):
        factors = [self.power()]
        while self.peek() not in ENDS and not self.peek().startswith(("\\\\", r"\end")):
            if self.accept("/"):
                factors.append(reciprocal(self.power()))
            else:
                dotted = self.accept(r"\cdot") or self.accept(r"\times")
                assert dotted or not self.peek()[0].isdigit(), f"a number runs into {' '.join(self.tokens)}"
                factors.append(self.power())
        return lambda env: reduce(product, [factor(env) for factor in factors])

    def group(self):
        if not self.accept("{"):
            return self.atom()
        value = self.sum()
        self.take("}")
        return value

    def raw(self):
        """One token, or a whole bracket as text."""
        text, depth = "", 0
        while not text or depth:
            token = self.take()
            assert token, "a bracket is not closed"
            text, depth = text + token, depth + (token in "{(") - (token in "})")
        return text

    def power(self):
        base = self.atom()
        if not self.accept("^"):
            return base
        if self.accept("T"):
            return lambda env: base(env).T
        exponent = self.group()
        return lambda env: raised(base(env), exponent(env))

    def listed(self, closer):
        entries = [self.sum()]
        while self.accept(","):
            entries.append(self.sum())
        self.take(closer)
        return entries[0] if len(entries) == 1 else lambda env: np.hstack([entry(env) for entry in entries])

    def atom(self):
        token = self.take()
        assert token not in ENDS, f"{token!r} is out of place in {' '.join(self.tokens)}"
        if token[0].isdigit():
            places = len(token.partition(".")[2])
            is_rounded = self.rounded and places and len(token.replace(".", "").lstrip("0")) >= 4
            return lambda env: scalar(Ball(mp.mpf(token), mp.mpf(10) ** -places / 2 if is_rounded else 0))
        if token in ("(", "{"):
            return self.listed(")" if token == "(" else "}")
        if token == "[":
            return self.difference(self.listed("]"))
        if token.startswith(r"\begin"):
            return self.matrix()
        if token == r"\frac":
            top, bottom = self.group(), self.group()
            return lambda env: top(env) / bottom(env)
        if token == r"\int":
            return self.integral()
        if token in (r"\pi", "e", r"\infty"):
            return lambda env: scalar(Ball({r"\pi": mp.pi, "e": mp.e, r"\infty": mp.mpf(10) ** 30}[token]))
        return self.call(token) or self.named(token)

    def call(self, token):
        if token == r"\Phi" and self.accept("^"):
            assert self.raw() == "{-1}"
            argument = self.atom()
            return lambda env: scalar(argument(env).item().apply(lambda p: mp.sqrt(2) * mp.erfinv(2 * p - 1)))
        if token in (r"\sqrt", r"\lvert", *FUNCTIONS):
            argument = self.listed(r"\rvert") if token == r"\lvert" else self.atom()
            function = {r"\sqrt": lambda x: mp.sqrt(abs(x)), r"\lvert": abs, **FUNCTIONS}[token]
            return lambda env: np.vectorize(lambda ball: ball.apply(function))(argument(env))
        if token in (r"\max", r"\min"):
            argument, best = self.atom(), max if token == r"\max" else min
            return lambda env: scalar(best(argument(env).flat, key=lambda ball: ball.mid))
        if token == r"\lVert":
            argument = self.listed(r"\rVert")
            return lambda env: scalar(reduce(operator.add, (x * x for x in argument(env).flat)).apply(mp.sqrt))
        if token == "C" and self.peek() == "_":
            bounds = self.bounds()
            return lambda env: scalar(Ball(mp.binomial(*(bound(env).item().mid for bound in bounds))))
        if token == r"\det":
            argument = self.atom()
            return lambda env: eliminate(argument(env))[0]
        if token == r"\mathop":
            name, argument = self.raw(), self.atom()
            if "{tr}" in name:
                return lambda env: scalar(reduce(operator.add, argument(env).diagonal()))
            assert "adj" in name
            return lambda env: product(*eliminate(argument(env)))
        return None

    def name(self, token):
        if token in (r"\mathbf", r"\boldsymbol", r"\tilde", r"\hat", r"\bar", r"\mathit"):
            token += self.raw()
        if self.tokens[self.position :][:2] == ["^", r"\dagger"] or self.tokens[self.position :][:3] == [
            "^",
            "{",
            r"\dagger",
        ]:
            token += self.take() + self.raw()
        if self.accept("_"):
            token += "_" + self.raw().strip("{}")
        is_density = token == "p" and self.tokens[self.position :][:3] in (
            ["(", x, end] for x in ("x", "x'") for end in (")", r"\mid")
        )
        return token + self.raw() if self.peek() == "(" and (is_density or TAKES_ARGUMENT.fullmatch(token)) else token

    def named(self, token):
        name = self.name(token)

        def look_up(env):
            if name not in env:
                raise UnknownError(name)
            return env[name](env) if callable(env[name]) else env[name]

        return look_up

    def matrix(self):
        rows = [[self.sum()]]
        while not (token := self.take()).startswith(r"\end"):
            if token != "&":
                rows.append([])
            rows[-1].append(self.sum())
        return lambda env: np.array([[cell(env).item() for cell in row] for row in rows])

    def bounds(self):
        self.take("_")
        low = self.group()
        self.take("^")
        return low, self.group()

    def difference(self, function):
        low, high = self.bounds()
        nudge = scalar(Ball(mp.mpf(10) ** -36, 1e-34))  # an antiderivative may have only a limit at an end
        return lambda env: function(env | {"x": high(env) - nudge}) - function(env | {"x": low(env) + nudge})

    def integral(self):
        low, high = self.bounds()
        integrand = self.sum()
        self.take("dx")

        def value(env):
            ends = [end(env).item() for end in (low, high)]

            def at(x):
                try:
                    return float(integrand(env | {"x": scalar(Ball(x))}).item().mid)
                except ZeroDivisionError:
                    return 0.0

            a, b = (float(end.mid) if abs(end.mid) < 1e29 else float(end.mid) * float("inf") for end in ends)
            area, error = mpmath.fp.quad(at, [a, *(x for x in (-6, 0, 6) if a < x < b), b], error=True)
            slack = sum(abs(at(end.mid)) * end.radius * 2 for end in ends if end.radius > 1e-20 and abs(end.mid) < 1e29)
            return scalar(Ball(area, 1e-6 + 10 * error + slack))

        return value


def split(tokens, separators):
    """The parts between the separators that stand outside all brackets, and those separators."""
    parts, found, depth = [[]], [], 0
    for token in tokens:
        depth += (token in "([{" or token.startswith(r"\begin")) - (token in ")]}" or token.startswith(r"\end"))
        if token in separators and depth == 0:
            found.append(token)
            parts.append([])
        else:
            parts[-1].append(token)
    return parts, found


def statements(latex):
    """Each piece of maths in order, with the text before it. A heading is an empty one."""
    pattern = r"\\(sub)?section\*|(?<!\\)\\\[(.*?)\\\]|\\begin\{align\*\}\n(.*?)\n\\end\{align\*\}|(?<!\\)\$(.+?)\$"
    for found in re.finditer(pattern, latex, re.DOTALL):
        chains = [found[2] or found[4] or ""]
        if found[3]:
            chains = []
            for line in found[3].split("\n"):
                left, _, right = line.removeprefix("{}").removesuffix(r" \\").partition(" &")
                continues = not left.strip() and re.match(r"\s*(\\quad|=|\\approx)", right)
                chains.append((chains.pop() if continues else "") + f" {left} {right}")
        for chain in chains:
            yield latex[max(found.start() - 12, 0) : found.start()] if chain else found[0], chain


class Sheet:
    def __init__(self, parameters):
        coordinates = {f"x_{i}": scalar(Ball(mp.mpf(i) / 7 + 0.3)) for i in range(1, 20)}
        self.start = coordinates | {name: scalar(Ball(value)) for name, value in parameters.items()}
        self.start |= {"t": lambda env: scalar(env["x"].item().apply(mp.ln))}
        self.env, self.stem, self.domain, self.checked = dict(self.start), None, None, 0

    def read(self, before, source):
        if not source:
            self.stem = (self.stem or self.env) if "sub" in before else None
            self.env, self.domain = dict(self.stem or self.start), None
            return
        source = source.replace("{-}", "-").replace(r"\left\vert", r"\lvert").replace(r"\right\vert", r"\rvert")
        tokens = [
            t for t in TOKEN.findall(source.replace(r"\thinspace dx", " §").replace(r"x^{\ast}", "¶")) if t not in NOISE
        ]
        tokens = [{"§": "dx", "¶": "x'"}.get(t, t) for t in tokens]
        tokens = tokens[1:-1] if source.strip().startswith(r"\boxed") else tokens
        if before.endswith("Take "):
            self.domain = tokens
        elif r"\iff" in tokens:
            self.equivalences(split(tokens, [r"\iff"])[0], source)
        elif RELATIONS & set(split(tokens, RELATIONS)[1]) and tokens[0] not in RELATIONS:
            self.chain(*split(tokens, RELATIONS), source)

    def holds(self, tokens, x):
        parts, signs = split(tokens, RELATIONS)
        values = [Reader(part, False).whole()(self.env | {"x": scalar(Ball(x))}).item().mid for part in parts]
        return all(ORDER[sign](a, b) for sign, a, b in zip(signs, values, values[1:], strict=False))

    def equivalences(self, inequalities, source):
        points = [mp.mpf(n) / 7 + mp.mpf("0.0123") for n in range(-70, 71, 2)]
        for x in (x for x in points if self.domain is None or self.holds(self.domain, x)):
            assert len({self.holds(tokens, x) for tokens in inequalities}) == 1, f"not equivalent at {x}: {source}"
        self.checked += len(inequalities) - 1

    def chain(self, parts, signs, source):
        if r"\begin{cases}" in parts[-1]:
            self.env["".join(parts[0])] = self.cases(parts[-1][1:-1])
            return
        defined = self.defined_name(parts[0]) if signs[0] not in ORDER else None
        if any(re.fullmatch(r"x(_\d+)?", "".join(p)) for p in parts) and not defined:
            return  # an interval, which claims nothing
        if signs[-1] not in ORDER and parts[-1] == ["0"] and "x" in parts[0] and not defined:
            return  # the equation of a boundary
        known = []
        for i, part in enumerate(parts):
            if (i == 0 and defined) or GENERAL & set(part) or "j" in part or "i" in part:
                continue
            try:
                readings = [Reader(part, rounded).whole() for rounded in (False, True)]
                env = self.env | ({"x": scalar(Ball(mp.mpf("0.83")))} if defined else {})
                known.append((i, readings[0], *(reading(env) for reading in readings)))
            except UnknownError:
                continue
            except ZeroDivisionError:
                assert "x" in part, source  # a likelihood ratio, tried where a density is 0
        for (i, _, *left), (j, _, *right) in pairwise(known):
            if not (signs[j - 1] in ORDER and "x" in parts[i]):
                self.compare(left, right, signs[i:j], source)
        if defined and known:
            self.define(defined, known, parts, signs)

    def compare(self, left, right, signs, source):
        rounded = r"\approx" in signs
        a, b = left[rounded], right[rounded]
        assert a.shape == b.shape, f"shapes differ: {source}"
        for gap in (a - b).flat:
            floor = 0 if signs[-1] in ("<", ">") else 1e-28  # e^-72 is positive, however small
            is_zero = abs(gap.mid) <= 1.001 * gap.radius + floor
            holds = ORDER[signs[-1]](0 if is_zero else gap.mid, 0) if signs[-1] in ORDER else is_zero
            assert holds, f"{a.tolist()} {signs[-1]} {b.tolist()} is false in: {source}"
        self.checked += 1

    def define(self, name, known, parts, signs):
        exact = [entry for entry in known if r"\approx" not in signs[: entry[0]]]
        position, function, plain, rounded = (exact or known)[-1]
        value = plain if exact else rounded
        if name == r"[\lambda_{ij}]":
            self.env |= {rf"\lambda_{i + 1}{j + 1}": scalar(entry) for (i, j), entry in np.ndenumerate(value)}
        elif name.endswith("^2"):
            self.env[name[:-2]] = scalar(value.item().apply(lambda x: mp.sqrt(abs(x))))
        elif name not in NEVER_BOUND:
            self.env[name] = function if "x" in parts[position] and "_" not in parts[position] else value

    def defined_name(self, tokens):
        if "".join(tokens) == r"[\lambda_{ij}]":
            return "".join(tokens)
        if not re.match(r"[a-zA-Z]|\\(?!frac|sqrt|det|ln|exp|max|min|lvert|lVert|begin|sum|int|Phi|pi)", tokens[0]):
            return None
        reader = Reader(tokens, False)
        name = reader.name(reader.take())
        rest = "".join(reader.tokens[reader.position :])
        return name + rest if rest in ("", "^2") else None

    def cases(self, tokens):
        rows = [split(row, ["&"])[0] for row in split(tokens, ["\\\\", r"\\[4pt]"])[0]]

        def value(env):
            if "x" not in env:
                raise UnknownError("x")
            x = env["x"].item().mid
            formula = next((f for f, where in rows if where[0].startswith(r"\text") or self.holds(where, x)), ["0"])
            return Reader(formula, False).whole()(env)

        return value


def true_relations(latex, parameters=None):
    """How many relations were checked. A false or unreadable one raises AssertionError."""
    sheet = Sheet(parameters or {})
    for before, source in statements(latex):
        sheet.read(before, source)
    return sheet.checked
