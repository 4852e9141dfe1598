"""All of Cyberpunk 2020. Nothing is imported here, so that `resolve` loads no page code."""
