"""The LMS's pages."""
