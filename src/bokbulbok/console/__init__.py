"""The front end on plain streams. A command is a function of the console and its options."""
