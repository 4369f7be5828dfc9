"""Keeping an install healthy: its database, backups and health route."""
