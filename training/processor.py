"""What makes a 3B model trainable on two cores: eight-bit products for its frozen layers, and a plain attention."""

import torch
from transformers import AttentionInterface

ATTENTION = "grouped"
_HADAMARD = torch.ones(1, 1)
for _ in range(6):
    _HADAMARD = torch.kron(_HADAMARD, torch.tensor([[1.0, 1.0], [1.0, -1.0]]))
_HADAMARD = (_HADAMARD / 8).bfloat16()  # its own inverse


class EightBitLinear(torch.nn.Module):
    def __init__(self, layer: torch.nn.Linear) -> None:
        super().__init__()
        self.out_features, self.in_features = layer.weight.shape
        self.weight, scales = _rounded(_rotated(layer.weight))
        self.scales = scales.T

    def forward(self, given: torch.Tensor) -> torch.Tensor:
        return _Product.apply(_rotated(given[0]), self.weight, self.scales)[None]


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context, given, weight, scales):
        context.save_for_backward(weight, scales)
        return _times(given, weight.T).mul_(scales)

    @staticmethod
    def backward(context, gradient):
        weight, scales = context.saved_tensors
        return _times(gradient * scales, weight), None, None


def _times(rows: torch.Tensor, weight: torch.Tensor) -> torch.Tensor:
    rounded, scales = _rounded(rows)
    return torch._int_mm(rounded, weight).bfloat16().mul_(scales)


def _rotated(rows: torch.Tensor) -> torch.Tensor:
    """Spreads an outlier over 64 values, so that it doesn't round its neighbours away."""
    return (rows.reshape(-1, len(_HADAMARD)) @ _HADAMARD).view(rows.shape)


def _rounded(rows: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    scales = rows.abs().amax(1, keepdim=True).clamp_min(1e-30) / 126
    return (rows / scales).round_().to(torch.int8), scales


def _attention(_, query, key, value, attention_mask, scaling, **__):
    """PyTorch's own is several times slower in bfloat16 on a processor."""
    (_, heads, new, size), (_, groups, seen, _) = query.shape, key.shape
    future = torch.full((new, seen), -torch.inf, dtype=query.dtype).triu(seen - new + 1).repeat(heads // groups, 1)
    scores = torch.baddbmm(future, query.reshape(groups, -1, size), key[0].mT, alpha=scaling)
    return (scores.softmax(-1) @ value[0]).view(query.shape).transpose(1, 2), None


AttentionInterface.register(ATTENTION, _attention)
