set:
  numbers: 第{{numbers}}號樣本，共{{count}}個
  named: '{{name}}：{{numbers}}'
  run: '{{first}}至{{last}}'

answer:
  clusters: {one: 所有樣本成為一群：, other: '樣本分成{{count}}群：'}
