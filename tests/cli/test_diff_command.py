"""`oui diff` on files and git revisions."""

import pytest
from markdown_it import MarkdownIt
from miniature import write_files
from shop_app import MANIFEST, SETTINGS, git

CLEAR = {"id": "orders.clear", "name": "orders_clear", "description": "Clears"}
PRINT = {"id": "orders.print", "name": "orders_print", "description": "Prints"}


def manifest(*actions, build="1"):
    return {"version": 1, "buildId": build, "surfaces": [{"id": "page:Orders", "kind": "page", "actions": actions}]}


GUARDED = manifest(CLEAR | {"destructive": True})
UNGUARDED = manifest(CLEAR, PRINT, build="2")


def commit(shop, files):
    write_files(shop, files)
    git(shop, "add", ".")
    git(shop, "commit", "--allow-empty", "-m", "Change")


@pytest.fixture
def repository(shop):
    """The app in a folder of a repository: a commit from before its first build, then one with GUARDED."""
    git(shop.parent, "init")
    commit(shop, {".gitignore": "node_modules"})
    commit(shop, {MANIFEST: GUARDED})
    write_files(shop, {MANIFEST: UNGUARDED})
    return shop


def kinds(ran):
    return [each["kind"] for each in ran.json["changes"]]


def test_two_files_need_neither_a_config_nor_git(oui, tmp_path, monkeypatch):
    monkeypatch.chdir(write_files(tmp_path, {"a.json": GUARDED, "b.json": UNGUARDED}))
    assert oui("diff", "a.json", "b.json") == (
        0,
        "breaking[approval-dropped] `orders.clear` lost its approval (destructive).\n"
        "change[action-added] `orders.print` was added.\n"
        "2 changes from `a.json` to `b.json`, 1 breaking.\n",
        "",
    )
    assert oui("diff", "a.json", "a.json", "--fail-on", "any") == (0, "No changes from `a.json` to `a.json`.\n", "")


@pytest.mark.parametrize("args", [[], ["HEAD"], ["HEAD", MANIFEST], [f"HEAD:shop/{MANIFEST}"], [f"HEAD:./{MANIFEST}"]])
def test_head_against_the_work_tree(args, oui, repository):
    ran = oui("diff", *args, "--json")
    assert (ran.status, kinds(ran)) == (0, ["approval-dropped", "action-added"])
    assert (ran.json["old"]["buildId"], ran.json["new"]) == ("1", {"name": MANIFEST, "buildId": "2"})


def test_two_revisions_from_another_folder(oui, repository, monkeypatch):
    commit(repository, {})
    monkeypatch.chdir(repository.parent.parent)
    ran = oui("diff", "HEAD", "HEAD~1", "--config", repository / "oui.config.json", "--json")
    assert kinds(ran) == ["action-removed", "approval-added"]


def test_fail_on(oui, repository):
    refused = oui("diff", "--fail-on", "breaking", "--json")
    assert (refused.status, refused.json["ok"]) == (1, False)
    write_files(repository, {MANIFEST: manifest(CLEAR | {"destructive": True}, PRINT)})
    assert [oui("diff", "--fail-on", level).status for level in ("breaking", "any")] == [0, 1]


def test_a_revision_from_before_the_first_build_has_nothing_to_break(oui, repository):
    ran = oui("diff", "HEAD~1", "--fail-on", "breaking")
    assert ran.status == 0
    assert "`HEAD~1` (which has no manifest)" in ran.out


def test_moving_the_output_folder_hides_nothing(oui, repository):
    write_files(repository, {"oui.config.json": SETTINGS | {"out": "../é"}, "../é/oui-manifest.json": UNGUARDED})
    assert kinds(oui("diff", "--json"))[0] == "approval-dropped"
    git(repository, "add", "..")
    commit(repository, {})
    assert kinds(oui("diff", "HEAD~1", "HEAD", "--json"))[0] == "approval-dropped"


def test_markdown_leads_with_approvals_and_keeps_the_apps_text_as_text(oui, repository):
    odd = {"id": "a` <img src=x> [b](c)\n# @team *d*"}
    write_files(repository, {MANIFEST: manifest(CLEAR, odd)})
    html = MarkdownIt().render(oui("diff", "--format", "markdown").out)
    assert html.index("Approvals dropped") < html.index("<code>orders.clear</code>") < html.index("<h4>Other")
    assert "&lt;img src=x&gt; [b](c)" in html
    assert not any(each in html for each in ("<img", "<a ", "<em>", "<h1>", "@team"))


@pytest.mark.parametrize(
    ("args", "files", "said"),
    [
        (["mian"], {}, "neither a file nor a revision"),
        (["--", "--all"], {}, "neither a file nor a revision"),
        (["HEAD:nowhere"], {}, "neither a file nor a revision"),
        (["HEAD:shop"], {}, "no text file"),
        (["old.json"], {}, "There is no file"),
        (["package.json"], {}, "is not a manifest"),
        ([], {MANIFEST: "{\n<<<<<<< ours"}, "at line 2"),
        ([], {MANIFEST: None}, "Run `oui generate`"),
    ],
)
def test_what_cannot_be_compared_is_one_line(args, files, said, oui, repository):
    write_files(repository, files)
    ran = oui("diff", "--json", *args)
    assert (ran.status, ran.codes, ran.json["changes"], ran.err.count("\n")) == (2, ["bad-usage"], [], 1)
    assert said in ran.err


def test_a_revision_needs_the_config_and_git(oui, repository, monkeypatch):
    assert oui("diff", "--config", "none.json", "--json").codes == ["config-missing"]
    monkeypatch.setenv("PATH", str(repository))
    assert "git is needed" in oui("diff").err
