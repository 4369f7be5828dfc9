"""Bedside: a virtual patient for practising history taking. For teaching, not for advice on real patients."""

import os

# Each is read once, when its library loads, and child processes inherit it.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # idle threads spin, which doubles the processor time of a turn
os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # ONNX Runtime would report to its maker
