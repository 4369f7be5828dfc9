from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = (("interviews", "0007_uptime_ready"),)

    operations = (
        migrations.AddField(model_name="exchange", name="trouble", field=models.CharField(max_length=20, null=True)),
        migrations.AddIndex(
            model_name="exchange",
            index=models.Index(
                fields=["interview"], condition=models.Q(trouble__isnull=False), name="exchanges_in_trouble"
            ),
        ),
        migrations.AddIndex(
            model_name="exchange",
            index=models.Index(fields=["settled_at"], condition=models.Q(queued_at__isnull=False), name="model_calls"),
        ),
        migrations.AddField(model_name="uptime", name="machine", field=models.TextField(default="")),
        migrations.AddField(model_name="uptime", name="cores", field=models.PositiveSmallIntegerField(default=1)),
    )
