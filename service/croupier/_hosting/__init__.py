"""What hosted sessions and hosted tournaments share: refusals, tokens and metrics."""
