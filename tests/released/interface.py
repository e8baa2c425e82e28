"""The public interface as lines, so that a later version can be shown to have them all."""

import dataclasses
import inspect
import re
from enum import Enum
from importlib import import_module
from pkgutil import iter_modules

from tests.servers import ROOT


def _page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def _commands():
    from django.core.management import load_command_class

    for module in iter_modules([str(ROOT / "whybot" / "management" / "commands")]):
        command = load_command_class("whybot", module.name)
        yield f"whybot {module.name}"
        for action in command.create_parser("whybot", module.name)._actions:
            for flag in set(action.option_strings) - command.suppressed_base_arguments - {"-v"}:
                yield f"whybot {module.name} {flag}"
                yield from (f"whybot {module.name} {flag} {each}" for each in action.choices or ())


def _variables():
    table = _page("operating.md").partition("## Variables")[2].partition("\n## ")[0]
    return (f"variable {name}" for name in re.findall(r"`([A-Z]+_[A-Z_]+)`", table))


def _routes():
    from drf_spectacular.generators import SchemaGenerator

    schema = SchemaGenerator().get_schema(public=True)
    for route, operations in schema["paths"].items():
        for method, operation in operations.items():
            yield f"{method.upper()} {route}"
            asked = (p["name"] for p in operation.get("parameters", ()) if p["in"] == "query")
            yield from (f"{method.upper()} {route}?{name}" for name in asked)
    for name, shape in schema["components"]["schemas"].items():
        yield from (f"json {name}.{field}" for field in shape.get("properties", ()))


def _parameters(name, function):
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        is_placed = parameter.kind is not parameter.KEYWORD_ONLY
        yield f"{name}({place if is_placed else '*'}: {parameter.name})"


def _members(name, value):
    yield name
    if inspect.isfunction(value):
        yield from _parameters(name, value)
    elif inspect.isclass(value):
        fields = dataclasses.fields(value) if dataclasses.is_dataclass(value) else ()
        yield from (f"{name}({place}: {field.name})" for place, field in enumerate(fields))
        own = value.__members__ if issubclass(value, Enum) else vars(value)
        for member, held in own.items():
            if not member.startswith(("_", "model_")):
                yield from _members(f"{name}.{member}", held if inspect.isfunction(held) else None)


def _python():
    for module, names in re.findall(r"(?m)^\| `([\w.]+)` \| (.+) \|$", _page("extending.md")):
        for name in re.findall(r"\w+", names):
            yield from _members(f"{module}.{name}", getattr(import_module(module), name))


def public_interface():
    return {*_commands(), *_variables(), *_routes(), *_python()}
