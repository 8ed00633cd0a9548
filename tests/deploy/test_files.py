"""What can be told from the deployment files without running a container."""

import json
import os
import re
import subprocess
import tomllib

import pytest

from tests.deploy.compose import ROOT, read_compose, workers_of


def test_only_caddy_is_published_and_everything_has_a_health_check(services):
    assert [name for name, each in services.items() if "ports" in each] == ["caddy"]
    assert all(each["healthcheck"]["test"] and each["restart"] for each in services.values())


def test_redis_keeps_its_files_on_a_volume(services):
    (mount,) = services["redis"]["volumes"]
    assert (mount["type"], mount["target"]) == ("volume", "/data")


def test_caddy_knows_every_worker_at_the_images_port(services):
    (port,) = re.findall(r"REBELOTE_PORT=(\d+)", (ROOT / "Dockerfile").read_text())
    upstreams = services["caddy"]["environment"]["WORKERS"].split()
    assert upstreams == [f"{name}:{port}" for name in workers_of(services)]
    assert len(upstreams) >= 2


@pytest.mark.parametrize(("domain", "port"), [("belote.example", ":443"), ("", ":80")])
def test_a_domain_turns_on_https(domain, port):
    """`caddy adapt` only translates the file: it starts nothing, and asks for no certificate."""
    env = os.environ | read_compose(domain)["services"]["caddy"]["environment"]
    command = ["caddy", "adapt", "--config", ROOT / "deploy" / "Caddyfile"]
    adapted = subprocess.run(command, env=env, capture_output=True, check=True).stdout
    (server,) = json.loads(adapted)["apps"]["http"]["servers"].values()
    assert server["listen"] == [port]
    assert "automatic_https" not in server
    assert not domain or server["routes"][0]["match"] == [{"host": [domain]}]


def test_the_image_ends_as_a_user_other_than_root():
    last_stage = (ROOT / "Dockerfile").read_text().rpartition("\nFROM ")[2]
    assert int(re.findall(r"^USER (\d+)$", last_stage, re.MULTILINE)[-1]) > 0


def test_the_image_keeps_its_data_folder_on_a_volume_that_its_user_owns():
    last_stage = (ROOT / "Dockerfile").read_text().rpartition("\nFROM ")[2]
    (folder,) = re.findall(r"REBELOTE_DATA_DIR=(\S+)", last_stage)
    # A volume keeps the owner that its folder had when it was declared.
    assert re.search(rf"(?s)install -d -o rebelote [^\n]*{folder}.*\nVOLUME {folder}\n", last_stage)


def test_visitors_come_by_a_network_with_ipv6():
    compose = read_compose()
    networks = [compose["networks"][name] for name in compose["services"]["caddy"]["networks"]]
    assert [each.get("enable_ipv6") for each in networks if not each.get("internal")] == [True]


def test_the_build_context_holds_all_that_the_package_is_made_of():
    lines = (ROOT / ".dockerignore").read_text().splitlines()
    kept = [ROOT / line[1:] for line in lines if line.startswith("!")]
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    needed = [
        *project["tool"]["setuptools"]["package-dir"].values(),
        *project["build-system"]["backend-path"],
        project["project"]["readme"],
        "clients/web",
        "constraints.txt",
    ]
    assert "*" in lines
    assert all(path.exists() for path in kept)
    assert [name for name in needed if not any(map((ROOT / name).is_relative_to, kept))] == []
