"""Single sign-on, by the school's OpenID Connect provider.

`provider` sends people there and checks what comes back, and `newcomers` makes a first-time visitor's account.
"""
