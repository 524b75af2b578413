"""Describes the public interface as plain data.

`interface.json` holds this description of the first release, c53eab2, and the keys of its files.
Nothing in it may change.
"""

import dataclasses
import inspect
import typing

import click

import hyperlinker_core
from hyperlinker_core.cli import main


def arguments(function):
    return [
        {
            "name": each.name,
            "keyword_only": each.kind == each.KEYWORD_ONLY,
            "default": "required" if each.default is each.empty else repr(each.default),
        }
        for each in inspect.signature(function).parameters.values()
    ]


def attributes(thing):
    """Fields, properties and methods."""
    fields = dataclasses.fields(thing) if dataclasses.is_dataclass(thing) else ()
    own = vars(thing) if isinstance(thing, type) else ()
    return sorted({field.name for field in fields} | {name for name in own if name[0] != "_"})


def flags(command):
    """Each spelling of each flag, with what it takes."""
    return {
        spelling: {
            "takes_value": not option.is_flag,
            "repeats": option.multiple,
            "required": option.required,
            "default": option.default if isinstance(option.default, str | int) else None,
            "choices": list(getattr(option.type, "choices", [])),
        }
        for option in command.params
        if isinstance(option, click.Option)
        for spelling in option.opts + option.secondary_opts
    }


def report_keys(record, prefix=""):
    """The type at each path in `report.json`, such as `linked.mentions.page`."""
    keys = {}
    for name, kind in typing.get_type_hints(record).items():
        if typing.get_origin(kind) is list:
            keys[prefix + name] = "list"
            if dataclasses.is_dataclass(item := typing.get_args(kind)[0]):
                keys |= report_keys(item, f"{prefix}{name}.")
        else:
            keys[prefix + name] = kind.__name__ if isinstance(kind, type) else str(kind)
    return keys


def describe():
    public = {name: getattr(hyperlinker_core, name) for name in hyperlinker_core.__all__}
    context = click.Context(main)
    commands = {name: main.get_command(context, name) for name in main.list_commands(context)}
    return {
        "arguments": {name: arguments(thing) for name, thing in public.items()},
        "attributes": {name: attributes(thing) for name, thing in public.items()},
        "flags": {name: flags(command) for name, command in ({"": main} | commands).items()},
        "command_arguments": {
            name: [each.required for each in command.params if isinstance(each, click.Argument)]
            for name, command in commands.items()
        },
        "report": report_keys(hyperlinker_core.Report),
    }
