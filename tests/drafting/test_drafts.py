import pytest
from drafted_app import TODO, TWO_PAGES, ids, page, skips
from miniature import actions, errors

EDIT = "value={data.x} onChange={act}"


def test_a_draft_is_never_in_the_manifest_and_is_an_action_once_it_is_finished(app_with):
    app = app_with(page("<Button onClick={act}>Delete all</Button><Button>Idle</Button>"))
    app.bind()
    assert f"<Button onClick={{act}} agent={{{{ id: 'home.delete-all', {TODO} }}}}>Delete all<" in app.text()
    assert "<Button>Idle" in app.text()
    assert actions(app.generate()) == {}
    assert actions(app.finish())["home.delete-all"]["title"] == "Delete all"


def test_on_an_enforced_page_a_draft_is_an_error_and_the_run_says_so(app_with):
    app = app_with(page("<Button onClick={act} />"), unbound=[])
    status, out = app.run("--write")
    assert status == 0
    assert "`oui generate` fails until their drafts are finished: Home" in out
    assert errors(app.generate()) == ["draft-binding src/Home.tsx:5"]


@pytest.mark.parametrize(
    ("jsx", "name", "title"),
    [
        ("<Tooltip title='Refill'><span><Button onClick={act} /></span></Tooltip>", "refill", "Refill"),
        ("<Tooltip><Button onClick={act} /><TooltipContent>Ring</TooltipContent></Tooltip>", "ring", "Ring"),
        ("<Tooltip title='Tip'><Button onClick={act}>Own</Button></Tooltip>", "own", None),
        (f"<Label htmlFor='b'>No</Label><Label htmlFor='a'>Yield:</Label><Input id='a' {EDIT} />", "yield", "Yield"),
        (f"<Label htmlFor={{data.a}}>Crop</Label><Input id={{data.a}} {EDIT} />", "crop", "Crop"),
        (f"<label>Organic <Switch {EDIT} /></label>", "organic", "Organic"),
        (f"<Label label='Dry' control={{<Switch {EDIT} />}} />", "dry", "Dry"),
        (
            "<Form.Item><Label>Breed</Label><p><Input placeholder='Suffolk' {...data} /></p></Form.Item>",
            "breed",
            "Breed",
        ),
        ("<Input placeholder='Find a ewe' {...data} />", "find-a-ewe", None),
        ("<Controller name='soil.acidity' render={({ field }) => <Input {...field} />} />", "acidity", "Acidity"),
        ("<Input {...register('netWeight')} />", "net-weight", "Net weight"),
        ("<Input value={data.depth} onChange={act} />", "depth", "Depth"),
        ("<Dialog open onClose={act}><Form.Title>Add a pen</Form.Title></Dialog>", "add-a-pen", "Add a pen"),
        ("<Button onClick={() => data.dropBale(1)} />", "drop-bale", None),
        ("<Button onClick={() => data.setOpen(1)}><Form.TrashIcon /></Button>", "trash", None),
        ("<Button onClick={() => {}}>保存</Button>", "button", None),
        ("<Button onClick={act}>Don't copy URLs à la carte</Button>", "dont-copy-urls-a-la-carte", None),
        ("<Label>All</Label>{data.map((r) => <Switch value={r} onChange={() => {}} />)}", "switch", None),
    ],
)
def test_the_id_and_the_title_come_from_what_a_person_reads(app_with, jsx, name, title):
    (draft,) = app_with(page(jsx)).bind()["drafts"]
    assert (draft["id"], draft["title"]) == (f"home.{name}", title)


def test_a_label_stays_text(app_with):
    label = 'It\'s \\ */ }} "so" ${x} \u202e'
    app = app_with(page("<Tooltip title={LABEL}><Button onClick={act} /></Tooltip>", f"const LABEL = {label!a};"))
    (name,) = ids(app.bind())
    assert actions(app.finish())[name]["title"] == label


def test_ids_clash_with_no_binding_and_fit_a_tool_name(app_with):
    long = "<Button onClick={act}>Send the whole of this very long report to everyone</Button>"
    jsx = f"""
        <Button onClick={{act}} agent={{{{ id: 'home.save.now', description: 'Saves' }}}} />
        <Button onClick={{act}} agent={{{{ id: 'home.undo', description: 'TODO(oui): undo' }}}} />
        <Button onClick={{act}}>Save now</Button><Button onClick={{act}}>Undo</Button>
        {long}<AnExtremelyLongNameForAComponentOfThisPage />
    """
    app = app_with(page(jsx, f"const AnExtremelyLongNameForAComponentOfThisPage = () => <>{long * 3}</>;"))
    drafted = ids(app.bind())
    assert {"home.save-now-2", "home.undo-2"} < set(drafted)
    assert len(actions(app.finish())) == len(drafted) + 2 == 8


