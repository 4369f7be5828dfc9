"""A school's people: who they are, how they sign in, and who looks after them."""
