"""Spreadsheets and CSV files: read as people save them, and written so that no cell runs as a formula."""
