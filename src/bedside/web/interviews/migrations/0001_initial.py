import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Snapshot",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("content", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name="Interview",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("source", models.TextField()),
                ("title", models.TextField()),
                ("doctor", models.CharField(max_length=60)),
                ("profile", models.CharField(default="default", max_length=20)),
                ("began_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("finished_at", models.DateTimeField(null=True)),
                (
                    "mode",
                    models.CharField(
                        choices=[("practice", "Practice"), ("exam", "Exam")], default="practice", max_length=10
                    ),
                ),
                ("minutes", models.PositiveSmallIntegerField(null=True)),
                ("timed_out", models.BooleanField(default=False)),
                ("notes", models.TextField(default="")),
                ("focus", models.JSONField(default=list)),
                ("revision", models.PositiveIntegerField(default=0)),
                ("thinking", models.JSONField(default=dict)),
                ("think_after", models.DateTimeField(db_index=True, null=True)),
                ("failed_thoughts", models.PositiveSmallIntegerField(default=0)),
                ("active_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("typed_at", models.DateTimeField(null=True)),
                (
                    "student",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="interviews",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("snapshot", models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, to="interviews.snapshot")),
            ],
        ),
        migrations.CreateModel(
            name="Pause",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("began_at", models.DateTimeField()),
                ("ended_at", models.DateTimeField()),
                (
                    "interview",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="pauses", to="interviews.interview"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="GivenHint",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.TextField()),
                ("text", models.TextField()),
                ("after_turn", models.PositiveIntegerField()),
                (
                    "interview",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="hints", to="interviews.interview"
                    ),
                ),
            ],
            options={
                "ordering": ("id",),
                "constraints": [
                    models.UniqueConstraint(fields=("interview", "name", "after_turn"), name="one_hint_a_turn")
                ],
            },
        ),
        migrations.CreateModel(
            name="Exchange",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("position", models.PositiveIntegerField()),
                ("key", models.CharField(max_length=64)),
                ("question", models.TextField()),
                ("asked_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("queued_at", models.DateTimeField(null=True)),
                ("settled_at", models.DateTimeField(null=True)),
                (
                    "state",
                    models.CharField(
                        choices=[("waiting", "Waiting"), ("answered", "Answered"), ("failed", "Failed")],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                ("sentences", models.JSONField(default=list)),
                ("record", models.JSONField(null=True)),
                ("cut_off", models.PositiveIntegerField(null=True)),
                ("claim", models.UUIDField(null=True)),
                ("claimed_until", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "interview",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="exchanges", to="interviews.interview"
                    ),
                ),
            ],
            options={
                "ordering": ("position",),
                "indexes": [
                    models.Index(
                        condition=models.Q(("state", "waiting")), fields=["interview"], name="waiting_exchanges"
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("interview", "key"), name="one_exchange_a_key"),
                    models.UniqueConstraint(fields=("interview", "position"), name="one_exchange_a_position"),
                ],
            },
        ),
        migrations.CreateModel(
            name="StoredMemory",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.TextField()),
                ("text", models.TextField()),
                ("source", models.CharField(max_length=20)),
                ("vector", models.BinaryField()),
                ("embedder", models.TextField()),
                ("importance", models.PositiveSmallIntegerField()),
                ("rated", models.BooleanField()),
                ("created_at", models.DateTimeField()),
                ("accessed_at", models.DateTimeField()),
                ("evidence", models.JSONField(default=list)),
                (
                    "interview",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="memories", to="interviews.interview"
                    ),
                ),
            ],
            options={
                "ordering": ("id",),
                "constraints": [models.UniqueConstraint(fields=("interview", "name"), name="one_memory_a_name")],
            },
        ),
    ]
