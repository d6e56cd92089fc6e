"""The JSON Schema that lets an editor complete a sheet's keys and each solver's inputs."""

import json
from pathlib import Path
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from ..base.diagnostics import Diagnostic, Refusal
from ..load.fields import WORD_SCHEMA
from ..load.model import Block, Sheet, Topic
from ..solve.manual import manual
from ..solve.registry import Registry
from ..solve.signature import Solver


class _AsTyped(GenerateJsonSchema):
    """An editor's YAML parser takes `1/3` for a string and `2024` for a number, where we go by the key."""

    ignored_warning_kinds = GenerateJsonSchema.ignored_warning_kinds | {"non-serializable-default"}

    def str_schema(self, schema: Any) -> dict[str, Any]:
        return dict(WORD_SCHEMA)

    def float_schema(self, schema: Any) -> dict[str, Any]:
        return super().float_schema(schema) | {"type": ["number", "string"]}

    def list_schema(self, schema: Any) -> dict[str, Any]:
        words = schema.get("items_schema", {}).get("type") == "str"
        return super().list_schema(schema) | ({"type": ["array", "string"]} if words else {})

    def default_schema(self, schema: Any) -> dict[str, Any]:
        """Only a default that could be typed as it is: a length, for one, is held in points."""
        shown = {"default": schema["default"]} if type(schema.get("default")) in (bool, int, str) else {}
        return self.generate_inner(schema["schema"]) | shown

    def handle_invalid_for_json_schema(self, schema: Any, error_info: str) -> dict[str, Any]:
        return {}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def schema_text(root: Path | None) -> str:
    registry, problems = Registry(root), list[Diagnostic]()
    models = [(model, "validation") for model in (Sheet, Topic, Block)]
    definitions = models_json_schema(models, schema_generator=_AsTyped)[1]["$defs"]  # type: ignore[arg-type]
    topic = {"anyOf": [{"type": "string", "description": "A path or a pattern."}, _ref("Topic")]}
    definitions["Sheet"]["properties"]["topics"] = {"type": ["array", "string"], "items": topic}
    definitions["Topic"]["properties"]["blocks"] = {"type": "array", "items": _ref("Block")}
    with registry.importing():
        solvers = registry.all(problems)
        definitions["Block"]["allOf"] = [_solver_rule(solver, definitions) for solver in solvers]
        names = [{"const": solver.name, "description": manual(solver).summary} for solver in solvers]
    if problems:
        raise Refusal(*problems)
    definitions["Block"]["properties"]["solver"] = {"anyOf": [*names, {"type": "string"}]}
    schema = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Suresheet sheet or topic",
        "if": {"required": ["blocks"]},
        "then": _ref("Topic"),
        "else": _ref("Sheet"),
        "$defs": definitions,
    }
    return json.dumps(schema, indent=1) + "\n"


def _solver_rule(solver: Solver, definitions: dict[str, Any]) -> dict[str, Any]:
    entry = manual(solver)
    given = solver.adapter.json_schema(ref_template=f"#/$defs/{solver.name}.{{model}}", schema_generator=_AsTyped)
    definitions |= {f"{solver.name}.{name}": part for name, part in given.pop("$defs", {}).items()}
    given |= {"title": solver.name, "additionalProperties": solver.open_ended}
    for each in entry.inputs:
        if each.name in given["properties"]:
            given["properties"][each.name]["description"] = each.meaning or each.kind
    results = {name: {"description": meaning} for name, meaning in entry.results.items() if name.isidentifier()}
    return {
        "if": {"properties": {"solver": {"const": solver.name}}, "required": ["solver"]},
        "then": {"properties": {"given": given, "expect": {"properties": results}}},
    }


def _ref(name: str) -> dict[str, str]:
    return {"$ref": f"#/$defs/{name}"}
