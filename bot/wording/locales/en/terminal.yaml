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
    evaluate: The right answers on a table, for k from 1 to 25.
    table: Say how a table is read.
    quiz: Eight questions, then the Hat's verdict.
    kit: A folder with which pupils program the algorithm, and check it.
    check: Mark a class from its files, a folder or a zip, and name each slip.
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
    test: Score the rows of this file, in place of leave-one-out.
    output: Write the results for a spreadsheet.
    folder: The folder to write. By default, kit.
    picture: "Draw the result: .png, .svg, .pdf (slides) or .gif (animated). With no values, draw the table alone."
    evaluation_picture: "Draw the result: .png, .svg or .pdf."
    json: Print the result as JSON.
    lang: The language of the answers.
    config: Use this config file.

error:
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
  forbidden_character: "The name “{name}” holds the character “{character}”, which this system forbids in the name of a file or a folder. Use another name."
  reserved_name: Windows keeps the name “{name}” for a device. Use another name.
  name_too_long: The name “{name}” is too long for a file or a folder. Use a shorter one.
  path_too_long: The path {path} is too long for this system. Use shorter names, or fewer folders within one another.
  name_refused: This disk refuses the name {path}, so nothing was changed. Use a shorter name, with only letters, digits and hyphens.
  would_overwrite: "{path} is one of the files being read. Choose another name for the result."
  not_replaced: "{path} is left as it is. Choose another name for the result."
  edited_files: "In {path}, these files were edited, or are not mine: {files}. Nothing was changed. Move them, or choose another folder."
  cannot_write: Cannot write {path}, so nothing was changed. Close it if a spreadsheet has it open, and check the folder and the disk space.
  cannot_write_in: Cannot write in the folder {path}, so nothing was changed. Check that it is not a file, that none of its files is open, and that the disk has room.
  output_failed: Cannot write the output, which is incomplete. The disk may be full.
  no_answer: The input ended before an answer came.
