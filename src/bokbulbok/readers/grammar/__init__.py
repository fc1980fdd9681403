"""Stage 2: a row becomes what it is: a game, a header, a title or nothing."""
