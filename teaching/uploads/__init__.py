"""An owner sends a file or pastes a menu, settles doubts, checks the preview and saves it."""