def test_ids_do_not_depend_on_the_order_in_which_pages_are_bound(app_with):
    def own(name):
        imports = "import { Shared } from './shared';"
        return page("<Shared /><Button onClick={act}>Save</Button>", imports, name)

    files = {
        "src/routes.tsx": TWO_PAGES.replace("{ About }", "{ HomePage }").replace("<About", "<HomePage"),
        "src/Home.tsx": own("Home"),
        "src/About.tsx": own("HomePage"),
        "src/shared.tsx": page("<Button onClick={act}>Help</Button>", name="Shared"),
    }
    app = app_with(files, unbound=["Home", "HomePage"])
    at_once = ids(app.report())
    first = app.bind("Home")
    assert first["written"] == ["src/Home.tsx", "src/shared.tsx"]
    assert at_once == ids(app.bind("/about")) + ids(first) == ["home.save", "home.save-2", "shared.help"]


@pytest.mark.parametrize(
    "wrapper",
    [
        "const Fancy = (props) => <Button {...props} />;",
        "const Fancy = ({ agent, onClick, children }) => <Button onClick={onClick} agent={agent}>{children}</Button>;",
        "const Inner = (p) => <Button {...p} />; const Fancy = ({ tone, ...rest }) => <Inner {...rest} />;",
        "const Fancy = styled(Button)({});",
    ],
)
def test_each_use_of_a_wrapper_gets_a_draft_and_the_wrapper_none(app_with, wrapper):
    app = app_with(page("<Fancy onClick={act}>Sow</Fancy><Fancy onClick={act}>Reap</Fancy>", wrapper))
    assert ids(app.bind()) == ["home.sow", "home.reap"]
    assert wrapper in app.text()
    assert list(actions(app.finish())) == ["home.reap", "home.sow"]


def test_a_wrapper_that_hands_out_parts_of_its_agent_gets_each(app_with):
    wrapper = """
        const Ask = ({ agent }) => <>
          <Button onClick={act} agent={agent?.yes}>Sure</Button><Button onClick={act} agent={agent?.no} />
        </>;
    """
    app = app_with(page("<Ask />", wrapper))
    app.bind()
    assert (
        f"<Ask agent={{{{ no: {{ id: 'home.no', {TODO} }}, yes: {{ id: 'home.yes-sure', {TODO} }} }}}} />" in app.text()
    )
    assert len(actions(app.finish())) == 2


@pytest.mark.parametrize(
    ("wrapper", "jsx", "drafted", "skipped"),
    [
        ("({ go }) => <Button onClick={go}>Go</Button>", "<W go={act} />", ["home.go"], []),
        (
            "({ go }) => <Button onClick={go}>Go</Button>",
            "<W go={() => 1} /><W go={() => 2} />",
            [],
            ["inside-wrapper"],
        ),
        ("({ extra }) => <Button onClick={act} {...extra} />", "<W extra={data} />", [], ["not-forwarded"]),
        ("({ okAgent }) => <Button onClick={act} agent={okAgent} />", "<W />", [], ["not-forwarded"]),
        ("(p) => <Button {...p} />", "<W onClick={act} agent={undefined} />", [], ["has-agent"]),
    ],
)
def test_a_draft_is_put_only_where_it_reaches_one_action(app_with, wrapper, jsx, drafted, skipped):
    report = app_with(page(jsx, f"const W = {wrapper};")).bind()
    assert (ids(report), skips(report)) == (drafted, skipped)


def test_a_wrapper_that_a_library_renders_too_is_not_given_a_draft_that_would_replace_its_uses(app_with):
    files = {
        "src/routes.tsx": TWO_PAGES,
        "src/Fancy.tsx": "import { Button } from '@toy/ui';\nexport const Fancy = (p) => <Button {...p} />;",
        "src/Home.tsx": page("<Fancy onClick={act}>Sow</Fancy>", "import { Fancy } from './Fancy';"),
        "src/About.tsx": page("<Form component={Fancy} />", "import { Fancy } from './Fancy';", "About"),
    }
    report = app_with(files, unbound=["Home", "About"]).bind()
    assert (ids(report), skips(report)) == (["home.sow"], ["inside-wrapper"])


