"""A study: who takes part, their questionnaires, and the pairs that their interviews give."""
