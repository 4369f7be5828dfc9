"""Django's settings. Importing them writes nothing: `bedside.web.database.startup` prepares the data folder."""

import os
import secrets
from pathlib import Path

import tzlocal

from bedside.engines.settings import Settings
from bedside.web import environment

DATA_FOLDER = Settings.from_environment("none").home
SECRET_KEY = environment.secret_key(DATA_FOLDER / "secret-key") or secrets.token_urlsafe(50)

DEBUG = False
ACCOUNTS = bool(os.environ.get("_BEDSIDE_ACCOUNTS"))
PUBLIC_URL = environment.public_url()
PROXIES = environment.proxies()
OIDC = environment.openid_client()
ALLOWED_HOSTS = environment.allowed_hosts(PUBLIC_URL)
LOOPBACK_ONLY = not PUBLIC_URL and "*" not in ALLOWED_HOSTS  # no other computer can reach it
ROOT_URLCONF = "bedside.web.urls"
INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    # In the order of the masthead's links. docs/architecture.md has their layers.
    "bedside.web.core",
    "bedside.web.classes",
    "bedside.web.gradebook",
    "bedside.web.interviews",
    "bedside.web.circuits",
    "bedside.web.speech",
    "bedside.web.debrief",
    "bedside.web.studio",
    "bedside.web.studies",
    "bedside.web.capacity",
    "bedside.web.lms",
    "bedside.web.accounts",
    "bedside.web.sso",
    "bedside.web.privacy",
]
MIDDLEWARE = [
    "bedside.web.core.guards.ResponsePolicy",
    "bedside.web.core.proxies.HealthProbe",
    "bedside.web.core.proxies.TrustedProxies",
    "django.middleware.security.SecurityMiddleware",
    "bedside.web.core.guards.ThisComputerOnly",
    "django.middleware.locale.LocaleMiddleware",
    "bedside.web.core.idempotency.IdempotentForms",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "bedside.web.accounts.middleware.SignInRequired",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
                "bedside.web.accounts.identity.template_context",
            ],
            "builtins": ["django.templatetags.i18n", "django.templatetags.static"],
        },
    }
]
STATIC_URL = "/static/"
DATA_UPLOAD_MAX_NUMBER_FIELDS = 6100  # a roster's preview has one for each row

DATABASES = {"default": environment.database(DATA_FOLDER)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "accounts.Person"
LOGIN_URL = "/sign-in/"
SESSION_ENGINE = "bedside.web.accounts.session_store"
PASSWORD_RESET_TIMEOUT = 14 * 24 * 3600  # for a first password; accounts.passwords gives a reset less
AUTH_PASSWORD_VALIDATORS = [
    {
        "NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator",
        # It counts shared letters, so at its default of 0.7 a passphrase is "like" many a long name.
        "OPTIONS": {"user_attributes": ("username", "name"), "max_similarity": 0.8},
    },
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.NumericPasswordValidator"},
]
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
MESSAGE_TAGS = {20: "info", 25: "good", 30: "caution", 40: "bad"}  # the tones of a notice

# Every site on localhost shares one cookie jar, whatever its port.
SESSION_COOKIE_NAME = "bedside_session"
CSRF_COOKIE_NAME = "bedside_csrf"
LANGUAGE_COOKIE_NAME = "bedside_language"
SESSION_COOKIE_AGE = LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LANGUAGE_COOKIE_SAMESITE = "Lax"
CSRF_COOKIE_HTTPONLY = True
CSRF_FAILURE_VIEW = "bedside.web.core.error_pages.stale_form"

SECURE_REFERRER_POLICY = "same-origin"  # a set-password link never reaches another site
if PUBLIC_URL:
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = PUBLIC_URL.removeprefix("https://")
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

LANGUAGE_CODE = "en"
LOCALE_PATHS = [Path(__file__).with_name("locale")]
LANGUAGES = [("en", "English"), ("es", "Español")]
try:
    TIME_ZONE = tzlocal.get_localzone_name() or "UTC"
except (LookupError, ValueError):
    TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"redacting": {"()": "bedside.web.core.logs.RedactingFormatter"}},
    "filters": {
        "shutdown": {"()": "bedside.web.core.logs.IgnoreShutdown"},
        "routes": {"()": "bedside.web.core.logs.RouteInsteadOfPath"},
    },
    "handlers": {
        "terminal": {"class": "logging.StreamHandler", "formatter": "redacting", "filters": ["shutdown", "routes"]}
    },
    "root": {"handlers": ["terminal"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}, "uvicorn.error": {"level": "ERROR"}},
}