@pytest.mark.parametrize(
    ("rows", "item"),
    [
        ("(r) => <li key={r.id}>{r.name}%s</li>", ("r.id", "r.name")),
        ("({ id, label }) => <li key={id}>%s{label}</li>", ("id", "label")),
        ("(r) => <li key={r?.id} title={r?.title}>%s</li>", ("r?.id", "r?.title")),
        ("(tag) => <li key={tag}>%s</li>", ("tag", "tag")),
        ("(r, at) => <li key={at}>{r.name}%s</li>", None),
        ("(r, at) => <li key={`${r.id}-${at}`}>{r.name}%s</li>", None),
        ("(r) => <li key={r.index}>{r.name}%s</li>", None),
        ("(i) => <li key={i}>%s</li>", None),
        ("(r) => <li key={r.id}>{r.owner && r.owner.name}%s</li>", None),
        ("(r) => <Form key={r.id} a={r.name}>{(r) => %s}</Form>", None),
        ("(g) => g.rows.map((r) => <li key={r.id}>{r.name}%s</li>)", None),
    ],
)
def test_a_row_gets_an_item_only_from_a_plain_key_and_name(app_with, rows, item):
    app = app_with(page("{data.map(%s)}" % (rows % "<Button onClick={act}>Drop</Button>")))
    (draft,) = app.bind()["drafts"]
    assert (draft["item"] and tuple(draft["item"].values())) == item
    assert ("add item" in app.text()) == (item is None)
    assert [each.split()[0] for each in errors(app.finish())] == ([] if item else ["row-without-item"])


def test_a_readable_list_is_rows_too_and_a_dialog_ends_them(app_with):
    jsx = (
        "{ROWS.map((r) => <Dialog key={r.id} open onClose={act} a={r.name}><Button onClick={act}>In</Button></Dialog>)}"
    )
    jsx += "{ROWS.map((r) => <Button key={r.id} onClick={act}>{r.name}</Button>)}"
    app = app_with(page(jsx, "const ROWS = [{ id: 1, name: 'One' }, { id: 2, name: 'Two' }];"))
    assert [bool(each["item"]) for each in app.bind()["drafts"]] == [False, False, True]
    assert app.finish().ok


def test_a_draft_names_the_callback_that_it_will_need_and_no_handler_is_added(app_with):
    app = app_with(page("<Button type='submit'>Send</Button>"))
    app.bind()
    assert "say what this does; add onClick' }}>Send" in app.text()
    assert "onClick=" not in app.text()


def test_slots_and_entries(app_with):
    home = """
        import { Card, Menu } from '@mini/kit';
        const items = [
          {
            label: 'Copy',
            onClick: act, // at once
          },
          { label: 'Heading' },
          ...data.map((r) => ({ id: r.id, label: r.name, onClick: act })),
        ];
        export const Home = () => <>
          <Card title="Pen" onOpen={act} onRemove={act} />
          <Card onOpen={act} onRemove={act} agent={{ open: { id: 'pens.open', description: 'Opens' } }} />
          <Menu items={items} />
        </>;
    """
    app = app_with(home)
    assert ids(app.bind()) == ["home.copy", "home.menu", "home.open-pen", "home.remove-pen", "home.remove"]
    assert f"    onClick: act,\n    agent: {{ id: 'home.copy', {TODO} }}, // at once\n" in app.text()
    found = actions(app.finish())
    assert len(found) == 6
    assert found["home.menu"]["itemized"]


@pytest.mark.parametrize(
    "jsx",
    [
        f"<Input label='Word' type='password' {EDIT} />",
        f"<Input label='Word' type={{data.shown ? 'text' : 'password'}} {EDIT} />",
        f"<Input label='Word' autoComplete='one-time-code' {EDIT} />",
        f"<Input label='Account key' {EDIT} />",
        "<Input label='Word' value={data.clientSecret} onChange={act} />",
        "<Input label='Word' {...register('apiKey')} />",
        f"<Input label={{data.t('login.password')}} {EDIT} />",
        f"<Label htmlFor='a'>Access token</Label><Input id='a' label='Word' {EDIT} />",
        "<Controller name='pin' render={({ field }) => <Input label='Word' {...field} />} />",
        f"<Hidden label='Word' {EDIT} />",
        "<PlainField shown={data.token} set={act} />",
    ],
)
def test_a_secret_field_is_never_drafted_nor_excused(app_with, jsx):
    wrappers = """
        const Hidden = (props) => <Input type='password' {...props} />;
        const PlainField = ({ shown, set }) => <Input value={shown} onChange={set} />;
    """
    app = app_with(page(jsx, wrappers))
    assert skips(app.bind()) == ["secret"]
    assert "agent" not in app.text().lower()


def test_what_only_sounds_like_a_secret_is_drafted(app_with):
    jsx = f"<Button onClick={{act}}>Change password</Button><Input label='Shipping' key={{data.key}} {EDIT} />"
    assert ids(app_with(page(jsx)).bind()) == ["home.change-password", "home.shipping"]


def test_gaps_that_need_a_decision_are_listed_and_excuses_are_kept(app_with):
    jsx = "<button /><Form onPick={act} /><Button onClick={act} data-non-agent='Only for people' />"
    report = app_with(page(jsx)).bind()
    assert (report["changes"], skips(report)) == ([], ["raw-element", "foreign-control"])
