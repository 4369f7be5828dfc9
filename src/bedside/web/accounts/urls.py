from django.urls import path

from bedside.web.accounts.views import entering

urlpatterns = [
    path("sign-in/", entering.SignIn.as_view(), name="sign-in"),
    path("sign-out/", entering.SignOut.as_view(), name="sign-out"),
    path("password/<uuid:id_>/<slug:token>/", entering.SetPassword.as_view(), name="set-password"),
]
