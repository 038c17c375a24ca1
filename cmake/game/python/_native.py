"""The C functions of <riffle/c.h>. ctypes releases the GIL for each call."""

from __future__ import annotations

import ctypes
import json
import operator
import os
import weakref
from ctypes import POINTER, byref, c_char_p, c_int32, c_size_t, c_uint64, c_void_p
from pathlib import Path
from typing import Any, NoReturn, SupportsIndex, TypeVar

from ._types import Text


class Error(Exception):
    """Any error of the game."""


class Refused(Error, ValueError):
    """A bad move, index, argument, file or text. Nothing has changed."""


class Closed(Error, ValueError):
    """The match, the rules or the environments have been closed."""


class Failure(Error, RuntimeError):
    """The game's rules have a bug, or memory has run out."""


class Shape(ctypes.Structure):
    """riffle_shape."""

    _fields_ = [(name, c_int32) for name in ("games", "seats", "features", "actions")]


class Arrays(ctypes.Structure):
    """riffle_step."""

    _fields_ = [("shape", Shape)] + [
        (name, c_void_p) for name in ("observations", "masks", "players", "rewards", "terminated", "truncated")
    ]


Progress = ctypes.CFUNCTYPE(c_int32, c_uint64, c_void_p)
NOBODY = -1

_ERRORS: dict[int, type[Error]] = {1: Refused, 2: Closed}
_HANDLE = c_uint64
# Each function's parameters, but for the reply.
_PARAMETERS: dict[str, list[Any]] = {
    "close": [_HANDLE],
    "open": [c_char_p, POINTER(_HANDLE)],
    "describe": [_HANDLE],
    "check_deck": [_HANDLE, c_char_p],
    "simulate": [_HANDLE, c_char_p, Progress, c_void_p],
    "start": [_HANDLE, c_char_p, POINTER(_HANDLE)],
    "load": [_HANDLE, c_char_p, c_size_t, POINTER(_HANDLE)],
    "load_file": [_HANDLE, c_char_p, POINTER(_HANDLE)],
    "save": [_HANDLE, c_char_p],
    "record": [_HANDLE, c_char_p],
    "reload": [_HANDLE, _HANDLE],
    "to_move": [_HANDLE, POINTER(c_int32)],
    "standing": [_HANDLE],
    "view": [_HANDLE, c_int32],
    "board": [_HANDLE, c_int32],
    "subscribe": [_HANDLE, c_int32],
    "news": [_HANDLE, c_int32],
    "moves": [_HANDLE, c_int32, POINTER(c_int32)],
    "obstacles": [_HANDLE, c_int32],
    "suggest": [_HANDLE, c_int32, c_char_p, POINTER(c_int32)],
    "apply": [_HANDLE, c_int32, c_int32],
    "submit": [_HANDLE, c_int32, c_char_p],
    "concede": [_HANDLE, c_int32],
    "undo": [_HANDLE, c_int32, c_int32],
    "history": [_HANDLE, POINTER(c_int32), POINTER(c_int32)],
    "seek": [_HANDLE, c_int32],
    "shape_of": [_HANDLE, POINTER(Shape)],
    "observe": [_HANDLE, c_int32, c_void_p, c_int32, c_void_p, c_int32],
    "act": [_HANDLE, c_int32, c_int32],
    "envs_open": [_HANDLE, c_char_p, POINTER(_HANDLE)],
    "envs_reset": [_HANDLE, c_char_p, POINTER(Arrays)],
    "envs_step": [_HANDLE, c_void_p, POINTER(Arrays)],
    "envs_sample": [_HANDLE, c_void_p, c_int32],
    "envs_left_out": [_HANDLE, POINTER(c_uint64)],
}

_library = ctypes.CDLL(str(next(Path(__file__).parent.glob("_game.*"))))
_library.riffle_free.argtypes = [c_char_p]
_library.riffle_free.restype = None
_functions = {name: _library[f"riffle_{name}"] for name in _PARAMETERS}
for _name, _function in _functions.items():
    _function.argtypes = [*_PARAMETERS[_name], POINTER(c_char_p)]
    _function.restype = c_int32


def call(name: str, *arguments: object) -> str:
    """Calls a C function, and returns its reply or raises its error."""
    reply = c_char_p()
    status = _functions[name](*arguments, byref(reply))
    text = reply.value
    if text is not None:
        _library.riffle_free(reply)
    message = (text or b"").decode()
    if status != 0:
        raise _ERRORS.get(status, Failure)(message)
    return message


def ask(name: str, *arguments: object) -> Any:
    """The same for a reply in JSON."""
    return json.loads(call(name, *arguments))


def shape_of(handle: int) -> Shape:
    shape = Shape()
    if _functions["shape_of"](handle, byref(shape), None) != 0:  # With a reply, it would list every name.
        call("shape_of", handle, byref(shape))
    return shape


def int32(number: SupportsIndex) -> int:
    """ctypes would drop the high bits of a larger number."""
    value = operator.index(number)
    if not -(2**31) <= value < 2**31:
        raise Refused(f"{value} is out of range")
    return value


def c_string(text: str | os.PathLike[str]) -> bytes:
    """C would stop at a zero byte."""
    data = os.fsencode(text)
    if b"\0" in data:
        raise Refused(f"{text!r} holds a zero byte")
    return data


def _plain(value: object) -> object:
    if isinstance(value, Text):
        return {"name": value.name, "text": value.text}
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, SupportsIndex):
        return operator.index(value)
    raise TypeError(f"the game cannot take {value!r}")


def as_json(value: object) -> bytes:
    return json.dumps(value, default=_plain).encode()


def options(**given: object) -> bytes:
    """Those that are None take their defaults."""
    return as_json({name: value for name, value in given.items() if value is not None})


_Self = TypeVar("_Self", bound="Owner")


class Owner:
    """Owns a handle, which it closes when it is collected, if not before."""

    _handle: int

    def _open(self, function: str, *arguments: object) -> str:
        handle = _HANDLE()
        reply = call(function, *arguments, byref(handle))
        self._handle = handle.value
        self._closer = weakref.finalize(self, call, "close", self._handle)
        return reply

    def close(self) -> None:
        """Frees it now. Any later use raises `Closed`."""
        self._closer()

    def __enter__(self: _Self) -> _Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> NoReturn:
        raise TypeError(f"a {type(self).__name__} cannot be copied or pickled")
