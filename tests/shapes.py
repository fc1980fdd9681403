"""The Python side's shapes and calls, written as TypeScript."""

import importlib
import pkgutil
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from bokbulbok import web
from bokbulbok.web import views

PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def written(hint):
    origin, inner = get_origin(hint), get_args(hint)
    if origin is list:
        return f"{written(inner[0])}[]"
    if origin in (UnionType, Union):
        return " | ".join(map(written, inner))
    if origin is Literal:
        return " | ".join(f'"{each}"' for each in inner)
    return PLAIN.get(hint) or hint.__name__


def fields(hints):
    return [f"{name}: {written(hint)}" for name, hint in hints.items()]


def typescript():
    shapes = [
        f"export interface {name} {{ {'; '.join(fields(get_type_hints(shape)))} }}"
        for name, shape in vars(views).items()
        if is_typeddict(shape)
    ]
    calls = []
    for found in pkgutil.iter_modules(web.__path__):
        module = importlib.import_module(f"bokbulbok.web.{found.name}")
        for name in getattr(module, "__all__", []):
            _, *arguments, returns = fields(get_type_hints(getattr(module, name)))
            calls.append(
                f'"{found.name}.{name}"({", ".join(arguments)}){returns.removeprefix("return")}'
            )
    return "\n\n".join([*shapes, f"export interface Calls {{ {'; '.join(calls)} }}"])
