"""Trains the layers' matrix products in int8, which run about three times as fast as fp32.

The weights and their gradients stay in fp32. As a side effect the network
learns under much the same rounding as it meets once exported.
"""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn

import avx2
from native import call
from network import Network


def by_rows(x: Tensor, column: Tensor | None = None) -> tuple[Tensor, Tensor]:
    q, scale = torch.empty(x.shape, dtype=torch.int8), torch.empty(x.shape[0])
    call("by_rows", x.contiguous(), column, q, scale)
    return q, scale


class Rounded:
    """A linear layer's weights in int8 for VNNI, as of the last refresh."""

    def __init__(self, linear: nn.Linear) -> None:
        self.linear = linear
        self.transposed = torch.empty(linear.weight.T.shape, dtype=torch.int8)
        self.refresh()

    def refresh(self) -> None:
        self.weight, self.scale = by_rows(self.linear.weight)
        call("transpose", self.weight, self.transposed)

    def __call__(self, x: Tensor) -> Tensor:
        return Product.apply(x, self)


class Product(torch.autograd.Function):
    """Adds to the layer's gradients directly, so they must be zeroed and never dropped."""

    @staticmethod
    def forward(context: Any, x: Tensor, layer: Rounded) -> Tensor:
        context.layer, (context.x, context.scale) = layer, by_rows(x)
        y = torch.empty(x.shape[0], layer.weight.shape[0])
        torch._int_mm(context.x, layer.transposed, out=y.view(torch.int32))
        call("restore", y, context.scale, layer.scale, layer.linear.bias)
        return y

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        layer, dy = context.layer, gradients[0].contiguous()
        # A scale along the summed dimension cannot be applied afterwards, so it goes into dy.
        q, scale = by_rows(dy, layer.scale)
        dx = torch._int_mm(q, layer.weight).view(torch.float32)
        call("restore", dx, scale, None, None)
        scale = torch.empty(dy.shape[1])
        call("by_columns", dy, context.scale, q, scale, layer.linear.bias.grad)
        call("accumulate", torch._int_mm(q.T, context.x), scale, layer.linear.weight.grad)
        return dx, None


def enable(network: Network) -> Callable[[], None]:
    """Switches the network over if the processor allows, and returns what to call after each change of weights."""
    network.plain = False
    linears = [m for m in network.layers.modules() if isinstance(m, nn.Linear)]
    rounded: list[Rounded | avx2.Rounded] = []
    if torch.cpu._is_vnni_supported():
        rounded += map(Rounded, linears)
    elif avx2.available([network.shape.width, network.shape.inner]):
        rounded += map(avx2.Rounded, linears)
    for layer in rounded:
        linear = layer.linear
        linear.weight.grad, linear.bias.grad = torch.zeros_like(linear.weight), torch.zeros_like(linear.bias)
        vars(linear)["forward"] = layer

    def refresh() -> None:
        for layer in rounded:
            layer.refresh()

    return refresh
