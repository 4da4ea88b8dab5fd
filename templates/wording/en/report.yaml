# The sentences of a report on a student's work, and of a blank work file.
report:
  title: {titled: 'Marked work: {{title}}', untitled: Marked work}
  student: 'Student: {{text}}.'
  variant: 'Variant: {{text}}.'
  title_line: Line {{line}} ({{text}}) was taken for a title.

  first_error: First error.
  another_error: Another error.
  more_errors: {one: One more line is wrong., other: '{{count}} more lines are wrong.'}
  should_be:
    key: '{{name}} should be {{right}}, not {{written}}.'
    own: From your earlier values, {{name}} should be {{right}}, not {{written}}.
  more_entries: {one: One more entry is wrong., other: '{{count}} more entries are wrong.'}
  only_wrong: '{{name}} is wrong.'
  absent:
    ended: The run has ended before {{name}}.
    key: The solution has no {{name}}.
    own: From your earlier values, there is no {{name}}.
  length:
    one: It has 1 entry, and you give {{written}}.
    other: It has {{count}} entries, and you give {{written}}.
  no_factor:
    any: Any multiple would do, but yours is not one.
    positive: Any positive multiple would do, but yours is not one.
  at_or_before: The slip is at or before {{name}}, since your work does not give {{unwritten}}.
  same_slip: If the earlier slip lies there too, write that line, and it will count only once.
  reversed: Your {{name}} points the other way than the solution's, so the two classes change sides.
  close: Your value is close. If it comes from a value that you rounded, write that line too.
  mistake:
    first: Your value is what comes out if {{mistake}}.
    guess: A decision alone shows little, but yours is what comes out if {{mistake}}.
    also: It also comes out if {{mistake}}.
    convention: That is another textbook's convention, which “{{field}}” in the problem file selects.
  after:
    correct:
      one: Everything after it is correct.
      other: Everything after the last of these is correct.
    follows:
      one: Everything after it follows correctly from your value.
      other: Everything after the last of these follows correctly from your values.
    trivial: But it leaves only zeros to work with, so those lines earn no marks.
  mended:
    one: 'With the slip mended:'
    other: 'With the slips mended:'

  hint:
    at: The first error is at {{name}}, on line {{line}}.
    at_or_before: The first error is at or before {{name}}, on line {{line}}. To narrow it down, also write {{unwritten}}.

  all_right: Every line is right.
  none_wrong: No line that could be judged is wrong.
  drift: Some differ from the exact solution, but only by rounding along the way.
  from_earlier_part: Some differ from the solution, since they go on from your slip in an earlier part.
  empty: Nothing is written for this problem.
  by_hand: This is marked by hand.
  undecided: '{{name}} could not be judged: {{why}}.'
  some_undecided:
    one: One value could not be judged, and does not count as right.
    other: '{{count}} values could not be judged, and do not count as right.'
  unread: {one: One line could not be read., other: '{{count}} lines could not be read.'}
  unread_line: 'Line {{line}}: {{why}}'
  unanswered: 'Still to be answered: {{names}}.'

  table: {line: Line, name: Name, read: Read as, verdict: Verdict, step: Step, meaning: Value, marks: Marks}
  range: '{{first}} to {{last}}'
  entry: '{{position}} {{value}}'
  verdict: {correct: correct, follows: follows, wrong: wrong, undecided: undecided, because: '{{verdict}}: {{why}}'}
  reason:
    times: '{{factor}} times the solution''s'
    factor: on your scale
    trivial: from zeros
    rounding: drift from your rounding
    unwritten_rounding: drift from rounding a step not written
    table: by a table of $\Phi$
    other_form: another number of inequalities than the solution has, so compare the regions by hand
    few_digits: too few digits to tell; write two or more
    few_digits_before: an earlier value has too few digits
    dead_end: your earlier values do not lead this far
    endless: the run does not end, so this depends on where you stop
    no_value: the solution has no such formula
    too_long: it takes too long to follow

  marks: Marks.
  total: In all
  earned: '{{earned}} out of {{out_of}}.'
  left_by_hand: 'Left for marking by hand: {{marks}}.'
  share:
    plain: '{{earned}} / {{out_of}}'
    implied: '{{earned}} / {{out_of}}, implied'
    by_hand: by hand / {{out_of}}

