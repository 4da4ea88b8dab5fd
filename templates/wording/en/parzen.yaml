title: Parzen-window estimation
summary: A density estimated with a box, normal or triangular window, and the Bayes rule built on such estimates.
about: >-
  With labelled samples each class gets an estimate of its own, and a query goes to the class with the greatest prior
  times estimate. In several dimensions a window is the product of one for each coordinate. With no `query` the answer
  is the `formula`, for up to 40 samples; beyond that it is null. The `boundaries` are found for boxes and triangles on
  a line, and elsewhere they are null. Samples times query points may be at most 6,000.

# Each ends the sentence "Your value is what comes out if ...".
mistakes:
  volume-omitted: the sum is not divided by the window's volume
  power-omitted: the volume is taken as the width, and not as its power
  sd-for-variance: the width is taken as the normal window's variance
  count-omitted: the sum is not divided by the number of samples
  edge: a sample on the window's edge is counted the other way
  half-width: the box reaches a whole width to either side, and not half of it
  constant-omitted: the normal window's constant factor is left out
  all-counted: a class's sum is divided by the number of all samples, and not of its own
  priors-ignored: the priors are taken as equal

fields:
  samples: The points. With `labels` they are classified.
  data: A CSV or xlsx file beside the problem. With `label` its samples are classified.
  query: A point to estimate the density at, or a list of them.
  window: With u = (x - xi)/h, 1 for |u| ≤ 1/2; the standard normal density; or max(0, 1 - |u|).
  width: The width h, which may be a symbol. It is a box's side, the standard deviation, or half a triangle's base.
  edge: Whether a sample exactly on the edge of a box counts as inside it.
  priors: A list, or a mapping by name. By default they are the classes' frequencies.

values:
  volume: the volume of the window
  priors: the prior of each class
  u: the offset of each query point from each sample, in widths
  windows: the value of each sample's window at each query point
  sums: the sum of the windows at each query point, for each class if there are several
  density: the estimate at each query point
  densities: each class's estimate at each query point
  scores: each class's prior times its estimate at each query point
  formula: the estimate as a function, for each class if there are several
  thresholds: the points on the line where the decision changes
  regions: the decision in each interval of the line

