based_on: clusters
title: Hierarchical clustering
summary: Agglomerative clustering by six linkages, with the matrix after each merge and the dendrogram.
about: >-
  Give from 2 to 300 samples, or their `distances`. Heights are as SciPy defines them. Up to 12 samples, every matrix is
  shown and roots and symbols are allowed. With more there is a table of the merges, and heights that are averages of
  roots are numerical. Of tied merges the one with the lowest sample numbers is taken, and work that takes another is
  right too.

# Each ends the sentence "Your value is what comes out if ...".
mistakes:
  linkage: the distance between clusters is defined by another linkage
  metric: the distance between samples is measured in another way
  root-omitted: the square root is not taken
  increase: the rise in the sum of squared errors is given, and not the root of twice that rise
  merges-counted: the number of clusters wanted is taken as the number of merges to make

fields:
  samples: The points, from 2 to 300 of them.
  data: A CSV or xlsx file beside the problem, with a row for each sample.
  distances: The distances between the samples, in their place. Give the whole matrix, or either triangle by rows, with or without the diagonal.
  linkage: How the distance between two clusters is defined. `centroid` and `ward` need Euclidean distances.
  metric: The distance between two samples.
  cluster_count: How many clusters to cut the tree into.
  threshold: In place of `cluster_count`, the tree is cut before the first merge that is higher than this.

values:
  distances: the matrix of distances between the samples
  merges: the samples in the cluster that each merge makes
  updates: the distances from each new cluster to the others, in the order of their first samples
  matrices: the distance matrix after each merge
  heights: the height of every merge
  clusters: the clusters
ask:
  heights: the height of every merge up to a single cluster
  clusters: the clusters at the cut
  figure: the dendrogram

linkage:
  single: single linkage
  complete: complete linkage
  average: average linkage (UPGMA)
  weighted: weighted average linkage (WPGMA)
  centroid: centroid linkage
  ward: Ward's linkage

question:
  distances: The table gives the distances between {{count}} samples.
  plain: Cluster the samples hierarchically by {{linkage}}.
  metric: Cluster the samples hierarchically by {{linkage}}, with the {{metric}} distance.
  count: {one: Cut the tree so that one cluster is left., other: 'Cut the tree into {{count}} clusters.'}
  threshold: Cut the tree before the first merge that is higher than {{threshold}}.

definition:
  single: The distance between two clusters is the least distance from a member of one to a member of the other.
  complete: The distance between two clusters is the greatest distance from a member of one to a member of the other.
  average: The distance between two clusters is the mean of all distances from a member of one to a member of the other.
  weighted: The distance from a merged cluster is the mean of the distances from its two parts, whatever their sizes.
  centroid: The distance between two clusters is the distance between their means.
  ward: >-
    The distance between two clusters is $\sqrt{2\Delta}$, where $\Delta$ is the rise in the sum of squared errors if they
    are merged. For two single samples this is their ordinary distance.
taken_as_euclidean: The given distances are taken to be Euclidean.
height: The height of a merge is the distance between the two clusters that it joins.
tie_rule: Of equally close pairs, merge the one whose clusters begin with the lowest sample numbers.

start:
  title: The distance matrix
  text: At first each sample is a cluster of its own, $G_1$ to {{last}}. Write $d_{ij}$ for the distance between $G_i$ and $G_j$.
  euclidean: It is the root of the sum of the coordinates' squared differences.
  manhattan: It is the sum of the sizes of the coordinates' differences.
  chebyshev: It is the size of the largest difference in any coordinate.
  line: It is the size of the two samples' difference.
  matrix: The matrix is symmetric, so its lower half is enough.
  marked: The matrix is symmetric, so its lower half is enough. In each matrix, the least entry off the diagonal is marked.

