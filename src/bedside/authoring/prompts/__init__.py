"""What the importer asks a model, and the few words that it needs of each language."""
