"""Every app's routes, and the error pages."""

from django.urls import include, path

APPS = (
    "core", "accounts", "interviews", "speech", "classes", "debrief", "studio", "gradebook", "studies", "circuits",
    "privacy", "capacity", "sso", "lms",
)  # fmt: skip

urlpatterns = [path("", include(f"bedside.web.{app}.urls")) for app in APPS]

handler400 = "bedside.web.core.error_pages.bad_request"
handler403 = "bedside.web.core.error_pages.forbidden"
handler404 = "bedside.web.core.error_pages.not_found"
handler500 = "bedside.web.core.error_pages.server_error"
