"""A pool's dues, and its winnings divided by them."""
