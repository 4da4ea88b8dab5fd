set:
  numbers: the {{count}} samples numbered {{numbers}}
  named: '{{name}}: {{numbers}}'
  run: '{{first}} to {{last}}'

answer:
  clusters: {one: 'There is one cluster:', other: 'The {{count}} clusters are:'}
