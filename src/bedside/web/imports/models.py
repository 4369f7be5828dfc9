import uuid

from django.db import models

from bedside.web.accounts.models import Person
from bedside.web.studio.models import Draft


class Import(models.Model):
    """A script from its upload on, or a brief or a case to write from. It has a draft only once the work is done."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    author = models.ForeignKey(Person, null=True, on_delete=models.SET_NULL, related_name="imports")
    name = models.CharField(max_length=255, blank=True)  # empty for pasted text
    script = models.BinaryField()  # emptied once it is read
    task = models.CharField(max_length=8, default="script")  # or "brief", or "twin"
    language = models.CharField(max_length=2, blank=True)  # to write a brief's case in
    began = models.DateTimeField(auto_now_add=True)

    attempts = models.PositiveSmallIntegerField(default=0)
    held_until = models.DateTimeField(null=True)  # by the worker that is reading it
    pages_read = models.PositiveIntegerField(default=0)
    pages = models.PositiveIntegerField(default=0)
    lines_read = models.PositiveIntegerField(default=0)
    lines_to_read = models.PositiveIntegerField(default=0)
    awaited = models.CharField(max_length=8, blank=True)  # the model that hasn't arrived: "embedder" or "chat"
    without_chat = models.BooleanField(default=False)  # the teacher chose not to wait

    finished = models.BooleanField(default=False)
    refusal = models.JSONField(null=True)  # by language, as each warning is
    content = models.TextField(blank=True)  # JSON of the case as it was imported
    warnings = models.JSONField(default=list)
    lines = models.JSONField(default=list)
    draft = models.OneToOneField(Draft, null=True, on_delete=models.CASCADE, related_name="source")
