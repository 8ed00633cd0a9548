"""What is particular to classic Belote."""
