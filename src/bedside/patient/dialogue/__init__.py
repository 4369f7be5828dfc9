"""A turn: understanding it, what may be told, the case's reply, the model's words and their check."""
