error:
  # Unpacking a hand-in
  hand_in_too_large: "This is too large once unpacked. The limit is {limit} MB in all, and a pupil’s zip may take only a share of it. Keep only the answers and the programs."
  hand_in_too_many_files: "This holds too many files. The limit is {limit} in all, and a pupil’s zip may take only a share of it. Keep only the answers and the programs."
  hand_in_too_deep: This zip lies within too many others. The limit is {limit} zips, one within another. Unpack it first.
  hand_in_damaged: This file is damaged, and cannot be read. Download it again, or ask for it again.
  hand_in_password: This file is in a zip with a password. Make the zip again without one.
  hand_in_packing: This file is compressed in an unusual way. Unpack the zip first, or make it again with the usual settings.
