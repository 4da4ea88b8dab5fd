title: The confusion matrix
summary: The confusion matrix of given predictions, with the error rate, precision, recall and F1.
about: >-
  A row of the matrix is a true class. A prediction of `null` is no decision, which is in no column and counts as an
  error. F1 is 2PR/(P + R). A rate that is 0/0, or is worked from one, is null; a student writes `undefined`.

# Each ends the sentence "Your value is what comes out if ...".
mistakes:
  transposed: the rows of the matrix are the predictions, and its columns the true classes
  accuracy-for-error: the right decisions are counted in place of the wrong ones
  precision-for-recall: precision and recall are confused
  arithmetic-mean: precision and recall are simply averaged, in place of their harmonic mean

fields:
  labels: The true class of each sample, for up to 5,000 samples of up to 30 classes.
  predicted: The predicted class of each sample, or `null` where no decision was made.

values:
  confusion: the confusion matrix
  error: the error rate
  accuracy: the accuracy
  precision: the precision of each class
  recall: the recall of each class
  f1: the F1 score of each class

question:
  samples:
    one: A classifier for the classes {{classes}} is tested on one sample.
    other: A classifier for the classes {{classes}} is tested on {{count}} samples.
  undecided: A question mark means that it made no decision, which counts as an error.

entering:
  confusion: Entry $(i, j)$ counts the samples of $\omega_i$ that are assigned to $\omega_j$.

convention:
  rows: A row of the confusion matrix is a true class, and a column is a predicted class.

matrix:
  title: The confusion matrix
  text: Its entry $n_{ij}$ counts the tested samples of $\omega_i$ that are assigned to $\omega_j$.
  undecided: The samples that are assigned to no class are counted beside the matrix.
  two_classes: >-
    With $\omega_1$ as the positive class, the true positives number {{tp}}, the false negatives {{fn}}, the false
    positives {{fp}} and the true negatives {{tn}}.

rate:
  accuracy: The share that is right is the accuracy $A$.
  title: The error rate
  text: Of the {{tested}} tested samples, those on the diagonal are right and all others are errors.

precision:
  title: The precision
  text: >-
    Of the samples that are assigned to $\omega_i$, the share $P_i$ belongs to it. So divide each diagonal entry by
    the total of its column.
  undefined: No sample is assigned to {{classes}}, so that precision is $0/0$, which is undefined.

recall:
  title: The recall
  text: >-
    Of the samples that belong to $\omega_i$, the share $R_i$ is assigned to it. So divide each diagonal entry by the
    total of its row.
  undefined: No sample belongs to {{classes}}, so that recall is $0/0$, which is undefined.

f1:
  title: The F1 score
  text: The score of each class is the harmonic mean of its precision and its recall.
  derivation: >-
    That is, $1/F_1(\omega_i)$ is the average of $1/P_i$ and $1/R_i$, so the score is high only if both are. Putting
    these over the denominator $2P_iR_i$ and inverting gives the formula.
  undefined: >-
    No sample is rightly assigned to {{classes}}, so there the formula meets $0/0$ and the score is undefined. Some
    books and programs report it as 0.

table:
  truth: True class
  predicted: Predicted
  as: As {{name}}
  no_class: No class
  total: Total

answer:
  undefined: undefined
  of_class: '{{value}} for {{name}}'
  precision: The precision is {{values}}.
  recall: The recall is {{values}}.
  f1: The F1 score is {{values}}.

check:
  total: >-
    Each row adds up to the tested samples of its class, each column to its predictions, and the whole table to
    {{count}}.
  none: Going through the samples one by one, none of the {{tested}} is wrong.
  listed:
    one: Going through the samples one by one, only number {{samples}} is wrong.
    other: Going through the samples one by one, numbers {{samples}} are wrong, which makes {{count}}.
  counted: Going through the samples one by one, {{count}} are wrong.
  f1: An F1 score is also twice the diagonal entry, over the totals of its row and its column together.
