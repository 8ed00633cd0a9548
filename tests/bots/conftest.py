from rebelote import bots

# Test modules import kernels directly, and parallel workers should share one compilation.
bots.warm_up()
