"""The list of drafts, the editor, the review, and publishing."""
