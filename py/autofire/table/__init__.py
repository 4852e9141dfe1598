"""What outlasts one attack: links and settings."""
