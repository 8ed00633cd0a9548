"""The `rebelote` command. Its subcommands and flags are public; its modules are not."""

__all__: list[str] = []
