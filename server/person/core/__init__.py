"""A person's places and the browsers that may use them, as a log. It holds no name. Pure."""
