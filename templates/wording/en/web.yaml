# The web page, with a label for each field and choice of the form.
web:
  language: English
  languages: Language
  tagline: Worked solutions for pattern recognition
  kind: Kind of problem
  opened: Opened file
  skip: Go to the result
  back: Back to the problem
  problem: Problem
  start: Change the example into your own problem. Put commas between values, and each row on a line of its own.
  conventions: Conventions
  more: More fields
  about: About this kind
  default: '{{choice}} (default)'
  not_set: Not set
  only_in_file: The form cannot show this as it is written. Edit it in the problem file.
  no_form: This file has no single kind of problem, and so no form. Edit the file itself.
  table:
    labelled: A row for each sample, with its class, as in 7, 6, apple. Or paste cells from a spreadsheet, with or
      without their header.
    plain: A row for each sample, as in 7, 6. Or paste cells from a spreadsheet, with or without their header.
    column: The class is in
    first_row: The first row is
    guessed: whatever it looks like
    header: the header
    sample: a sample
    last: the last column
    first: the first column
    none: no column
  density:
    class: Class {{number}}
    name: Name, if any
    add: Add a class
    remove: Remove
    help: Choose each class's density and give its parameters. A normal density takes a variance or a standard deviation.
  file: Problem file
  file_help: The same problem as text. Edit either one.
  open: Open a file
  reset: Back to the example
  undo: Swap with what it replaced
  line: 'Line {{line}}:'
  go_to_error: Show me where
  working: Working…
  stale: What is below is from before this change.
  offline: The page cannot reach solver. Start it again with solver serve. What you typed is kept.
  too_large: This is larger than the page's limit of {{megabytes}} MB. Use the command for it.
  fault: This is a fault in solver, so nothing is shown. Please report it, with the problem file.
  not_stored: This browser cannot store what you type, so a reload would lose it. Download the problem file.
  no_script: This page needs JavaScript.
  tabs:
    solution: Solution
    check: Check my work
    download: Download
  subject: Which problem
  mine: My problem
  practice: Practice {{number}}
  another: Another like this
  detail: Detail
  details:
    answer: Answers only
    steps: Steps
    full: Everything
  your_work: Your work
  work_help: 'Give the answers, and as many steps as you like: they show where a slip is. Write values exactly, or
    with two or more significant digits.'
  answer: Answer
  rows: A row for each, in order. {{form}}
  add_row: Add a row
  check: Check
  help:
    where: Where is the error?
    step: Show that step
    whole: Show the whole solution
    hide: Hide the solution
  read_as: Read as
  unreadable: 'unreadable: {{why}}'
  wrong_lines:
    one: One line is wrong.
    other: '{{count}} lines are wrong.'
  sheet: The solution sheet
  format: Format
  get_sheet: Download the sheet
  file_about: The problem as a file, to open here again or to use with the command.
  get_file: Download the problem file
  exam: An exam
  exam_about: A zip with a different paper of the same difficulty for each student, each with its key.
  variants: Number of variants
  seed: 'Seed: another gives other numbers'
  get_exam: Download the exam
  stop: Stop
  saved: Downloaded {{name}}.
  shared:
    one: Problem {{problem}} has one variant, which all papers share.
    other: Problem {{problem}} has {{count}} variants, so some papers share one.

formats:
  pdf: PDF
  docx: Word
  html: Web page
  latex: LaTeX
  markdown: Markdown
  text: Plain text
  json: JSON
  moodle: Moodle XML
  qti: QTI for Canvas

report:
  hint:
    at: The first error is at {{name}}.
    at_or_before: The first error is at or before {{name}}. To narrow it down, also write {{unwritten}}.

unread:
  twice: Another line gives {{name}} another value. Keep one of them.

