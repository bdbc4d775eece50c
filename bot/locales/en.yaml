# Plain text only: no Markdown. Keep each {placeholder}; the French file has the same keys.
decimal_mark: "."
date_format: "%Y-%m-%d"
argument_separator: ", "
pair: "{name}: {value}"
and_more: "{items} (+{count})"
column: "Column {number}"
scaled: scaled to 0..1

house: {gryffindor: Gryffindor, hufflepuff: Hufflepuff, ravenclaw: Ravenclaw, slytherin: Slytherin}

measure:
  courage: Courage
  loyalty: Loyalty
  wisdom: Wisdom
  cunning: Cunning
  sepal_length: Sepal length
  sepal_width: Sepal width
  petal_length: Petal length
  petal_width: Petal width

distance:
  manhattan: Manhattan distance
  euclidean: Euclidean distance
  chebyshev: Chebyshev distance
  minkowski: Minkowski distance, p = {p}

hesitation: {none: none, slight: slight, moderate: moderate, strong: strong, tie: tie, hatstall: Hatstall (a tie)}

row:
  named: "{name} (row {row})"
  unnamed: row {row}
  line: line {line}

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
  votes: Votes
  hesitation: Hesitation
  margin: "{level} · margin {margin} of {k}"
  check: To check
  far_out: "{measure}: {value} is far outside the table's range ({low} to {high}). Is a decimal mark missing, or the unit different?"
  shared: The Hat has spoken for {user}.
  sharing: ⏳ Sharing is under way. When a whole class shares at once, it can take a minute.
  kept_private: "Discord did not let me show this to the channel: slow mode may be on, or you may not be allowed to write here. Nothing was shared, and the button still works."

newcomers:
  title: {one: "{count} newcomer", other: "{count} newcomers"}
  outcome: "{label} · votes {votes} · hesitation: {hesitation}"

why:
  title: Why {label}?
  scaling: Scaling
  scaling_rule: Each value becomes (value − min) / (max − min).
  constant: the same on every row, so it counts as 0
  neighbours: {one: The nearest neighbour, other: "The {count} nearest neighbours"}
  vote: The vote
  margin: "Margin: {first} − {second} = {margin}"
  level:
    none: "Margin / k = {ratio}. All agree, so the hesitation is: {level}."
    slight: "Margin / k = {ratio}. From 0.4, the hesitation is: {level}."
    moderate: "Margin / k = {ratio}. From 0.25 and below 0.4, the hesitation is: {level}."
    strong: "Margin / k = {ratio}. Above 0 and below 0.25, the hesitation is: {level}."
    tie: "Margin / k = {ratio}. At 0, the hesitation is: {level}."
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
  ks: {one: "k = {first}: {label}", other: "k = {first} to {last}: {label}"}
  what_if: The smallest change
  change: With {trait} at {new} instead of {old}, it would be {label}.
  no_change: No change to a single score gives another house.

evaluation:
  title: Leave-one-out
  intro: "Each row is classified by all the others. Right answers at k = {k}: {correct} of {total}."
  curve: Right answers for each k (★ best)
  baseline: always answering {label}
  confusion: Confusion matrix at k = {k}
  legend: "Rows: true class. Columns: answer."
  mistakes: Commonest mistakes at k = {k}
  mistake: "{times} × {true} taken for {got}"
  no_mistake: None.
  by_hesitation: Right answers by hesitation at k = {k}
  level: "{level}: {correct} of {total}"

table:
  title: {one: "{name} ({count} row)", other: "{name} ({count} rows)"}
  uploaded: "{name}, this server's table"
  columns: Columns
  measures: "Measures: {columns}"
  label: "Label: {name}"
  names: "Names: {name}"
  ignored: "Ignored: {columns}"
  no_column: none
  left_out: {one: "{count} line left out: {lines}", other: "{count} lines left out: {lines}"}
  classes: {one: "{count} class", other: "{count} classes"}
  class: {one: "{label}: {count} row", other: "{label}: {count} rows"}
  ranges: Ranges
  range: "{name}: {low} to {high}"
  defaults: "By default: k = {k} · {distance}"

