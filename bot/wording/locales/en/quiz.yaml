quiz:
  title: The Hat asks… ({number}/{total})
  choose: What do you do?
  prompt: "Your answer (A, B, C or D):"
  again: Type one letter, from A to D.
  q1:
    text: It is midnight. Someone is crying for help at the end of a forbidden corridor.
    A: I run there. Nobody should be left alone with that.
    B: I listen first. In this castle, a cry may be a lure.
    C: I wake my friends, so that we search together, with care.
    D: I send the caretaker the wrong way, then slip through.
  q2:
    text: Your partner's cauldron has just melted, and the teacher is turning round.
    A: I say that we did it together, and face the storm.
    B: I present it as a most instructive experiment.
    C: I snatch it up, still smoking, and get it out of sight.
    D: I find the mistake in the recipe, and we start again.
  q3:
    text: In the library, a book with no title whispers your name.
    A: I look up what it could be, then I test my theory.
    B: I open it at once. How else would I learn?
    C: I hide it behind the atlases, for my friends and me.
    D: I fetch my best friend. We share all our secrets.
  q4:
    text: An hour before the final, your team's best player falls ill.
    A: I study our rivals' habits, and set them a trap.
    B: I rally the team. We play this one for our friend.
    C: I work out a new formation that nobody expects.
    D: I take the empty place, though I have barely trained.
  q5:
    text: A new pupil eats alone, and the older ones have started to jeer.
    A: I bring my plate over, and explain how things work here.
    B: I stand up and answer them, loud enough for the whole hall.
    C: I start a rumour that the newcomer knows fearsome spells.
    D: I find out what lies behind it, and who can really help.
  q6:
    text: A bridge troll wants a toll, and your group has not one coin.
    A: I bargain until he lets us all cross, on credit.
    B: I offer him a contest of riddles.
    C: I wade across the river, where the current looks weakest.
    D: I stay as a pledge while the others go for the money.
  q7:
    text: You find a map of a secret passage under the lake.
    A: I go tonight, before anyone can forbid it.
    B: I show it to my friends. We all go, or nobody does.
    C: I compare it with the old plans, so that no one gets lost.
    D: I keep it to myself. It will be worth a lot one day.
  q8:
    text: Years from now, your portrait hangs in the castle. What does it do all day?
    A: It sets riddles, and corrects the essays of passers-by.
    B: It hears every secret, and pulls a few strings.
    C: It comforts the homesick, and shows them the way.
    D: It charges from frame to frame whenever there is danger.
