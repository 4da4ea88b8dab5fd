# One reading from a weld, which is probably sound. But a missed crack costs far more than a false alarm.
kind: bayes-decision
names: [sound, cracked]
priors: [0.8, 0.2]        # equal, if they are left out
likelihoods: [0.3, 0.5]   # p(x | class) for the one observation; or give posteriors: in place of both
loss: [[0, 2], [7, 0]]    # without it, every error costs 1
loss_rows: truth          # a row is the true class; with decision, a row is the decision
