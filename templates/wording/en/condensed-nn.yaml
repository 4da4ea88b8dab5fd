based_on: thinning
title: The condensed nearest-neighbour rule
summary: Hart's condensing, which stores only the samples that are needed to classify the rest correctly.
about: >-
  The store starts with sample 1 and the rest are tried in order, until a pass adds none. Of equal distances the lower
  sample number comes first, whichever was stored first. There may be 1,000 samples, or 30 with roots or symbols in them,
  and the table of their distances is recorded for up to 20. The boundary is found as for `knn`: when it is asked for, or
  when there is no `query` and at most 8 samples are kept.

# Each ends the sentence "Your value is what comes out if ...".
mistakes:
  one-pass: the samples that were left out are not tried again after the first pass
  added-late: a misclassified sample enters the store only at the end of the pass
  metric: the distance is measured in another way
  tie-order: the higher number counts as nearer among samples at the same distance

values:
  test_neighbors: the number of the nearest stored sample in each test

question:
  condense: >-
    Condense the samples, using the {{metric}} distance. Start the store with $\mathbf{x}_1$, and try the other samples in
    order: one that its nearest stored sample misclassifies enters the store at once. Go through those left out again
    until a pass adds none, and keep the store.

pass:
  first:
    title: Pass 1
    text: A sample needs storing only if the store so far gets it wrong. At first the store has only $\mathbf{x}_1$.
  again:
    title: Pass {{number}}
    text: The store has grown, and a new member may now be the nearest, so try again each sample that was left out.
  adds: This pass adds {{added}}, so the store is now {{store}}.

tests:
  right: That is its own class, {{own}}, so {{sample}} is left out.
  wrong: It belongs to {{own}}, so {{sample}} enters the store.

verdict: {right: leave out, wrong: store}

table:
  neighbour: Nearest stored
  store_size: Store size

ties:
  saved: With the decision {{own}}, {{sample}} would have been left out in this pass.
  lost: With any decision but {{own}}, {{sample}} would have entered the store.

end:
  settled: This pass adds nothing, so the run ends with {{count}} of the {{total}} samples in the store.
  all_stored: No sample is left to try, so the run ends without having saved any.

unfinished: The last pass still added to the store, which may therefore misclassify some of the samples left out.
inconsistent: >-
  No store can classify every sample correctly here. Each of {{samples}} coincides with a stored sample of another class
  and a lower number, and so is misclassified although it is stored.

recheck:
  consistent: By these, the final store classifies correctly every sample that is left out.
  last_pass: By these, every test has the same nearest stored sample. The table shows the last pass.

figure:
  condensed: The samples, with those in the final store ringed.
