import pytest
from miniature import actions, errors, write_app
from probing import run_page

from oui import generate, load_config
from oui.diagnostics import CannotRun

IMPORTS = """
import { Trans, useTranslation, withTranslation } from "react-i18next";
import i18n from "i18next";
import { useTranslations } from "next-intl";
import { FormattedMessage, defineMessage, defineMessages, useIntl } from "react-intl";
import { Trans as Said, msg, t as say, useLingui } from "@lingui/macro";
import { useTranslate } from "@refinedev/core";
"""
PACKAGES = ["react-i18next", "i18next", "next-intl", "react-intl", "@lingui/macro", "@refinedev/core"]
FILES = {f"node_modules/{name}/package.json": {"name": name} for name in PACKAGES} | {
    "en/common.json": {
        "pens": {"add": "Add a pen", "greet": "Greet {{name}}", "again": "$t(pens.add) again", "loop": "$t(pens.loop)"},
        "flat.key": "Flat",
        "hen_one": "One hen",
        "hen_other": "{{count}} hens",
        "hen_zero": "No hens",
        "pet": "Pet",
        "pet_cat": "Stroke",
        "rich": "Open <b>the gate</b>",
        "icu": "{n, plural, one {# egg} other {# eggs}}",
        "extracted": {"defaultMessage": "From the catalog", "description": "A note"},
        "steps": ["First", "Second"],
        "Shut it": "Shut the gate",
        "title": "Top",
    },
    "en/barn.json": '\ufeff{"title": "Barn é", "door": {"open": "Open {who}"}}',
}
T = "const { t } = useTranslation();"


def run(root, body, text, messages=("en",), children=""):
    agent = f"agent={{{{ id: 'farm.act', description: {text} }}}}"
    settings = {"messages": list(messages)} if messages else {}
    return run_page(root, IMPORTS, f"<Button onClick={{live}} {agent}>{children}</Button>", FILES, body, **settings)


def description(result):
    return actions(result)["farm.act"]["description"].partition(": ")[2].rstrip(".")


@pytest.mark.parametrize(
    ("body", "text", "expected"),
    [
        (T, "t('pens.add')", "Add a pen"),
        (T, "t('flat.key')", "Flat"),
        (T, "t('extracted.description')", "A note"),
        (T, "t('steps.1')", "Second"),
        (T, "t('barn:title')", "Barn é"),
        (T, "t('title', { ns: 'barn' })", "Barn é"),
        (T, "t('pens.greet', { name: 'Ann' })", "Greet Ann"),
        (T, "t('pens.again')", "Add a pen again"),
        (T, "t('hen', { count: 1 })", "One hen"),
        (T, "t('hen', { count: 3 })", "3 hens"),
        (T, "t('hen', { count: 0 })", "No hens"),
        (T, "t('pet', { context: 'cat' })", "Stroke"),
        (T, "t('pet', { context: 'dog' })", "Pet"),
        (T, "t(['nope', 'pet'])", "Pet"),
        (T, "t('nope', 'Given')", "Given"),
        (T, "t('nope', { defaultValue: 'Given' })", "Given"),
        (T, "t('pet', 'Given')", "Pet"),
        (T + "const words = { add: 'add' };", "t(`pens.${words.add}`) + ' now'", "Add a pen now"),
        ("const { t: words } = useTranslation('barn');", "words('title')", "Barn é"),
        ("const [t] = useTranslation(['barn', 'common']);", "t('pet')", "Pet"),
        ("const { t } = useTranslation('barn', { keyPrefix: 'door' });", "t('open', { who: 'up' })", "Open up"),
        ("const t = useTranslations('pens');", "t('add')", "Add a pen"),
        ("const t = useTranslations({ namespace: 'pens' });", "t('add')", "Add a pen"),
        ("const t = i18n.getFixedT('en', 'common', 'pens');", "t('add')", "Add a pen"),
        ("const say = useTranslate();", "say('nope', {}, 'Given')", "Given"),
        ("const own = () => useTranslation('barn'); const { t } = own();", "t('title')", "Barn é"),
        ("", "i18n.t('pet')", "Pet"),
        ("", "live.translate('pet')", "Pet"),
        ("", "<Trans i18nKey='rich' />", "Open the gate"),
        ("", "<Trans i18nKey='title' ns='barn' />", "Barn é"),
        ("", "<Trans i18nKey='hen' count={2} />", "2 hens"),
        ("", "<Trans i18nKey='nope' defaults='Hi {{a}}' values={{ a: 1 }} />", "Hi 1"),
        ("const name = 'Ann';", "<Trans i18nKey='nope'>Call {{ name }}{null}</Trans>", "Call Ann"),
        ("", "<Trans>Shut it</Trans>", "Shut the gate"),
        ("const { t } = useTranslation('barn');", "<Trans t={t} i18nKey='title' />", "Barn é"),
        (
            "const intl = useIntl();",
            "intl.formatMessage({ id: 'extracted', defaultMessage: 'No' })",
            "From the catalog",
        ),
        ("", "say({ id: 'pet', message: 'No' })", "Pet"),
    ],
)
def test_a_key_is_looked_up(tmp_path, body, text, expected):
    assert description(run(tmp_path, body, text)) == expected


