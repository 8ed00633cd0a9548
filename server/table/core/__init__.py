"""A table's own logic: seats, host, options and what is due. Pure, like the rules."""
