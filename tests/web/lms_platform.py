"""An LMS on loopback, made of `lti1p3platform`.

The library makes and signs the logins and launches, checks deep-linking replies and token requests, and guards the
scores and the roster. It has no pages, storage or dynamic registration, so those are written here.
"""

import json
import threading
from datetime import datetime
from functools import cache
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlencode, urlsplit

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from lti1p3platform.ltiplatform import LTI1P3PlatformConfAbstract
from lti1p3platform.membership import Context
from lti1p3platform.message_launch import LTIAdvantageMessageLaunchAbstract
from lti1p3platform.oidc_login import OIDCLoginAbstract
from lti1p3platform.registration import Registration
from lti1p3platform.response import generate_next_link
from lti1p3platform.score import UpdateScoreStatus
from lti1p3platform.service_connector import AssignmentsGradesService, NamesRoleProvisioningService

CLAIM = "https://purl.imsglobal.org/spec/lti/claim/"
TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
VOCABULARY = "http://purl.imsglobal.org/vocab/lis/v2/"
LEARNER, INSTRUCTOR = f"{VOCABULARY}membership#Learner", f"{VOCABULARY}membership#Instructor"
CLIENT, DEPLOYMENT, REGISTRATION_TOKEN = "client-1", "deployment-1", "leave-to-register"
DATA = {"opaque": ["to", "the tool"]}


@cache
def key(name):
    private = rsa.generate_private_key(65537, 2048)
    public = private.public_key().public_bytes(
        serialization.Encoding.PEM, serialization.PublicFormat.SubjectPublicKeyInfo
    )
    return private, public.decode()


class _Registration(Registration):
    def get_kid(self):
        """From the public key, since the private one is kept parsed: parsing it is most of a launch's time."""
        return self.get_jwks()[0]["kid"]


class _Configuration(LTI1P3PlatformConfAbstract):
    def init_platform_config(self, registration):
        self._registration = registration

    def get_registration_by_params(self):
        return self._registration


class _Login(OIDCLoginAbstract):
    def set_lti_message_hint(self, hint):
        self._lti_message_hint = hint

    def get_redirect(self, url):
        return url


class _Launch(LTIAdvantageMessageLaunchAbstract):
    def render_launch_form(self, launch_data):
        return launch_data.pop("launch_url"), launch_data


class _Gradebook(AssignmentsGradesService):
    find_lineitems = find_lineitem = create_lineitem = update_lineitem = delete_lineitem = get_results = None

    def update_score(self, line_item_id, score):
        """As Moodle does, it compares whole seconds."""
        kept = self.lms.scores.setdefault((line_item_id, score["userId"]), [])
        seconds = [int(datetime.fromisoformat(one["timestamp"]).timestamp()) for one in (*kept[-1:], score)]
        if kept and seconds[0] >= seconds[1]:
            return UpdateScoreStatus.OLD_TIMESTAMP
        kept.append(score)
        return UpdateScoreStatus.SUCCESS


class _Roster(NamesRoleProvisioningService):
    def get_context_by_id(self):
        return Context("course", "Y3", "Year 3")

    def get_member_data_page(self, limit, page=1):
        members = self.lms.members
        return {"content": members[(page - 1) * limit : page * limit], "has_next": page * limit < len(members)}


