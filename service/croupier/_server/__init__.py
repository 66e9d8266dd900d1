"""The running server: its settings, ports, logs and shutdown."""
