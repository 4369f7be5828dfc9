from django.urls import path

from bedside.web.interviews.views import aids, talk, visit

urlpatterns = [
    path("cases/<slug:address>/", visit.door, name="door"),
    path("reading/<slug:key>/", aids.case_reading, name="reading"),
    path("interviews/<uuid:id_>/", visit.room, name="interview"),
    path("interviews/<uuid:id_>/ask/", talk.ask, name="ask"),
    path("interviews/<uuid:id_>/draft/", talk.draft, name="draft"),
    path("interviews/<uuid:id_>/history/", talk.history, name="history"),
    path("interviews/<uuid:id_>/cut-off/", talk.cut_off, name="cut-off"),
    path("interviews/<uuid:id_>/clock/", aids.time_left, name="clock"),
    path("interviews/<uuid:id_>/notes/", aids.notes, name="notes"),
    path("interviews/<uuid:id_>/hint/", aids.hint, name="hint"),
    path("interviews/<uuid:id_>/progress/", aids.current_progress, name="progress"),
    path("interviews/<uuid:id_>/finish/", visit.finish, name="finish"),
    path("interviews/<uuid:id_>/transcript/", visit.download, name="transcript"),
    path("interviews/<uuid:id_>/delete/", visit.delete, name="delete"),
]
