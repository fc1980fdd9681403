"""The real lottery: tickets as people keep them, real draws, and what one is worth in the other."""
