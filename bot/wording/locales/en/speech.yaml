# What the Hat and the botanist say. Under each `|`, every line is one choice: add your own, at the same indent.
# The scores choose the line, so the same scores always get the same one.
#
# voice: {label} is the winner, and {other} the runner-up, which `none` does not have. The line may be shared in public,
#   so it tells no score. On a `tie`, the winner has the nearest neighbour among the tied classes, not among them all.
# remark: {trait} is a measure, {name} the nearest row, and {house} its house. Stay kind, and assume no gender.

voice:
  gryffindor:
    none: |
      Oh, that was quick. You would run towards the roar before asking what made it. Gryffindor, and not a stitch of doubt!
      You see a sign that says Keep Out, and you take it for an invitation. I need look no further. Gryffindor!
      It is all trumpets and banners in here! Somebody warn the hospital wing. Gryffindor, and no mistake!
    slight: |
      I caught a whisper of {other} under my brim, but your nerve shouted it down. Off you go to Gryffindor!
      {other} knocked politely, but you had already climbed in by the window. Gryffindor!
      There is a dash of {other} in you. Still, when nobody dares to speak up, I know whose voice I shall hear. Gryffindor!
    moderate: |
      Hmm. {other} would know what to do with you. Yet when a door creaks in the dark, you are the one who opens it. Gryffindor!
      You could be comfortable in {other}. But comfort never made a good story, and you mean to have several. Gryffindor!
      {other} makes a sensible case. Then again, you would tickle a dragon to rescue a toad. Gryffindor!
    strong: |
      Sit still, this is a close thing. I had {other} on the tip of my point… then I found one stubborn ember of daring. Gryffindor, by a whisker!
      Neck and neck with {other} all down the pitch… and you let go of the broom to make the catch. Gryffindor!
      Oh, my poor patches. {other} has hold of one sleeve, but your knees shake and you step forward anyway. Gryffindor, just!
    tie: |
      A Hatstall! {other} pulls at one side of my brim, and the lion at the other. Between those two, the nearer heart decides, and it is a bold one. Gryffindor!
      A Hatstall! {other} matches the lion vote for vote. But of the two, it is the lion that prowls closer to you. Gryffindor!
      A Hatstall! Swords crossed with {other}, and neither yields. Among the tied houses, the one with the nearest neighbour wins the duel. Gryffindor!
  hufflepuff:
    none: |
      What a warm place to sit. You stay to the end, and you stack the chairs afterwards. Hufflepuff, with all my heart!
      You remember birthdays, and you return what you borrow. The kettle is already on downstairs. Hufflepuff!
      Solid oak, all the way through. If the castle fell down, you would be handing round the shovels. Hufflepuff, gladly!
    slight: |
      A glance at {other}, out of politeness. But you would never leave a friend behind, would you? Hufflepuff!
      {other} would like to borrow you, but you promised the badger first, and that is that. Hufflepuff!
      A thread of {other} runs through you. The rest is good warm wool, and enough of it to share. Hufflepuff!
    moderate: |
      Let me think. You would shine in {other}, no doubt of it. Still, your promises weigh more than your ambitions. Hufflepuff!
      {other} might win you more cups. But you would only fill them with cocoa and pass them round. Hufflepuff!
      I could make a case for {other}. Yet you would sooner lose fairly than win by a fib, and that is rare. Hufflepuff!
    strong: |
      Dear me, my seams are aching. It was very nearly {other}… but there is a loyal streak here that will not budge. Hufflepuff, only just!
      {other} set off like a hare, and the badger simply kept walking. Hufflepuff, by a nose!
      Bear with me, for {other} is very persuasive… You are worried that I am tired? Well, that settles it. Hufflepuff!
    tie: |
      A Hatstall! The feast is going cold, and {other} will not give an inch. Of these two houses, I trust the one with the soul most like you. Hufflepuff!
      A Hatstall! {other} and the badger have cut the cake exactly in half. Of the two, the badger lives nearer your door. Hufflepuff!
      A Hatstall! All square with {other}. Fair is fair: among the tied houses, the nearest neighbour has the last word. Hufflepuff!
  ravenclaw:
    none: |
      So many questions in here that I can hardly find a seat. You will want the tower with the books. Ravenclaw, obviously!
      Shelves, ladders, more shelves! I came in for a quick look and have learnt three things. Ravenclaw, beyond dispute!
      You read the footnotes first, and then you check them. The eagle has been expecting you. Ravenclaw!
    slight: |
      I did wonder about {other}. But you are already working out how I decide, aren't you? Ravenclaw!
      {other} is a respectable second guess. But you never were one for guessing, were you? Ravenclaw!
      I see {other} pencilled in the margin. The rest of the page is riddles, and you have solved most of them. Ravenclaw!
    moderate: |
      A pretty puzzle. There is a fair case for {other}, and you could argue it better than I. Which rather settles it. Ravenclaw!
      {other} would keep you busy. But who would stay up with you to ask why the stairs move? Ravenclaw!
      On the one hand, {other}. On the other hand, I have no hands, as you were about to point out. Ravenclaw!
    strong: |
      I have checked my sums three times, and twice I almost said {other}. Your curiosity tips the scales by one feather. Ravenclaw!
      {other}, to the nearest whole number. But you would insist on the decimals, and there it is. Ravenclaw!
      A riddle of a head! Every clue but one says it could be {other}, and you have spotted which one. Ravenclaw, narrowly!
    tie: |
      A Hatstall! As much to be said for {other} as for the eagle. So I ask the nearest mind from either house, and it is a keen one. Ravenclaw!
      A Hatstall! The scales hang level with {other}. Fetch my ruler: of the two, the eagle perches closer to you. Ravenclaw!
      A Hatstall! {other} draws level, as you no doubt foresaw. Among the tied houses I take the one with the nearest neighbour. Ravenclaw!
  slytherin:
    none: |
      Well, well. You had a plan before you sat down, and a spare one in your sleeve. Slytherin, without a blink!
      I came to read your mind, and I find that I am being interviewed. You will go far. Slytherin!
      You know where every door leads, and who keeps the key. The dungeons will suit you splendidly. Slytherin, at once!
    slight: |
      You almost let me believe in {other}. Neatly done, but I know a strategist when I sit on one. Slytherin!
      What a convincing {other} costume. The green lining shows only when you smile. Slytherin!
      {other} would be a pleasant detour. But you know where you are going, and you hate to be late. Slytherin!
    moderate: |
      Interesting. {other} would welcome you, and you would be running the place by spring. Better start among equals. Slytherin!
      {other} has made an offer, and you have already asked what else comes with it. Say no more. Slytherin!
      You would do nicely in {other}. But nicely was never the plan, was it? Slytherin!
    strong: |
      You hide your cards well. I was one breath from calling {other} when I saw the ace. Slytherin, by a single scale!
      {other} thought it had you. So did I. I suspect that is just how you wanted it. Slytherin, by a hair!
      Slippery, very slippery. I reach for {other}, and each time something ambitious wriggles past. Slytherin, only just!
    tie: |
      A Hatstall! {other} and the serpent are locked in a staring match. The nearest spirit on either side breaks it, and it is a crafty one. Slytherin!
      A Hatstall! Stalemate with {other}. But of the two, the serpent has quietly coiled up closer to you. Slytherin!
      A Hatstall! {other} has just as many votes. Read the small print: among the tied houses, the nearest neighbour wins. Slytherin!
  iris:
    none: |
      A textbook specimen! Every flower beside it in my herbarium is {label}.
      {label}, and I need not even kneel down. Its neighbours all say the same.
      Oh, what a well-behaved flower. All its neighbours are from the bed marked {label}.
    slight: |
      I would label this one {label}. It has a faint air of {other}, nothing more.
      {label}, I am fairly sure. A stray seed of {other} has blown in nearby, that is all.
      A beginner might say {other}. Look at the company it keeps, though: {label}.
    moderate: |
      Pass me the lens… {label}, I think, though it grows close to {other}.
      It leans over the fence towards {other}, but its roots are in with {label}.
      Let me wipe my spectacles. There is something of {other} here, and rather more of {label}.
    strong: |
      A tricky bloom. I shall write {label}, but in pencil, for it could well be {other}.
      {label}, by the width of a stamen. Ask me after tea and I might say {other}.
      Bother. It grows right on the path between two beds. {label}, with apologies to {other}.
    tie: |
      My herbarium is split between {label} and {other}. Of those two, the one with the nearer specimen wins, so I write {label}.
      As many votes for {other} as for {label}! Out comes the tape measure: of the two, {label} grows closer.
      A dead heat with {other}. Among the tied species I go by the nearest flower, and that gives {label}.
  other:
    none: |
      All the neighbours agree on {label}.
    slight: |
      {label} is well ahead of {other}.
    moderate: |
      {label} is ahead, but {other} is not far behind.
    strong: |
      {label} is only just ahead of {other}.
    tie: |
      {label} and {other} have as many votes. Among the tied classes, {label} has the nearest neighbour.

