"""The embedded store, for one process. Start with `store.py`."""
