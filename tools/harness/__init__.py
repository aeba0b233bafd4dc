"""Real servers, sockets and browsers, for the tests and the benchmarks."""
