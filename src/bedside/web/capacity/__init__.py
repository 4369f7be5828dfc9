"""Whether the installation will carry a class.

`trials` measures real turns of a case in the background, `estimate` works out from them how many students each part
carries, and `views` puts that into words.
"""