ask:
  u: the offset of {{points}} from each sample, in widths
  windows: the value of each sample's window at {{points}}
  sums: the sum of the windows at {{points}}
  density: the estimate at {{points}}
  densities: each class's estimate at {{points}}
  scores: each class's prior times its estimate at {{points}}
  estimates: {one_class: the estimate at every point, classes: each class's estimate at every point}
  rule: the decision rule

window: {box: box, normal: normal, triangle: triangular}
otherwise: otherwise

question:
  one_class: 'Estimate their density by the Parzen method, with the width {{width}} and this {{window}} window in {{u}}:'
  classes: >-
    Estimate each class's density by the Parzen method, with the width {{width}} and this {{window}} window in {{u}}:
  priors: Decide by the Bayes rule of least error, with the priors {{priors}}.
  frequencies: Decide by the Bayes rule of least error, with each class's share of the samples as its prior.

edge:
  inside: A sample exactly on the edge of a window counts as inside it.
  outside: A sample exactly on the edge of a window counts as outside it.
tied:
  none: A tie gives no decision.
  lowest: A tie goes to the class with the lowest number.
  highest: A tie goes to the class with the highest number.
beyond: Leave out the two ends of the line, beyond all the windows.

derivation:
  title: The method
  text: >-
    A sample falls in a small region of volume $V$ with a probability of about $V$ times the density there. If $k$ of
    $N$ samples fall in it, that probability is about $k/N$, so the density is about $k/(NV)$. For a box, $k$ is the
    sum of the windows. Any other window that is never negative and has the integral 1 may take the box's place, and
    the estimate is still a density.

estimate:
  one_class:
    title: The estimate
    text: 'Centre a window on each of the $N = {{count}}$ samples, scale it so that its integral is 1, and average:'
  classes:
    title: The estimates
    text: >-
      Centre a window on each of the $N_j$ samples of the class $\omega_j$, scale it so that its integral is 1, and
      average:
  volume:
    one: On a line, the window's volume is its width.
    other: In {{count}} dimensions, the window's volume is

priors:
  given: {title: The priors, text: These are given.}
  counted: {title: The priors, text: Each is its class's share of the samples.}

shares:
  first:
    title: The windows
    text: For each sample, find the offset {{u}} of {{point}} in widths, and from it the window's value.
  again:
    title: The windows
    text: 'In the same way, find each {{u}} for {{point}}:'
  example: 'For the first sample:'
  zeros: The samples whose windows are 0 here are left out.

on_edge:
  inside:
    one: At {{point}} the sample {{samples}} is exactly on the edge. It is counted; the other convention would give 1 less.
    other: >-
      At {{point}} the samples {{samples}} are exactly on the edge. They are counted; the other convention would give
      {{count}} less.
  outside:
    one: >-
      At {{point}} the sample {{samples}} is exactly on the edge. It is not counted; the other convention would give 1
      more.
    other: >-
      At {{point}} the samples {{samples}} are exactly on the edge. They are not counted; the other convention would
      give {{count}} more.

add:
  one_class:
    box: 'Adding up the windows counts the samples within reach:'
    smooth: 'Add up the windows:'
  classes:
    box: 'Adding up the windows class by class counts the samples within reach:'
    smooth: 'Add up the windows class by class:'

decide:
  title: The decision
  text: The posterior is proportional to the prior times the density, so compare these products at {{point}}.
  winner: The greatest is that of {{verdict}}.
  empty: No window reaches {{point}}, so every estimate is 0 there. A wider window is needed to tell the classes apart.

others:
  title: The other points
  text: 'In the same way:'

formula:
  written: {title: The sum of the windows, text: 'Put in the samples and the width:'}
  too_long:
    title: The sum of the windows
    text: The sum has a term for each sample, which is too long to write out. It is worked out point by point.
  box:
    title: Stretch by stretch
    text: >-
      A window is 1 within {{reach}} of its sample, so the sum counts the windows over a point, and can change only at
      their ends. Outside these stretches it is 0.
  triangle:
    title: Stretch by stretch
    text: >-
      A window rises straight from 0 to 1 over the length {{reach}} before its sample, and falls as far after it. So the
      sum is straight between the windows' ends and peaks. Outside these stretches it is 0.

regions:
  straight:
    title: The decision along the line
    text: >-
      On each stretch, compare the products $g_j$ of prior and estimate, and cut the stretch where two of them cross.
      At the end of a stretch, put the point itself into the estimates.
  empty: Where no window reaches, every estimate is 0 and the classes tie.
  curved:
    title: The boundary
    text: >-
      The boundary lies where the two greatest products of prior and estimate are equal. Here it has no handy formula,
      so the rule is applied point by point.

table:
  sums: Sum
  density: Estimate
  densities: Estimates, by class
  scores: Times the priors
  stretch: Stretch
  covering: Windows of
  greatest: Greatest

answer:
  rule: Give {{x}} the class for which {{score}} is greatest.
  regions: 'The decisions along the line are:'
  region: '{{verdict}} for {{where}}'
  too_long: The estimate is the average of the scaled windows, with one term for each sample.

check:
  area: 'A density has the area 1. Adding length times mean height over the stretches of an estimate gives:'
  box: Centre one box of side {{h}} on the point itself, and count the samples in it. This gives the same estimate.
  triangle: >-
    Work without scaling: a sample within reach gives {{h}} less its distance from the point (in several dimensions,
    the product of these for each coordinate). This gives the same estimate.
  normal: >-
    The estimate is also the average of normal densities with the standard deviation {{h}}, one at each sample. The
    squared distances give the same value.
  at_samples: Try it at a sample, where the formula must give that value too.
  with_values: Take {{values}}.
  place: {one_class: 'At {{point}}', classes: 'At {{point}}, for {{name}}'}
  all: '{{place}}:'
  near:
    one: '{{place}}, only {{samples}} is within reach:'
    other: '{{place}}, the samples {{samples}} are within reach:'
  none: '{{place}}, no sample is within reach:'

figure:
  samples: samples
  estimate: estimate
  of_class: estimate for {{name}}
  windows: each sample's share
  boxes: a sample's window
  around_query: box round a query
  contour: contour
  line: The estimate, with the samples below it.
  weighted: Each class's estimate times its prior, with the samples below. The highest curve decides.
  squares: The window round each sample. The estimate at a point is proportional to the number of windows over it.
  contours: The samples, and contours of the estimate.
  regions: The samples, and the region that the rule gives to each class.

worksheet:
  form:
    piecewise: >-
      A formula in {{variables}}, with any cases written as 1/8 for 1 < x < 3; 0 otherwise.
      It may use the window φ. With several classes, give each a line of its own: formula[1], formula[2] and so on.
