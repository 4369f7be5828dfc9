"""The pages of a study: for whoever runs it, and for whoever takes part."""
