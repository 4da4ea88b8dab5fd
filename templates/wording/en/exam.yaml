# The sentences of an exam: its papers, its keys, its questions online, and the tables of a marked class.
exam:
  title: Examination
  key: 'Answer key: {{title}}'
  running: Variant {{variant}}
  name: 'Name:'
  number: 'Student number:'
  total: 'Total marks:'

  scheme: Marking scheme.
  follow_through: A slip costs marks once, and what follows correctly from it earns its marks.
  table: {step: Step, marks: Marks}

  mistakes: Common mistakes.
  mistake: 'If {{mistake}}: {{outcome}}.'
  value: '{{value}} for {{what}}'
  endless: the run does not end, or takes more than twice as long
  dead_end: the calculation breaks down
  same_direction: '{{outcome}}, but the direction is right and earns its marks'
  same_answer: '{{outcome}}, with the same final answer'
  alternatives: '; or '

online:
  decimals: Enter each number as a decimal, with at least four significant digits unless it is exact.
  entry: '{{what}}, entry {{position}}'
  coefficient: 'the coefficient of {{term}} in {{what}}'
  constant: the constant term of {{what}}
  at: '{{what}} at {{point}}'
  decision: the decision for {{point}}
  region: the decision in interval {{position}} from the left
  scaled: '{{what}}, multiplied by {{factor}}'
  blank: '{{what}}:'
  sketch_of: '{{problem}}, sketch'
  sketch: Hand in the sketch for this problem.

columns:
  variant: variant
  number: student number
  name: name
  file: file
  marks: '{{label}} (out of {{marks}})'
  by_hand: '{{label}} by hand (out of {{marks}})'
  total: total (out of {{marks}})
  so_far: total before marking by hand (out of {{marks}})
  report: report
  note: note
  problem: problem
  mistake: mistake
  description: description
  students: students

grading:
  slip: a slip in {{what}}
  no_work: No work file.
  not_marked: 'Not marked: {{why}}'
  empty: The file has no values.
  unsure: {one: One line could not be read or judged., other: '{{count}} lines could not be read or judged.'}
  out_of_time: 'Marking took too long for {{labels}}, which is left for you.'
  other_variant: The roster gives this student variant {{variant}}.
  not_listed: The roster gives this variant to {{student}}.
  also_names: The file also names {{student}}.
  twice: Another file has the same student or variant.
  plain_report: The report is in plain text, since a font lacks a character in it.
