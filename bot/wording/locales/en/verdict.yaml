voice:
  gryffindor:
    none: Oh, that was quick. You would run towards the roar before asking what made it. Gryffindor, and not a stitch of doubt!
    slight: I caught a whisper of {other} under my brim, but your nerve shouted it down. Off you go to Gryffindor!
    moderate: Hmm. {other} would know what to do with you. Yet when a door creaks in the dark, you are the one who opens it. Gryffindor!
    strong: Sit still, this is a close thing. I had {other} on the tip of my point… then I found one stubborn ember of daring. Gryffindor, by a whisker!
    tie: A Hatstall! {other} pulls at one side of my brim, and the lion at the other. Very well, the nearest heart decides, and it is a bold one. Gryffindor!
  hufflepuff:
    none: What a warm place to sit. You stay to the end, and you stack the chairs afterwards. Hufflepuff, with all my heart!
    slight: A glance at {other}, out of politeness. But you would never leave a friend behind, would you? Hufflepuff!
    moderate: Let me think. You would shine in {other}, no doubt of it. Still, your promises weigh more than your ambitions. Hufflepuff!
    strong: Dear me, my seams are aching. It was very nearly {other}… but there is a loyal streak here that will not budge. Hufflepuff, only just!
    tie: A Hatstall! The feast is going cold, and {other} will not give an inch. So I trust whoever is most like you, a faithful soul. Hufflepuff!
  ravenclaw:
    none: So many questions in here that I can hardly find a seat. You will want the tower with the books. Ravenclaw, obviously!
    slight: I did wonder about {other}. But you are already working out how I decide, aren't you? Ravenclaw!
    moderate: A pretty puzzle. There is a fair case for {other}, and you could argue it better than I. Which rather settles it. Ravenclaw!
    strong: I have checked my sums three times, and twice I almost said {other}. Your curiosity tips the scales by one feather. Ravenclaw!
    tie: A Hatstall! As much to be said for {other} as for the eagle. When reason draws, I ask the nearest mind, and it is a keen one. Ravenclaw!
  slytherin:
    none: Well, well. You had a plan before you sat down, and a spare one in your sleeve. Slytherin, without a blink!
    slight: You almost let me believe in {other}. Neatly done, but I know a strategist when I sit on one. Slytherin!
    moderate: Interesting. {other} would welcome you, and you would be running the place by spring. Better start among equals. Slytherin!
    strong: You hide your cards well. I was one breath from calling {other} when I saw the ace. Slytherin, by a single scale!
    tie: A Hatstall! {other} and the serpent are locked in a staring match. The nearest spirit breaks it, and it is a crafty one. Slytherin!
  iris:
    none: A textbook specimen! Every flower beside it in my herbarium is {label}.
    slight: I would label this one {label}. It has a faint air of {other}, nothing more.
    moderate: Pass me the lens… {label}, I think, though it grows close to {other}.
    strong: A tricky bloom. I shall write {label}, but in pencil, for it could well be {other}.
    tie: My herbarium is split between {label} and {other}. The nearest specimen settles it, so I write {label}.
  other:
    none: All the neighbours agree on {label}.
    slight: "{label} is well ahead of {other}."
    moderate: "{label} is ahead, but {other} is not far behind."
    strong: "{label} is only just ahead of {other}."
    tie: "{label} and {other} have as many votes. The nearer neighbour decides for {label}."

verdict:
  house: "{emoji} {house}!"
  scores: Your scores
  measures: Measures
  hesitation:
    none: "No hesitation: the vote is unanimous"
    slight: "Slight hesitation: margin {margin} of {k}"
    moderate: "Moderate hesitation: margin {margin} of {k}"
    strong: "Strong hesitation: margin {margin} of {k}"
    tie: "A tie: the nearer neighbour decides"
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
