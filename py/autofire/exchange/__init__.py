"""What goes in and out: links, messages, wiki text, backups and weapon lists."""
