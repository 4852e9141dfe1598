"""A fight on the page: its roster, and what each attack leaves behind."""