rule:
  title: The update rule
  text: When $G_p$ and $G_q$ merge into $G_r$, the distance to any other cluster $G_k$ follows from the matrix before.
  sizes: Here $n_i$ is the number of samples in $G_i$.
  single: $$d_{kr} = \min(d_{kp}, d_{kq})$$
  complete: $$d_{kr} = \max(d_{kp}, d_{kq})$$
  average: $$d_{kr} = \frac{n_p}{n_r}d_{kp} + \frac{n_q}{n_r}d_{kq}$$
  weighted: $$d_{kr} = \frac{1}{2}d_{kp} + \frac{1}{2}d_{kq}$$
  centroid: $$d_{kr}^2 = \frac{n_p}{n_r}d_{kp}^2 + \frac{n_q}{n_r}d_{kq}^2 - \frac{n_p n_q}{n_r^2}d_{pq}^2$$
  ward: $$d_{kr}^2 = \frac{n_k + n_p}{n_k + n_r}d_{kp}^2 + \frac{n_k + n_q}{n_k + n_r}d_{kq}^2 - \frac{n_k}{n_k + n_r}d_{pq}^2$$
derivation:
  single: The member of $G_r$ that is nearest to $G_k$ lies in $G_p$ or in $G_q$, so the lesser of their distances is the new one.
  complete: The member of $G_r$ that is furthest from $G_k$ lies in $G_p$ or in $G_q$, so the greater of their distances is the new one.
  average: >-
    The distances between members of $G_k$ and of $G_p$ add up to $n_k n_p d_{kp}$, and those for $G_q$ to
    $n_k n_q d_{kq}$. Add the two sums, and divide by the number of pairs, $n_k n_r$.
  weighted: This rule is the linkage's definition. A sample's share in its cluster is therefore halved at every merge.
  centroid: >-
    The new mean is $a\mathbf{m}_p + b\mathbf{m}_q$, with $a = n_p/n_r$ and $b = n_q/n_r$. Let $\mathbf{u}$ and
    $\mathbf{v}$ lead from $\mathbf{m}_k$ to $\mathbf{m}_p$ and to $\mathbf{m}_q$. As $a$ and $b$ add up to 1, multiplying out gives
    $$\lVert a\mathbf{u} + b\mathbf{v}\rVert^2 = a\lVert\mathbf{u}\rVert^2 + b\lVert\mathbf{v}\rVert^2 - ab\lVert\mathbf{u} - \mathbf{v}\rVert^2$$
  ward: >-
    A merge raises the sum of squared errors by half of
    $$d_{ij}^2 = \frac{2n_i n_j}{n_i + n_j}\lVert\mathbf{m}_i - \mathbf{m}_j\rVert^2$$
    The new mean is $a\mathbf{m}_p + b\mathbf{m}_q$, with $a = n_p/n_r$ and $b = n_q/n_r$. Let $\mathbf{u}$ and
    $\mathbf{v}$ lead from $\mathbf{m}_k$ to $\mathbf{m}_p$ and to $\mathbf{m}_q$. As $a$ and $b$ add up to 1, multiplying out gives
    $$\lVert a\mathbf{u} + b\mathbf{v}\rVert^2 = a\lVert\mathbf{u}\rVert^2 + b\lVert\mathbf{v}\rVert^2 - ab\lVert\mathbf{u} - \mathbf{v}\rVert^2$$
    Write each of these four squared distances between means by the first formula, and the rule follows.

merge:
  next:
    title: Merge {{number}}
    text: The least distance is {{height}}, so merge {{first}} and {{second}} into {{new}}.
  last:
    title: Merge {{number}}
    text: Only {{first}} and {{second}} are left. They merge into {{new}} at {{height}}.
  updates: {one: The new cluster's distance to the other is, other: The new cluster's distances to the others are}
  first_update: The first of the new cluster's {{count}} distances to the others is
  matrix: The matrix {{name}} is then as follows.
rounded: The entries are rounded.
before_merge: Before merge {{number}} the matrix is as follows.

