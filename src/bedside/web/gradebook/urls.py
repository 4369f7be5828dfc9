"""The addresses of a class's marks, flags and exports, and of each attempt's review."""

from django.urls import include, path

from bedside.web.core.routes import form, get, post
from bedside.web.gradebook.review import views as review
from bedside.web.gradebook.views import flags, queue, results

of_an_attempt = [
    get("", review.page, name="attempt"),
    get("transcript/", review.download, name="attempt-transcript"),
    form("comments/", review.comment, name="attempt-comment"),
    form("comments/<int:comment>/delete/", review.delete_comment, name="attempt-uncomment"),
    form("override/<slug:kind>/<int:number>/", review.override, name="attempt-override"),
    form("flags/<int:flag_id>/reply/", review.reply, name="attempt-reply"),
    form("void/", review.void, name="attempt-void"),
    form("unvoid/", review.unvoid, name="attempt-unvoid"),
    form("mark/", review.mark, name="attempt-mark"),
]
urlpatterns = [
    get("classes/<uuid:id_>/", results.class_page, name="class"),
    get("classes/<uuid:id_>/flags/", flags.page, name="class-flags"),
    get("classes/<uuid:id_>/marks.csv", results.class_file, name="class-marks-csv", ending=".csv"),
    get("classes/<uuid:id_>/marks.xlsx", results.class_file, name="class-marks-xlsx", ending=".xlsx"),
    get("assignments/<uuid:id_>/", results.assignment_page, name="assignment"),
    post("assignments/<uuid:id_>/collect/", results.collect, name="assignment-collect"),
    get("assignments/<uuid:id_>/marks.csv", results.assignment_file, name="assignment-marks-csv", ending=".csv"),
    get("assignments/<uuid:id_>/marks.xlsx", results.assignment_file, name="assignment-marks-xlsx", ending=".xlsx"),
    get("queue/", queue.fragment, name="queue"),
    post("attempts/<uuid:id_>/mend/", flags.edit_case, name="attempt-edit-case"),
    path("attempts/<uuid:id_>/", include(of_an_attempt)),
]
