"""What a tournament stores and reports."""
