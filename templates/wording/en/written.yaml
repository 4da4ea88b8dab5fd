title: Written question
summary: An essay or a proof, with its author's answer.
about: The question is the problem's `text`. Nothing is worked out or checked.
by_hand: This question is marked by hand.
fields:
  answer: The model answer, with maths between dollar signs.