csv: {name: Name, votes: Votes, margin: Margin, hesitation: Hesitation}

picture:
  traits: {one: You and your nearest neighbour, other: "You and your {count} nearest neighbours"}
  you: You
  ranking: Ranked by distance
  hat_alt: "The four scores against those of the nearest pupils, then these pupils ranked by distance, with a cut after number {k}. Votes: {votes}."
  scatter: "k = {k}: {label}"
  regions: The background shows the answer at each place.
  projection: "The two measures that best separate the classes.\nThe distance uses all {count}."
  sample: "{shown} of the {total} rows are drawn."
  newcomer: Newcomer
  neighbours: Neighbours
  others: Other classes
  scatter_alt: "The table's rows as points ({measures}). A star marks the newcomer, and rings mark its neighbours (k = {k}). Answer: {label}."
  curve: Right answers out of {total}
  curve_alt: "Right answers for each k. The best is k = {k}, with {correct} of {total}. Always answering the largest class gives {baseline}."
  missing: The picture could not be made this time. Everything else is here.

button: {why: "Why?", share: Share, join: Join, erase: Erase everything, cancel: Cancel}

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

roles:
  enabled: House roles are on. A Join button now stands under each of the Hat's verdicts. Keep the bot's own role above the four houses.
  disabled: House roles are off. The roles stay as they are; /setup forget deletes them.
  joining: ⏳ Your move to {house} is under way. When a whole class joins at once, it can take a minute.
  joined: "{emoji} Welcome to {house}!"
  title: The houses
  members: {one: "{count} member", other: "{count} members"}

setup:
  uploaded: The table “{name}” is saved. Here is what I read.
  replaced: The table “{name}” is saved, and replaces the earlier upload of that name. Here is what I read.
  replaces: On this server it replaces the built-in “{name}”, until /setup remove.
  visible: Every member of the server can see this table, so it should name no real pupil.
  removed: The table “{name}” is removed.
  restored: Your table is removed, and the built-in “{name}” is back.
  confirm: "Erase all that is stored for this server? Tables: {tables}. House roles: {roles}. This cannot be undone."
  cancelled: Nothing was erased.
  forgotten: All that was stored for this server is erased.
  forgotten_but: "All that was stored for this server is erased, but Discord did not let me delete these roles: {roles}. Delete them in Server Settings > Roles."

help:
  title: The Sorting Hat
  text: I look for the k rows of a table that are most like you, and let them vote. You can check each of my answers on paper.
  pupils:
    title: For everyone
    lines: |
      /sorting_hat: your house, from four scores ({min} to {max})
      /quiz: eight questions that make the scores for you
      /iris: a flower's species, from four measures
      /classify: a point, in any table
      /evaluate: how often k-NN is right on a table
      /table: a table's description, and its CSV file
      /houses: the head count of each house
      Try the k and distance options, and compare.
  buttons:
    title: Under a verdict
    lines: |
      Why? shows the working and a picture.
      Share posts your house, without your scores.
      Join gives you the house's role, if roles are on.
  teachers:
    title: For the teacher
    lines: |
      /setup upload: add a CSV table. Name it poudlard or iris to replace mine.
      /setup remove, /setup roles, /setup forget
      The public option shows an answer to the whole channel.
  privacy:
    title: Privacy
    lines: |
      I store and log nothing about you: no name, no id, no scores. I keep only the teacher's tables and the ids of the house roles, and /setup forget erases them. Discord itself sees your commands and my answers.
  unofficial: An unofficial teaching project.

command:
  sorting_hat: Give four scores, and the Hat chooses your house
  iris: Give four measures, and the botanist names your iris
  classify: Classify a point with any table
  evaluate: Test k-NN on a table, for each k (leave-one-out)
  table: Describe a table, and get it as a CSV file
  quiz: Answer eight questions, and the Hat chooses your house
  houses: Show the head count of each house
  help: What the Hat can do, and what it keeps
  setup: Settings for this server
  upload: Add or replace a table, from a CSV file
  remove: Remove a table that was uploaded
  roles: Turn house roles on or off
  forget: Erase all that is stored for this server

