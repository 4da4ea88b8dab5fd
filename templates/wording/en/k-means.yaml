based_on: centres
title: k-means clustering
summary: Rounds of giving each sample to its nearest centre and moving each centre to its cluster's mean.
about: >-
  The run ends with a round that changes no cluster or moves no centre. With any metric a centre is the mean and `sse` is
  squared Euclidean, so with another metric a run may cycle, and the sheet then says so. An empty cluster keeps its
  centre. A student may number the clusters in any way, if the centres go along with them; the distances from a sample
  are in the order of `start`.

# Each ends the sentence "Your value is what comes out if ...".
mistakes:
  stopped-early: the run is stopped before the clusters have settled
  metric: the distance is measured in another way
  ties: a sample with two nearest centres joins the other cluster
  sse-averaged: the sum of squared errors is divided by the number of samples
  sse-not-squared: the distances are added up without being squared
  centre-counted: the old centre is counted as a member when the mean is taken

fields:
  start: The starting centres, by their coordinates before any `features`. At most 30, and at most 30,000 distances in a round.
  k: The number of clusters. Without `start`, the first k samples are the starting centres.
  ties: Which cluster a sample with several nearest centres joins.
  max_passes: The most rounds to make. The answer is then the last clusters and their means.

values:
  d2: the squared distances from each sample to the centres in each round
  distances: the distances from each sample to the centres in each round
  assignments: the clusters in each round
  updates: the new centres after each round
  passes: the number of rounds, the last one included
  converged: whether the run converges
  centers: the final centres
  cluster_sse: the sum of squared errors of each cluster
  sse: the sum of squared errors $J$

question:
  features: Every point, the starting centres included, is first mapped to the features {{features}}.
  method:
    one: Apply $k$-means with $k = 1$ and the {{metric}} distance, starting from the centre {{centres}}.
    other: Apply $k$-means with $k = {{count}}$ and the {{metric}} distance, starting from the centres {{centres}}.
  passes: {one: Make one round only., other: 'Make at most {{count}} rounds.'}

mapped_start: The run starts from {{centres}}.
mean_rule: In each round all the samples are assigned, and then each centre moves to the mean of its cluster.
sse_rule: The squared errors are Euclidean, whichever distance assigns the samples.
empty:
  rule: An empty cluster keeps its centre.
  now: No sample joins {{cluster}}, so it has no mean, and its centre stays where it is.

why:
  title: The criterion
  text: >-
    The method seeks clusters with a small sum of squared errors,
    $$J = \sum_j \sum_{\mathbf{x} \in C_j} \|\mathbf{x} - \mathbf{m}_j\|^2$$
    With the clusters fixed, the gradient by $\mathbf{m}_j$ is $-2\sum_{\mathbf{x} \in C_j} (\mathbf{x} - \mathbf{m}_j)$,
    which is zero at the mean of $C_j$. With the centres fixed, each term is least if its sample joins the centre that is
    nearest by the Euclidean distance.
  euclidean: >-
    So neither half of a round raises $J$, and a centre that moves lowers it. There are only finitely many partitions,
    so the run ends, though other starting centres may give a smaller $J$.
  other: Here another distance assigns the samples, so a round may raise $J$, and the run need not end.

formula:
  euclidean: The squared distances are in the same order as the distances, so no root is needed to compare them
  manhattan: A distance is the sum of the absolute differences of the coordinates
  chebyshev: A distance is the largest absolute difference of the coordinates

round:
  first:
    title: Round 1
    text: 'Give each sample to its nearest centre. {{formula}}:'
  again:
    title: Round {{number}}
    text: 'Give each sample to the nearest of the new centres:'
  first_means: 'Move each centre to the mean of the $N_j$ samples in its cluster:'
  means: 'The new centres are the means:'
  same: No sample has changed its cluster, so the centres stay as they are, and the run has converged.

later:
  title: {one: 'Round {{first}}', other: 'Rounds {{first}} to {{last}}'}
  text: The run goes on in the same way. The table leaves out the distances, and counts the samples that change cluster.
  left_out: Rounds {{first}} to {{last}} are left out here.
  centres: The centres are then

ending:
  unmoved: No centre has moved, so another round would give the same clusters, and the run has converged.
  max_passes: The run stops after round {{count}}, as the question says. It has not been seen to converge.
  limit: The run is broken off after {{count}} rounds, which is the limit for this much data. It has not converged.
  cycle: >-
    Round {{again}} starts from the same centres as round {{first}}, so the rounds from {{first}} on repeat for ever. This
    can happen because a mean makes the squared Euclidean distances least, and not the {{metric}} distances that assign
    the samples.

errors:
  title: The squared errors
  text: 'Add up the squared Euclidean distances from the samples to their centres, cluster by cluster:'

table: {round: Round, moved: Samples that move, sizes: Sizes of the clusters}

answer:
  sse: The sum of squared errors is
  cycle: The run cycles, and never converges. What follows is its state after round {{count}}.
  stopped: This is the state after round {{count}}, where the run stops.

check:
  rounds: This gives the same clusters in every round. For example,
  means: 'The deviations from a mean add up to zero:'
  sse: 'Since each centre is a mean, $J$ also follows from the squared lengths:'

figure:
  start: starting centre
