"""What people bring (text, sheets, photos) becomes slips and results."""
