"""The addresses of the capacity page."""

from bedside.web.capacity import views
from bedside.web.core.routes import form

urlpatterns = [
    form("capacity/", views.of_school, name="capacity"),
    form("assignments/<uuid:id_>/capacity/", views.of_assignment, name="assignment-capacity"),
    form("circuits/<uuid:id_>/capacity/", views.of_circuit, name="circuit-capacity"),
]
