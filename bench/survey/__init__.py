"""Every feature through every interface, with the worst gaps first."""
