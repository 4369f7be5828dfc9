import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("interviews", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Draft",
            fields=[
                (
                    "interview",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="interviews.interview",
                    ),
                ),
                ("fields", models.JSONField(default=dict)),
            ],
        ),
        migrations.CreateModel(
            name="Marks",
            fields=[
                (
                    "interview",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="marks",
                        serialize=False,
                        to="interviews.interview",
                    ),
                ),
                ("marked_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("answer", models.JSONField(null=True)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("first", "First"),
                            ("repeat", "Repeat"),
                            ("hinted", "Hinted"),
                            ("focused", "Focused"),
                        ],
                        max_length=10,
                    ),
                ),
                ("coverage", models.FloatField(null=True)),
                ("communication", models.FloatField(null=True)),
                ("task", models.FloatField(null=True)),
                ("items", models.JSONField()),
                ("debriefs", models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name="Objection",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "kind",
                    models.CharField(
                        choices=[("answer", "Answer"), ("item", "Item"), ("skill", "Skill")], max_length=10
                    ),
                ),
                ("subject", models.TextField()),
                ("label", models.TextField()),
                ("turn", models.PositiveIntegerField()),
                ("comment", models.TextField(default="")),
                ("raised_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "interview",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="objections",
                        to="interviews.interview",
                    ),
                ),
            ],
            options={
                "ordering": ("id",),
                "constraints": [
                    models.UniqueConstraint(fields=("interview", "kind", "subject"), name="one_objection_a_subject")
                ],
            },
        ),
    ]
