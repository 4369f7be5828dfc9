"""The paper's labels for a question-answer pair, each in the order of its figure."""

from typing import Literal

Category = Literal["introduction", "history", "exchange", "farewell"]  # Fig. 7
Coverage = Literal["covered", "partly", "not_covered"]  # of the question, by the case: Fig. 8a
Basis = Literal["explicit", "implicit", "fabricated"]  # of the answer: Fig. 8a

PLAUSIBILITY = (1, 2, 3, 4, 5)  # from very implausible to plausible and highly specific to the case: Fig. 9

Level = Literal["preclinical", "clinical", "resident", "specialist", "other"]  # of a participant's training
Sex = Literal["female", "male", "other"]
