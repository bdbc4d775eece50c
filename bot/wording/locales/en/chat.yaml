command:
  sorting_hat: Give four scores, and the Hat chooses your house
  iris: Give four measures, and the botanist names your iris
  classify: Classify a point with any table
  evaluate: Test k-NN on a table, for each k
  table: Describe a table, and get it as a CSV file
  quiz: Answer eight questions, and the Hat chooses your house
  exercise: Work out a verdict yourself, step by step
  challenge: Put one question to the whole class
  chapter: Get the whole chapter as a zip, with the course, the worksheets, the kit, the test and the keys
  check: Check the answers of your own k-NN program
  houses: Show the head count of each house
  help: What the Hat can do, and what it keeps
  setup: Settings for this server
  upload: Add or replace a table, from a CSV file or a workbook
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
  test: {name: test, about: "Another table, whose rows are scored in place of leave-one-out"}
  values: {name: values, about: "One value for each measure, with spaces or semicolons between them"}
  scale: {name: scale, about: Bring each measure to 0..1 first}
  file: {name: file, about: "The file: .csv, .xlsx, .xls or .ods"}
  name: {name: name, about: The table's name. poudlard and iris stand for the built-in tables}
  label: {name: label, about: The column of the classes}
  features: {name: features, about: "The columns of the measures, with commas between them"}
  enabled: {name: enabled, about: True to turn house roles on}
  count: {name: count, about: "The number of pupils, who each get a worksheet and a test (35 by default)"}

chapter_reply:
  title: Your chapter
  text: "Unzip it, and first open {guide}\nThe folder “{pupils}” can go on the school's platform. Keep “{teacher}” and this zip to yourself: they hold the keys."
  footer:
    one: Table {table}, {count} pupil. Save it now, as this message will not last.
    other: Table {table}, {count} pupils. Save it now, as this message will not last.

error:
  # On Discord
  wait: I am still working on your last request. Wait for its answer, then ask again.
  busy: I have too much work waiting. Try again in a minute.
  too_slow: That would take more than {limit} seconds here. Try the Manhattan or Euclidean distance, or fewer rows or measures. Or get the file with /table, and run sorting-hat evaluate on it in a terminal, where there is no time limit.
  stopping: The bot is shutting down. Ask again once it is back.
  server_only: This only works on a server.
  not_a_member: I am not a member of this server, or Discord has not shown it to me yet. Try again, or have me invited with the link that sorting-hat run prints.
  manage_server: You need the Manage Server permission for this command.
  public_upload: "This bot is public, so anyone could invite it and fill its disk: only its owner may upload. The owner can lift this by turning off Public Bot in the developer portal."
  download: I could not download the file from Discord. Nothing was changed; send it again.
  draft_gone: "These menus no longer work: the table has changed since, or the bot has restarted. Send the file again with /setup upload."
  stale_command: This command has changed since Discord last loaded it. Restart Discord, and try again.
  unknown_button: I do not know this button. Run the command again.
  not_yours: This button is for whoever ran the command. Run it yourself to get your own.
  table_changed: The table has changed since this verdict, so I cannot go back to it. Run the command again.
  already_shared: This verdict has already been shared, or is being shared.
  discord_failed: A request to Discord failed (error {code}). Try again.
  discord_permission: Discord refused for lack of a permission (error {code}). The teacher should check that you and I may use this channel.
  discord_too_large: The file is too large for Discord (error {code}).
  # /chapter
  chapter_count: The count option takes 1 to {limit} pupils. For more, run /chapter once for each class.
  chapter_sheets: "This table is too small, or its rows too alike, to give each pupil a different worksheet: I found {found}. Lower the count option, or add rows and send it again with /setup upload."
  chapter_ties: Too many rows of this table coincide, or are equally far, for questions with a single right answer at k = {k}. Send it again with /setup upload, with other rows or other measures.
  chapter_slow: I gave this chapter up after {limit} seconds. Lower the count option, or choose a smaller table. Or get the file with /table, and run sorting-hat chapter on it in a terminal, where there is no time limit.
  chapter_too_large: The zip takes {size} MB, and Discord accepts {limit} MB here. Lower the count option, or choose a smaller table. Or get the file with /table, and run sorting-hat chapter on it in a terminal.
  chapter_failed: The making of the chapter was cut short (code {code}), perhaps for lack of memory. Try again with a lower count, or tell whoever hosts the bot.
