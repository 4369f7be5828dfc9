"""The paper's evaluation (sections 3 and 4): the CUQ, and the analysis of question-answer pairs."""