tied:
  pairs:
    one: 'This is a tie: the merge {{pairs}} is at the same distance.'
    other: 'This is a tie: the merges {{pairs}} are at the same distance.'
  more: '{{count}} more'
  same:
    heights: {one: Taking it first leads to the same heights., other: Taking any of them first leads to the same heights.}
    with_cut:
      one: Taking it first leads to the same heights and the same clusters at the cut.
      other: Taking any of them first leads to the same heights and the same clusters at the cut.
  differs: 'The choice matters: taking {{pair}} first is as valid, and leads to {{changes}}.'
  height: '{{value}} for {{name}}'
  clusters: the clusters {{sets}}
  other: other clusters at the cut
  between: ', and to '
  single:
    heights: With single linkage, no choice among tied merges changes the heights.
    same: Nor does one change the clusters, since the cut does not fall between two merges of equal height.
    differs: But the cut falls between two merges of equal height, so another choice gives other clusters.
  last:
    same: There are too many orders to try them all, but taking the last pair at every tie gives the same answer.
    differs: 'The choice matters: taking the last pair at every tie is as valid, and leads to {{changes}}.'

inversion:
  here: This height is lower than {{before}}, which is called an inversion.
  many:
    one: The height {{first}} is lower than the one before it, which is called an inversion.
    other: In {{count}} merges, the first at {{first}}, the height is lower than the one before, which is called an inversion.
  why: >-
    It is no error: the mean of a merged cluster lies between the means of its parts, and so can be nearer to a third
    cluster than the parts were to each other.

many:
  title: The distances
  text: >-
    At first each sample is a cluster of its own, $G_1$ to {{last}}. Write $d_{ij}$ for the distance between $G_i$ and
    $G_j$. With {{count}} samples the matrices are too large to print.
  numerical: The heights are long sums of roots, and are found numerically.
  merges:
    title: The merges
    text: Merge the two closest clusters, update the distances, and repeat until one cluster is left.
  tied:
    one: At one merge, another pair is just as close.
    other: At {{count}} of the merges, another pair is just as close.
  left_out: Merges {{first}} to {{last}} are left out here.

cut:
  count:
    title: The cut
    text: Each merge leaves one cluster fewer. To go from {{samples}} clusters to {{count}}, keep {{kept}} of the merges, in their order.
  threshold:
    title: The cut
    text: Merge {{number}}, at {{height}}, is the first that is higher than $T$, so stop before it.
  none:
    title: The cut
    text: As many clusters are wanted as there are samples, so no merge is kept.
  never:
    title: The cut
    text: No merge is higher than $T$, so all are made.
  left: {one: 'This leaves the cluster {{clusters}}.', other: 'This leaves the clusters {{clusters}}.'}

table: {merge: Merge, pair: Joins, new: New cluster, members: Its samples, size: Its size, height: Height}

answer:
  merges: The merges are as follows.
  heights: {one: 'The height is {{heights}}.', other: 'The heights are {{heights}}.'}
  distances: The distances are as follows.
  matrix: After merge {{number}} the matrix is {{name}}.

check:
  all: Every height was found again from the samples' own data, without the update rule.
  single: For merge {{number}}, take the least distance between a sample of {{first}} and one of {{second}}.
  complete: For merge {{number}}, take the greatest distance between a sample of {{first}} and one of {{second}}.
  average: For merge {{number}}, average the distances between the samples of {{first}} and those of {{second}}.
  weighted: >-
    For merge {{number}}, weight each distance between a sample of {{first}} and one of {{second}} by $1/2$ for each
    merge that either sample has been through.
  centroid: For merge {{number}}, take the distance between the means of {{first}} and {{second}}.
  ward: >-
    For merge {{number}}, the squared distance between the means of {{first}} and {{second}} is multiplied by twice the
    product of their sizes, over the sum of their sizes.
  centroid_given: >-
    For merge {{number}}, average the squared distances between the samples of {{first}} and those of {{second}}. For each
    of the two, take off the sum of the squared distances within it, over its size squared.
  ward_given: >-
    For merge {{number}}, average the squared distances between the samples of {{first}} and those of {{second}}. For each
    of the two, take off the sum of the squared distances within it, over its size squared. Multiply by twice the product
    of their sizes, over the sum of their sizes.

figure:
  tree: The dendrogram. Each bar joins two clusters at the height of their merge.
  line: The dendrogram. Each branch that the dashed line crosses is one of the clusters.
  crosses: >-
    The dendrogram. No level line makes this cut, because of equal or inverted heights, so the merges that it leaves out
    are crossed.
  leaves: sample
  height: height
  cut_line: cut
  undone: merge not made
