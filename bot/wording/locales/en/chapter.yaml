# Under `chapter`, sentences are Typst markup: *bold*, _italic_, `code`, $formula$, and + or - for a list.
chapter:
  title: The k nearest neighbours
  level: Computer science
  score_range: "{usual} ({lowest} to {highest})"

  course:
    kind: Course
    learning:
      title: Learning from examples
      hat: At Hogwarts, the Sorting Hat sends each new pupil to a house. Nobody gave it rules. It remembers earlier pupils, and trusts that birds of a feather flock together. A program can do the same.
      other: How can a program recognise a flower, a handwritten digit or a junk email? Writing all the rules would be too hard. Instead we give it examples, and it trusts that birds of a feather flock together.
      definitions: Definitions
      defined: |
        *Classification* means giving an item a *class*, out of some classes that are known beforehand.

        A *learning* algorithm draws its answers from data, and not from rules written by hand. Learning is *supervised* when each example comes with its right answer.
      table: "Our *table of examples* has {rows} rows (it is the practical's `table.csv`). Each gives some *measures* ({measures}) and a class ({classes}). Here are a few of its rows, and all of them drawn as points."
      narrowed: To work by hand, we keep only the measures below.
    distance:
      title: Measuring likeness
      text: An item with $m$ measures is a point. Take two points, $A$ with measures $a_1$, …, $a_m$ and $B$ with measures $b_1$, …, $b_m$. The smaller their *distance*, the more alike they are.
      manhattan: "The *Manhattan distance* adds up the gaps, each counted as positive:"
      euclidean: "The *Euclidean distance* goes as the crow flies, by Pythagoras:"
      chebyshev: "The *Chebyshev distance* keeps only the largest gap:"
      minkowski: "The *Minkowski distance* of order $p$ takes in both:"
      chosen: Another distance may give another answer. This chapter uses the *{distance}*.
    ways: {manhattan: Manhattan, euclidean: Euclidean}
    algorithm:
      title: The algorithm
      method: Method
      steps: |
        Choose a whole number $k$. Then, to classify a new point:
        + *work out the distance* from the point to each row of the table;
        + *keep the $k$ nearest rows*, which are its neighbours;
        + *let them vote*: the point gets the commonest class among them.
      code: |
        *function* predict(_table_, _point_, $k$)
          _rest_ ← a copy of _table_; _chosen_ ← an empty list
          *repeat* $k$ times
            _nearest_ ← the first row of _rest_
            *for* each _row_ of _rest_
              *if* $d$(_point_, _row_) $<$ $d$(_point_, _nearest_) *then*
                _nearest_ ← _row_
            remove _nearest_ from _rest_, and add it to _chosen_
          *for* each _row_ of _chosen_
            add 1 to the votes for the class of _row_
          _winner_ ← the class of the first row of _chosen_
          *for* each _class_ that has votes
            *if* _class_ has more votes than _winner_ *then*
              _winner_ ← _class_
          *return* _winner_
    example:
      title: An example, step by step
      text: Let us classify the point ★ {point} with $k$ = {k}. We work out its distance to each of the {rows} rows, and rank them from the nearest to the farthest. Here is the top of that ranking. The neighbours are shaded.
      rank: Rank
      distance: Distance to ★
      vote: "The neighbours vote ({votes}). So the answer is: *{winner}*."
      bars: In the figure, each bar is a distance, and its pieces are the gaps on each measure.
      plane: In the figure, the outline goes through the last neighbour.
      tie: A tie had to be settled here.
    ties:
      title: Ties
      text: |
        The algorithm leaves two things open, so two correct programs may give two different answers.
        - Several rows may be *equally far*, and so tie for the last place. Here, we keep those that come first in the table.
        - Several classes may have *the same number of votes*. Here, we take the one among them that has the nearest neighbour. With two classes, an odd $k$ avoids this.
    choice:
      title: Choosing k
      text: "If $k$ is *too small*, one odd or mislabelled example is enough to mislead the algorithm. If it is *too large*, distant rows vote as well. In the end the whole table votes, and every point gets the same answer: the largest class, if there is one. Here is the answer for ★, with its votes. Ties are settled as above."
      answer: Answer
      how: "To choose, we *test*: we classify examples whose class we know, without letting them vote, and keep the $k$ that makes the fewest mistakes."
    scaling:
      title: Scaling
      text: |
        A mass in grams varies far more than a height in metres, so it would decide the distance alone. We therefore bring each measure between 0 and 1, replacing $x$ with $(x - min) slash (max - min)$.

        Here, “{measure}” goes from {low} to {high}. For ★, that gives {scaled}.
    cost:
      title: What it costs
      text: |
        There is nothing to prepare, but *each prediction* goes through the whole table. With $n$ rows, it takes $n$ distances, and then $k$ passes to find the neighbours (to stay simple, our pseudo-code works them out again at each).

        For a given $k$, the cost is *linear*: twice the rows, twice the time.
    summary:
      title: Remember
      text: "A *distance*, $k$ *neighbours*, a *vote*. The algorithm knows only what its table holds: more examples, and more reliable ones, improve it. If they are *biased* (unrepresentative, or the result of unfair choices), it repeats their bias."

  statement:
    kind: Practical
    start:
      title: To begin
      text: |
        + Copy the whole `kit` folder, then open {program} (or the notebook of the same name) and run it.
        + In the console, show `table[0]`, `MEASURES`, `CLASS` and `newcomer`. What is the type of each?
        + Write the functions in order, in place of the `...`, and try each on its example.
    end:
      title: To finish
      text: |
        - If the checker finds a mistake, it gives a small example: work it by hand, and compare.
        - To see a point's neighbours, open `board.html` in a browser.
        - Stuck? {guided} holds the same program, with gaps to fill.
        - When all is right, *hand in the file* `answers.csv`. Steps 5 to 7 are then waiting for you.

  further:
    kind: Going further
    introduction: Exercises 1 to 4 use your program, with $k$ = {k} and the {distance}. The last is done by hand.
    narrowed: Write at the end of your program, after the check, and first set `MEASURES` to {kept}.
    newcomers:
      title: The newcomers
      votes: Votes
      classify: Classify these newcomers with your program, and note the votes for each class.
      compare: Compare your results with another group's. Must two correct programs count the same votes?
      disputed: Classify the point {disputed}, then again on the table turned round, `list(reversed(table))`. Two correct programs may give two answers here. Print the distances, and explain why.
    hesitation:
      title: Measuring hesitation
      text: |
        + Imagine seven neighbours and four classes. Is a vote of 4-1-1-1 as doubtful as a vote of 4-3? Why?
        + Invent your own measure of hesitation, and program it. Does it tell these two votes apart? Does it rank the newcomers as the function `lead` does (step 6 of the program)?
    choice:
      title: Choosing k
      text: "The function `score` (step 7 of the program) classifies each row by all the others, and counts the right answers. Run it on {scored}, which has {total} rows. Which $k$ do you choose? Why must a row not vote for itself?"
      score: Score
    scaling:
      title: Scaling
      text: |
        + In a copy of those rows, multiply “{enlarged}” by {times}, as if its unit had changed. What becomes of the score for $k$ = {scaling_k}? How much does that measure now weigh in the distance?
        + Bring each measure of the copy between 0 and 1, and work out that score again. Does the unit still matter?
    bias:
      title: Can an algorithm be unfair?
      text: To set a recruit's pay, an imaginary firm takes the *mean salary of their three nearest neighbours* in this table. Sex is coded {woman} for a woman and {man} for a man.
      experience: Experience (years)
      sex: Sex
      salary: Salary (€)
      questions: |
        + Inès and Hugo both have {years} years of experience. Estimate their salaries, with experience and sex as measures.
        + No line of the program says to pay women less. Where does the gap come from?
        + Start again with experience alone. Is dropping the column for sex always enough to make such a tool fair?

  exam:
    kind: Test
    paper: Paper {number}
    name: "Name:"
    rules: 25 minutes, both sides. No notes. You may use a calculator.
    mark: "{mark} point"
    marks: "{mark} points"
    point: Classifying a point
    ideas: The ideas
    code:
      title: Completing and correcting a program
      text: A row of the table is a dictionary. `MEASURES` lists the keys of its measures, and `CLASS` is the key of its class.
      complete: Complete this function.
      correct: "`distance` should return the {distance}, and `vote` the commonest class. Each has one wrong line: give its number, and correct it."
      line: "Line ……: "
    learning:
      a:
        ask: Why is this algorithm said to learn? And why is that learning called supervised?
        answer: Its answers come from data, and not from rules written by hand. Each example comes with its class.
      b:
        ask: What is classification? What must we know of each example in order to use the algorithm?
        answer: Giving an item a class, out of classes known beforehand. We need its measures and its class.
      c:
        ask: Without touching the program, how can its answers be improved? What happens if the examples are biased?
        answer: With more examples, or more reliable ones. The algorithm repeats the bias of its table.
    choice:
      a:
        ask: What is the risk of taking $k$ = 1? How can a better $k$ be chosen?
        answer: One odd example decides. Try several $k$ on examples whose class is known, and keep the best.
      b:
        ask: What does the algorithm answer if $k$ is the number of rows in the table? Why?
        answer: Always the largest class (or a tie). The whole table votes, whatever the point.
      c:
        ask: Two correct programs, with the same table, $k$ and distance, give different answers. Give two possible causes.
        answer: Rows that are tied for the last place. Classes that have the same number of votes.
    numbers:
      a:
        ask: A measure goes from {low} to {high}. What does the value {value} become once scaled? What is scaling for?
        answer: "({value} − {low}) / ({high} − {low}) = {share}. It keeps a measure with large gaps from deciding alone."
      b:
        ask: The distance from a point to each row is worked out once. How many does that make for {points} points and {rows} rows? And with twice as many rows?
        answer: "{points} × {rows} = {distances}. Twice as many, {doubled}, since the cost is linear."
      c:
        ask: Dogs are classified by their mass in grams and their height in metres. What goes wrong? How is it put right?
        answer: The mass decides the distance almost alone. Bring each measure between 0 and 1.
    key:
      kind: Key to the test
      footer: Key to the test · seed {seed}
      title: Marking
      marking: |
        - *Exercise 1.* {distances} points for the distances, less 0.5 for each mistake. The later answers are right if they follow from the pupil's own distances. The neighbours are shaded.
        - *Exercise 2.* {gap} point for each gap. {bug} points for each wrong line, half for finding it and half for correcting it. Any equivalent code will do.
        - *Exercise 3.* {idea} points for each question, half for each of the two ideas.
      line: line {number}
      unindent: (outside the loop)

  guide:
    kind: Teacher's guide
    introduction: |
      Three lessons of 55 minutes, and then a test of 25. The French Première syllabus asks pupils to write an algorithm that predicts an item's class from its $k$ nearest neighbours, as an example of a learning algorithm. They need functions, loops, lists and dictionaries.

      This whole folder is worked out from the table *{table}*, with *$k$ = {k}* and the *{distance}*, for {count} pupils. Its seed is *{seed}*: in a terminal, give it to `sorting-hat chapter --seed` to get the same worksheets and papers again.
    other_k: Ten rows of this table do not lend themselves to a vote of {k}, so the worksheets and the test take $k$ = {sheet_k}, and say so.
    files:
      title: What to print, and what to upload
      headings: File | Content | When | Use
      rows: |
        course | The course, on two sides | Lesson 1 | Print ×{count}, upload
        board | The table, to explore | Lesson 1 | Project, upload
        plane | Two measures, on a plane | Lesson 1 | Project, upload
        worksheets | A worksheet each | Lesson 1 | Print ×1, single-sided
        statement | The practical's statement | Lesson 2 | Print ×{count}, upload
        kit | The program to write | Lesson 2 | Upload whole
        further | Five exercises | Lesson 3 | Print ×{count}, upload
        slides | The course's example | Lesson 1 | Project
        worksheets_key | The key to the worksheets | Lesson 1 | Keep
        programs | The model programs | Lessons 2, 3 | Keep
        exam | A paper each | Afterwards | Print ×1, double-sided
        exam_key | Its key, and how to mark | Afterwards | Keep
      text: "The folder {pupils} holds no key, and can go on the school's platform as it is. It shows these columns of the table: {columns}. The web pages open with no network, even on a phone. An absent pupil catches up with the course, a worksheet, and then {guided}, whose functions come back in the test."
    plan_headings: Minutes | Activity | With Discord | Without it
    lesson_1:
      title: Discover
      aim: "*Aim:* to run the algorithm by hand."
      plan: |
        10 | Everyone has a point of their own classified. How does the machine decide? Collect the guesses. | {ask}, then *Why?* | {board}
        10 | The algorithm, step by step. The class guesses before each page. | {slides}
        5 | Two or three points to predict, all together. | `/challenge`, then *Reveal* | {plane}, *Hide*, a show of hands
        20 | Everyone classifies a point, pencil in hand. | `/exercise` | {worksheets}
        10 | Sum up with parts 1 to 4 of the course. The rest is to be read for lesson 3. | {course}
    lesson_2:
      title: Program
      aim: "*Aim:* to write the algorithm in Python. Each run checks the functions, and names the likely slip."
      plan: |
        5 | Open the kit, run it, look at `table`. | {statement} and {kit}
        10 | `distance`. | A pupil who is stuck opens {guided}.
        20 | `neighbours`, by finding the nearest remaining row $k$ times, or by sorting. | Read the course's pseudo-code again.
        15 | `vote`, then `predict`. | The quickest do steps 5 to 7.
        5 | Hand in `answers.csv`. | `/check`, then the platform | The platform
    lesson_3:
      title: Go further
      aim: "*Aim:* to discuss the algorithm's choices and limits, with {further}. Give {model} to those who have not written steps 1 to 7."
      plan: |
        10 | Exercise 1, the newcomers and ties. | Check with {ask} | Check with {board}
        10 | Exercise 2, hesitation. | Each group defends its formula.
        12 | Exercise 3, choosing $k$. Show what one stray point does. | `/evaluate` | {plane}, *Regions*, *Add*, and vary $k$
        8 | Exercise 4, scaling. | At the computer, with the program.
        15 | Exercise 5, then a debate on bias. | On paper. End with “Remember”.
    discord:
      title: With Discord
      text: The bot must have the same table. Unless it is built in, send it with `/setup upload` (under the name `poudlard`, for a table of houses). Give that table, $k$ and the distance to the commands that ask for them. In France, Discord is for ages 15 and over, and everything works without it too.
    marking:
      title: Marking the programs
      text: "Download the hand-ins from the platform, as a zip or a folder. Then, in a terminal opened in the chapter's folder:"
      files: copies.zip --output marks.csv
      result: This gives a line for each pupil, the result of each function, and the commonest slips. Every correct program passes, however it settles ties. No pupil's code is run. It does not detect copying.
    slips:
      title: The usual slips
      by_hand: "*By hand:* forgetting a measure, an absolute value or a square, answering the nearest neighbour's class with no vote, mistaking $k$ for the number of classes."
      programs: "*In programs*, with what the kit tells the pupil:"
    answers:
      example:
        title: The answer to the slides
        text: "On the measures {kept_by_hand}, the neighbours of the point {point} are {neighbours}. They vote ({votes}), and the answer is: *{winner}*. Each worksheet and each paper has only one right answer, given in {worksheets_key} and {exam_key}."
        others: "Also right, with another tie rule: {others}."
      program:
        title: The answer to the practical
        text: "`table[0]` and `newcomer` are dictionaries, `MEASURES` is a list and `CLASS` a string. The whole program, with steps 5 to 7, is {model}."
      further: The answers to “Going further”
      headings: Answer | Votes | Lead | Also right
      newcomers: The program {further_model} finds the results of the whole sheet, ties aside.
      disputed: "For the point {disputed}, a correct program may answer: {disputed_classes}."
      ties: When rows are tied for the last place, or classes have the same number of votes, the table's order settles it. So two correct programs may count different votes.
      hesitation: "The winner's share, 4 votes of 7, does not tell the two votes apart. Its lead over the runner-up does: 3 against 1, so 4-3 is the more doubtful. The table gives each newcomer's lead, and the surest has the largest. Accept any consistent measure, even one that concludes otherwise, such as the number of classes named."
      choice: The best score, out of {total}, is for $k$ = {best}, but two or three more right answers prove little. Accept any $k$ that the pupil's scores justify. If it voted, each row would be its own neighbour, at distance 0, and $k$ = 1 would look perfect. Where there are ties, a correct program's score stays within the bounds in brackets.
      scaling: |
        + The score was {plain_score}, and is now {enlarged_score}. The gaps on “{enlarged}” weigh {times} times as much, though the data say the same thing.
        + Scaled, the score is {scaled_score}. The unit no longer matters, since the factor cancels out in the quotient.
      bias: |
        + The neighbours of Inès are {near_her}, which gives €{pay_her}. Those of Hugo are {near_him}, which gives €{pay_him}.
        + The gap comes from the examples. Women are paid less in them, and counting sex as a measure gives everyone neighbours of their own sex.
        + Both have the neighbours {near_both}, which gives €{pay_both}. That is not always enough: the table's salaries are still unequal, and another measure, such as part-time work, may reveal a person's sex.

