title: The Bayes decision for one observation
summary: Posteriors and risks for one observation, with the decisions of least error and of least risk.
about: >-
  Give `priors` and `likelihoods`, or the `posteriors` themselves. A student's risks may leave out the evidence, which
  divides them all alike. Where symbols leave a decision open, `ask` only for the values before it.

# Each ends the sentence "Your value is what comes out if ...".
mistakes:
  loss-transposed: the loss matrix is read the other way, with its rows and columns swapped
  loss-ignored: the losses are left out, so that every error costs the same
  priors-ignored: the priors are taken as equal
  priors-swapped: the two priors are swapped
  evidence-omitted: the product of likelihood and prior is not divided by the evidence

fields:
  likelihoods: >-
    The probability or density of the observation under each class, as a list or a mapping by name, for up to 30
    classes.
  posteriors: The posterior of each class, in place of `priors` and `likelihoods`. They must add up to 1.
  names: The classes' names, in order.
  priors: A list, or a mapping by name. By default they are equal.
  loss: The loss matrix. By default, 1 for every error. Decisions beyond the classes, such as a reject, come last.
  loss_rows: What a row of `loss` stands for. It is required if the matrix is square and not symmetric.
  actions: The names of all the decisions, or of just those after the classes.
  ties: Which decision a tie goes to.

values:
  joint: each class's likelihood times its prior
  evidence: the evidence $p(x)$
  posteriors: the posterior probabilities
  min_error: the decision of least error
  error: the probability that the decision of least error is wrong
  risks: the conditional risks
  min_risk: the decision of least risk

question:
  classes: An observation $x$ comes from {{classes}}.
  equal_priors: The classes are equally likely, with {{priors}}.
  priors: The priors are {{priors}}.
  likelihoods: The likelihoods of $x$ are {{likelihoods}}.
  posteriors: Its posterior probabilities are {{posteriors}}.
  zero_one: Every error costs 1, and a right decision costs nothing.
  actions: The decision $\alpha_i$ assigns $x$ to $\omega_i$.
  further: Besides the classes, one may decide {{actions}}.
  loss:
    truth: The loss $\lambda_{ij}$ is the cost of deciding $\alpha_j$ for a sample of $\omega_i$.
    decision: The loss $\lambda_{ij}$ is the cost of deciding $\alpha_i$ for a sample of $\omega_j$.

entering:
  risks: Work the risks out from the posteriors, which add up to 1.

convention:
  truth: A row of the loss matrix is a true class, and a column is a decision.
  decision: A row of the loss matrix is a decision, and a column is a true class.
  lowest: A tie goes to the decision with the lowest number.
  highest: A tie goes to the decision with the highest number.

joint:
  title: The joint probabilities
  text: Weight each class's likelihood by its prior.

evidence:
  title: The evidence
  text: Weight each class's likelihood by its prior. By the law of total probability, these add up to $p(x)$.

posteriors:
  worked:
    title: The posteriors
    text: By Bayes' theorem, each class's posterior is its share of the evidence.
  given:
    title: The posteriors
    text: They are given.

least_error:
  title: The least error
  text: An error is least likely if we decide the class with the greatest posterior.
  derivation: >-
    To see why, note that deciding $\omega_i$ is wrong unless $x$ comes from $\omega_i$. So it is wrong with the
    probability $1 - P(\omega_i \mid x)$, which is least where the posterior is greatest.
  error: That class is the wrong one with the probability
  tied_error: Whichever of them were chosen, it would be the wrong one with the probability

risks:
  truth:
    title: The conditional risks
    text: The risk of a decision is its column of losses, averaged over the posteriors.
  decision:
    title: The conditional risks
    text: The risk of a decision is its row of losses, averaged over the posteriors.
  zero_one:
    title: The conditional risks
    text: >-
      Write $\alpha_j$ for deciding $\omega_j$, and $\lambda_{ij}$ for its loss on a sample of $\omega_i$. Its risk is
      that loss, averaged over the posteriors.

least_risk:
  title: The least risk
  text: Make the decision whose conditional risk is least.
  derivation: >-
    To see why, note that the overall risk of a rule is its conditional risk averaged over all $x$, with the weights
    $p(x)$. No weight is negative, so the average is least if the conditional risk is least at every $x$.

verdict:
  min_error: The greatest is {{value}}, so decide {{verdict}}.
  min_risk: The least is {{value}}, so decide {{verdict}}.
  shared:
    min_error: The greatest is {{value}}, but another is as great.
    min_risk: The least is {{value}}, but another is as small.

both:
  title: The two verdicts
  text: One rule looks only at the posteriors, and the other at the losses too.
  same: 'They agree: the likeliest class is {{likeliest}}, and deciding {{safest}} also costs least on average.'
  differ: >-
    They differ: the likeliest class is {{likeliest}}, but the losses make it cheaper on average to decide {{safest}}.

table:
  decision: Decision
  min_error: Least error, by $P(\omega_i \mid x)$
  min_risk: Least risk, by $R(\alpha_i \mid x)$
  verdict: Verdict

answer:
  min_error: For the least error, decide {{verdict}}.
  min_risk: For the least risk, decide {{verdict}}.
  tied:
    min_error: For the least error, {{tied}} are equally good, and no decision is made.
    min_risk: For the least risk, {{tied}} are equally good, and no decision is made.

check:
  evidence: Straight from the data, the products add up to the evidence.
  posteriors: The posteriors add up to 1.
  from_the_data: The differences of the losses compare two decisions straight from the data, with no posterior.
  from_the_losses: The differences of the losses compare two decisions without working out either risk.
  not_negative: The result is not negative, so no other decision risks less.
