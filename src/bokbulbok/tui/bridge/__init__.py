"""The screens of bridge crossing."""
