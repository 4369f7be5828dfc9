"""The class page, an assignment's results, the flags and the exports."""
