from django.urls import path

from bedside.web.gradebook.views import pages

urlpatterns = [
    path("classes/<uuid:id_>/", pages.classroom, name="class"),
    path("classes/<uuid:id_>/flags/", pages.classroom, name="class-flags"),
    path("assignments/<uuid:id_>/", pages.assignment, name="assignment"),
]
