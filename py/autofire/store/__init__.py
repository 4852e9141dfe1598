"""What is saved in the browser: the records, their shapes and keys, and the storage under them."""
