"""Bedside as a tool in a school's learning management system (LMS), by LTI 1.3.

`views/launch.py` follows a click from the LMS to the door. `protocol` signs, checks and sends LTI's messages, which
`messages` describes, over `transport`. `people` turns the LMS's people and courses into accounts and classes,
`activities` its links into assignments, and `grades` sends the marks back. `tickets` stand in for cookies.
"""
