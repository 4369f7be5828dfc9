from django.urls import path

from bedside.web.operations import views

urlpatterns = [path("health/", views.health, name="health")]
