"""Compiles the C kernels for this machine, and wraps their sparse attention and GELU.

A module named "kernels" would hide the package of that name from transformers.
"""

import ctypes
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch import Tensor


@cache
def library(source: str, heads: int, head_width: int) -> ctypes.CDLL:
    flags = ["-O3", "-march=native", "-ffast-math", "-fopenmp-simd", "-fno-strict-aliasing", "-shared", "-fPIC"]
    flags += [f"-DHEADS={heads}", f"-DHEAD={head_width}"]
    if torch.backends.cpu.get_cpu_capability() == "AVX512":
        flags.append("-mprefer-vector-width=512")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["cc", *flags, Path(__file__).with_name(source), "-o", f"{folder}/kernels.so", "-lm"], check=True)
        return ctypes.CDLL(f"{folder}/kernels.so")


def call(name: str, matrix: Tensor, *others: Tensor | None, heads: tuple[int, int] = (12, 32), source: str = "kernels.c") -> None:
    """Passes the matrix's sizes and each tensor's data, which must be contiguous. Only attention uses heads."""
    pointers = (ctypes.c_void_p(None if t is None else t.data_ptr()) for t in (matrix, *others))
    getattr(library(source, *heads), name)(*map(ctypes.c_long, matrix.shape), *pointers)


class Edges(NamedTuple):
    """Token i attends to to[e], with bias[e], for e from first[i] up to first[i + 1]."""

    first: Tensor
    to: Tensor
    bias: Tensor


class Attention(torch.autograd.Function):
    """Most pairs of tokens never attend to each other, so only the edges are computed."""

    @staticmethod
    def forward(context: Any, qkv: Tensor, edges: Edges, heads: int) -> Tensor:
        out = torch.empty(qkv.shape[0], qkv.shape[1] // 3)
        weights = torch.empty(len(edges.to), (heads + 15) // 16 * 16)
        context.heads = (heads, out.shape[1] // heads)
        call("attend", qkv, *edges, weights, out, heads=context.heads)
        context.save_for_backward(qkv, edges.first, edges.to, weights, out)
        return out

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None, None]:
        dqkv = torch.zeros_like(context.saved_tensors[0])
        call("attend_back", *context.saved_tensors, gradients[0].contiguous(), dqkv, heads=context.heads)
        return dqkv, None, None


class Gelu(torch.autograd.Function):
    """Finds the slope along with the value, which PyTorch's own works out twice."""

    @staticmethod
    def forward(context: Any, x: Tensor) -> Tensor:
        y, context.slope = torch.empty_like(x), torch.empty_like(x)
        call("gelu", x.contiguous(), y, context.slope)
        return y

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> Tensor:
        return context.slope.mul_(gradients[0])