@pytest.mark.parametrize(
    ("body", "text"),
    [
        ("", "say`Reap the field`"),
        ("const what = 'field'; const { t } = useLingui();", "t`Reap the ${what}`"),
        ("const { _ } = useLingui();", "_(msg`Reap the field`)"),
        ("", "<Said>Reap <b>the</b> field</Said>"),
        ("", "<FormattedMessage defaultMessage='Reap the {what}' values={{ what: 'field' }} />"),
        (
            "const all = defineMessages({ a: { id: 'a', defaultMessage: 'Reap the field' } });",
            "<FormattedMessage {...all.a} />",
        ),
        (
            "const one = defineMessage({ id: 'a', defaultMessage: 'Reap <b>the</b> field' });",
            "useIntl().formatMessage(one)",
        ),
    ],
)
def test_text_in_the_source_needs_no_catalog(tmp_path, body, text):
    assert description(run(tmp_path, body, text, ())) == "Reap the field"


@pytest.mark.parametrize(
    ("body", "text", "named"),
    [
        (T, "t('pens.sell')", "`pens.sell`, which no catalog"),
        (T, "t('pens')", "`pens`"),
        (T, "t('barn:pet')", "`barn:pet`"),
        ("const { t } = useTranslation('barn');", "t('pet')", "`barn:pet`"),
        ("const { t } = useTranslation('shed');", "t('pet')", "`shed:pet`"),
        ("const t = useTranslations('pens');", "t('title')", "`pens:title`"),
        ("const { t } = useTranslation(live);", "t('title')", "namespace"),
        ("const t = (key) => i18n.t('shed.' + key);", "t('pet')", "`shed.pet`"),
        ("", "live.translate('nope', 'en')", "`nope`"),
        ("", "<Trans i18nKey='pens.sell' />", "`pens.sell`"),
        ("", "<Trans />", "no text"),
        ("", "<Said>Reap {live}</Said>", "`live`"),
        ("", "live._('pet')", "`live`"),
        (T, "t(live)", "`live`"),
        (T, "t('pens.greet', { name: live })", "{{name}}"),
        (T, "t('pens.loop')", "$t(pens.loop)"),
        (T, "t('icu', { n: 1 })", "plural"),
    ],
)
def test_an_unreadable_message_says_why(tmp_path, body, text, named):
    result = run(tmp_path, body, text)
    assert [each.split()[0] for each in errors(result)] == ["binding-unreadable"]
    assert any(named in each.message for each in result.diagnostics), result.diagnostics


def test_a_key_without_catalogs_points_to_the_setting(tmp_path):
    result = run(tmp_path, T, "t('pet')", ())
    assert any("`pet`, and the config has no `messages`" in each.message for each in result.diagnostics)


def test_a_lone_catalog_serves_under_any_namespace(tmp_path):
    result = run(tmp_path, "const { t } = useTranslation('app');", "t('title')", ["en/barn.json"])
    assert description(result) == "Barn é"


@pytest.mark.parametrize(
    ("children", "title"),
    [
        ("{t('pens.add')}", "Add a pen"),
        ("{live ? t('pet') : t('pens.add')}", "Add a pen"),
        ("<Trans i18nKey='pens.add' />", "Add a pen"),
        ("<Said>Sell {live}</Said>", "Sell"),
        ("{t('nope')}", "Act"),
    ],
)
def test_a_title_is_translated(tmp_path, children, title):
    assert actions(run(tmp_path, T, "'Acts'", children=children))["farm.act"]["title"] == title


@pytest.mark.parametrize("content", ["[1]", "{ broken"])
def test_a_bad_catalog_is_named(tmp_path, content):
    config = write_app(tmp_path, {"en.json": content}, messages=["en.json"])
    with pytest.raises(CannotRun) as raised:
        generate(load_config(config), cache=False)
    assert [(each.code, each.file) for each in raised.value.diagnostics] == [("config-invalid", "en.json")]
