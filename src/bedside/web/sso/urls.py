"""The routes of the sso app. Those that sign in are under sign-in/, which is the path of its cookies."""

from bedside.web.core.routes import form, get, post
from bedside.web.sso.views import linking, sign_in

urlpatterns = [
    get("sign-in/sso/", sign_in.begin, name="sso-begin"),
    get("sign-in/sso/callback/", sign_in.callback, name="sso-callback"),
    form("sign-in/sso/new/", sign_in.newcomer, name="sso-newcomer"),
    form("account/sso/", linking.link, name="sso-link"),
    post("people/<uuid:id_>/sso/unlink/", linking.unlink_person, name="sso-unlink"),
]
