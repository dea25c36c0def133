title: Every pair, and the area that they make
description: "A grid with a row for each case of “{positive}” and a column for each of “{negative}”. Sorted by score, the pairs in order fill the area under the ROC curve."
across: false positive rate, 0 to 1 →
upwards: recall, 0 to 1 →
order: Order of the cases
sorted: Sorted by score
shuffled: Shuffled
right: "In order: {count}"
scores_higher: “{positive}” scores higher
scores_lower: “{positive}” scores lower
tied: "Tied, worth a half each: {count}"
wrong: "Out of order: {count}"
share: "That makes {score} of {pairs}."
area: "{metric}, the shaded share: {value}"
note: Each tile is one pair. With the cases sorted, the heavy line is the ROC curve.
merged_note: The pairs are not drawn one by one, but each has its share of the square. The heavy line is the ROC curve.
