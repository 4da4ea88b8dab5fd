based_on: bayes-threshold
title: The Neyman-Pearson rule
summary: The rule that holds one class's error at a given level and makes the other's least.
about: >-
  The rule is the true likelihood-ratio region, which need not be a half-line. It is exact, with the normal quantile,
  where one unknown is left and its equation has a closed form; otherwise it is numerical and the sheet says so. Where
  the ratio is constant, the sheet gives the randomised rule's `share`, and answers with a split that has the same
  errors. If the other error is already 0 at a lower level, that rule is the answer and there is no `ratio`. Symbols
  need a ratio that is monotone, constant or symmetric where the densities overlap.

# Each ends the sentence "Your value is what comes out if ...".
mistakes:
  other-error-fixed: the error of the other class is held
  wrong-tail: the level is given to the right decision, and not to the error
  alpha-halved: the level is halved, as for a two-sided interval
  power-for-error: the probability of the right decision is given for that of the error
  sd-for-variance: the standard deviation and the variance are confused
  sides-swapped: the two decisions change sides, as when an inequality is not turned round
  ratio-inverted: the likelihood ratio is turned upside down

fields:
  densities: Two, as a list or as a mapping from the class's name. Each is written as for `bayes-threshold`.
  fix: The class whose error is held, by its name or its number.
  alpha: That error, given the class. It lies between 0 and 1, at least 1e-15 from each.

values:
  quantile: the standard normal quantile that sets the rule
  half_width: the distance from the centre of symmetry to each threshold
  share: the probability of deciding $\omega_2$ where the likelihood ratio is at its threshold
  power: the power of the test

ask:
  thresholds: the thresholds on $x$

entering:
  quantile: Give the quantile as a positive number.

question:
  rule: >-
    Use the Neyman-Pearson rule that holds the probability {{held}} of assigning a sample of {{own}} to {{other}}
    at {{alpha}}.

convention:
  flat: >-
    Where a stretch of constant likelihood ratio has to be shared, it is cut at one point, so as to leave as few
    thresholds as possible; if both ways leave as many, $\omega_2$ takes the right-hand part.

lemma:
  title: The test
  text: >-
    By the Neyman-Pearson lemma, the other error {{free}} is least if we decide $\omega_1$ wherever the likelihood ratio
    $l(x) = p(x \mid \omega_1)/p(x \mid \omega_2)$ exceeds a number {{theta}}, which is chosen to make {{held}} equal to
    {{alpha}}. No priors or losses are needed.
  derivation: >-
    To see why, use {{theta}} as a Lagrange multiplier. With {{held}} fixed, making {{free}} least is the same as making
    this sum least, where $\mathcal{R}_1$ is the region of $\omega_1$:
    $$\varepsilon_1 + {{theta}} \varepsilon_2 = 1 + \int_{\mathcal{R}_1} ({{theta}} \, p(x \mid \omega_2) - p(x \mid \omega_1)) \, dx$$
    The integral is least if $\mathcal{R}_1$ holds just those $x$ at which the integrand is negative, and that is the test.

shape:
  title: The likelihood ratio
  text: Divide the first density by the second.
  rises: It rises as $x$ grows.
  falls: It falls as $x$ grows.
  level: It is the same at every $x$, so a sample says nothing about its class.
  by_sign: The sign of its derivative shows where it rises and falls.
  by_interval: Take one interval at a time; the sign of the derivative shows where the ratio rises and falls.
  numerical: The turning points given only as decimals were found numerically.

trend:
  rises: rises
  falls: falls
  level: constant
  only: only {{name}} occurs here
  gap: no sample occurs here

table: {trend: Behaviour, thresholds: Thresholds, tied: The stretch goes to}

