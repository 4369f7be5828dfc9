from django.urls import include, path

from bedside.web.review.views import attempt

of_an_attempt = [
    path("", attempt.page, name="attempt"),
]
urlpatterns = [path("attempts/<uuid:id_>/", include(of_an_attempt))]
