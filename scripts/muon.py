"""Muon (Jordan et al. 2024), which moves a matrix equally far in every direction of its momentum.

It teaches the layers more from a frame than Adam does. PyTorch's own always works in
bfloat16, which many processors only emulate, at many times the cost of the rest of a step.
"""

import torch
from torch import Tensor

MOMENTUM = 0.9
# Five rounds of this polynomial bring all but the smallest singular values near 1.
ROUNDS, LINEAR, CUBIC, QUINTIC = 5, 3.4445, -4.775, 2.0315
# The root mean square of a step, in learning rates. Adam's is about 0.2.
STEP = 0.4


def orthogonal(matrix: Tensor) -> Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonal(matrix.T).T
    x = matrix / (matrix.norm() + 1e-12)
    if matrix.is_cuda or torch.cpu._is_avx512_bf16_supported():
        x = x.bfloat16()
    for _ in range(ROUNDS):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=CUBIC, alpha=QUINTIC), x, beta=LINEAR)
    return x


@torch.no_grad()
def step(weight: Tensor, momentum: Tensor, rate: float) -> None:
    assert weight.grad is not None
    momentum.lerp_(weight.grad, 1 - MOMENTUM)
    weight.sub_(orthogonal(weight.grad.lerp(momentum, MOMENTUM)), alpha=rate * STEP * max(weight.shape) ** 0.5)
