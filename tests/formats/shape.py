"""All that the stored types can hold, so that a change to them cannot pass unnoticed."""

from msgspec import inspect

from rebelote.server.kinds import REGISTRY
from rebelote.server.log.formats import FORMAT


def stored_shape():
    stored = (each.type for kind in REGISTRY.kinds for each in (kind.entries, kind.snapshots))
    return {"format": FORMAT, "types": [_shape(inspect.type_info(each)) for each in stored]}


def _shape(kind):
    match kind:
        case inspect.StructType(array_like=True):
            return [kind.tag, *(_shape(field.type) for field in kind.fields)]
        case inspect.StructType():
            return {"": kind.tag} | {field.encode_name: _shape(field.type) for field in kind.fields}
        case inspect.UnionType():
            return sorted(map(_shape, kind.types), key=str)
        case inspect.LiteralType():
            return sorted(kind.values)
        case inspect.TupleType():
            return [*map(_shape, kind.item_types)]
        case inspect.CollectionType():
            return [_shape(kind.item_type)]
        case inspect.DictType():
            return [_shape(kind.key_type), _shape(kind.value_type)]
    return type(kind).__name__