remark:
  highest:
    courage: |
      Courage first, I see.
      Your courage stands a head above the rest.
      It was your courage that answered the door.
    loyalty: |
      Loyalty is your keystone.
      Your loyalty outshines the rest. Lucky friends!
      Top marks go to loyalty, I notice.
    wisdom: |
      Wisdom has the best seat in this head.
      Your wisdom leads, and the rest take notes.
      More wisdom than anything else. How restful.
    cunning: |
      Cunning above all! I shall count my buttons.
      Your cunning is the sharpest tool in the box.
      Ah, cunning is your strong suit.
    other: |
      “{trait}” is your highest score.
      What stands out in you? “{trait}”.
  lowest:
    courage: |
      You make least of your courage. It will turn up when it is needed.
      You mark your courage lowest, which takes some nerve.
      Your courage is the quiet sort.
    loyalty: |
      Your loyalty has to be earned, I see.
      You are sparing with your loyalty, so it is worth having.
      You promise less loyalty than the rest, and I like an honest promise.
    wisdom: |
      You claim least for your wisdom, as the wise often do.
      You are in no hurry to call yourself wise.
      You have left your wisdom room to grow.
    cunning: |
      Less cunning than the rest: you like a straight road.
      You keep your cunning in a bottom drawer.
      Cunning comes last, or so you tell me.
    other: |
      “{trait}” is where you have most room to grow.
      You are modest about “{trait}”.
  even: |
    Hardly a step between your scores.
    A well-mixed potion, this one.
    Nicely balanced. I shall not slip off.
  same: |
    The same score everywhere! No favourites, then.
    Every score alike, and level as a lake.
    One number for everything? You do like to test a hat.
  contrast: |
    Hills and valleys! I do enjoy a view.
    Your strengths like to travel together.
    More than one strength is jostling for first place.
  like: |
    You remind me of {name}, on paper at least.
    Your scores put me in mind of {name}.
    I met scores like these in {name}.
    In my ledger you sit next to {name}.
    By the numbers, you take after {name}.
  like_elsewhere: |
    On paper, you remind me of {name}, of {house} no less.
    By the numbers you take after {name}, over in {house}.
    I met scores like these in {name}, who went to {house}.
    Your scores recall {name}, though that was {house}.
  twin: |
    I saw these very scores on {name}.
    You and {name} match, score for score.
  unnamed: the pupil in row {row}
