"""What the games share: documents, typed values, named terms and dice."""