field_names:
  actions: Decisions
  alpha: α
  answer: Model answer
  ask: Values asked for
  bayes_error: Bayes error
  bias: Place of the 1
  candidates: Weight vectors to test
  categories: Possible values
  center: Subtract the mean
  class_count: Number of classes
  classifier: Classifier
  cluster_count: Number of clusters
  components: Components to keep
  continuous: Continuous columns
  covariance: Covariance matrix
  covariances: Covariance matrices
  degree: Degree
  densities: Densities
  dimension: Dimension
  directions: Directions to compare
  distances: Distances
  divisor: Divisor
  draw: Drawn names
  edge: A sample on the edge
  family: Family
  features: Features
  first: First centre
  fix: Class whose error is held
  folds: Folds
  function: Function
  functions: Functions
  hermite: Hermite orders
  high: Upper end
  k: k
  keep: Eigenvalues to keep
  known: Known parameters
  labels: True classes
  likelihoods: Likelihoods
  linkage: Linkage
  location: Location
  loss: Loss matrix
  loss_rows: A row of the loss matrix is
  low: Lower end
  margin: Margin
  margins: Margins
  marks: Marks
  max_passes: Most passes
  mean: Mean
  means: Means
  method: Method
  metric: Distance
  mode: Mode
  names: Class names
  negate: Negate class 2
  notation: Your letters
  note: Note
  number: Number
  parameter: Parameter
  pdf: Density
  pieces: Pieces
  points: Number of points
  pooled: Pool the covariances
  posteriors: Posteriors
  predicted: Predicted classes
  prior: Prior
  priors: Priors
  punish: Classes to lower
  query: Query points
  range: Range of the parameter
  rate: Rate
  reference: Reference samples
  repeat: Repeat the editing
  require: Conditions
  rule: Rule
  samples: Samples
  scale: Scale
  scatters: Scatter matrices
  schedule: Course of the rate
  sd: Standard deviation
  separable_from_rest: Classes separable from the rest
  sigma: σ
  smoothed: What is smoothed
  smoothing: Smoothing
  solution: Which solution
  space: Room to answer, cm
  standardize: Standardize
  start: Start
  steps: Steps
  stop: Stop after
  support: Support
  symbols: Symbols
  test: Test samples
  text: Your own wording
  theta: θ
  threshold: Threshold
  ties: A tie goes to
  title: Title
  variance: Variance
  vary: Fields that vary
  width: Window width
  window: Window
  zero: A score on the margin is
  density:
    mode: Mode
    rate: Rate

choices:
  all: priors and likelihoods
  any: any
  average: average
  batch: batch
  bernoulli: Bernoulli
  box: box
  cauchy: Cauchy
  centroid: centroid
  chebyshev: Chebyshev
  class-1: class 1
  class-2: class 2
  complete: complete
  constant: constant
  correct: correct
  decision: a decision
  decreasing: decreasing
  dual: dual
  euclidean: Euclidean
  exponential: exponential
  'false': 'no'
  first: first
  formula: a formula
  highest: the highest number
  holdout: holdout
  inside: inside
  k-fold: k-fold
  laplace: Laplace
  largest: the largest
  last: last
  leave-one-out: leave-one-out
  likelihoods: likelihoods only
  lowest: the lowest number
  mahalanobis: Mahalanobis
  manhattan: Manhattan
  max: the largest value
  midpoint: midpoint of the means
  mistake: a mistake
  nearest: the nearest member
  none: none
  normal: normal
  one-vs-rest: one against the rest
  outside: outside
  pairwise: pairwise
  pass: a clean pass
  pieces: pieces
  poisson: Poisson
  rayleigh: Rayleigh
  resubstitution: resubstitution
  rivals: all rivals
  sequential: sample by sample
  shortest: the shortest
  single: single
  smallest: the smallest
  streak: N right in a row
  triangle: triangle
  triangular: triangular
  'true': 'yes'
  truth: a true class
  uniform: uniform
  ward: Ward
  weighted: weighted
  weighted-mean: mean of all projections
  winner: the top one
  ties:
    none: no class
