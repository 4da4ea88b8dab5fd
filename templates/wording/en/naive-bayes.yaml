title: Naive Bayes
summary: The naive Bayes classifier, with features that are categories or normal, and with Laplace smoothing.
about: >-
  Every column is a category, be it a word or a number, unless it is in `continuous`. A category is text: it is never
  worked out, and holds no drawn name. A count of 0 and a query value that no sample has are explained on the sheet; if
  every score is 0, the classes tie and the posteriors are `null`. A continuous column with no variance in some class is
  refused, unless `ask` wants no density. Without `query`, the answer is the estimates. `conditionals`, the table of
  every value, is worked out only then or when it is asked for, and may have 20,000 entries.

# Each ends the sentence "Your value is what comes out if ...".
mistakes:
  priors-ignored: the priors are taken as equal
  smoothed: the priors are smoothed where they should not be, or the other way round
  divided-by-all: a count is divided by the number of all samples, and not by the size of its class
  smoothing-ignored: the counts are not smoothed
  denominator-not-smoothed: the smoothing is added to a count, but not to its denominator
  classes-for-values: a denominator is smoothed with the number of classes, and not that of the feature's values
  divisor: the variance is taken with the other divisor ($N$ or $N - 1$)
  sd-for-variance: a standard deviation and a variance are confused
  evidence-omitted: the products are not divided by their sum

fields:
  samples: The samples, each a list of values such as `[sunny, hot, 3]`, with `labels`.
  query: >-
    A point to classify, or a list of them. A point is a list of values, or a mapping by column. A value that is `null`
    or left out is unknown, and gives no factor. All points and classes together may take 20,000 factors, of which
    2,000 may be densities.
  continuous: >-
    The features that are normal within each class, by name or by their number among the features, from 1; or `all`.
  categories: >-
    A mapping from a column to all of its possible values, in order, such as `{size: [S, M, L]}`. By default they are
    those in the samples, by first appearance. A column may have 100 values, of 60 characters each.
  priors: The priors, as a list or a mapping by name, in place of the class frequencies. They are not smoothed.
  smoothing: What is added to every count; 1 is Laplace's smoothing.
  smoothed: Whether the priors are smoothed too, or only the likelihoods.
  divisor: What a continuous feature's squared deviations are divided by, N being the size of the class.

values:
  priors: the prior of each class
  conditionals: the probability of each value of each categorical feature in each class
  means: the mean of each continuous feature in each class
  variances: the variance of each continuous feature in each class
  likelihoods: the likelihood of each of the point's values in each class
  scores: the prior times the likelihoods for each class
  evidence: the evidence
  posteriors: the posterior of each class

ask:
  likelihoods: the likelihood of each feature's value in each class
  scores: each class's product of prior and likelihoods
  evidence: the evidence
  posteriors: the posteriors
  decisions: the decision

taking: '{{feature}} = {{value}}'
point: {several: '{{name}} = ({{values}})', single: '{{name}} = {{values}}'}

question:
  samples: These {{count}} samples belong to the classes {{classes}}.
  method: Use the naive Bayes classifier.
  categories: Treat every feature as categorical.
  normal: Take every feature as normal within each class.
  mixed: Take {{features}} as normal within each class, and any other feature as categorical.
  declared: 'The possible values of {{feature}} are {{values}}.'
  priors: The priors are {{priors}}.
  smoothing: Smooth the counts with {{smoothing}}.
  query: {one: 'A new sample is {{points}}.', other: 'The new samples are {{points}}.'}
  unknown: A question mark is a value that is not known.

convention:
  unsmoothed: The counts are not smoothed.
  values: A feature's possible values are those that occur in the training samples.
  other_values: Unless they are listed, a feature's possible values are those that occur in the training samples.
  all: The priors are smoothed too.
  likelihoods: The priors are not smoothed.
  N-1: Each variance has the divisor $N_i - 1$, one less than its class's size.
  N: Each variance has the divisor $N_i$, its class's size.
  lowest: A tie goes to the class with the lowest number.
  highest: A tie goes to the class with the highest number.

priors:
  given: {title: The priors, text: 'They are given, so the sizes of the classes do not enter.'}
  counted:
    title: The priors
    text: A class's prior is its share of the samples, $N_i/N$.
  smoothed:
    title: The priors
    text: Add $\lambda$ to the size $N_i$ of each of the $M$ classes, so that a prior is $(N_i + \lambda)/(N + M\lambda)$.
