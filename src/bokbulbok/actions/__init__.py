"""What a person asks for, from start to end and with no screen. Every front end calls these."""
