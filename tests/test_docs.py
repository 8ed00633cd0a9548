"""The manual's links lead somewhere, it names what is public, and its map of the code is whole."""

import re
import subprocess
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from typer.main import get_command

from rebelote import bots, client, rules
from rebelote.cli.__main__ import app

ROOT = Path(__file__).resolve().parents[1]
README = ROOT / "README.md"
CHANGELOG = ROOT / "CHANGELOG.md"
ARCHITECTURE = ROOT / "docs/architecture.md"
MANUAL = sorted(ROOT.glob("docs/*/*.md"))
PAGES = [*MANUAL, ARCHITECTURE, ROOT / "bench/README.md"]


@cache
def nodes_of(page, *types):
    tokens = MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))
    return [node for node in SyntaxTreeNode(tokens).walk() if node.type in types]


def anchors_of(page):
    """As GitHub makes them from headings."""
    titles = (heading.children[0].content.lower() for heading in nodes_of(page, "heading"))
    return {re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles}


def links_of(page):
    """The file and the anchor of each relative link and picture."""
    for node in nodes_of(page, "link", "image"):
        url = urlsplit(node.attrs.get("href") or node.attrs["src"])
        if not url.scheme:
            file = (page.parent / unquote(url.path)).resolve() if url.path else page
            yield file, unquote(url.fragment)


def broken_links(page):
    return [
        (file.name, anchor)
        for file, anchor in links_of(page)
        if not file.exists() or (anchor and anchor not in anchors_of(file))
    ]


@pytest.mark.parametrize("page", [README, CHANGELOG, *PAGES], ids=lambda page: page.name)
def test_every_link_and_anchor_resolves(page):
    assert broken_links(page) == []


def test_a_broken_link_is_found(tmp_path):
    page = tmp_path / "page.md"
    text = "# Contrée, `too`\n[a](#contrée-too) [b](#other) ![c](lost.png)\n```\n# other\n```"
    page.write_text(text, encoding="utf-8")
    assert broken_links(page) == [("page.md", "other"), ("lost.png", "")]


def test_the_readme_leads_to_every_page():
    assert set(PAGES) - {file for file, _ in links_of(README)} == set()


def test_the_pages_that_the_source_names_exist():
    command = ["git", "grep", "-Ioh", r"docs/[a-z/-]*\.md"]
    named = subprocess.check_output(command, cwd=ROOT, text=True).split()
    assert [page for page in named if not (ROOT / page).exists()] == []


def words_in_code(*pages):
    nodes = [node for page in pages for node in nodes_of(page, "code_inline", "fence")]
    return {word for node in nodes for word in re.findall(r"[\w-]+", node.content)}


@pytest.mark.parametrize("package", [bots, client, rules], ids=lambda package: package.__name__)
def test_every_exported_name_is_documented(package):
    assert set(package.__all__) - words_in_code(ROOT / "docs/reference/python.md") == set()


def commands_and_flags(command):
    yield from (param.opts[0] for param in command.params if param.opts[0].startswith("--"))
    for name, subcommand in getattr(command, "commands", {}).items():
        yield name
        yield from commands_and_flags(subcommand)


def test_every_command_and_flag_is_documented():
    assert set(commands_and_flags(get_command(app))) - words_in_code(*MANUAL) == set()


@pytest.fixture(scope="module")
def files():
    listed = subprocess.check_output(["git", "ls-files"], cwd=ROOT, text=True)
    return [f"/{file}" for file in listed.splitlines()]


@pytest.fixture(scope="module")
def named():
    """The architecture gives a path in full, or by its end."""
    return tuple(f"/{code.content}" for code in nodes_of(ARCHITECTURE, "code_inline"))


def test_the_architecture_names_every_folder(files, named):
    folders = {file.rpartition("/")[0] + "/" for file in files} - {"/"}
    unnamed = {folder for folder in folders if not folder.endswith(named)}
    assert {f for f in unnamed if not f.startswith(("/tests/formats/", "/tools/typing/"))} == set()


def test_the_source_files_that_the_architecture_names_exist(files, named):
    sources = [name for name in named if re.fullmatch(r"[\w/]+\.(py|tsx?|lua)", name)]
    assert sources
    assert [name for name in sources if not any(file.endswith(name) for file in files)] == []
