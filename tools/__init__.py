"""What builds, starts and checks a checkout. None of it is installed."""