counting:
  plain: If $n$ of the $N_i$ samples of $\omega_i$ have a value, its probability in that class is $n/N_i$.
  smoothed: >-
    If $n$ of the $N_i$ samples of $\omega_i$ have a value, its probability in that class is
    $(n + \lambda)/(N_i + S_j\lambda)$, where $S_j$ is the number of values of that feature: {{sizes}}.
conditionals:
  title: The conditional probabilities
  text: Count every value within each class. {{formula}}
normals:
  means:
    title: The means
    text: The mean $\mu_{ij}$ is the average of feature $j$ over the samples of $\omega_i$.
  variances:
    title: The means and variances
    text: Over the samples of $\omega_i$, feature $j$ has the mean $\mu_{ij}$ and the variance $\sigma_{ij}^2$.
  others: The others are found in the same way.
factors:
  title: The likelihoods
  text: Take the values of {{point}} one at a time.
  unknown: An unknown value gives no factor, since its probability over all that it could be is 1.
  normal: For a continuous feature, put its value into the normal density with the class's mean and variance.
  density: $$p(x_j \mid \omega_i) = \frac{\exp(-(x_j - \mu_{ij})^2/(2\sigma_{ij}^2))}{\sqrt{2\pi\sigma_{ij}^2}}$$
zero:
  plain: No sample of {{classes}} has {{value}}, and this one count of 0 makes the whole product 0.
  smoothed: No sample of {{classes}} has {{value}}, but smoothing keeps this count of 0 from making the product 0.
  more: These are the first of {{count}} such values.
  remedy: Smoothing the counts would avoid this.
unseen:
  plain: No training sample at all has {{value}}, so its count, and with it the product, is 0 in every class.
  smoothed: No training sample at all has {{value}}, so in every class its probability comes from smoothing alone.
  new: >-
    No training sample at all has {{value}}, so in every class its probability comes from smoothing alone. It is not
    counted in $S_j$.
scores:
  title: The products
  text: The features are taken as independent within a class, so multiply each class's prior by its likelihoods.
  derivation: >-
    By Bayes's theorem, the posterior is the prior times the likelihood of the whole point, over the evidence.
    Independence turns that likelihood into a product:
    $$P(\omega_i \mid \mathbf{x}) = \frac{P(\omega_i)\prod_j P(x_j \mid \omega_i)}{P(\mathbf{x})}$$
    The denominator is the same for all classes, so the greatest numerator has the greatest posterior, and deciding for
    it makes an error least likely.
evidence:
  title: The evidence
  text: It is the sum of the products.
posteriors:
  title: The posteriors
  text: Divide each product by their sum, the evidence.
undefined:
  title: The posteriors
  text: Every product is 0, so their sum, the evidence, is 0 too. Nothing can be divided by it, and there are no posteriors.
decision:
  title: The decision
  text: The class with the greatest product wins.
  greatest: That is {{value}}, so decide {{verdict}}.
  shared: More than one class reaches {{value}}.
  all_zero: Here every product is 0, so the counts favour no class.
others:
  title: The other points
  text: Each is worked in the same way, with the prior first and then a factor for each feature.

table:
  value: Value
  feature: Feature
  product: Product
  posterior: Posterior
  likelihoods: The likelihoods
  scores: The products
  evidence: The evidence
  posteriors: The posteriors

answer:
  undefined: undefined
  priors: 'The priors: {{values}}.'
  conditionals: 'The probability of each value within each class:'
  means: 'The means: {{values}}.'
  variances: 'The variances: {{values}}.'
  likelihoods: 'The likelihoods: {{values}}.'
  scores: 'The products: {{values}}.'
  evidence: 'The evidence: {{values}}.'
  posteriors: 'The posteriors: {{values}}.'

check:
  priors: The priors add up to 1.
  conditionals: Within the first class, the probabilities of the first categorical feature's values add up to 1.
  means: The deviations from the first mean add up to zero.
  variances: The sum of squares about the origin gives the first variance again.
  scores: For {{point}}, counting afresh and putting all numerators over all denominators gives the product of {{name}} again.
  density: For {{point}}, gathering the densities into one exponential gives the product of {{name}} again.
  posteriors: The posteriors add up to 1.