# Why a line cannot be read. {{name}} and {{text}} are the line's two halves, as typed.
unread:
  no_name: '{{text}} has no name. Write name: value, indent it to go on with the line above, or put # first.'
  name: This problem has no value {{name}}. Its values are {{options}}.
  near_name: This problem has no value {{name}}. Did you mean {{options}}?
  which: '{{name}} stands for more than one value. Name one of them, such as {{options}}.'
  position: There is no entry {{name}}. Positions are counted from 1.
  twice: Line {{other}} gives {{name}} another value. Keep one of them.
  no_heading: It is under no problem's heading. Put one of {{options}} on a line above it.
  heading: There is no problem or part {{word}}. Use one of {{options}}.
  syntax: '{{text}} is not a number, a formula or a list. Look for a missing bracket, comma or operator.'
  word: '{{word}} has no meaning here. Put numbers in for the names of other values, and # before any remark.'
  variable: There is no variable {{word}} here. Use {{options}}.
  brackets: '{{text}} could be read in two ways. Add brackets, as in (1/2)x, 1/(2x) or e^(-2x).'
  comma: '{{word}} could be one number or two. Write decimals with a point, and put a space after a comma in a list.'
  twice_in_one: '{{text}} could be a product, or one value twice. Put * or = between the two.'
  clusters: '{{text}} is not a list of clusters. Write each cluster''s sample numbers in braces, such as {1, 4}, {2, 3}.'
  one_value: '{{text}} should be one value. Write decimals with a point and no thousands separator.'
  chain: The sides of an equals sign in {{text}} do not match. Give each value a line of its own.
  polynomial: This is not a polynomial in λ. Write it as λ^2 - 5λ + 6, or as 1, -5, 6.
  not_real: '{{text}} has no finite, real value. Look for a division by zero, or the root or logarithm of a negative number.'
  too_large: '{{text}} is too large to work out. Write it more simply.'
  too_slow: The lines before it take too long to read. Write them more simply.
  class: '{{word}} is not a class. Write one by its name or its number: {{options}}.'
  truth: '{{word}} is neither yes nor no.'

answer: {undecided: tie}

worksheet:
  how: >-
    Write each value after its colon, exactly or with two or more significant digits. Give every answer, and as many
    of the steps as you like: they show where a slip is, and earn marks after one. A long value may go on over
    indented lines.
  answer: 'Answer: {{what}}. {{form}}'
  step: 'Step: {{what}}. {{form}}'
  by_hand: Answer this on paper.
  figure: Draw the sketch on paper.
  form:
    numbers: {one: One value., other: '{{count}} values, with commas between.'}
    matrix: '{{rows}} rows of {{columns}}, with a semicolon after each row.'
    iterated: As many as your run has, in order, or singly as {{name}}[1], {{name}}[2] and so on.
    truths: A yes or a no for each, in order.
    truth: Yes or no.
    one_of_many: Any that is right, with commas between its numbers, or none.
    function: A formula in {{variables}}.
    polynomial: A polynomial in λ, or its coefficients from the leading 1 down.
    piecewise: A formula in {{variables}}. Write any cases as 1/8 for 1 < x < 3; 0 otherwise.
    boundaries: Each as an equation in {{variables}}, or none.
    inequalities: Inequalities in {{variables}}, with commas between and a semicolon after each class.
    cuts: All of them, with commas between, or none.
    regions: The decision in each interval, from left to right ({{classes}}).
    decision: A class for each ({{classes}}), or tie where no class is decided.
    ranking: Sample numbers, with a semicolon between query points.
    sample_set: Sample numbers, or none.
    partition: Each cluster's sample numbers in braces, such as {1, 4}, {2, 3}. Any order will do, if your centres keep to it.
