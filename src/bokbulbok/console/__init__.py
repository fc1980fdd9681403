"""Questions, answers and reports on plain streams: one file per game or report."""
