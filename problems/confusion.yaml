# A classifier's predictions for twelve animals, held against what they really are.
kind: confusion
labels:    [cat, dog, cat, fox, dog, cat, fox, dog, cat, fox, dog, cat]
predicted: [cat, dog, dog, fox, dog, cat, dog, cat, cat, fox, dog, dog]   # null where no decision was made
names: [cat, dog, fox]    # the order of the classes; by default, as they first appear
