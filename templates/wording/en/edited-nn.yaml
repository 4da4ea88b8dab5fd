based_on: thinning
title: The edited nearest-neighbour rule
summary: Editing, which removes the samples that their neighbours misclassify, in two parts or by leaving one out.
about: >-
  Each sample is tested by the k-NN rule and removed unless the decision is its own class; a query point then gets the
  class of its nearest kept sample. Those that fail a round are removed together at its end. Of equal distances the lower
  sample number comes first. There may be 1,000 samples, or 30 with roots or symbols in them, and the table of their
  distances is recorded if it has at most 400 entries. The boundary is found as for `knn`: when it is asked for, or when
  there is no `query` and at most 8 samples are kept.

# Each ends the sentence "Your value is what comes out if ...".
mistakes:
  reference-kept: the reference samples are kept as well
  sets-swapped: the reference set and the tested set change places
  self-included: each sample is counted among its own neighbours
  removed-at-once: a sample that fails is removed at once, and so no longer votes in that round
  one-round: the editing stops after one round
  k-ignored: only the one nearest sample is asked
  ties: a tied vote is settled by another rule
  metric: the distance is measured in another way
  tie-order: the higher number counts as nearer among samples at the same distance

fields:
  k: How many neighbours vote in each test.
  reference: >-
    The numbers of the samples that the others are tested against. Only those others can be kept. Without it, each
    sample is tested against all the rest.
  repeat: Whether to edit the kept samples again until none is removed.
  max_passes: With `repeat`, stop after this many rounds.

values:
  test_votes: the votes for each class in each test
  passes: the number of rounds
  converged: whether the editing ends within the rounds allowed

question:
  test:
    one: the nearest-neighbour rule with the {{metric}} distance
    other: the $k$-nearest-neighbour rule with $k = {{count}}$ and the {{metric}} distance
  two_parts: >-
    Edit the samples in two parts. Take {{reference}} as the reference set, classify each other sample from that set by
    {{rule}}, and remove it if it is misclassified.
  leave_one_out: >-
    Edit the samples: classify each from all the others by {{rule}}, and remove those that are misclassified.
  repeat: Repeat this until no more are removed.
  max_passes: {one: Stop after one round., other: 'Stop after at most {{count}} rounds.'}

reference_goes: The reference samples only vote, and count as neither kept nor removed.
together: The samples that fail are removed together, after all have been tested.
undecided_goes: A sample with no decision is removed.
too_few: If fewer than $k$ others are left, they all vote.

round:
  only:
    title: The tests
    text: A sample that its neighbours misclassify lies among another class, where it would mislead the rule.
  first:
    title: Round 1
    text: A sample that its neighbours misclassify lies among another class, where it would mislead the rule.
  again:
    title: Round {{number}}
    text: Some neighbours have gone, so test the {{count}} remaining samples against each other.
  few: {one: 'Each has only one other, which decides alone.', other: 'Each has only {{count}} others, which all vote.'}
  likewise: The others are tested in the same way.
  with_votes: The others are tested in the same way, with the votes in the order of the classes.
  removes: Remove {{removed}}, which leaves {{count}} of those tested.

tests:
  right: It comes out in its own class, {{own}}, so {{sample}} is kept.
  wrong: It belongs to {{own}}, so {{sample}} is misclassified and is removed.
  undecided: There is no decision, so {{sample}} is removed.

verdict: {right: keep, wrong: remove}

ties:
  saved: With the decision {{own}}, {{sample}} would have been kept.
  lost: With any decision but {{own}}, {{sample}} would have been removed.

end:
  settled: This round removes nothing, so the editing ends.
  none_fails: No sample is misclassified, so none is removed.
  alone: The last sample has no other to be tested against, so it stays and the editing ends.
  fixed_reference: The reference set does not change, so a second round would remove nothing more.

lost:
  everything: >-
    Every tested sample is misclassified and removed, so nothing is left to classify with. Editing needs classes that
    form clusters, in which most samples have neighbours of their own class.
  outvoted: 'No sample of {{name}} is kept: each one that was tested was misclassified by its neighbours.'
  untested: All the samples of {{name}} are in the reference set, so none of them can be kept.
  unjudged: The reference set has no sample of {{name}}, so every sample of that class fails its test.
  never: The edited rule therefore never decides {{name}}.

answer:
  no_rule: With no sample kept, {{what}} cannot be found.

recheck:
  all: Every test then has the same voters, and no other sample is nearer than they are.
  failed: Every test then has the same voters. The table shows, for each removed sample, that no other is nearer than they are.

figure:
  edited: The samples, with the removed ones crossed out.
  two_parts: The kept samples are ringed and the removed ones crossed out; the rest are the reference set.
