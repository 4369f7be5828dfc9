import uuid

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("interviews", "0002_case_reading")]

    operations = [
        migrations.CreateModel(
            name="Ticket",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("queued_at", models.DateTimeField(null=True)),
                ("claim", models.UUIDField(default=uuid.uuid4)),
                ("claimed_until", models.DateTimeField()),
            ],
        ),
    ]
