from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("interviews", "0001_initial")]

    operations = [
        migrations.CreateModel(
            name="CaseReading",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("began_at", models.DateTimeField()),
                ("claimed_until", models.DateTimeField()),
                ("done", models.FloatField(null=True)),
            ],
        ),
    ]
