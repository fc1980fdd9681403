"""The screens of the Lotto game."""
