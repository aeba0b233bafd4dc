"""The three programs that carry requests to the service, and decide nothing."""
