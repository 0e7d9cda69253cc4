"""Adds the sentence embedder that shortlists tools to a model folder. Run it from the repository's root.

The embedder is not trained. It takes the folder's word embeddings in place of its own,
which saves 12 MB: the two MiniLMs descend from one model, and their tables nearly agree.
"""

import argparse
import warnings
from pathlib import Path

import torch
import torch.nn.functional as F
from torch import Tensor, nn

import weights
from export import list_files, quantise_layers
from network import SCHEMA, Network

BASE = "sentence-transformers/all-MiniLM-L6-v2"


class Embedder(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.norm, self.layers, self.stack = network.norm, network.layers, network.stack()
        self.register_buffer("places", (network.positions.weight + network.new_kinds.weight[SCHEMA]).detach()[:130])

    def forward(self, words: Tensor) -> Tensor:
        x = self.norm(words + self.get_buffer("places")[: words.shape[0]])[None]
        for layer in self.stack:
            q, k, v = (
                p.view(1, -1, layer.heads, layer.head_width).transpose(1, 2)
                for p in layer.qkv(x).split(layer.heads * layer.head_width, 2)
            )
            attended = (q @ k.transpose(2, 3) * layer.head_width**-0.5).softmax(3) @ v
            x = layer.finish(x, attended.transpose(1, 2).reshape(1, -1, layer.heads * layer.head_width))
        return F.normalize(x.mean(1), dim=1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    network = weights.from_pretrained(BASE, noise=0).eval()
    quantise_layers(network, int8=True)
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            Embedder(network),
            (torch.zeros(4, network.shape.width),),
            folder / "embedder.onnx",
            input_names=["words"],
            output_names=["sentence"],
            dynamic_axes={"words": {0: "length"}},
            opset_version=17,
            custom_opsets={"com.microsoft": 1},
            do_constant_folding=False,
            dynamo=False,
        )
    list_files(folder)


if __name__ == "__main__":
    main()
