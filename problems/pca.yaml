# The principal axis of five points in the plane, and their coordinates along it.
kind: pca
samples: [[1, 1], [2, 3], [4, 3], [6, 3], [7, 5]]   # or data: for a CSV or xlsx file, or just covariance:
divisor: N           # what the sum of outer products is divided by: N, N-1 or none
center: true         # false gives the Karhunen-Loève transform of the autocorrelation matrix
standardize: false   # true first divides each coordinate by its standard deviation
components: 1        # how many to keep; by default, all
keep: largest        # or smallest
