why:
  title: Why {label}?
  scaling: Scaling
  scaling_rule: Each value becomes (value − min) / (max − min), here rounded to {places} decimals.
  constant: the same on every row, so it counts as 0
  neighbours: {one: The nearest neighbour, other: "The {count} nearest neighbours"}
  vote: The vote
  votes: "{count} for {label}"
  margin: "Margin: {first} − {second} = {margin}"
  level:
    none: "Margin / k = {ratio}: all agree, so there is no hesitation."
    slight: "Margin / k = {ratio}: from 0.4, the hesitation is slight."
    moderate: "Margin / k = {ratio}: from 0.25 to below 0.4, the hesitation is moderate."
    strong: "Margin / k = {ratio}: below 0.25, the hesitation is strong."
    tie: With no margin, the vote is a tie.
  draw: Among the classes with the most votes, {label} has the neighbour that comes first in the list, so it wins.
  ties: Ties
  no_tie: No other row is as near as the last neighbour.
  tied:
    one: "{count} more row is as near as the last neighbour (distance {distance}), but has no seat:"
    other: "{count} more rows are as near as the last neighbour (distance {distance}), but have no seat:"
  more_tied: … and {count} more.
  tie_rule: At equal distance, the row that comes first in the table takes the seat. Another choice among them can change the votes.
  contenders: "With another tie rule, a correct program could answer: {labels}."
  no_contender: Here, no such choice changes the winner.
  other_ks: With another k
  ks: "{label}: k = {ks}"
  range: "{first} to {last}"
  what_if: The smallest change
  change: With {trait} at {new} instead of {old}, it would be {label}.
  no_change: No change to a single score gives another house.
  page:
    details: Ties, other k
    scaling: Scaling
    back: ◀ Back
    next:
      one: Neighbour {first}
      other: Neighbours {first} to {last}
    k: Change k
