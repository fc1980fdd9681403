"""The slips that someone keeps: storing them, telling repeats, and what each is worth now."""
