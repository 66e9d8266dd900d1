"""What hosted sessions and hosted competitions share: refusals, metrics and the clock."""
