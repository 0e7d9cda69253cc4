"""Writes a model folder: the int8 ONNX graph, the word table and the manifest.

One graph serves both passes. The first reads a schema's words and returns each
layer's keys and values; the second takes them back with the markers and the
exchange. Word embeddings stay outside the graph, in words.bin: they are frozen,
and Go also uses them to compare schemas.
"""

import copy
import hashlib
import json
import warnings
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from network import LAYOUT_VERSION, SERVICE, SLOT, SYSTEM, USER, Network, Tokens, attention_bias
from sources import MAX_EARLIER, TEXTS, Earlier

FORMAT_VERSION = 1
# Weights take 7 bits: on x86 without VNNI, sums of 8-bit products saturate.
WEIGHT_LIMIT = 63
# Far enough down to count for nothing, without the denormals that make softmax crawl.
LOWEST_LOGIT = -35.0
FURTHER_OUTPUTS = {"more": {1: "markers"}, "tags": {1: "length"}, "sources": {1: "markers", 2: "sources"}}
FILES = ("encoder.onnx", "words.bin", "vocab.txt", "links.json", "calibration.json", "embedder.onnx")


def quantise(rows: Tensor, limit: int) -> tuple[Tensor, Tensor]:
    scale = rows.abs().amax(1).clamp(min=1e-8) / limit
    return (rows / scale[:, None]).round().to(torch.int8), scale


def word_table(width: int) -> np.dtype[np.void]:
    """A row of words.bin."""
    return np.dtype([("scale", "<f4"), ("row", "i1", width)])


class Int8Product(torch.autograd.Function):
    @staticmethod
    def forward(_: Any, x: Tensor, weight: Tensor, scale: Tensor, bias: Tensor) -> Tensor:
        return x @ (weight * scale) + bias

    @staticmethod
    def symbolic(g: Any, x: Any, weight: Any, scale: Any, bias: Any) -> Any:
        zero = g.op("Constant", value_t=torch.tensor(0, dtype=torch.int8))
        product = g.op("com.microsoft::DynamicQuantizeMatMul", x, weight, scale, zero, bias)
        return product.setType(x.type().with_sizes([1, None, bias.type().sizes()[0]]))


class Int8Linear(nn.Module):
    """Its buffers keep their names in the graph, so that training can resume from it."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        weight, scale = quantise(linear.weight.detach(), WEIGHT_LIMIT)
        self.register_buffer("weight", weight.T.contiguous())
        self.register_buffer("scale", scale)
        self.register_buffer("bias", linear.bias.detach())

    def forward(self, x: Tensor) -> Tensor:
        return Int8Product.apply(x, self.weight, self.scale, self.bias)


class QuickNorm(nn.Module):
    """Layer normalisation through InstanceNormalization, whose CPU kernel is vectorised."""

    def __init__(self, norm: nn.LayerNorm) -> None:
        super().__init__()
        self.weight, self.bias, self.eps = norm.weight, norm.bias, norm.eps

    def forward(self, x: Tensor) -> Tensor:
        width = len(self.weight)
        rows = nn.functional.instance_norm(x.reshape(-1, 1, width), weight=torch.ones(1), bias=torch.zeros(1), eps=self.eps)
        return rows.view(1, -1, width) * self.weight + self.bias


class Graph(nn.Module):
    """The network for one sequence, with the schema's keys and values passed in."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(
        self,
        tokens: Tensor,
        words: Tensor,
        earlier: Tensor,
        earlier_words: Tensor,
        owners: Tensor,
        schema_words: Tensor,
        *cache: Tensor,
    ) -> list[Tensor]:
        network, t = self.network, Tokens(*tokens[:, None].unbind(0))
        embedded = network.embed(t, words[None], owners, schema_words)
        x, bias, written = embedded.x, attention_bias(t, owners), []
        for layer, keys, values in zip(network.stack(), cache[::2], cache[1::2], strict=True):
            q, k, v = (p.view(1, -1, layer.heads, layer.head_width) for p in layer.qkv(x).split(network.shape.width, 2))
            q, k, v = q.transpose(1, 2), k.permute(0, 2, 3, 1), v.transpose(1, 2)
            weights = (q @ torch.cat([keys, k], 3) * layer.head_width**-0.5 + bias).clamp(min=LOWEST_LOGIT).softmax(3)
            attended = weights @ torch.cat([values, v], 2)
            x = layer.finish(x, attended.transpose(1, 2).reshape(1, -1, network.shape.width))
            written += [k, v]
        x = network.new_norm(x)
        return [*network.score(t, embedded, x, Earlier(earlier_words[None], *earlier[:, None].unbind(0))), x, *written]


