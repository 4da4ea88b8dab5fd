title: The geometry of a hyperplane
summary: A hyperplane's unit normal, and the signed distances and projections of the origin and other points.
about: >-
  Distances are signed, and positive on the side where the function is. The weights and the points may hold symbols.

# Each ends the sentence "Your value is what comes out if ...".
mistakes:
  not-divided: the function's value is not divided by the norm of $\mathbf{w}$
  w0-in-norm: $w_0$ is counted in the norm of $\mathbf{w}$
  root-omitted: the sum of squares is taken as the norm, without its square root
  sign-dropped: the distance is given without its sign
  origin-negated: the distance is measured from the origin to the hyperplane, which changes its sign
  stepped-away: the step along the normal is added to the point, and not subtracted

fields:
  function: A linear function, as a formula, as an equation such as `x1 + x2 = 1`, or as weights `{w, w0}`.
  dimension: The number of coordinates, where the function does not name the last one.
  query: A point to measure and project, or a list of them.

values:
  w: the weight vector $\mathbf{w}$
  w0: the constant $w_0$
  norm: the norm of the weight vector
  normal: the unit normal $\mathbf{n}$
  origin_distance: the signed distance $r_0$ of the origin
  scores: the function's value at each point
  distances: the signed distance of each point
  projections: the projection of each point

ask:
  scores: the function's value at {{points}}
  distances: the signed distance of {{points}}
  projections: the projection on the hyperplane of {{points}}

question:
  plane: 'A hyperplane consists of the points where this linear discriminant function is zero: {{function}}.'
  weights: '{{form}}, with {{weights}}'
  not_zero: The weights of the coordinates are not all zero.

convention:
  towards: The normal points to the side where $g$ is positive.
  signed: A distance is positive on the side where $g$ is positive, and negative on the other.

weights:
  title: The weights
  text: Write the function as $\mathbf{w}^T\mathbf{x} + w_0$.

norm:
  title: The norm
  text: The constant $w_0$ has no part in the length of $\mathbf{w}$.

normal:
  title: The normal
  text: The weight vector is at right angles to the hyperplane. Divide it by its length, in which $w_0$ has no part.
  derivation: >-
    To see why, take two points of the hyperplane. The function is zero at both, so $\mathbf{w}^T$ times their
    difference is zero.

derivation:
  title: The distance formula
  text: >-
    Write any point as its projection $\mathbf{x}_p$ plus $r$ times the unit normal. The function is zero at
    $\mathbf{x}_p$, and each unit step along the normal adds $\mathbf{w}^T\mathbf{w}/\lVert\mathbf{w}\rVert$ to it,
    which is $\lVert\mathbf{w}\rVert$. So its value at the point is $r\lVert\mathbf{w}\rVert$.

origin:
  title: The origin
  text: A point's signed distance is the function's value there over the norm. At the origin that value is $w_0$.
  name: The origin

side:
  positive: '{{point}} is on the positive side.'
  negative: '{{point}} is on the negative side.'
  'on': '{{point}} is on the hyperplane.'
  unknown: '{{point}} may be on either side, depending on the symbols.'

scores:
  title: The values
  text: Put the coordinates into the function.

distances:
  title: The points
  text: Divide the function's value by the norm to get the signed distance $r$.
  projection: Going back that far along the normal gives the projection $\mathbf{x}_p$.
  at: 'At {{point}}:'
  name: This point
  all: The table does the same for every point.

answer:
  scores: 'The function''s values are:'
  distances: 'The signed distances are:'
  projections: 'The projections are:'

check:
  unit: The unit normal {{normal}} has length 1.
  origin: The point $-r_0\mathbf{n}$ is on the hyperplane, since the function is zero there.
  foot: For {{point}}, the projection {{foot}} is on the hyperplane, since the function is zero there.
  back: Adding $r\mathbf{n}$ to it leads back to the point.

figure:
  alone: The hyperplane, the direction of its normal, and the perpendicular from the origin $O$.
  points: The hyperplane, the direction of its normal, and the perpendiculars from the origin $O$ and from each point.
  plane: hyperplane
  normal: normal
  distance: distance
  projection: projection
  query: given point
  axes: Axes to draw on.
