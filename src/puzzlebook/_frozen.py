"""A mapping that is fit to be a result."""

from typing import Any, NoReturn, TypeVar

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class Frozen(dict[_Key, _Value]):
    """A dict that cannot change. Unlike a `MappingProxyType`, it can be pickled and copied."""

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError("a result cannot be changed: make a copy with dict(result)")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),)
