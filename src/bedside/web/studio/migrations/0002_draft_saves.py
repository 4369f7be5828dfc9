from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("studio", "0001_initial")]

    operations = [migrations.AddField(model_name="draft", name="saves", field=models.JSONField(default=list))]
