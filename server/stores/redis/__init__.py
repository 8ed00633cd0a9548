"""The shared store, on one Redis or a cluster. Start with `store.py`."""
