title: Discriminant functions
summary: Classes from given discriminant functions, with their boundaries, regions and indefinite regions.
about: >-
  One function decides two classes by its sign. Several need a `rule`, and may be for up to 12 classes. A point in an
  indefinite region has no decision, whatever `ties` says. `regions` lists, for each class, the functions that are all
  positive in its region. A function that is constant gives no boundary.

# Each ends the sentence "Your value is what comes out if ...".
mistakes:
  dji-not-negated: a pair's function keeps its sign when its two classes change places
  votes-counted: the class that wins most pairs is chosen, although it does not win them all
  maximum-taken: the greatest function is chosen, although this rule goes by the signs
  others-unchecked: the first positive function is chosen, without checking that the others are negative
  least-taken: the least function is chosen, and not the greatest
  sides-swapped: the positive side is given to the other class
  constant-omitted: the constant term is left out

fields:
  functions: >-
    The functions, each a formula or weights `{w, w0}` or `{W, w, w0}`. Give a list, or name them `d1`, `d2`, ... or
    `d12`, `d13`, ..., `d23`, ...; that is also the order of a list and of `scores`. `d21` may stand in place of `d12`.
  rule: 'How several functions decide: the greatest, the only positive one, or the class that wins against every other.'
  dimension: The number of coordinates, where the functions do not name the last one. On a line, write `x` and not `x1`.
  names: The classes' names, in order.
  ties: Which class a point on a boundary goes to, of those whose regions it borders.

values:
  boundaries: the decision boundaries
  regions: each class's region as inequalities
  scores: the value of each function at each query point

ask:
  scores: the value of each function at {{points}}

question:
  functions:
    one: The classes {{classes}} have this discriminant function.
    other: The classes {{classes}} have these discriminant functions.
  weights: '{{form}}, with {{weights}}'

rule:
  sign: Decide {{first}} where {{function}} is positive, and {{second}} where it is negative.
  max: Decide the class whose function is the greatest.
  one-vs-rest: >-
    Each function separates its class from all the rest: decide $\omega_i$ where ${{d}}_i(\mathbf{x})$ is positive and
    every other function is negative.
  pairwise: >-
    Each function separates one pair of classes: decide $\omega_i$ where ${{d}}_{ij}(\mathbf{x}) > 0$ for every other
    class $\omega_j$.

ties:
  none: A point on the boundary of a region is left undecided.
  lowest: A region includes its boundary, and a point on that of several goes to the class with the lowest number.
  highest: A region includes its boundary, and a point on that of several goes to the class with the highest number.

written_out:
  title: The functions written out
  text: Put in the weights and multiply out.

boundaries:
  given:
    title: The boundaries
    text: The decision can change only where a function is zero.
  max:
    title: The boundaries
    text: >-
      Two classes can meet only where their functions are equal, so each boundary is where a difference
      ${{d}}_{ij}(\mathbf{x})$ is zero. It counts only where no other function is greater.
  between: 'between {{classes}}: {{equation}}'
  rest: 'between {{classes}} and the rest: {{equation}}'
  constant:
    one: The function {{functions}} is constant, so it gives no boundary.
    other: The functions {{functions}} are constant, so they give no boundaries.

regions:
  sign:
    title: The regions
    text: Each class has one side of the boundary.
  max:
    title: The regions
    text: A class's function must exceed each of the others, which fixes the sign of each of its differences.
    derivation: >-
      Every point has a greatest value, so the regions and their boundaries fill the space, and no region is indefinite.
  one-vs-rest:
    title: The regions
    text: A class's own function must be positive, and all the others negative.
    derivation: >-
      A positive function claims the point for its class, so the claims conflict where several are positive, and there
      is no claim where none is.
  pairwise:
    title: The regions
    text: >-
      Since ${{d}}_{ji}(\mathbf{x}) = -{{d}}_{ij}(\mathbf{x})$, a function must be positive for the class that it names
      first, and negative for the class that it names second.
    derivation: >-
      A function says nothing of the classes outside its pair. Two classes cannot both win against all others, but each
      class may lose to some other.
  empty:
    one: No point meets all the inequalities of {{classes}}, so its region is empty.
    other: The regions of {{classes}} are empty, since no point meets all their inequalities.

scores:
  title: The values
  text: Put the coordinates into each function.
  at: 'At {{point}}:'
  all: The table does the same for every point.

decide:
  title: The decision
  text: Apply the rule to these values.
  turned: Where a class is named second, use ${{d}}_{ji}(\mathbf{x}) = -{{d}}_{ij}(\mathbf{x})$.
  greatest: At {{point}} the greatest value is {{facts}}, so decide {{verdict}}.
  signs: At {{point}} we have {{facts}}, so decide {{verdict}}.
  edge:
    open: >-
      At {{point}} we have {{facts}}. The point is on the boundary of the region of {{verdict}} and not inside it, so no
      decision is made. If the boundary counted, it would go to that class.
    closed: >-
      At {{point}} we have {{facts}}. The point is on the boundary of just one region, so decide {{verdict}}. If the
      boundary did not count, there would be no decision.
  several: >-
    At {{point}} more than one function is positive, namely {{functions}}, so the point is in an indefinite region.
  no_class: At {{point}} no function is positive, so the point is in an indefinite region.
  beaten: 'At {{point}} no class wins against all the others: {{losses}}. So the point is in an indefinite region.'
  loses: '{{loser}} loses to {{winner}}'

table:
  signs: Signs
  inequalities: Inequalities
  indefinite: indefinite region

answer:
  where_greatest: Each of these parts its two classes only where no other function is greater.
  boundaries:
    one: 'The boundary is:'
    other: 'The boundaries are:'
  regions: 'Each class is decided where all its inequalities hold:'
  region:
    plain: '{{name}}: {{inequalities}}'
    solved: '{{name}}: {{inequalities}}, that is, {{intervals}}'
    empty: '{{name}}: {{inequalities}}, which is nowhere'
  elsewhere: Any other point is on a boundary or in an indefinite region.
  indefinite: The point {{point}} is in an indefinite region, and no decision is made.
  edge: The point {{point}} is on the boundary of an indefinite region, and no decision is made.

check:
  inner: >-
    Take a point that meets a class's inequalities. The rule, applied to the functions themselves, gives that class.
  general: Each boundary's weights, times its terms, give its function again.
  query: As inner products of each function's weights with its terms, the values at {{point}} come out the same.
  differences: Putting {{point}} into the boundaries' own equations gives the differences of its values.

figure:
  signs: The regions, and each boundary with its positive and negative side.
  max: The regions, and each boundary with the signs of its difference.
  idle: another class is greater
  indefinite: indefinite region (IR)
  indefinite_mark: IR
  axes: Axes to draw on.
