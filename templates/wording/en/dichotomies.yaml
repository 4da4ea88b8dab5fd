title: Linear dichotomies
summary: How many of the ways to split some points into two classes are linearly separable, and the capacity.
about: >-
  Points in general position are counted by Cover's formula. Actual samples are tested for general position. If they
  fail, the inseparable dichotomies of up to 6 samples are listed, each with its proof, and more samples are counted
  exactly by adding them one at a time. A dichotomy and its mirror image count as two.

# Each ends the sentence "Your value is what comes out if ...".
mistakes:
  bias-omitted: the bias is not counted as a weight, so that the boundary must pass through the origin
  bias-added: a bias is counted as a weight, though the boundary must pass through the origin
  position-ignored: Cover's formula is used, though the samples are not in general position
  not-doubled: the factor 2 is left out of Cover's formula
  points-not-reduced: Cover's formula is used with $N$ in place of $N - 1$
  term-too-many: the sum in Cover's formula is taken one term too far

fields:
  points: How many points there are, in general position. Up to 500, or a positive symbol.
  dimension: The dimension of their space. Up to 500, or 8 if `points` is a symbol.
  samples: >-
    The actual points, in place of `points` and `dimension`. Up to 100, with at most 70,000 subsets that are no larger
    than the number of weights (1,000 if there are roots or symbols). That allows 74 points in the plane, or 16 in any dimension.
  data: A CSV or xlsx file of the points, beside the problem.
  columns: The columns of `data` to use, in order; by default, all. Without `data`, the names of the coordinates.
  sheet: The worksheet of an xlsx file.
  features: Formulas that map every sample first, such as `[x1 x2, x1, x2]`.
  bias: Where the 1 goes in an augmented sample. With `none`, the boundary passes through the origin.

values:
  weight_count: the number of weights
  total: the number of dichotomies
  augmented: the augmented samples
  general_position: whether the samples are in general position
  inseparable: the number of dichotomies that are not linearly separable
  ruled_out: the number of inseparable pairs of opposite dichotomies
  gains: how many separable dichotomies each sample adds
  separable: the number of linearly separable dichotomies
  probability: the probability that a random dichotomy is separable
  capacity: the capacity of the classifier

question:
  general: There are {{points}} points in general position, in a space of dimension {{dimension}}.
  any: A dichotomy gives each point to $\omega_1$ or to $\omega_2$. It is linearly separable if some hyperplane has the two classes strictly on opposite sides.
  origin: A dichotomy gives each point to $\omega_1$ or to $\omega_2$. It is linearly separable if some hyperplane through the origin has the two classes strictly on opposite sides.
ordered: Exchanging the two classes gives another dichotomy, and a class may be empty.

total:
  title: All dichotomies
  text: Each of the $N$ points goes to either class, whatever the others do.

weights:
  any:
    title: The weights
    text: A linear discriminant function has a weight for each of the $d$ coordinates, and a bias.
  origin:
    title: The weights
    text: With no bias, a linear discriminant function has just a weight for each of the $d$ coordinates.

position:
  title: How the samples lie
  text: '{{how}} They are in general position if any $n$ or fewer of these vectors are linearly independent.'
  last: Append 1 to each sample.
  first: Put 1 in front of each sample.
  none: With no bias, the samples get no extra coordinate.
  flat: They are not in general position, so Cover's formula does not apply, since
  independent: Elimination shows that they are independent, so they are in general position.
  all_tested: Elimination shows that all {{count}} sets of $n$ are independent, so they are in general position.
  determinants: No determinant of $n$ of them is zero, so they are in general position.

cover:
  title: The separable dichotomies
  text: In general position the count depends only on $N$ and $n$, by Cover's formula, where $C_m^i$ is a binomial coefficient.
  all: There are no more points than weights, so the sum has all its terms, and every dichotomy is separable.
  derivation: >-
    To derive it, write $D_{N,n}$ for the count, and add a last point to the others. A separable dichotomy of the others
    extends to it in both ways if a separating hyperplane can pass through it, and otherwise in just one. Passing through
    the point uses up one weight, so
    $$D_{N,n} = D_{N-1,n} + D_{N-1,n-1}$$
    One point has two dichotomies. The binomial coefficients follow the same rule, which is that of Pascal's triangle,
    so the formula holds by induction on $N$.

listing:
  title: The inseparable dichotomies
  text: >-
    Where a combination of the vectors is zero, so is that combination of their scores. So the samples with a plus sign
    in it cannot all be in one class while those with a minus sign are all in the other. Every inseparable dichotomy
    arises in this way.
  count: The number of rows is {{rows}}. Each stands for two dichotomies, since either class may be $\omega_1$. All the others are separable.

adding:
  title: The separable dichotomies
  text: >-
    Add the samples one at a time, from the one dichotomy of no samples. A separable dichotomy extends to the next sample
    in both ways if a separating hyperplane can pass through that sample, and otherwise in just one. The gain is the
    number of the first sort, which is counted in the same way with one weight fewer.

origin:
  title: The separable dichotomies
  text: A sample at the origin lies on every hyperplane through the origin, so it is never strictly on one side.

inseparable:
  title: The other dichotomies
  text: Take the separable ones from all.

probability:
  title: The probability
  text: If all dichotomies are equally likely, this is the share that is separable.

capacity:
  title: The capacity
  text: This is the number of points in general position at which just half of the dichotomies are separable. It is twice the number of weights.
  below: There are fewer points than that, so most dichotomies are separable.
  at: There are just that many points here.
  above: There are more points than that, so most dichotomies are not separable.

table:
  rows: Vectors
  determinant: Determinant
  dependence: Combination
  one_class: One class
  other_class: The other
  gain: Gain
  so_far: Separable so far

result:
  general: The samples are in general position.
  special: The samples are not in general position.
  total: There are {{value}} dichotomies in all.
  separable: The number that are linearly separable is {{value}}.
  probability: A random dichotomy is separable with the probability {{value}}.
  capacity: The capacity is {{value}} points.

check:
  recurrence: The count must be that for one point fewer, plus that for one point and one weight fewer.
  listing: >-
    Find the inseparable dichotomies directly. Where a combination of the vectors is zero, so is that of their scores, so
    the samples with a plus sign cannot be separated from those with a minus sign.
  listed: Each row stands for two dichotomies, which leaves
  adding: >-
    Count again by adding the samples one at a time, from the last to the first. Each adds as many dichotomies as can be
    separated, among those before it, by a hyperplane through it.
  origin: The score of the zero vector is 0 whatever the weights, so it has neither sign.
  total: Count the dichotomies by the number $i$ of points in $\omega_1$.
  capacity: Count the separable dichotomies of that many points by adding one point at a time. They are half of all.

figure:
  curve: The share of the dichotomies of $N$ points in general position that are separable with {{size}} weights.
  capacity: capacity
  this: this problem
