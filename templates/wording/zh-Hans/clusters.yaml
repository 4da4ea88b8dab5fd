set:
  numbers: 第{{numbers}}号样本，共{{count}}个
  named: '{{name}}：{{numbers}}'
  run: '{{first}}至{{last}}'

answer:
  clusters: {one: 全部样本聚为一类：, other: '样本聚为{{count}}类：'}
