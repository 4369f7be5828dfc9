"""What other apps' pages show of single sign-on."""

from django import template
from django.conf import settings

from bedside.web.accounts.models import Person
from bedside.web.sso.models import Identity

register = template.Library()
register.simple_tag(lambda: settings.OIDC is not None, name="sso_is_on")
register.simple_tag(lambda: settings.OIDC and settings.OIDC.name, name="sso_name")


@register.simple_tag
def sso_identity(person: Person) -> Identity | None:
    return Identity.objects.current().filter(person=person).first()
