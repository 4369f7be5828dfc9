"""The pages of classes: the teacher's, the student's, and the way in by code."""
