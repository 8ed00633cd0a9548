"""What is particular to Contrée, and to Coinche, which is the same game with other defaults."""
