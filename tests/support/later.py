"""What a later release might send."""


def with_unknown_keys(value):
    """The same, with more keys in every map within it."""
    if isinstance(value, dict):
        known = {key: with_unknown_keys(each) for key, each in value.items()}
        return known | {"anything": True, "more": {"kind": [1], "seat": "none"}}
    return [with_unknown_keys(each) for each in value] if isinstance(value, list) else value
