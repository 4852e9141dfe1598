"""Building, serving and measuring the site. run.py is the way in."""
