"""All that a page can ask, and who may ask it. A host only carries requests here and back.

`ports.py` is what a host hands in, `service.py` what it calls, and `routes/` the subjects.
"""