equation:
  crossing:
    title: The threshold
    text: >-
      The ratio passes {{theta}} at one point {{unknown}}, so the rule is to decide {{rules}}.
  mirror:
    title: The distance to the thresholds
    text: >-
      The ratio is symmetric about {{centre}}, so it passes {{theta}} at the same distance {{unknown}} on either side.
      The rule is to decide {{rules}}.
  flat:
    title: The cut
    text: With the cut at {{unknown}}, the rule is to decide {{rules}}.

solving:
  condition: The condition {{goal}} is therefore
  rearrange: rearrange
  moves: 'Now {{moves}}:'
  root: The root with {{where}} is
  quadratic: By the quadratic formula, the root with {{where}} is
  back: The root that fits is {{u}}. Taking logarithms gives
  quantile: The normal density is symmetric, so one quantile serves for either tail. From a table of $\Phi$,
  then: Hence
  by:
    quantile: 'Isolate $\Phi$ and invert it:'
    tangent: 'Isolate the arctangent and invert it:'
    symmetry: 'By the symmetry of the density, both sides are values of one rising function, so its arguments are equal:'
    inspection: It has just one root with {{where}}, and substitution shows that this is
    numerical: No closed form was found for its one root with {{where}}, so that is found numerically.

trials:
  title: The search for {{theta}}
  text: >-
    For any {{theta}}, solving $l(x) = {{theta}}$ on each interval gives the thresholds, and integrating gives the
    errors. A greater {{theta}} raises $\varepsilon_1$ and lowers $\varepsilon_2$, so try values until {{goal}}.
  numerical: No closed form was found, so the value is found numerically, by narrowing this range until {{goal}}.
  exact: The condition {{goal}} holds exactly at

edge:
  title: The ratio's threshold
  text: >-
    Raising {{theta}} hands the intervals to $\omega_2$ in the order of their ratios. The condition {{goal}} is met just
    as one of them ends, when the rule is to decide {{rules}}.
  span: The ratio takes no value between {{low}} and {{high}}, so every {{theta}} there gives this same rule. We take

flat:
  title: A stretch where the ratio is constant
  text: >-
    For {{where}} the ratio stays at {{ratio}}. As {{theta}} passes that value, the whole stretch changes from $\omega_1$
    to $\omega_2$ at once, and the errors jump past the condition {{goal}}.
  randomised: >-
    So the stretch must be shared. A randomised rule decides $\omega_2$ there with the probability that makes {{goal}}.
    That is the gap to be closed, divided by the whole jump:
  arbitrary: >-
    Giving $\omega_2$ any fixed part that holds this share of the stretch's probability has the same errors, so the
    choice is arbitrary.

slack:
  title: The level cannot be used up
  text: >-
    Decide {{other}} wherever its density is positive. Then {{free}} is 0, which no rule can better, while {{held}} is
    still no more than {{alpha}}. A greater {{held}} would gain nothing, so this is the rule.

read_off:
  title: The ratio's threshold
  text: At the threshold just found, the ratio is exactly {{theta}}.

power:
  title: The power
  text: The power is the probability that a sample of {{other}} is recognised.

answer:
  lead:
    ratio: The threshold on the likelihood ratio is
    errors: The errors are
  flat: The best rule is not unique, since the likelihood ratio is constant on a stretch. This is one of them.
  edge: The threshold on the ratio is not unique, though the rule is.
  slack: The other error is 0 without exceeding the level, so the level is only an upper bound here.

check:
  slack: Work out the densities at a point of each region. Wherever that of {{name}} is positive, the rule decides {{name}}.
  with_ratio: This rule compares the ratio with {{theta}}.
  least: >-
    No rule can bring $\varepsilon_1 + {{theta}} \varepsilon_2$ below the integral of the smaller of
    $p(x \mid \omega_1)$ and ${{theta}} \, p(x \mid \omega_2)$. Numerical integration gives {{least}} for that. Our
    rule attains it, so no rule with the same {{held}} has a smaller {{free}}.

figure:
  densities: The densities, and the decision in each region. Each hatched area is the error of one class.
