"""Laying out the test of a Bayes rule, and each pair of decisions compared on each interval."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from solver.document import boxes
from solver.document.blocks import Chain, Inline, Link
from solver.document.boxes import Box
from solver.document.page import Page
from solver.document.tex_reader import tex
from solver.exact.charts import Interval
from solver.exact.compare import sign
from solver.exact.values import Scalar, Vector, X, tidy
from solver.kinds.bayes.density_problem import likelihood_name
from solver.kinds.bayes.derivation import Derivation
from solver.kinds.bayes.regions import Cell, Pair
from solver.kinds.bayes.threshold import BayesThreshold, Rule
from solver.steps.recorder import Recorder


@dataclass(frozen=True)
class Comparisons:
    problem: BayesThreshold
    rule: Rule
    work: Recorder
    page: Page
    action: Callable[[int], Inline]
    derivation: Derivation

    def state_the_test(self) -> None:
        page, goal = self.page, "risk" if self.problem.losses.rows else "error"
        form = self.problem.losses.rows or "error"
        if "ratio" in self.work:
            page.step(f"test.ratio.{goal}")
            page.show(self.work["ratio"])
        else:
            page.step(f"test.general.{form}")
            if self.problem.losses.rows:
                page.show(*map(self.weighted_risk, self.problem.actions))
        if page.in_full:
            page.say("test.derivation")
            if "ratio" in self.work:
                page.say(f"test.two_classes.{form}")

    def weighted_risk(self, action: int) -> Chain:
        problem, box = self.problem, self.page.box
        put_in, multiplied = [], []
        for j, (loss, prior) in enumerate(zip(problem.losses.by_decision[action], problem.priors, strict=True)):
            put_in.append(boxes.product([box(loss), box(prior), tex(likelihood_name(j))], dotted=True))
            multiplied += [self.weighted(tidy(loss * prior), tex(likelihood_name(j)))] * (loss * prior != 0)
        sums = (boxes.joined(terms or [boxes.number(0)], boxes.PLUS) for terms in (put_in, multiplied))
        return Chain((Link(tex(f"r_{{{action + 1}}}(x)"), "name"), *map(Link, sums)))

    def weighted(self, weight: Scalar, density: Box, *, dotted: bool = False) -> Box:
        return density if weight == 1 else boxes.product([self.page.formula(weight), density], dotted=dotted)

    def solve_the_inequalities(self) -> None:
        page, rule = self.page, self.rule
        neighbours = {
            (min(a, b), max(a, b)) for left, right in pairwise(rule.regions) for a in left.best for b in right.best
        }
        shown = [pair for pair in rule.weights if len(rule.weights) <= 3 or page.in_full or pair in neighbours]
        for pair in shown:
            first, second = map(self.action, pair)
            general = Chain.of(self.sides(rule.weights[pair], None))
            if not any(rule.weights[pair]):
                page.step("inequality.same", i=pair[0] + 1, j=pair[1] + 1, first=first, second=second)
                continue
            if "ratio" in self.work:
                page.step("inequality.ratio", theta=page.maths(self.work["ratio"].name))
            else:
                page.step(
                    "inequality.pair", i=pair[0] + 1, j=pair[1] + 1, first=first, second=second, inequality=general
                )
            if len(rule.cells) > 1:
                page.go_on("inequality.by_cell")
            for cell in rule.cells:
                self.solve_on(cell, pair)
        if len(shown) < len(rule.weights):
            page.say("inequality.other_pairs")

    def sides(self, weights: Vector, formulas: Vector | None) -> Box:
        """Σ weight · density > 0 with the negative terms moved to the right: by name, or with the formulas put in."""
        sides: dict[int, list[Box]] = {1: [], -1: []}
        for j, weight in enumerate(weights):
            if (side := sign(weight)) and (formulas is None or formulas[j] != 0):
                density = tex(likelihood_name(j)) if formulas is None else self.page.formula(formulas[j])
                sides[side].append(self.weighted(tidy(side * weight), density, dotted=formulas is not None))
        left, right = (boxes.joined(terms or [boxes.number(0)], boxes.PLUS) for terms in sides.values())
        return boxes.row(left, boxes.relation(">"), right)

    def solve_on(self, cell: Cell, pair: Pair) -> None:
        page, comparison, weights = self.page, cell.comparisons[pair], self.rule.weights[pair]
        solved, (first, second) = comparison.solved, map(self.action, pair)
        where = page.interval(*cell.interval)
        if cell.is_empty:
            page.say("cell.empty", where=where)
            return
        if comparison.left == 0 or comparison.right == 0:
            page.say(
                f"cell.{('neither', 'only_left', 'only_right')[solved.chart.first]}",
                where=where,
                first=first,
                second=second,
            )
            return
        if len(self.rule.cells) > 1 or cell.interval != Interval():
            page.say("cell.on", where=where)
        if comparison.left.has(X) or comparison.right.has(X):
            self.derivation.show(comparison, cell.interval, self.sides(weights, cell.formulas))
        else:
            page.go_on("cell.constant", left=tidy(comparison.left), right=tidy(comparison.right))
        if solved.chart.cuts:
            holds, fails = (
                page.commas(self.derivation.where(solved, cell.interval, side), "list.or") for side in (1, -1)
            )
            page.say("cell.split", first=first, second=second, holds=holds, fails=fails)
        else:
            page.say(f"cell.{('equal', 'always', 'never')[solved.chart.first]}", first=first, second=second)
        if solved.scanned and not solved.chart.cuts:
            page.go_on("cell.scanned")
