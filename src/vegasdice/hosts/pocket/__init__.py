"""The static site's host: the service under Pyodide, in a browser's worker.

`web/src/pocket/` is its other half.
"""
