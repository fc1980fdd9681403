"""Stage 1: bytes become rows of cells, and photos become the texts of their QR codes."""