# Names with no accent and no space, which any platform takes, and which sort in the order of use.
chapter_path:
  folder: chapter
  pupils: pupils
  course: pupils/1-course.pdf
  board: pupils/2-discover/1-explore.html
  plane: pupils/2-discover/2-plane.html
  worksheets: pupils/2-discover/3-worksheets.pdf
  statement: pupils/3-program/instructions.pdf
  kit: pupils/3-program/kit
  further: pupils/4-going-further.pdf
  teacher: teacher
  guide: teacher/1-read-me-first.pdf
  slides: teacher/2-slides.pdf
  worksheets_key: teacher/3-worksheets-key.pdf
  programs: teacher/4-programs
  model: teacher/4-programs/model.py
  further_model: teacher/4-programs/model_further.py
  exam: teacher/5-test.pdf
  exam_key: teacher/6-test-key.pdf
  seed_file: teacher/seed.txt

chapter_command:
  making: Making the chapter
  done: "The chapter is ready. First open {guide}\nThe folder {pupils} can go on the school's platform. Keep {teacher} to yourself."
  gives_away: "Pupils will be able to read these columns of the table: {columns}."

terminal:
  command:
    chapter: The whole chapter in one folder, with the course, the worksheets, the kit, the test and the keys.
  option:
    chapter_folder: The folder to write. By default, chapter.
    pupil_count: The number of pupils. By default, 35.

error:
  chapter_rows: A chapter needs a table of at least {needed} rows, for its worksheets. This one has {rows}.
