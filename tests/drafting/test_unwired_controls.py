"""Mapped controls that take no callback are drafted when a person acts through them."""

import pytest
from drafted_app import TWO_PAGES, ids, page

PARTS = "import { Link, Menu, PopoverTrigger, SheetClose, TooltipTrigger } from 'outside';"
BUTTON = "<Button>Go</Button>"


@pytest.mark.parametrize(
    "jsx",
    [
        f"<PopoverTrigger asChild>{BUTTON}</PopoverTrigger>",
        f"<Menu.Target><Tooltip>{BUTTON}</Tooltip></Menu.Target>",
        f"<SheetClose asChild>{BUTTON}</SheetClose>",
        f"<Link to='/'>{BUTTON}</Link>",
        "<Button component={Link} to='/'>Go</Button>",
        "<Button href='/beds'>Go</Button>",
        "<Button asChild><Link to='/'>Go</Link></Button>",
        f"<form onSubmit={{act}}><p>{BUTTON}</p></form>",
    ],
)
def test_a_button_that_is_worked_from_outside(app_with, jsx):
    app = app_with(page(jsx, PARTS))
    assert ids(app.bind()) == ["home.go"]
    assert "say what this does; add onClick" in app.text()


def test_a_dialogs_own_cancel_button(app_with):
    home = page("<DialogCancel>Keep</DialogCancel>", "import { Button as DialogCancel } from '@toy/ui';")
    assert ids(app_with(home).bind()) == ["home.keep"]


@pytest.mark.parametrize("jsx", ["<Switch defaultChecked />", "<Dialog><PopoverTrigger /></Dialog>"])
def test_a_control_that_keeps_its_own_state(app_with, jsx):
    assert len(ids(app_with(page(jsx, PARTS)).bind())) == 1


@pytest.mark.parametrize(
    "jsx",
    [
        BUTTON,
        f"<TooltipTrigger>{BUTTON}</TooltipTrigger>",
        "<PopoverTrigger><Button disabled /></PopoverTrigger>",
        "<Button href='https://example.invalid/'>Go</Button>",
        "<Button href='//example.invalid/'>Go</Button>",
        "<Button to='/' data-non-agent='It only goes home' />",
        "<Button to='/' agent={{ nonAgent: 'It only goes home' }} />",
        "<Form onSubmit={act} data-non-agent='Not ours'><Button type='button' /></Form>",
        "<Switch value={data.on} />",
    ],
)
def test_what_is_inert_or_settled_gets_no_draft(app_with, jsx):
    report = app_with(page(jsx, PARTS)).bind()
    assert (ids(report), report["enforced"]) == ([], ["Home"])


def test_a_draft_that_is_not_needed_never_breaks_an_enforced_page(app_with):
    files = {
        "src/routes.tsx": TWO_PAGES,
        "src/Back.tsx": "import { Button } from '../out/bound/toy-ui';\nexport const Back = () => <Button to='/' />;",
        "src/Home.tsx": page("<Back /><Button onClick={act}>Go</Button>", "import { Back } from './Back';"),
        "src/About.tsx": "import { Back } from './Back';\nexport const About = () => <Back />;",
    }
    assert ids(app_with(files).bind()) == ["home.go"]
