from django.urls import path

from bedside.web.rating import views

urlpatterns = [
    path("studies/<uuid:id_>/raters/", views.unbuilt, name="study-raters"),
    path("rating/<uuid:id_>/", views.unbuilt, name="rate"),
]
