"""The addresses that an LMS calls, an administrator's pages for it, and a teacher's buttons."""

from django.urls import include, path

from bedside.web.core.routes import form, get, post
from bedside.web.lms.views import choosing, courses, launch, platforms

routes = [
    get("keys/", launch.keys, name="lms-keys"),
    form("login/", launch.login, name="lms-login"),
    form("launch/", launch.launch, name="lms-launch"),
    form("choose/", launch.launch, name="lms-choose"),  # a login for this address needs no cookie
    form("enter/<slug:token>/", launch.enter, name="lms-enter"),
    form("choose/<slug:token>/", choosing.choose, name="lms-choice"),
    get("register/<slug:token>/", platforms.register, name="lms-register"),
    form("", platforms.overview, name="lms"),
    form("platforms/new/", platforms.edit, name="lms-platform-new"),
    form("platforms/<uuid:id_>/", platforms.edit, name="lms-platform"),
    form("platforms/<uuid:id_>/delete/", platforms.delete, name="lms-platform-delete"),
    post("people/<uuid:id_>/unlink/", platforms.unlink, name="lms-unlink"),
    post("classes/<uuid:id_>/sync/", courses.sync, name="lms-sync"),
    post("classes/<uuid:id_>/retry/", courses.retry, name="lms-retry"),
    post("activities/<uuid:id_>/resend/", courses.resend, name="lms-resend"),
    post("activities/<uuid:id_>/counting/", courses.counting, name="lms-counting"),
]
urlpatterns = [path("lms/", include(routes))]
