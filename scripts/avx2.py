"""A linear layer trained in int8 on processors that have AVX2 or AVX-512 but not VNNI. See avx2.c."""

from typing import Any

import torch
from torch import Tensor, nn

from native import call

SPARE = 12  # rows past the end that the kernels may read or write
Quantised = tuple[Tensor, Tensor]


def available(widths: list[int]) -> bool:
    """The kernels' blocks and panels must divide every width."""
    return bool(torch.cpu._is_avx2_supported()) and all(width % 384 == 0 for width in widths)


def quantise(kernel: str, x: Tensor, *more: Tensor | None) -> Quantised:
    q = torch.empty(x.shape[0] + SPARE, x.shape[1], dtype=torch.uint8)
    scale = torch.empty(x.shape[kernel.endswith("columns")])
    call(kernel, x, q, scale, *more, source="avx2.c")
    return q, scale


def multiply(x: Tensor, right: Quantised, bias: Tensor | None) -> Tensor:
    y = torch.empty(x.shape[0], len(right[1]))
    call("multiply", y, torch.tensor(x.shape[1]), *quantise("left_rows", x), *right, bias, source="avx2.c")
    return y


class Rounded:
    """A linear layer's weights in int8, as of the last refresh."""

    def __init__(self, linear: nn.Linear) -> None:
        self.linear = linear
        self.refresh()

    def refresh(self) -> None:
        self.rows, self.columns = quantise("right_rows", self.linear.weight), quantise("right_columns", self.linear.weight)

    def __call__(self, x: Tensor) -> Tensor:
        return Product.apply(x.contiguous(), self)


class Product(torch.autograd.Function):
    """Adds to the layer's gradients directly, so they must be zeroed and never dropped."""

    @staticmethod
    def forward(context: Any, x: Tensor, layer: Rounded) -> Tensor:
        context.layer = layer
        if context.needs_input_grad[0]:
            context.x = quantise("right_columns", x)
        return multiply(x, layer.rows, layer.linear.bias)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        linear, dy = context.layer.linear, gradients[0].contiguous()
        left = quantise("left_columns", dy, linear.bias.grad)
        call("multiply_add", linear.weight.grad, torch.tensor(len(dy)), *left, *context.x, source="avx2.c")
        return multiply(dy, context.layer.columns, None), None
