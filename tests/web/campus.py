"""A school with an LMS, used through Django's client as a browser would."""

import html
import re
from urllib.parse import parse_qsl, urlsplit

from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from django.test import Client

from bedside.web.accounts.models import Person
from bedside.web.interviews.catalogue import catalogue
from bedside.web.lms import protocol
from bedside.web.lms.models import Activity, Platform, ToolKey
from tests.web.lms_platform import DEPLOYMENT, INSTRUCTOR, LEARNER, key

BEDSIDE = "http://127.0.0.1"  # only ever a name in a message: Django's client opens no socket
KNEE = "file:osteoarthritis.yaml"


def browser(signed_in_as=None, **options):
    client = Client(SERVER_NAME="127.0.0.1", **options)
    if signed_in_as:
        client.force_login(signed_in_as)
    return client


def register(lms, name="Moodle"):
    private, public = key("tool")  # making one for each test would be slow
    pem = private.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()).decode()
    ToolKey.objects.get_or_create(id=1, defaults={"private": pem, "public": public})
    lms.registration.set_tool_key_set(protocol.public_keys())
    lms.platform = Platform.objects.create(name=name, sites=[lms.url], deployment_ids=[DEPLOYMENT], **lms.details)
    return lms


def signed_launch(lms, client, name, roles=(LEARNER,), **click):
    """The address and the fields that the LMS has the browser post."""
    login = urlsplit(lms.click(name, roles, **click))
    place = "iframe" if click.get("choosing") else "document"
    asked = client.post(login.path, dict(parse_qsl(login.query)), headers={"Sec-Fetch-Dest": place})
    assert asked.url.startswith(f"{lms.url}/auth?lti=1&")
    url, fields = lms.authorize(dict(parse_qsl(urlsplit(asked.url).query)))
    return url.removeprefix(BEDSIDE), fields


def launch(lms, name, roles=(LEARNER,), client=None, **click):
    """The page on which it ends. The LMS's post, being from another site, carries no cookie and must set none."""
    client = client or browser()
    posted = browser(enforce_csrf_checks=True).post(*signed_launch(lms, client, name, roles, **click))
    assert not posted.cookies
    return client.get(posted.url, follow=True) if posted.status_code == 302 else posted


def arrive(lms, name, roles=(LEARNER,), **click):
    """The person, signed in at `.client`."""
    page = launch(lms, name, roles, **click)
    assert page.status_code == 200, page.text
    person = Person.objects.get(id=page.client.session["_auth_user_id"])
    person.client = page.client
    return person


def path_of(page):
    return page.request["PATH_INFO"]


def address(source=KNEE):
    return next(entry.address for entry in catalogue().entries if entry.source == source)


def case_fields(source=KNEE, **terms):
    usual = {"title": "Week 1", "mode": "practice", "release": "at_once", "counting": "first"}
    return usual | {"case_en": address(source)} | terms


def reply_in(page):
    return {"JWT": html.unescape(re.search(r'name="JWT" value="([^"]+)"', page.text)[1])}


def choose(lms, fields=None, kind="case", teacher="Marta Gil", **click):
    """Deep linking, with no cookie. Gives the LMS's item."""
    picker = launch(lms, teacher, [INSTRUCTOR], choosing=True, **click)
    page = browser(enforce_csrf_checks=True).post(f"{path_of(picker)}?kind={kind}", fields or case_fields())
    assert not picker.client.cookies and not page.cookies
    return lms.accept(reply_in(page))


def activity_of(item):
    return Activity.objects.get(id=item["custom"]["bedside_activity"])
