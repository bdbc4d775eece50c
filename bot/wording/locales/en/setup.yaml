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
  visible: Every member of the server can download the measures, the label and the names listed below, so they should name no real pupil. In an .xls file, hidden rows and columns are read too.
  not_saved: Nothing was saved this time.
  menus: To change the label or the measures, use the menus below.
  menu:
    label: The column of the classes
    measures: The columns of the measures
  removed: The table “{name}” is removed.
  restored: Your table is removed, and the built-in “{name}” is back.
  confirm: "Erase all that is stored for this server? Tables: {tables}. House roles: {roles}. This cannot be undone."
  cancelled: Nothing was erased.
  forgotten: All that was stored for this server is erased.
  forgotten_but: "All that was stored for this server is erased, but Discord did not let me delete these roles: {roles}. Delete them in Server Settings > Roles."

error:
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
