"""The slips that someone keeps: storing them, counting each once, and what each is worth."""
