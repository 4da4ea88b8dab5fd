title: A generalized linear discriminant
summary: A polynomial or other function as weights on features, and the number of its terms.
about: >-
  Give a `dimension` and a `degree` to count the terms, or a `function` to find its weights. By default the features are
  all the monomials, with the highest degree first and 1 last. Up to 300 are listed; more are only counted.

# Each ends the sentence "Your value is what comes out if ...".
mistakes:
  constant-uncounted: the constant term is not counted
  products-omitted: the products of different coordinates are not counted
  lower-degrees-omitted: only the terms of the highest degree are counted
  products-halved: the weight of a product is halved, as it is in a symmetric matrix

fields:
  function: The discriminant function, as a formula or as weights `{w, w0}` or `{W, w, w0}` on the coordinates.
  dimension: The number of coordinates. It may be a symbol where the terms are only counted.
  degree: The highest degree of the monomials, up to 64. By default, that of the function.
  features: >-
    Formulas in place of the monomials, such as `[x1^2 + x2^2, x1, 1]`. The function must be a weighted sum of them.
  names: The two classes' names, with that of the positive side first.

values:
  terms: the number of terms
  features: the feature vector $\mathbf{y}$
  w: the weight vector $\mathbf{w}$
  scores: the function's value at each query point

ask:
  w: the weight vector $\mathbf{w}$ that writes the function as $\mathbf{w}^T\mathbf{y}$
  mapped: the features of {{points}}
  scores: the function's value at {{points}}

question:
  function: A discriminant function is {{function}}. It is positive for {{first}} and negative for {{second}}.
  weights: '{{form}}, with {{weights}}'
  features: A generalized linear discriminant has the features {{features}}.
  monomials: >-
    Make it linear in a feature vector $\mathbf{y}$ that holds all the monomials up to degree {{degree}}, in dimension
    {{dimension}}.
  polynomial: >-
    A discriminant function is a general polynomial of degree {{degree}}, in dimension {{dimension}}. Its monomials are
    the features of a generalized linear discriminant.

convention:
  counted: The constant counts as a term.
  order: >-
    The monomials go from the highest degree down to the constant 1, and within a degree in the dictionary order of
    their factors.
  lowest: A point on the boundary goes to $\omega_1$.
  highest: A point on the boundary goes to $\omega_2$.

terms:
  own:
    title: The number of terms
    text: There is one term, with one weight, for each of the given features.
  monomials:
    title: The number of terms
    text: There is one term, with one weight, for each monomial of degree $r$ or less in $n$ coordinates.
  derivation: >-
    Such a monomial is a product of $r$ factors, each of which is a coordinate or 1. Choosing $r$ of these $n + 1$
    things, with repeats and in no order, is like placing $r$ marks and $n$ dividers in a row.

listed:
  own:
    title: The features
    text: They are given, and keep their order.
  monomials:
    title: The features
    text: List the monomials degree by degree, from the highest down.

weights:
  title: The weights
  text: >-
    The function is $\mathbf{w}^T\mathbf{y}$ if each feature's weight is its coefficient, with 0 for any that is absent.
  boundary: >-
    The function is linear in $\mathbf{y}$, so among the features its boundary is a hyperplane with the normal
    $\mathbf{w}$.

mapping:
  title: The mapped points
  text: Put the coordinates into each feature.
  at: 'At {{point}}:'
  all: The table does the same for every point.

classify:
  title: The decision
  text: Map the point to its features, and take the inner product with the weights. Its sign gives the class.

table:
  feature: Feature
  weight: Weight
  mapped: $\mathbf{y}$
  score: $\mathbf{w}^T\mathbf{y}$

answer:
  weights: With {{features}}, the weights are
  intervals: The region of {{name}} is {{intervals}}.
  empty: The function never has the sign of {{name}}, so that region is empty.

check:
  terms: Count the monomials of each degree separately, from the highest down, and add up.
  features: Count the features one by one.
  w: Multiplying the weights by the features gives the function again.
  mapped: The sum of the features as one formula, at {{point}}, is the sum of the mapped entries.
  scores: Putting {{point}} straight into the function gives the same value.

figure:
  sides: The boundary among the original coordinates, with the sign of the function and the class on either side.
  axes: Axes to draw on.
