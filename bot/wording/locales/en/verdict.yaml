verdict:
  house: "{emoji} {house}!"
  scores: Your scores
  measures: Measures
  hesitation:
    none: "No hesitation: the vote is unanimous"
    slight: "Slight hesitation: margin {margin} of {k}"
    moderate: "Moderate hesitation: margin {margin} of {k}"
    strong: "Strong hesitation: margin {margin} of {k}"
    tie: "A tie: the tied class with the nearest neighbour wins"
  other_classes: … and {count} other classes
  check: To check
  far_out: "{measure}: {value} is far outside the table's range ({low} to {high}). Is a decimal mark missing, or the unit different?"
  wrong_order: "These values are far from the table's, but would fit in another order. Were they swapped? The order is: {measures}."
  shared: The Hat has spoken for {user}.
  sharing: ⏳ Sharing is under way. When a whole class shares at once, it can take a minute.
  kept_private: "Discord did not let me show this to the channel: slow mode may be on, or you may not be allowed to write here. Nothing was shared, and the button still works."

newcomers:
  title: {one: "{count} newcomer", other: "{count} newcomers"}
  outcome:
    one: "{label}, by {count} vote of {k}{split} · {hesitation}"
    other: "{label}, by {count} votes of {k}{split} · {hesitation}"
  contenders: "also right, with another tie rule: {labels}"
  score: "Against the classes in the file: {correct} right of {total}"
  mistake: "{name} ({true}) was classed as: {got}"

csv:
  name: Name
  votes: Votes
  margin: Margin
  hesitation: Hesitation
  contenders: Also right
  expected: Class in the file
  right: Same class
