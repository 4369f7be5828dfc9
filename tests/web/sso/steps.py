"""What a browser does in single sign-on."""

import html
import re
from urllib.parse import parse_qsl, urlsplit

from django.test import Client

from tests.web.school import person

PASSWORD = "lantern gravel otter"
NEW_PASSWORD = dict.fromkeys(("new_password1", "new_password2"), PASSWORD)


def query_of(address):
    return dict(parse_qsl(urlsplit(address).query))


def visit(provider, client, subject, **query):
    """The page that the browser ends on, after going to the provider and back."""
    return client.get(provider.answer(client.get("/sign-in/sso/", query).url, sub=subject), follow=True)


def arrive(provider, subject, client=None):
    """A browser that is signed in, to a new account if need be."""
    client = client or Client()
    if (page := visit(provider, client, subject)).request["PATH_INFO"] == "/sign-in/sso/new/":
        page = client.post("/sign-in/sso/new/", follow=True)
    assert "Signed in as" in page.text
    return client


def who(client):
    user = client.get("/preflight/").wsgi_request.user
    return user if user.is_authenticated else None


def with_password(name, role="student", **fields):
    made = person(name, role)
    made.set_password(PASSWORD)
    vars(made).update(fields)
    made.save()
    made.client.force_login(made)
    return made


def leave_to_link(client):
    page = client.post("/account/sso/", {"password": PASSWORD})
    return html.unescape(re.search(r'content="0; url=(.*?)"', page.text)[1])


def link(provider, client, subject):
    return client.get(provider.answer(leave_to_link(client), sub=subject), follow=True)
