"""How a tournament draws its rounds and ranks its teams."""
