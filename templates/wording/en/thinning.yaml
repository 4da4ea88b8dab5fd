# What edited-nn and condensed-nn share.
based_on: knn

fields:
  max_passes: Stop after this many passes.

values:
  sample_d2: the squared Euclidean distances between the samples
  sample_distances: the distances between the samples
  test_neighbors: the numbers of the nearest samples in each test
  test_decisions: the decision in each test
  passes: the number of passes
  converged: whether the run ends within the passes allowed
  kept: the samples that are kept
  removed: the samples that are removed
  d2: the squared Euclidean distance from each query point to each kept sample
  distances: the distance from each query point to each kept sample
  neighbors: the number of the nearest kept sample

ask:
  d2: the squared distance from {{points}} to each kept sample
  distances: the distance from {{points}} to each kept sample
  neighbors: the kept sample that is nearest to {{points}}

question:
  max_passes: {one: Make one pass., other: 'Make at most {{count}} passes.'}
  then: Then use the nearest-neighbour rule on the samples that are kept.

set:
  numbers: numbers {{numbers}}
  run: '{{first}} to {{last}}'

pairs:
  title: The distances between the samples
  text: '{{method}} For example,'
  euclidean: Squared distances rank the samples as the distances do, so no roots are needed.
  manhattan: For the distance between two samples, add up the absolute differences of their coordinates.
  chebyshev: For the distance between two samples, take the largest absolute difference of their coordinates.
  table: The table has a row for each sample that is tested, and a column for each that it may be compared with.
  stored: Only the distances to samples that enter the store will be needed, so the table has a column for each of those.
  left_out: There are too many to list, so each test below gives just those to the nearest samples.

tests:
  nearest: The nearest to {{sample}} is {{voters}}, so the decision is {{owner}}.
  vote: The nearest to {{sample}} are {{voters}}, which give {{votes}}.
  abridged: The table shows {{count}} of these {{total}} tests, from the beginning and the end.
  others_pass:
    one: The one other sample is classified correctly, and is left out of the table.
    other: The other {{count}} samples are classified correctly, and are left out of the table.
  all_pass: All {{count}} samples are classified correctly.

ties:
  harmless: 'There is a tie in testing {{samples}}, but the other choice would give the same verdict.'
  decisive: 'There is also a tie in testing {{samples}}, and the other choice would reverse the verdict.'
  same_end: If the higher number counted as nearer throughout, the same samples would be kept in the end.
  other_end: 'If the higher number counted as nearer throughout, the samples kept would be: {{kept}}.'

end:
  max_passes: The run ends here, as asked.

measure:
  first:
    title: The distances to the kept samples
    text: 'For the distance $d_i$ from {{point}} to a kept sample $\mathbf{x}_i$, {{formula}}:'
  left_out: The table lists {{count}} of the nearest samples in order, out of the {{total}} that are kept.

vote:
  text:
    one: The nearest kept sample is {{neighbours}}, which belongs to {{owner}}.

stretches:
  title: The rule on the kept samples
  text: The nearest kept sample changes only midway between two of them, so each stretch has one decision.

edges:
  title: The boundary of the rule on the kept samples

one_region:
  text: Wherever a point lies, its nearest kept sample is of the same class, so there is no boundary.

table:
  sample_d2: $d_{i,j}^2$
  sample_distances: $d_{i,j}$
  neighbour: Nearest
  verdict: Verdict
  last_voter: Last voter
  next: Next nearest

answer:
  rule:
    one: Give each point the class of its nearest kept sample.

recheck:
  euclidean: >-
    Multiplying out gives every squared distance a second time, as
    $\mathbf{x}_i^T\mathbf{x}_i - 2\mathbf{x}_i^T\mathbf{x}_j + \mathbf{x}_j^T\mathbf{x}_j$.
  manhattan: Every distance is also the sum of the larger coordinates less the sum of the smaller ones.
  chebyshev: Every distance is also the largest of the differences, each taken as the larger less the smaller.
  next: '{{sample}}: {{distance}}'

figure:
  kept: kept
  removed: removed
  kept_regions: The regions are those of the nearest-neighbour rule on the kept samples.

worksheet:
  form:
    ranking: Sample numbers, with a semicolon after each point that is tested or classified.
