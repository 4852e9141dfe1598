"""All of Shadowrun 2. Nothing is imported here, so that `resolve` loads no page code."""
