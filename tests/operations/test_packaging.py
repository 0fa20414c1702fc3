"""What the package and the compose file promise."""

import json
import tomllib
from importlib.metadata import distributions

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from plait.models.chat_endpoint import KEY_VARIABLES
from plait.settings import Settings
from tests.operations.stack import SECRETS, compose_config
from tests.support.machine import REPOSITORY

FIXED_BY_THE_STACK = {"project", "data_dir", "database_url", "trusted_proxies"}


def test_plait_claims_no_python_that_a_dependency_refuses():
    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())["project"]
    versions = [f"3.{minor}.{patch}" for minor in range(8, 20) for patch in range(9)]
    claimed = list(SpecifierSet(project["requires-python"]).filter(versions))
    needed = {Requirement(line).name for line in project["dependencies"]}
    allowed = {it.name.lower(): it.metadata["Requires-Python"] or "" for it in distributions()}
    assert "parlant" in needed & allowed.keys()
    for name in needed & allowed.keys():
        assert list(SpecifierSet(allowed[name]).filter(claimed)) == claimed, name


def test_the_stack_passes_on_every_setting_that_is_given_and_no_other():
    settings = [
        f"PLAIT_{name.upper()}" for name in Settings.model_fields.keys() - FIXED_BY_THE_STACK
    ]
    names = [*settings, *KEY_VARIABLES.values(), "OTEL_EXPORTER_OTLP_ENDPOINT", "OTEL_SERVICE_NAME"]

    def passed_on(given):
        services = json.loads(compose_config(SECRETS | given).stdout)["services"]
        return {name for name in names if services["plait-2"]["environment"].get(name) is not None}

    assert passed_on(dict.fromkeys(names, "given")) == set(names)
    assert passed_on({}) == {"PLAIT_IDENTITY_SECRET"}
