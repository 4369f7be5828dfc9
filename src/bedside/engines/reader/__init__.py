"""The reader: the sentence embedder, fine-tuned by `training/train.py` to read doctors' turns and teachers' scripts."""
