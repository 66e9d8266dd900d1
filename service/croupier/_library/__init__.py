"""Games in this process: `Game`, its set-up, its errors and its files."""
