"""The shapes and the calls of `bokbulbok.web`, written as TypeScript."""

import importlib
import json
import pkgutil
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from bokbulbok import web
from bokbulbok.web.calls import CALLS

PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
GUARDS = "either, having, isBoolean, isNull, isNumber, isString, listOf, optional"


def written(hint):
    origin, inner = get_origin(hint), get_args(hint)
    if origin is list:
        return f"Array<{written(inner[0])}>"
    if origin in (UnionType, Union):
        return " | ".join(map(written, inner))
    if origin is Literal:
        return " | ".join(map(json.dumps, inner))
    return PLAIN.get(hint) or hint.__name__


def interface(shape):
    fields = (
        f"  {name}{'?' * (name in shape.__optional_keys__)}: {written(hint)};\n"
        for name, hint in get_type_hints(shape).items()
    )
    return f"export interface {shape.__name__} {{\n{''.join(fields)}}}"


def guard(hint):
    """Return TypeScript for a function that tells whether a saved value has this type."""
    origin, inner = get_origin(hint), get_args(hint)
    if origin is list:
        return f"/*@__PURE__*/ listOf({guard(inner[0])})"
    if origin in (UnionType, Union):
        return f"/*@__PURE__*/ either({', '.join(map(guard, inner))})"
    name = "string" if origin is Literal else written(hint)
    return f"is{name[0].upper()}{name[1:]}"


def shape_guard(shape):
    guards = {name: guard(hint) for name, hint in get_type_hints(shape).items()}
    guards |= {name: f"/*@__PURE__*/ optional({guards[name]})" for name in shape.__optional_keys__}
    listed = ", ".join(f"{name}: {each}" for name, each in guards.items())
    return f"export const is{shape.__name__} = /*@__PURE__*/ having({{ {listed} }});"


def signature(name, function):
    _, *arguments, (_, returns) = get_type_hints(function).items()
    listed = ", ".join(f"{argument}: {written(hint)}" for argument, hint in arguments)
    return f'  "{name}"({listed}): {written(returns)};\n'


def typescript():
    names = [found.name for found in pkgutil.iter_modules(web.__path__)]
    modules = {name: importlib.import_module(f"bokbulbok.web.{name}") for name in names}
    # A shape comes after those that it is made of, so the shared ones are first.
    views = [modules[name] for name in sorted(names, key=len) if name.endswith("views")]
    shapes = dict.fromkeys(filter(is_typeddict, (v for each in views for v in vars(each).values())))
    signatures = "".join(signature(name, each.function) for name, each in CALLS.items())
    table = {
        name: {"needs": each.needs, "changes": each.changes, "readsFiles": each.reads_files}
        for name, each in CALLS.items()
    }
    parts = [
        "// Generated from src/bokbulbok/web, where each of these is explained.",
        f'import {{ {GUARDS} }} from "../src/shapes";',
        *map(interface, shapes),
        *map(shape_guard, shapes),
        f"export interface Calls {{\n{signatures}}}",
        f"export const CALLS = {json.dumps(table, indent=2)} as const;\n",
    ]
    return "\n\n".join(parts)