option:
  courage: {name: courage, about: "Your courage, from {min} to {max}"}
  loyalty: {name: loyalty, about: "Your loyalty, from {min} to {max}"}
  wisdom: {name: wisdom, about: "Your wisdom, from {min} to {max}"}
  cunning: {name: cunning, about: "Your cunning, from {min} to {max}"}
  sepal_length: {name: sepal_length, about: "Sepal length in cm, such as 5.7"}
  sepal_width: {name: sepal_width, about: "Sepal width in cm, such as 3.0"}
  petal_length: {name: petal_length, about: "Petal length in cm, such as 4.2"}
  petal_width: {name: petal_width, about: "Petal width in cm, such as 1.2"}
  k: {name: k, about: How many neighbours vote}
  distance: {name: distance, about: "manhattan, euclidean, chebyshev, or a number p of at least 1"}
  public: {name: public, about: Show the answer to the whole channel}
  table: {name: table, about: The table's name}
  values: {name: values, about: "One value for each measure, with spaces or semicolons between them"}
  scale: {name: scale, about: Bring each measure to 0..1 first}
  file: {name: file, about: The CSV file}
  name: {name: name, about: The table's name. poudlard and iris stand for the built-in tables}
  label: {name: label, about: The column of the classes}
  features: {name: features, about: "The columns of the measures, with commas between them"}
  enabled: {name: enabled, about: True to turn house roles on}

terminal:
  usage: "Usage:"
  about: The k nearest neighbours, with answers that you can check on paper. Add --help to a command for its options.
  commands: "Commands:"
  options: "Options:"
  interrupted: Interrupted.
  written: "Written: {path}"
  replace: "{path} exists. Replace it? [y/N]"
  command:
    sort: The Hat's verdict on four scores.
    iris: The species of an iris, from four measures in cm.
    classify: "The class of a point in any table: a file, or poudlard, iris or points."
    evaluate: Leave-one-out on a table, for k from 1 to 25.
    quiz: Eight questions, then the Hat's verdict.
    init: Save the bot's token, and a config file to edit.
    run: Start the Discord bot.
    doctor: Check the config, the tables, the token and the servers.
  option:
    table: Use this CSV file as the table.
    k: How many neighbours vote.
    distance: manhattan, euclidean, chebyshev, or a number p of at least 1.
    scale: Bring each measure to 0..1 first.
    label: The column of the classes.
    features: The columns of the measures.
    newcomers: Classify each row of this file, in place of the values.
    output: Write the results for a spreadsheet.
    picture: Draw the result.
    json: Print the result as JSON.
    lang: The language of the answers.
    config: Use this config file.

init:
  where: "The token is at https://discord.com/developers/applications, in your application, under Bot > Reset Token."
  how_to_paste: "To paste: on Windows, right-click once in this window, as Ctrl-V may not work; on macOS, Cmd-V; on Linux, Ctrl-Shift-V. Then press Enter."
  token: "Paste the token (it stays hidden):"
  replace: "{path} exists. Replace its token? [y/N]"
  saved: The token is saved in {path}
  config: The settings are in {path}
  kept: "Left as it is: {path}"
  next: "Now start the bot: sorting-hat run"

run:
  config: "Config: {path}"
  defaults: the defaults
  folder: "Data folder: {path}"
  invite: "Invite link: {link}"
  still_trying: "{cause} Still trying."
  registering: The commands have changed, and are being sent to Discord. After several changes in a row, it can take a few minutes.
  ready:
    one: The Hat is ready, on {count} server. Ctrl-C stops it.
    other: The Hat is ready, on {count} servers. Ctrl-C stops it.
  lost: "{time} The connection to Discord is lost. I keep trying."
  back: "{time} The connection to Discord is back."
  erase_pending: "The bot has left server {server}. Its data (tables: {tables}) is due to be erased on {date}. To keep it, invite the bot back before then."
  erase_held: "This bot is not on server {server}, whose data (tables: {tables}) is kept for now. Has the bot left it, or is this the token of another application?"
  stopped: The Hat has stopped.

doctor:
  table: "Table: {title}"
  store: The stored data can be read.
  connected: "Discord accepts the token. Bot: {name}"
  commands: The commands are registered. If they do not appear, restart Discord, and check that members have Use Application Commands in the channel.
  private: Public Bot is off.
  servers: {one: "The permissions are right on {count} server.", other: "The permissions are right on {count} servers."}
  well: All is well.
  problems: Mend the lines marked ✗, then run sorting-hat doctor again.

expected:
  section: a set of “key:” lines, each with a space after its colon
  language: auto, fr or en
  replies: private or public
  table: the path of a CSV file
  k: a whole number of at least 1
  distance: manhattan, euclidean, chebyshev, or a number of at least 1
  min: a whole number from -1000 to 1000
  max: a whole number above min, 1000 at most

error:
  unexpected: Something went wrong inside the program ({kind}). Try again; if it goes on, the log shows where.
  in_file: "{path}: {cause}"
  at_line: "Line {line}: {cause}"
  on_server: "Server “{server}”: {cause}"

  # From knn_core
  BadK: k must be a whole number from 1 to {limit} here, not {k}.
  BadOrder: The p of a distance must be at least 1, not {p}.
  BadDistance: A distance must give a finite number, not {value}.
  WrongCount: "Expected values: {expected}. Found: {got}."
  NotANumber: “{value}” is not a number that I can use. Write it like 5.7 or 5,7, and put spaces between values.
  EmptyTable: There is no complete row of data.
  SingleRow: Leave-one-out needs a table of at least two rows.
  UnreadableFile: Cannot read {path}. Check that this file exists, and that you may open it.
  NotText: This is not a text table. Open it in your spreadsheet, and save it as CSV (UTF-8).
  FileTooLarge: The file is larger than the limit of {limit} MB.
  TooManyRows: The table has more than the limit of {limit} rows.
  TooManyColumns: The table has more than the limit of {limit} columns.
  OpenQuote: Line {line} opens a quotation mark that is not closed on its row.
  ExtraCells: Line {line} has {got} cells, but the table has {expected} columns. Is a heading missing? With decimal commas, separate the columns with semicolons.
  BadCell: "Line {line}, column “{column}”: “{value}” is not a number."
  OtherUnit: "Line {line}, column “{column}”: “{value}” is not in the same unit as “{example}”."
  MixedDecimalMarks: "Line {line}, column “{column}”: “{value}” does not have the same decimal mark as “{example}”. Use one mark in the whole file."
  AmbiguousComma: "Line {line}, column “{column}”: the comma in “{value}” could mark decimals or thousands. Use decimal points with no thousands mark, or save with semicolons."
  UnknownColumn: "There is no column “{column}”. The columns are: {columns}."
  ColumnUsedTwice: The column “{column}” is asked for twice. A column is either the label or one measure.
  EmptyColumn: The column “{column}” has no values, so no row is complete.
  WhichLabel: "Which column holds the classes? Choose among: {columns}. Name it with --label (on Discord, the label option)."
  NoMeasures: I found no column of numbers to measure. Columns must be separated by commas, semicolons or tabs.

  # Questions and tables
  k_not_whole: k must be a whole number, not “{value}”.
  unknown_distance: I do not know the distance “{value}”. Use manhattan, euclidean, chebyshev, or a number p of at least 1.
  value_count:
    one: I need {count} value ({columns}), and I got {got}.
    other: I need {count} values ({columns}), and I got {got}.
  score_range: "{measure} must be from {min} to {max}, not {value}."
  not_positive: "{measure} must be above zero, not {value}."
  other_unit: "“{column}” is measured in {expected}, not in {unit}."
  no_unit: The table gives no unit for “{column}”. Write the number without “{unit}”.
  missing_measure: "No column is headed “{measure}”. The columns are: {columns}."
  several_measures: "Several columns could be “{measure}”: {columns}. Rename or remove all but one."
  four_measures: "This table needs four measures, and I found: {columns}. Give it a header that names them."
  unknown_house: "Line {line}: “{value}” is not a house. The houses are Gryffindor, Hufflepuff, Ravenclaw and Slytherin."
  unknown_table: "There is no table “{value}” here. The tables are: {tables}."
  bad_table_name: “{value}” cannot be a table's name. Use up to 32 letters, digits, spaces, hyphens or underscores.
  not_uploaded: No table called “{value}” was uploaded to this server.

  # The terminal
  unknown_command: "There is no command “{value}”. Start with one of: {commands}."
  unknown_option: "“{value}” is not something that {command} takes. See: sorting-hat {command} --help"
  option_value: "The option {value} lacks its value, or takes none. See: sorting-hat {command} --help"
  unknown_language: --lang takes fr or en, not “{value}”.
  which_table: "Name a table: a CSV file, or one of {tables}."
  no_such_table: There is no file {path}. The built-in tables are {tables}.
  newcomers_alone: --newcomers takes the place of the values, and has no single picture. Leave out the values and --picture.
  wrong_suffix: The file of --{option} must end in {suffix}
  no_folder: There is no folder {path}
  would_overwrite: "{path} is one of the files being read. Choose another name for the result."
  not_replaced: "{path} is left as it is. Choose another name for the result."
  cannot_write: Cannot write {path}, so nothing was changed. Close it if a spreadsheet has it open, and check the folder and the disk space.
  output_failed: Cannot write the output, which is incomplete. The disk may be full.
  no_answer: The input ended before an answer came.

  # Config and token
  config_syntax: "This is not valid YAML, near line {line}. Indent with spaces, put a space after each colon, and write Windows paths without double quotes."
  config_twice: The key “{key}” stands twice (line {line}). Keep one.
  config_unknown_key: "There is no setting “{key}”. The keys here are: {keys}."
  config_value: “{key}” must be {expected}.
  config_other_value: “{key}” cannot take this value. Its comment in the project's config.yaml says what it takes.
  config_k_on_discord: In config.yaml, “{key}” is above {limit}, which is the limit on Discord.
  no_token: There is no token. Run sorting-hat init and paste it, or set DISCORD_TOKEN.
  not_pasted: The token was not pasted, and nothing was changed. Copy it again, and run sorting-hat init once more. {how}
  wrong_token: The token is not valid. In the developer portal, choose Bot > Reset Token, then paste the new one in sorting-hat init (or in DISCORD_TOKEN, if you set it).
  client_secret: This is the client secret, not the token. The token is in the developer portal under Bot > Reset Token. Paste it in sorting-hat init.
  not_the_token: This is the application's id or public key, not the token. The token is in the developer portal under Bot > Reset Token.
  folder_unwritable: Cannot write in the data folder {path}. Change its permissions, or set SORTING_HAT_HOME to another folder.
  already_running: The Hat is already running with the data folder {path}. Stop it first, with Ctrl-C in its window. A second bot needs its own token, and its own folder in SORTING_HAT_HOME.

  # Reaching Discord
  unreachable: Cannot reach Discord. Check the network; a school may block Discord, or need HTTPS_PROXY to be set.
  proxy: Cannot reach Discord through the proxy. Check the address, port and password in HTTPS_PROXY.
  certificate: The certificate of the connection to Discord is not trusted. Behind a school's proxy, ask for its certificate and add it to the system's trust store. Check the computer's date too.
  discord_refused: Discord turned the connection down (error {code}). Try again in a few minutes.
  rate_limited: Discord is limiting the requests from this bot or this address. Try again in a few minutes.
  login_slow: Discord has not let the bot in yet. It may be limiting logins after many restarts, or the connection may be stalled.
  no_scope_anywhere: "Discord does not let the bot register its commands (50001). Invite it again with this link, which has the applications.commands scope: {link}"
  no_scope: "The bot was invited without the applications.commands scope (50001), so its commands do not appear. Invite it again: {link}"
  no_server: "The bot is on no server yet, so its commands appear nowhere. Invite it: {link}"
  endpoint_set: Commands go to a web address and not to this program. In the developer portal, empty General Information > Interactions Endpoint URL.
  commands_outdated: "These commands are not registered, or are out of date: {commands}. Start sorting-hat run once, then restart Discord."
  not_registered: The commands could not be registered, and keep their old form meanwhile. {cause}
  public_bot: Public Bot is on, so anyone can invite the bot, and only you can upload. In the developer portal, set Installation > Install Link to None, then turn off Bot > Public Bot.

  # On Discord
  wait: I am still working on your last request. Wait for its answer, then ask again.
  busy: I have too much work waiting. Try again in a minute.
  too_slow: That would take more than {limit} seconds here. Try the Manhattan or Euclidean distance, or fewer rows or measures. Or get the file with /table, and run sorting-hat evaluate on it in a terminal, where there is no time limit.
  stopping: The bot is shutting down. Ask again once it is back.
  server_only: This only works on a server.
  not_a_member: I am not a member of this server, or Discord has not shown it to me yet. Try again, or have me invited with the link that sorting-hat run prints.
  manage_server: You need the Manage Server permission for /setup.
  public_upload: "This bot is public, so anyone could invite it and fill its disk: only its owner may upload. The owner can lift this by turning off Public Bot in the developer portal."
  download: I could not download the file from Discord. Nothing was changed; send it again.
  stale_command: This command has changed since Discord last loaded it. Restart Discord, and try again.
  unknown_button: I do not know this button. Run the command again.
  not_yours: This button is for whoever ran the command. Run it yourself to get your own.
  no_embed: The verdict is no longer shown in this message. Run the command again.
  table_changed: The table has changed since this verdict, so I cannot go back to it. Run the command again.
  already_shared: This verdict has already been shared, or is being shared.
  discord_failed: A request to Discord failed (error {code}). Try again.
  discord_permission: Discord refused for lack of a permission (error {code}). The teacher should check that you and I may use this channel.
  discord_too_large: The file is too large for Discord (error {code}).

  # Roles
  roles_off: House roles are off on this server. The teacher can turn them on with /setup roles.
  roles_permission: I lack the Manage Roles permission. The teacher must give it to my role, in Server Settings > Roles.
  role_too_high: The role “{role}” is above mine. The teacher must drag my role above it, in Server Settings > Roles.
  roles_forbidden: Discord refused the role change. The teacher must give my role Manage Roles, and drag it above the house roles, in Server Settings > Roles.
  role_has_rights: The role “{role}” now carries moderation rights, so I will not hand it out. The teacher must clear its permissions.
  role_deleted: The role of {house} was deleted. The teacher can make it again with /setup roles.
  a_role_deleted: A house role was deleted. The teacher can make it again with /setup roles.
  roles_full: This server has reached Discord's limit of 250 roles. Delete a few, then run /setup roles again.
  two_factor: This server requires two-factor authentication to manage roles. The bot's owner must turn it on for their own account.

  # Storage
  too_many_tables: This server has reached the limit of {limit} tables. Remove one with /setup remove.
  forgotten_meanwhile: This server's data was erased while the file was on its way, so the table was not saved. Send it again if you still want it.
  store_quota: The bot's storage has reached its limit of {limit} MB. Remove a table with /setup remove.
  store_locked: The database is locked by another program. Nothing was changed; try again in a moment.
  store_full: The host's disk is full or failing. Nothing was changed; free some space, then try again.
  store_unwritable: The database cannot be written. Nothing was changed; the host should check the permissions of the data folder.
  store_damaged: The database is damaged, and is left as it is. Built-in tables still work. The host should restore a backup, or move the file away, then restart the bot.
  store_newer: "{path} was written by a newer Sorting Hat (format {version}), and is left as it is. Install the newer version."
