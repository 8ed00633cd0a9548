"""The compiled half of the bots. Importing a module here compiles it, or loads it from the cache.

Kernels work on bitboards and on numpy records that the caller allocates.
"""

__all__: list[str] = []
