"""State in, HTML out. Nothing here touches the browser."""
