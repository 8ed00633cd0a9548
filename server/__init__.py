"""The hub. Its public surface is `rebelote serve` and the protocol, not these modules."""

__all__: list[str] = []
