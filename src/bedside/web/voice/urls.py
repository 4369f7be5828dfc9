from django.urls import path

from bedside.web.voice import views

urlpatterns = [
    path("interviews/<uuid:id_>/voice/", views.state, name="voice"),
    path("interviews/<uuid:id_>/voice/<int:position>/<int:index>/", views.sentence, name="sentence"),
]
