title: Nearest-neighbour density estimation
summary: The density k/(NV), where V is the volume of the ball that reaches the k-th nearest sample.
about: >-
  Distances are Euclidean. Where k samples lie at the query point itself, the volume is 0 and the `density` is infinite:
  `oo` in JSON, and `inf` in a work file. With no `query` the answer is the `formula` in pieces, for up to 40 samples on
  a line; elsewhere it is null. Samples times query points may be at most 30,000.

# Each ends the sentence "Your value is what comes out if ...".
mistakes:
  radius-for-volume: the distance to the neighbour is taken as the volume
  count-omitted: the number of samples is left out of the denominator
  root-omitted: the square root is not taken
  cube: the volume is that of the square or cube round the ball
  k-less-one: the sample on the edge is not counted, so that the numerator is one less

fields:
  samples: The points.
  data: A CSV or xlsx file beside the problem, with a row of column names.
  columns: The columns of `data` to use, in order; by default, all. Without `data`, the names of the coordinates.
  sheet: The worksheet of an xlsx file, where several have a table.
  query: A point to estimate the density at, or a list of them.
  k: Which neighbour the ball reaches.

values:
  d2: the squared distance from each query point to each sample
  distances: the distance from each query point to each sample
  neighbors: the numbers of the nearest samples, nearest first
  radius: the distance from each query point to its $k$-th neighbour
  volume: the volume of the neighbourhood of each query point
  density: the estimate at each query point
  formula: the estimate at every point

ask:
  d2: the squared distance from {{points}} to each sample
  distances: the distance from {{points}} to each sample
  neighbors: the nearest neighbours of {{points}}
  radius: the distance from {{points}} to the $k$-th neighbour
  volume: the volume of the neighbourhood of {{points}}
  density: the estimate at {{points}}

otherwise: otherwise

question:
  line: Estimate their density by the $k$-nearest-neighbour method with $k = {{k}}$.
  space: Estimate their density by the $k$-nearest-neighbour method with $k = {{k}}$ and the Euclidean distance.

rule:
  line: >-
    For $N$ samples the estimate is {{formula}}, where $V$ is the length of the interval that is centred on the point
    and just reaches its $k$-th nearest sample.
  space: >-
    For $N$ samples the estimate is {{formula}}, where $V$ is the volume of the ball (in a plane, the area of the disc)
    that is centred on the point and just reaches its $k$-th nearest sample.
order: Of samples at the same distance, the one with the lower number counts as nearer.

derivation:
  title: The method
  text: >-
    A sample falls in a small region of volume $V$ with a probability of about $V$ times the density there. If $k$ of
    $N$ samples fall in it, that probability is about $k/N$, so the density is about $k/(NV)$. Here $k$ is fixed and
    the region grows until it holds that many, so it is small where the samples are dense.

measure:
  line:
    title: The distances
    text: The distance $d_i$ from {{point}} to a sample is the absolute difference.
  space:
    title: The distances
    text: For the distance $d_i$ from {{point}} to a sample, add up the squared differences of the coordinates and take the root.
  again:
    title: The distances
    text: 'In the same way, from {{point}}:'
  left_out: The table lists {{count}} of the nearest samples in order, out of all {{total}}.

ball:
  line:
    title: The interval
    text: It is centred on {{point}}, and reaches as far as the $k$-th neighbour on either side.
  space:
    title: The ball
    text: It is centred on {{point}}, and its radius is the distance to the $k$-th neighbour.
  nearest:
    one: The nearest sample is {{last}}.
    other: The {{count}} nearest samples are, in order, {{samples}}.
  last: That is {{last}}.

zero_volume:
  one: >-
    A sample lies at {{point}} itself, so the neighbourhood shrinks to a point and its volume is 0. The estimate grows
    without bound as that point is approached, and has no finite value there. A larger $k$ would give one.
  other: >-
    There are {{count}} samples at {{point}} itself, so the neighbourhood shrinks to a point and its volume is 0. The
    estimate grows without bound as that point is approached, and has no finite value there. That needs a $k$ above
    {{count}}.
level: >-
  The samples {{samples}} are equally far from {{point}}. Whichever is taken as the $k$-th neighbour, the volume is the
  same, and the numerator stays $k$.

others:
  title: The other points
  text: 'In the same way:'

general:
  title: The estimate
  text: >-
    Let $r$ be the distance from a point to its $k$-th neighbour. Then {{volume}}, and $k = {{k}}$ and $N = {{total}}$
    give
  no_formula: Here $r$ has no handy formula, so it is found point by point.

stretches:
  title: Stretch by stretch
  text:
    one: The nearest sample changes midway between two adjacent samples.
    other: >-
      The {{count}} nearest samples are adjacent, and the $k$-th is the farther end of their run. It changes sides at
      the middle of the run. The run moves on midway between its first sample and the one after its last.
  tails: Far away the estimate falls only as $1/\lvert x \rvert$, so its integral is infinite and it is not a true density.
  poles: At {{points}} the volume is 0, and the estimate is infinite.

table:
  d2: $d_i^2$
  distances: $d_i$
  rank: Rank
  neighbour: $k$-th neighbour
  place: $k$-th neighbour at
  radius: $r$
  volume: $V$
  density: Estimate
  stretch: Stretch
  inside: Nearer than $r$
  within: Within $r$
  k: $N V \hat{p}$

answer:
  infinite: infinite, since the volume is 0
  general: With $r$ as the distance from {{x}} to its $k$-th nearest sample,

check:
  count: >-
    Count the samples without ranking them. Fewer than $k$ must be nearer than $r$, at least $k$ must be within $r$, and
    $N V \hat{p}$ must give $k$ back.
  stretches: Try a point of each stretch.
  mean: Try the mean of the samples.
  no_volume: no volume

figure:
  samples: samples
  estimate: estimate
  contour: contour
  ball: neighbourhood
  line: The estimate, with the samples below it.
  contours: The samples, and contours of the estimate.
