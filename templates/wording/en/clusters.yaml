fields:
  columns: The columns of `data` to use, in order; by default, all. Without `data`, the names of the coordinates.
  sheet: The worksheet of an xlsx file.
  features: Formulas that map every sample first, such as `[x1/10, x2]`.

metric: {euclidean: Euclidean, manhattan: Manhattan, chebyshev: Chebyshev}

set:
  numbers: the {{count}} samples numbered {{numbers}}
  named: '{{name}}: {{numbers}}'
  run: '{{first}} to {{last}}'

answer:
  clusters: {one: 'There is one cluster:', other: 'The {{count}} clusters are:'}
