from django.db import migrations, models
from django.utils import timezone


class Migration(migrations.Migration):
    initial = True

    dependencies = (("interviews", "0007_uptime_ready"),)

    operations = (
        migrations.CreateModel(
            name="Trial",
            fields=[
                ("lease", models.UUIDField(db_index=True, null=True)),
                ("leased_until", models.DateTimeField(default=timezone.now)),
                ("source", models.TextField(primary_key=True, serialize=False)),
                ("asked_at", models.DateTimeField(null=True)),
                ("trouble", models.CharField(max_length=20, null=True)),
                ("measured_at", models.DateTimeField(null=True)),
                ("measured", models.JSONField(null=True)),
                ("snapshot", models.ForeignKey(on_delete=models.PROTECT, related_name="+", to="interviews.snapshot")),
            ],
        ),
    )