def quantise_layers(network: Network, int8: bool) -> None:
    for layer in network.layers:
        for name in ("mix_norm", "down_norm"):
            setattr(layer, name, QuickNorm(getattr(layer, name)))
        for name in ("qkv", "mix", "up", "down") if int8 else ():
            setattr(layer, name, Int8Linear(getattr(layer, name)))


def write_graph(network: Network, path: Path, int8: bool) -> None:
    network = copy.deepcopy(network).eval()
    quantise_layers(network, int8)
    shape, n = network.shape, 3
    tokens = torch.zeros(len(Tokens._fields), 4, dtype=torch.int32)
    tokens[Tokens._fields.index("kinds")] = torch.tensor([SERVICE, SLOT, SYSTEM, USER])
    keys = torch.zeros(1, shape.heads, shape.width // shape.heads, n)
    inputs = {
        "tokens": (tokens, {1: "length"}),
        "words": (torch.zeros(4, shape.width), {0: "length"}),
        "earlier": (torch.zeros(2, MAX_EARLIER, dtype=torch.int32), {}),
        "earlier_words": (torch.zeros(MAX_EARLIER, TEXTS * shape.width), {}),
        "schema_owners": (torch.zeros(n, dtype=torch.int32), {0: "schema"}),
        "schema_words": (torch.zeros(n, shape.width), {0: "schema"}),
    }
    outputs = {"scores": {1: "markers"}, "pointers": {2: "markers", 3: "length"}, **FURTHER_OUTPUTS, "vectors": {1: "length"}}
    for i in range(shape.layers):
        inputs[f"schema_keys_{i}"] = (keys.clone(), {3: "schema"})
        inputs[f"schema_values_{i}"] = (keys.transpose(2, 3).clone(), {2: "schema"})
        outputs |= {f"keys_{i}": {3: "length"}, f"values_{i}": {2: "length"}}
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            Graph(network),
            tuple(example for example, _ in inputs.values()),
            path,
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes={name: axes for name, (_, axes) in inputs.items()} | outputs,
            opset_version=17,
            custom_opsets={"com.microsoft": 1} if int8 else None,
            do_constant_folding=False,
            dynamo=False,
        )


def export(network: Network, folder: Path, training: dict[str, Any], int8: bool = True) -> None:
    """The folder must hold vocab.txt already."""
    write_graph(network, folder / "encoder.onnx", int8)
    table = np.zeros(network.shape.vocabulary, word_table(network.shape.width))
    table["row"], table["scale"] = (part.numpy() for part in quantise(network.words.weight, 127))
    table.tofile(folder / "words.bin")
    manifest = {
        "format": FORMAT_VERSION,
        "layout": LAYOUT_VERSION,
        "shape": network.shape._asdict(),
        "outputs": list(FURTHER_OUTPUTS),
        "training": training,
    }
    (folder / "manifest.json").write_text(json.dumps(manifest))
    list_files(folder)


def list_files(folder: Path) -> None:
    """Puts the hash of each of a folder's files in its manifest."""
    manifest, paths = json.loads((folder / "manifest.json").read_text()), [folder / name for name in FILES]
    manifest["sha256"] = {path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in paths if path.exists()}
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=2) + "\n")
