based_on: confusion
title: Estimating the error rate
summary: Any classifier's error rate, by resubstitution, leave-one-out, k-fold cross-validation or holdout.
about: >-
  The classifier is trained afresh for each fold. One fold is worked in full and the others are tabulated; `--detail
  full` works up to 20 of them. No decision, or a reject, counts as an error and is in no column of the confusion
  matrix. A fold on which the classifier cannot be trained, for an empty class or a singular matrix, is refused with
  the reason. Where training does not converge, the state at which it stops is used, and the sheet says so.

# Each ends the sentence "Your value is what comes out if ...".
mistakes:
  not-held-out: the tested samples are left among those that train the classifier
  folds-in-blocks: each fold is a block of consecutive samples
  folds-averaged: the folds' error rates are averaged, although the folds differ in size
  transposed: the rows of the matrix are the predictions, and its columns the true classes
  accuracy-for-error: the right decisions are counted in place of the wrong ones

fields:
  classifier: >-
    Any kind that classifies from labelled samples, with its options, as in `{kind: knn, k: 3}`; or just its name.
  method: >-
    How the samples are split; `folds` implies `k-fold`, and `test` implies `holdout`. Over all folds, the tested
    samples times the training samples may be at most 100,000, which allows leaving one out of 316. A slow classifier,
    such as a perceptron that does not converge and has no `max_passes`, meets the time
    limit sooner.
  folds: For `k-fold`, how many folds there are. The samples are dealt to them in turn.
  test: For `holdout`, the numbers of the tested samples. The others train the classifier.
  features: Formulas that map every sample first, such as `[x1 x2, x1, x2]`.

values:
  predicted: the decision for each tested sample, in the order of their numbers


method:
  resubstitution: resubstitution
  leave-one-out: leave-one-out
  k-fold: cross-validation
  holdout: holdout

question:
  resubstitution: >-
    Assess this classifier by resubstitution: train it on all the samples, and test it on the same ones.
  leave-one-out: >-
    Assess this classifier by leave-one-out: test each sample on a classifier that is trained afresh on all the
    others.
  k-fold: >-
    Assess this classifier by {{count}}-fold cross-validation. Deal the samples to the folds in turn, the first to
    fold 1, the second to fold 2 and so on, and test each fold on a classifier that is trained afresh on the others.
  holdout: 'Assess this classifier by the holdout method: test it on {{samples}}, and train it on the other samples.'

convention:
  no_decision: A sample that is assigned to no class is in no column, and counts as an error.
  pooled: The error rate is taken over all the samples together, and not averaged over the folds.

split:
  resubstitution:
    title: The split
    text: One classifier is trained on all the samples, and then each of them is classified as if it were new.
    derivation: The classifier is fitted to the very samples that test it, so this estimate tends to be too low.
  leave-one-out:
    title: The split
    text: Each sample in turn is left out of the training and then tested, which makes {{count}} folds.
    derivation: >-
      No sample helps to train the classifier that tests it, so the expected share of errors is the error rate of a
      classifier that is trained on one sample fewer. The estimate is thus nearly unbiased.
  k-fold:
    title: The split
    text: Dealing the samples in turn gives these {{count}} folds.
    derivation: >-
      Each sample is tested once, by a classifier that has not seen it. Each classifier lacks one fold's samples, so
      the estimate tends to be a little too high for one that is trained on them all.
  holdout:
    title: The split
    text: Train the classifier on {{training}}, and then test it on {{tested}}.
    derivation: >-
      The tested samples play no part in the training, so the number of errors is binomial, and their share is the
      maximum-likelihood estimate of this classifier's error rate.

fold:
  single:
    title: Fold {{number}} in full
    text: Leave out {{tested}}, train on the other samples, and then classify it.
  several:
    title: Fold {{number}} in full
    text: Set {{tested}} aside for testing, and train on the other samples.
  renumbered: 'While this classifier is worked out, its training samples are numbered afresh:'

folds:
  title: Every fold's classifier
  text: Training in the same way for each fold gives these values.
  left_out: Folds {{first}} to {{last}} are not shown.

tests:
  all:
    title: The tests
    text: Hold each tested sample's decision against its true class.
  alike:
    title: The tests
    text: >-
      Classify each sample in the same way, by its own fold's classifier, and hold the decision against its true
      class.
  only_wrong: Of the {{total}} tested samples, the table lists only those that are wrong.
  none_wrong: All {{total}} are right.
  right: right
  wrong: wrong

ties:
  level: >-
    From {{sample}}, it is as far to {{passed}} as to {{taken}}. The tie goes to the lower number; the other choice
    could move a vote to another class.
  rule: The decision for {{sample}} rests on a tie. Another rule for ties would have given {{others}}.
  more: These are the first of {{count}} ties.

trouble:
  absent: >-
    Without {{tested}}, no training sample belongs to {{classes}}. That fold's classifier cannot decide such a class,
    so its samples are bound to be errors.
  unfinished: >-
    For the tests of {{tested}}, the training stops without having converged, and the state that it has reached is
    used. Stopping elsewhere could give other decisions.

table:
  fold: Fold
  left_out: Left out
  tested: Tested samples
  ranking: Nearest
  query_scores: Score
  result: Result

answer:
  unfinished: Not every training run converges, so the result depends on where it is stopped.
