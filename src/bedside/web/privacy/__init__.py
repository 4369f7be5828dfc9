"""All that is kept about a person, to take away or to erase."""
