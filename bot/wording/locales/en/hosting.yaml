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
  long_pause: "Discord keeps ending the session, and resets the token of a bot that starts too many. My next try is at {time}."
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
