# Sentences that all kinds share. {{name}} is a slot and $...$ is maths; one and other are chosen by {{count}}.
title: Worked solution

list: {between: ', ', last: ' and ', or: ' or ', groups: '; ', numbers: ', ', headings: ' '}
clauses: {between: ', ', last: ' and '}
outer: {between: ', ', last: ' and '}

sheet:
  problem: {titled: 'Problem {{number}}. {{title}}', untitled: 'Problem {{number}}'}
  part: {titled: '({{number}}) {{title}}', untitled: '({{number}})'}
  marks: {one: '{{heading}} [1 mark]', other: '{{heading}} [{{count}} marks]'}
  data: Data.
  solution: Solution.
  restated: In full, the problem is as follows.
  step: '{{number}}. {{title}}.'
  answer: Answer.
  check: Check.
  note: Note.
  sentence: '{{sentence}}'
  between_sentences: ' '
  matrix:
    exact: The table gives {{name}} by row and column.
    rounded: The table gives {{name}} by row and column, rounded.
    corner: It shows the first {{size}} of the {{total}} rows and columns.
  samples_left_out: Samples {{first}} to {{last}} are left out here.

header:
  course: 'Course:'
  date: 'Date:'
  duration: 'Time allowed:'
  minutes: '{{count}} minutes'
  variant: 'Variant:'

symbol:
  all: Here {{ranges}}.
  positive: ${{symbol}} > 0$
  negative: ${{symbol}} < 0$
  probability: $0 < {{symbol}} < 1$
  real: '{{symbol}} is real'

class:
  named: '{{symbol}} ({{name}})'
  labelled: '{{symbol}} (label {{name}})'
  tie: undecided

samples:
  given: The {{count}} samples belong to {{classes}} classes.
  columns: {one: 'The coordinate is {{columns}}.', other: 'The coordinates are {{columns}}.'}
  unlabelled: {one: There is one sample., other: 'There are {{count}} samples.'}
  of_all: '{{points}}'
  of_class: '{{name}}: {{points}}'
  features: Every point is first mapped to the features {{features}}.

features:
  title: The features
  text: Map every point to {{features}}. From here on, $\mathbf{x}$ means the mapped point.

table: {sample: Sample, class: Class, point: Point, features: Features, query: Query, decision: Decision}

tie:
  none: For {{point}} there is a tie between {{tied}}, so no decision is made.
  lowest: >-
    For {{point}} there is a tie between {{tied}}. It goes to the lowest number, {{first}};
    the highest would have given {{last}}.
  highest: >-
    For {{point}} there is a tie between {{tied}}. It goes to the highest number, {{last}};
    the lowest would have given {{first}}.

ask:
  sentence: Find {{values}}.
  decisions: the decision for {{points}}
  figure: a sketch of the result
  draw: Draw {{sketch}}.

answer:
  value: '{{what}}: {{value}}.'
  by_query: '{{what}}:'
  at: 'at {{point}}: {{value}}'
  gap: '... ({{count}} in all) ...'
  none: none
  undecided: undecided
  'yes': 'yes'
  'no': 'no'
  decision: For {{point}} decide {{verdict}}.
  tie: For {{point}} the classes tie, and no decision is made.
  boundary: Decide {{first}} where {{positive}} and {{second}} where {{negative}}. The boundary is
  no_boundary: The decision is the same everywhere, so there is no boundary.
  figure: The sketch is marked by hand.

# A caption, the words in a legend, and what stands in for a picture in plain text.
figure:
  caption: 'Figure. {{caption}}'
  data: The samples.
  cut: Part of it lies outside the range shown.
  with_values: It is drawn for {{values}}.
  query: query point
  boundary: boundary
  undecided: undecided
  image: '[The image {{name}} goes here.]'

values:
  mapped_samples: the features of each sample
  mapped: the features of each query point
  decisions: the decision for each query point
  boundaries: the decision boundary

fields:
  classes: The samples of each class, as a list of point lists or as a mapping from the class's name to its points.
  samples: The points, with `labels`.
  labels: The class of each point in `samples`.
  data: A CSV or xlsx file beside the problem, with `label`.
  label: The column of `data` that holds the class.
  columns: The columns of `data` to use, in order; by default, all the others. Without `data`, the names of the coordinates.
  sheet: The worksheet of an xlsx file, where several have the `label` column.
  encoding: The encoding of a CSV file, in place of the detected one.
  names: "The classes' names, in order. With labels, those labels, or a mapping such as `{1: sick, -1: well}`."
  features: Formulas that map every sample and query point first, such as `[x1 x2, x1, x2]`.
  query: A point to classify, or a list of them.
  ties: Which class a tied decision goes to.
  kind: The kind of problem.
  title: The title of the problem or the sheet.
  number: The problem's number, in place of its position.
  text: Your own wording of the question, with maths between dollar signs.
  ask: The values that the question wants, as a list or with their marks.
  marks: The marks for the whole problem or part.
  note: A remark that is shown with the solution only.
  symbols: The letters that are parameters, each with its range.
  language: The language of the sheet.
  notation: The course's own letters in place of ours.
  image: A PNG or JPEG file beside the problem, shown with the question.
  parts: The parts of the problem, which inherit its fields.
  space: The centimetres of room to answer in, on an exam paper.
  vary: Whether an exam draws fresh numbers of the same effort, or a list of the fields that it draws.
  draw: Names for use in any number, each with the values that an exam may draw for it.
  require: Conditions on values and drawn names that every variant must meet.
  course: The course, for the header.
  date: The date, for the header.
  duration: The time allowed, for the header. A bare number is in minutes.
  instructions: Text that is printed before the first problem.
  variant: Which variant of an exam this sheet is.

chapters:
  functions: Discriminant functions
  training: Training a classifier
  bayes: Bayes decisions
  gaussian: Normal classes and distance classifiers
  estimation: Estimation
  neighbours: Nearest neighbours
  evaluation: Error rates
  extraction: Feature extraction
  clustering: Clustering
  written: Other questions
