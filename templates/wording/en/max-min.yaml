based_on: centres
title: Max-min distance clustering
summary: Centres chosen one by one, each the sample furthest from those before it, and then the clusters round them.
about: >-
  The second centre is the sample furthest from the first. A third or later one must lie further than `theta` times the
  distance between those two from all the centres before it. There may be up to 30 centres and 30,000 distances. A
  student may give the centres and the clusters in any order.

# Each ends the sentence "Your value is what comes out if ...".
mistakes:
  theta-on-squares: the factor $\theta$ is applied to the squared distance
  root-omitted: the square root is not taken
  metric: the distance is measured in another way
  ties: a tie is settled the other way

flipped:
  accepted:
    'yes': the furthest sample of round {{at}} is made a centre, although it is not far enough
    'no': the furthest sample of round {{at}} is not made a centre, although it is far enough

fields:
  theta: The share of the distance between the first two centres that a new centre must exceed.
  first: The number of the sample that is the first centre.
  ties: Which of several furthest samples is taken, and which cluster a sample with several nearest centres joins.

values:
  d2: the squared distances from each centre in turn to the samples
  distances: the distances from each centre in turn to the samples
  nearest: the distance from each sample to its nearest centre in each round
  candidates: the number of the furthest sample in each round
  farthest: the greatest of the least distances in each round
  threshold: the threshold $T$
  accepted: whether the furthest sample of each round becomes a centre
  seeds: the samples that become centres
  centers: the coordinates of the centres

question: >-
  Cluster the samples by the max-min distance method, with the {{metric}} distance. The first centre is {{first}}. A third
  or later centre must be further from all those before it than $\theta$ times the distance between the first two, where {{theta}}.

candidate_order:
  lowest: Of several furthest samples, the one with the lowest number is taken.
  highest: Of several furthest samples, the one with the highest number is taken.

why:
  title: The method
  text: >-
    A sample is only as far from the centres as it is from the nearest of them. The sample for which this least distance
    is greatest is served worst, so it is the one to try as a new centre. Once even it lies within the threshold, every
    sample does, and no more centres are needed.

formula:
  euclidean: add up the squared differences of the coordinates and take the root
  manhattan: add up the absolute differences of the coordinates
  chebyshev: take the largest absolute difference of the coordinates

round:
  first:
    title: The distances from the first centre
    text: 'Start with {{centre}}. For the distance $d_{ij}$ from $\mathbf{x}_i$ to $\mathbf{z}_j$, {{formula}}:'
  again:
    title: The distances from {{count}} centres
    text: 'Measure from {{centre}} too, and keep each sample''s distance to its nearest centre:'
  left_out: The table lists the {{shown}} furthest of the {{total}} samples.

verdict:
  one_point: Every sample lies at the first centre, so there is no second one.
  second: The furthest sample is {{sample}}, at {{reach}}, so {{centre}}.
  threshold: The threshold for any further centre is
  taken: The greatest of these is {{reach}}, at {{sample}}. It exceeds $T$, so {{centre}}.
  refused: The greatest of these is {{reach}}. It is less than $T$, so there are no more than these {{count}} centres.
  level: The greatest of these is {{reach}}. It equals $T$ but does not exceed it, so there are no more than these {{count}} centres.

level:
  candidates: The tie for the furthest goes to {{taken}}; the other choice would have been {{others}}.

assign:
  title: The clusters
  text: 'Give each sample to its nearest centre:'

table:
  least: $\min_j d_{ij}$
  centre: Centre
  outermost: Furthest member
  d2: Squared distance
  distance: Distance

check:
  outermost: This gives the same centres and clusters, and even the furthest member of a cluster does not exceed {{bound}}.
