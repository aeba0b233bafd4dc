"""Every module here is loaded, so a new route needs no mention elsewhere."""
