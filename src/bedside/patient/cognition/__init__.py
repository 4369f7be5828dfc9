"""The paper's agent: memory, retrieval, reflection, planning and mood."""
