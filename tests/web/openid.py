"""oidc-provider-mock on loopback, with switches for the faults and habits of real providers."""

import re
import threading

import flask
import oidc_provider_mock
import requests
from authlib.integrations.flask_oauth2.requests import FlaskOAuth2Request
from joserfc import jwt
from joserfc.jwk import RSAKey
from oidc_provider_mock._app import OpenIDCode, _user_claims_for_scope
from werkzeug.serving import WSGIRequestHandler, make_server

from bedside.web.environment import OpenIDClient

# The mock's last release for Python 3.11 knows Authlib's provider side by its names before 1.10. Bedside uses none.
FlaskOAuth2Request.redirect_uri = property(lambda request: request.payload.redirect_uri)
FlaskOAuth2Request.data = property(lambda request: request.payload.data)
OpenIDCode.get_client_claims = lambda code, client: {"iss": code.get_jwt_config(None)["iss"]}
OpenIDCode.resolve_client_private_key = lambda code, client: code.get_jwt_config(None)["key"]
OpenIDCode.generate_user_info = lambda code, user, scope, claims: _user_claims_for_scope(user, scope)


class Quiet(WSGIRequestHandler):
    def log(self, *_):
        pass


class Provider:
    def __init__(self):
        app = oidc_provider_mock.app(require_client_registration=True, require_nonce=True)
        app.after_request(self._alter)
        self._server = make_server("127.0.0.1", 0, app, threaded=True, request_handler=Quiet)
        self.url = f"http://localhost:{self._server.server_port}"  # another site than 127.0.0.1, to a browser
        self.reset()

    def reset(self):
        self.metadata, self.claims, self.answers = {}, {}, {}  # changes; a claim of None is left out
        self.signing_key, self.rotates = None, False
        self.exchanges = []  # each token request's form, and the tokens given

    def register(self, site, **options):
        asked = {"redirect_uris": [f"{site.rstrip('/')}/sign-in/sso/callback/"], **options}
        given = requests.post(f"{self.url}/oauth2/clients", json=asked, timeout=30).json()
        return OpenIDClient(self.url, given["client_id"], given["client_secret"])

    def knows(self, subject, **claims):
        requests.put(f"{self.url}/users/{subject}", json=claims, timeout=30).raise_for_status()

    def answer(self, address, **form):
        """Fills in the provider's page, and gives the address that it sends the browser back to."""
        return requests.post(address, form, allow_redirects=False, timeout=30).headers["Location"]

    def _alter(self, response):
        storage, path = flask.g.oidc_provider_mock_storage, flask.request.path
        if path in self.answers:
            return flask.make_response(self.answers[path])
        if response.mimetype == "text/html":  # its stylesheet is on the internet
            response.data = re.sub(r"<link[^>]*>", "", response.get_data(as_text=True))
        elif path.endswith("openid-configuration"):
            response.data = flask.json.dumps(response.json | self.metadata)
            if self.rotates:
                storage.jwk, self.rotates = type(storage.jwk).generate_key(is_private=True), False
        elif path == "/oauth2/token" and "id_token" in (tokens := response.json):
            if self.claims or self.signing_key:
                key = RSAKey.import_key(storage.jwk.as_dict(is_private=True))
                token = jwt.decode(tokens["id_token"], key)
                claims = {name: value for name, value in (token.claims | self.claims).items() if value is not None}
                tokens["id_token"] = jwt.encode(token.header, claims, self.signing_key or key)
                response.data = flask.json.dumps(tokens)
            self.exchanges.append((flask.request.form.to_dict(), tokens))
        return response

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