class Lms(ThreadingHTTPServer):
    """At localhost, which to a browser is another site than Bedside's 127.0.0.1."""

    def __init__(self, tool, client_id=CLIENT):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.tool = f"http://localhost:{self.server_port}", tool
        self.registration = (
            _Registration()
            .set_iss(self.url)
            .set_client_id(client_id)
            .set_deployment_id(DEPLOYMENT)
            .set_oidc_login_url(f"{tool}/lms/login/")
            .set_launch_url(f"{tool}/lms/launch/")
            .set_deeplink_launch_url(f"{tool}/lms/choose/")
            .set_tool_key_set_url(f"{tool}/lms/keys/")
        )
        self.use_key("first")
        self.configuration = _Configuration(registration=self.registration)
        self.clicks, self.items, self.scores, self.members = [], [], {}, []
        self.requests = []  # the paths
        self.instead = {}  # by path: a function of the handler, which answers in the LMS's place
        self.about, self.next_pages_at = {}, self.url
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def use_key(self, name):
        private, public = key(name)
        self.registration.set_platform_private_key(private).set_platform_public_key(public)

    @property
    def details(self):
        """For Bedside's form."""
        urls = {"keys_url": f"{self.url}/keys", "token_url": f"{self.url}/token", "login_url": f"{self.url}/auth?lti=1"}
        return urls | {"issuer": self.registration.get_iss(), "client_id": self.registration.get_client_id()}

    def click(self, name, roles=(LEARNER,), *, item=None, choosing=False, course="Year 3", link="link-1", **odd):
        """The login's address. `odd` may have `claims` to replace, a `lifetime`, and the `signer`'s name."""
        self.clicks.append(SimpleNamespace(name=name, roles=roles, item=item, choosing=choosing, course=course))
        vars(self.clicks[-1]).update({"link": link, "claims": {}, "lifetime": 300, "signer": None} | odd)
        login = _Login(None, self.configuration)
        login.set_lti_message_hint(str(len(self.clicks)))
        return (login.set_deeplinking_launch_url() if choosing else login).initiate_login(subject(name))

    def authorize(self, query):
        """Where the browser is to post the launch, and its fields."""
        click = self.clicks[int(query["lti_message_hint"]) - 1]
        launch = _Launch(SimpleNamespace(get_data=query), self.configuration)
        launch.set_user_data(query["login_hint"], list(click.roles), click.name, "same@example.edu")
        launch.set_launch_context_claim(subject(click.course), context_title=click.course)
        launch.set_nrps(f"{self.url}/members?limit=2")
        if click.choosing:
            launch.set_dl(f"{self.url}/chosen", extra_data=DATA)
        else:
            launch.set_resource_link_claim(click.link)
            launch.set_custom_parameters_claim(click.item["custom"] if click.item else {})
            launch.set_ags(f"{self.url}/items", f"{self.url}/items/{click.link}?type_id=7")
        launch.set_extra_claims(click.claims)
        launch.set_id_token_expiration(click.lifetime)
        own = self.registration.get_platform_private_key()
        self.registration.set_platform_private_key(key(click.signer)[0] if click.signer else own)
        self.last_launch = launch.lti_launch()
        self.registration.set_platform_private_key(own)
        return self.last_launch

    def accept(self, reply):
        """A deep-linking reply's one item."""
        claims = self.configuration.tool_validate_and_decode(reply["JWT"])
        assert claims["https://purl.imsglobal.org/spec/lti-dl/claim/data"] == DATA
        assert (claims["iss"], claims["aud"]) == (self.registration.get_client_id(), [self.registration.get_iss()])
        assert claims[f"{CLAIM}deployment_id"] == DEPLOYMENT
        [item] = self.configuration.validate_deeplinking_resp(reply)
        self.items.append(item)
        return item

    def marks(self, name, link="link-1"):
        """All that were accepted, in order. None is a cleared one."""
        return [score.get("scoreGiven") for score in self.scores.get((link, subject(name)), [])]

    def framing(self, url):
        """The address of a page that shows `url` in a frame."""
        return f"{self.url}/page?{urlencode({'frame': url})}"

    def posting(self, url, fields=None):
        """The address of a page that posts the fields to `url`. By default they are its query's."""
        url, _, query = url.partition("?")
        return f"{self.url}/post?{urlencode({'to': url, 'fields': urlencode(fields) if fields else query})}"


def subject(name):
    return f"id-{name.lower().replace(' ', '-')}"


