"""Prints every target of speed with what is measured, each beside its rival in one run: python benchmarks/run.py"""

import cold
import datasets
import exams
import formula
import growth
import limits
import web
from measuring import compile_the_package

if __name__ == "__main__":
    compile_the_package()
    print("| Work | Beside | Target | Measured | Met |\n|---|---|---|---|---|")
    for benchmark in (cold, exams, formula, datasets, growth, limits, web):
        for *cells, is_met in benchmark.measure():
            print(f"| {' | '.join(cells)} | {'Yes' if is_met else '**No**'} |", flush=True)
