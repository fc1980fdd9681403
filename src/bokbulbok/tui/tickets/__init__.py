"""The screens for real tickets."""
