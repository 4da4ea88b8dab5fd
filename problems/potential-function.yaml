# The method of potential functions, on classes that no line separates.
kind: potential-function
classes:                  # a list of points for each class
  - [[0, 0], [3, 1]]
  - [[2, 0], [1, 2]]
alpha: 1/2                # the potential function is exp(-alpha |x - xk|^2)
# hermite: [[0, 0], [1, 0], [0, 1], [2, 0]]   # in place of alpha: the orders in each term, so [2, 0] is H2(x1) H0(x2)
stop: pass                # end after a clean pass, or with streak after as many right in a row as there are samples
query: [2, 2]             # a point to classify
