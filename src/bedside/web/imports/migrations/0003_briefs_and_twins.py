from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("imports", "0002_reading_by_model")]

    operations = [
        migrations.AddField("import", "task", models.CharField(default="script", max_length=8)),
        migrations.AddField("import", "language", models.CharField(blank=True, max_length=2)),
    ]
