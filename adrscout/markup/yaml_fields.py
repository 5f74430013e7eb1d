"""Front matter in YAML."""

from itertools import pairwise

import yaml

from adrscout.limits import MAX_NESTING, refuse_past
from adrscout.markup.outline import Field
from adrscout.system.textfile import visible

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def yaml_fields(source: str, first_line: int) -> list[Field]:
    """Give none if the source is not YAML."""
    try:
        return _from_events(source, first_line)
    except yaml.YAMLError:
        return []


def _from_events(source: str, first_line: int) -> list[Field]:
    """Read the parser's events, which keep `007` as written, know their lines and never expand an alias.

    A nested key is named `outer.inner`, and each item of a list is a field of its own. An empty list gives one
    field with no value.
    """
    fields = []
    keys: list[str | None] = []  # for each open collection: the pending key of a mapping, or "" for a list

    def field(value: str, event: yaml.Event) -> Field:
        line = first_line + (event.start_mark.line if event.start_mark else 0)
        return Field(visible(".".join(filter(None, keys))), visible(value), line)  # an escape can spell any character

    for previous, event in pairwise(yaml.parse(source, Loader=_LOADER)):
        if isinstance(event, yaml.CollectionStartEvent):
            keys.append(None if isinstance(event, yaml.MappingStartEvent) else "")
            refuse_past(MAX_NESTING, len(keys), "nested")
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            keys.pop()
            if isinstance(previous, yaml.CollectionStartEvent) and any(keys):
                fields.append(field("", previous))
        elif isinstance(event, yaml.ScalarEvent) and keys:
            if keys[-1] is None:
                keys[-1] = event.value or "?"
                continue
            fields.append(field(event.value.strip(), event))
        if keys and keys[-1]:
            keys[-1] = None
    return fields
