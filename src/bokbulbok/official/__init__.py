"""The real lottery: its rounds, slips and results, and what a slip wins."""
