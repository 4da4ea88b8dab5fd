# A question that is answered in words and marked by hand.
kind: written
text: Why is the solution that the perceptron finds not unique?
answer: >-
  Every $\mathbf{w}$ with $\mathbf{w}^T\mathbf{y} > 0$ for all normalised samples is a solution, and these fill a
  cone. Which one is found depends on the start, the rate and the order of the samples.
marks: 4
