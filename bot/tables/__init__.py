"""Tables as the bot uses them: their subjects, opening them, storing them, and each server's view of them."""
