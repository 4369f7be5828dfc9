from typing import Any

from django.apps import AppConfig
from django.db import transaction
from django.db.models import Model
from django.db.models.signals import post_save


class StudiesConfig(AppConfig):
    name = "bedside.web.studies"

    def ready(self) -> None:
        post_save.connect(_handed_in, sender="debrief.Marks")


def _handed_in(instance: Model, **_details: Any) -> None:
    from bedside.web.studies.gathering import gather_from  # its models can't load before this module

    transaction.on_commit(lambda: gather_from(instance.pk), robust=True)  # a study's fault never costs a hand-in
