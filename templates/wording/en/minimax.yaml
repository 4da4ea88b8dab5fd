based_on: neyman-pearson
title: The minimax rule
summary: The rule whose greatest risk over all priors is least, with the least favourable priors.
about: >-
  It is the Bayes rule under which both classes have the same risk, and is found as for `neyman-pearson`. If no Bayes
  rule makes the risks equal, the least favourable priors are 0 and 1, and there is no `ratio`. If several priors are
  equally unfavourable, the sheet says so and takes one.

# Each ends the sentence "Your value is what comes out if ...".
mistakes:
  loss-transposed: the loss matrix is read the other way, with its rows and columns swapped
  loss-ignored: the losses are left out, so that the two errors are made equal
  priors-ignored: the unknown priors are taken as equal
  priors-swapped: the two priors are swapped
  risks-added: the two classes' risks are added without their priors
  sd-for-variance: the standard deviation and the variance are confused
  sides-swapped: the two decisions change sides, as when an inequality is not turned round
  ratio-inverted: the likelihood ratio is turned upside down

fields:
  loss: The 2 × 2 loss matrix, in which an error costs more than the right decision. By default, 1 for each error.

values:
  priors: the least favourable priors
  class_risks: the risk given each class
  risk: the minimax risk

question:
  rule:
    error: The priors are unknown, and each error costs 1. Use the minimax rule.
    risk: The priors are unknown. Use the minimax rule.

condition:
  title: The condition
  text: A rule that misclassifies a sample of $\omega_i$ with probability $\varepsilon_i$ has, given each class, the risk
  level: >-
    Its overall risk $P(\omega_1)R_1 + P(\omega_2)R_2$ is a straight line in $P(\omega_1)$. The minimax rule is the Bayes
    rule whose line is level. So decide $\omega_1$ wherever the likelihood ratio
    $l(x) = p(x \mid \omega_1)/p(x \mid \omega_2)$ exceeds a number {{theta}}, which is chosen to make {{goal}}.
  derivation: >-
    To see why, take the priors for which this is the Bayes rule. At those priors every other rule has at least its
    risk, so every other rule's greatest risk is at least as great. A level line has that same risk at all priors, so no
    rule has a smaller greatest risk. For the same reason, the Bayes risk is nowhere greater than at those priors.

slack:
  title: The risks cannot cross
  text: >-
    Decide {{own}} wherever its density is positive. Then {{greater}} is as small as any rule can make it, and it is
    still no less than {{less}}. So no rule has a smaller greatest risk.

priors:
  bayes:
    title: The least favourable priors
    text: They are those for which this rule is the Bayes rule.
  end:
    title: The least favourable priors
    text: The risk is greatest when every sample comes from the class with the greater risk.
  error: Solve $P(\omega_2)/P(\omega_1) = {{theta}}$, with priors that add up to 1.
  truth: Solve $(\lambda_{21} - \lambda_{22})P(\omega_2) = {{theta}} \, (\lambda_{12} - \lambda_{11})P(\omega_1)$, with priors that add up to 1.
  decision: Solve $(\lambda_{12} - \lambda_{22})P(\omega_2) = {{theta}} \, (\lambda_{21} - \lambda_{11})P(\omega_1)$, with priors that add up to 1.

risk:
  equal:
    title: The risk
    text: Both classes have the same risk, so that is the overall risk whatever the priors are.
  unequal:
    title: The risk
    text: The minimax risk is the greater of the two classes' risks.

answer:
  edge: Several priors are equally unfavourable, and all have this rule. One pair is given.
  slack: The worst case is that all samples come from one class.
  lead:
    priors: The least favourable priors are
    class_risks: The risks given each class are
    risk: The minimax risk is

check:
  least: >-
    At the least favourable priors, integrating the better decision's risk numerically over all $x$ gives the Bayes risk
    {{least}}. That is our rule's greatest risk, so no rule can guarantee less.

figure:
  risk: The risk against the prior. The minimax rule's line touches the Bayes risk where that is greatest.
  bayes: Bayes risk
  minimax: minimax rule
  worst: least favourable prior
