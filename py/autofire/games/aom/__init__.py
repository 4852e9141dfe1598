"""All of Age of Magic. Nothing is imported here, so that `resolve` loads no page code."""
