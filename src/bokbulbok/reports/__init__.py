"""Results become lines and tables, for the console and the full screen alike."""