def member(name, *roles, **more):
    return {"user_id": subject(name), "name": name, "roles": list(roles or [LEARNER]), **more}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        lms, address = self.server, urlsplit(self.path)
        self.query = dict(parse_qsl(address.query))
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        lms.requests.append(address.path)
        if instead := lms.instead.get(address.path):
            return instead(self)
        _, name, *parts = address.path.split("/")
        return getattr(self, f"on_{name}", lambda: self.reply({}, 404))(*parts)

    do_POST = do_GET  # noqa: N815

    def on_page(self):
        closing = "onmessage = ({ data }) => (document.querySelector('h1').textContent = data.subject)"
        frame = f'<iframe title="Tool" src="{escape(self.query["frame"])}" width="100%" height="600"></iframe>'
        self.reply(f"<h1>The LMS</h1>{frame}<script>{closing}</script>")

    def on_post(self):
        self.post_on(self.query["to"], dict(parse_qsl(self.query["fields"])))

    def on_auth(self):
        self.post_on(*self.server.authorize(self.query))

    def on_chosen(self):
        self.reply(f"<h1>Added {escape(self.server.accept(dict(parse_qsl(self.body)))['title'])}</h1>")

    def on_keys(self):
        self.reply(self.server.configuration.get_jwks())

    def on_token(self):
        self.reply(self.server.configuration.get_access_token(dict(parse_qsl(self.body))))

    def on_items(self, item, ending):
        assert (ending, self.query) == ("scores", {"type_id": "7"})
        assert self.headers["Content-Type"] == "application/vnd.ims.lis.v1.score+json"
        book = self.service(_Gradebook, f"{self.server.url}/items", json=json.loads(self.body))
        self.reply(None, book.handle_resp(book.handle_update_score, line_item_id=item).code)

    def on_members(self):
        paging = {name: int(value) for name, value in self.query.items()}
        roster = self.service(_Roster, f"{self.server.next_pages_at}/members", get_data=paging)
        page = roster.handle_resp(roster.handle_get_members)
        onward = page.result and page.result.pop("next", None)
        self.reply(page.result, page.code, Link=generate_next_link(onward) if onward else "")

    def on_configuration(self):
        lms, details = self.server, self.server.details
        about = {"issuer": details["issuer"], "authorization_endpoint": details["login_url"]}
        about |= {"token_endpoint": details["token_url"], "jwks_uri": details["keys_url"]}
        self.reply(about | {"registration_endpoint": f"{lms.url}/register"} | lms.about, self.registering())

    def on_register(self):
        self.server.described = tool = json.loads(self.body)
        registration = self.server.registration
        registration.set_oidc_login_url(tool["initiate_login_uri"]).set_tool_key_set_url(tool["jwks_uri"])
        registration.set_launch_url(tool[TOOL]["target_link_uri"])
        registration.set_deeplink_launch_url(tool[TOOL]["messages"][0]["target_link_uri"])
        given = {"client_id": registration.get_client_id(), TOOL: tool[TOOL] | {"deployment_id": DEPLOYMENT}}
        self.reply(tool | given, self.registering())

    def registering(self):
        return 200 if self.headers["Authorization"] == f"Bearer {REGISTRATION_TOKEN}" else 401

    def service(self, kind, url, **request):
        made = kind(
            SimpleNamespace(headers=self.headers, method=self.command, **request), self.server.configuration, url
        )
        made.lms = self.server
        return made

    def post_on(self, url, fields):
        inputs = "".join(
            f'<input type="hidden" name="{name}" value="{escape(value)}">' for name, value in fields.items()
        )
        self.reply(
            f'<form method="post" action="{escape(url)}">{inputs}</form><script>document.forms[0].submit()</script>'
        )

    def reply(self, body, status=200, **headers):
        page = isinstance(body, str)
        content = b"" if body is None else (f"<!doctype html>{body}" if page else json.dumps(body)).encode()
        self.send_response(status)
        for name, value in (
            {"Content-Type": "text/html; charset=utf-8" if page else "application/json"} | headers
        ).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass
