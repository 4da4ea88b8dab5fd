based_on: perceptron
title: The method of potential functions
summary: A nonlinear discriminant function for two classes, built up from the potentials of the misclassified samples.
about: >-
  The potential function is a series of Hermite terms, or else an exponential. The run always ends. If the terms are too
  few, or a point is in both classes, it stops when a pass begins as an earlier one did, or after 20 passes, and the sheet
  proves that it cannot converge. With `max_passes` it runs that many passes unless it converges first. The first 120
  steps are recorded, and later ones only counted. The limits are 300 samples and 100,000 steps, or 1,000 with
  symbols, or with roots in a series. In a work file, `K3(x)` is the cumulative potential after step 3, `K4(x5)` is the value
  tested at step 5, and a formula may use `K(x, x2)`.

# Each ends the sentence "Your value is what comes out if ...".
mistakes:
  all-added: every sample's potential is used in the first pass, whether or not that sample is a mistake
  zero-accepted: a cumulative potential of 0 is not taken for a mistake after the first step
  factor-dropped: each $H_n$ is divided by $2^n$, so that $H_1$ is $x$ and not $2x$
  not-squared: the distance in the exponent is not squared
  alpha-ignored: $\alpha$ is taken as 1
  stop: the algorithm is ended by the other rule, a clean pass or a run of right samples
  stopped-early: the algorithm is ended after a pass that still has a mistake

fields:
  hermite: >-
    The terms of the series (up to 64), each as the order (0 to 10) of a Hermite polynomial for every coordinate:
    `[1, 0]` is H1(x1) H0(x2), where H1 = 2x. Without it, the potential function is the exponential.
  alpha: How fast the exponential potential falls with the squared distance. Times the square of the points' extent, it may be up to 100,000.
  stop: End after a pass with no mistake, or once as many samples in a row are right as there are samples.
  ties: Which class a query point on the boundary goes to.

values:
  terms: the terms $\varphi_j(\mathbf{x})$ as polynomials
  term_values: the values of the terms at each sample
  potentials: the potential function of each sample
  scores: the cumulative potential at each sample shown
  updates: the cumulative potential after each correction

ask:
  scores: the cumulative potential at each sample shown

question:
  exponential: >-
    Use the method of potential functions on the samples in turn, with
    $K(\mathbf{x}, \mathbf{x}_k) = \exp(-\alpha \lVert \mathbf{x} - \mathbf{x}_k \rVert^2)$ and {{alpha}}.
  hermite:
    one: >-
      Use the method of potential functions on the samples in turn, with
      $K(\mathbf{x}, \mathbf{x}_k) = \varphi_1(\mathbf{x})\varphi_1(\mathbf{x}_k)$ and {{terms}}.
    other: >-
      Use the method of potential functions on the samples in turn, with
      $K(\mathbf{x}, \mathbf{x}_k) = \sum_j \varphi_j(\mathbf{x})\varphi_j(\mathbf{x}_k)$ and the terms {{terms}}.
  polynomials:
    one: The Hermite polynomial is {{polynomials}}.
    other: The Hermite polynomials are {{polynomials}}.
  features: Here $u_i$ is feature $i$.

rule: The cumulative potential starts from zero and should be positive on $\omega_1$. A value of exactly 0 counts as a mistake.

terms:
  title: The terms
  text: Multiply out the Hermite polynomials.

potentials:
  hermite:
    title: The potential of each sample
    text: >-
      Write the terms as one vector $\boldsymbol{\varphi}$. A sample's potential is the sum of the terms, each times its
      value at that sample. For the first sample,
  exponential:
    title: The potential of each sample
    text: Put each sample into the potential function. Its potential is 1 at the sample itself and falls with the distance.
  all: The others follow in the same way.

accumulate:
  title: The cumulative potential
  text: >-
    Start from $K_0(\mathbf{x}) = 0$. At step $k$, work out $K_{k-1}(\mathbf{x}_k)$. If the sample is of $\omega_1$ and this
    is not positive, add $K(\mathbf{x}, \mathbf{x}_k)$. If it is of $\omega_2$ and this is not negative, subtract
    $K(\mathbf{x}, \mathbf{x}_k)$. Otherwise change nothing.
  again: After the last sample the first comes again, so {{again}}.
  first_score: Step 1 always makes a correction. The value at step 2 is then
  sums: The corrections give these cumulative potentials in turn.
  of_class: '{{sample}} ({{name}})'
  derivation:
    hermite: >-
      This is the perceptron algorithm on the points $\boldsymbol{\varphi}(\mathbf{x}_k)$. The cumulative potential is always of the
      form $\mathbf{w}^T\boldsymbol{\varphi}(\mathbf{x})$, and adding a sample's potential adds
      $\boldsymbol{\varphi}(\mathbf{x}_k)$ to $\mathbf{w}$. That raises the value at the sample by
      $\lVert \boldsymbol{\varphi}(\mathbf{x}_k) \rVert^2$. So the method converges exactly when some weighted sum of the terms separates the classes.
    exponential: >-
      A correction moves the value at its own sample by 1 towards the right sign, and the value at any other point by less.
      The exponential is an infinite series $\sum_j \varphi_j(\mathbf{x})\varphi_j(\mathbf{x}_k)$, so this is the perceptron
      algorithm on infinitely many features. Distinct points are linearly independent in those, so the method converges unless a
      point is in both classes.

table:
  term_values: $\boldsymbol{\varphi}(\mathbf{x}_k)$
  potentials: $K(\mathbf{x}, \mathbf{x}_k)$
  score: $K_{k-1}(\mathbf{x}_k)$
  update: $K_k(\mathbf{x})$

ended:
  repeat: >-
    Pass {{again}} starts from the same cumulative potential as pass {{first}}, so the same corrections would repeat
    for ever.
  see_proof: It could never end, since no sum of these potentials has the right sign at every sample.

result:
  final:
    title: The result
    text: The last cumulative potential has the right sign at every sample, so it is the discriminant function.
  last:
    title: The state reached
    text: This is the cumulative potential at the point where the run stops.

conclusion:
  twins: >-
    The samples {{first}} and {{second}} are the same point in different classes, and no function is both positive and
    negative there.
  too_few_terms: >-
    The Hermite terms are too few: no weighted sum of them separates the classes, as the check proves. More terms, or the
    exponential potential function, would do so.
  already: Its last cumulative potential already has the right sign at every sample, and only the pass that confirms this is missing.
  can:
    hermite: Some weighted sum of these terms separates the classes, so it would converge with more passes.
    exponential: No point is in both classes, so with this potential function it would converge with more passes.
  not_final: The boundary {{line}} that it gives is not yet final.

check:
  sides: Put each sample into $g$. It is positive on $\omega_1$ and negative on $\omega_2$.
  misplaced:
    one: Put each sample into the last $g$. One is not on its own class's side, so this is no solution.
    other: Put each sample into the last $g$. Of them, {{count}} are not on their own class's side, so this is no solution.
  proof: >-
    This sum of the terms' values, with a plus for samples of $\omega_1$ and a minus for those of $\omega_2$, is zero. So the same
    sum of the values of $g$ is zero, however $g$ weights the terms. If all their signs were right, it would be positive.
  recurrence: The Hermite polynomials agree with their recurrence.
  symmetry: A potential function is symmetric, so two samples have the same potential at each other.

figure:
  last: The samples, and the regions that the last cumulative potential gives to each class.
