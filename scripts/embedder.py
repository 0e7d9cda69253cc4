"""Fine-tunes the sentence embedder that ranks tools and values, and adds it to a model folder. Run it from the repository's root.

The encoder reads one tool at a time, so it is poor at telling near siblings apart, and it knows few paraphrases of a value. The
embedder learns just those, from what `trainkit menus` writes. It takes the folder's word embeddings in place
of its own, which saves 12 MB: the two MiniLMs descend from one model, and their tables nearly agree.
"""

import argparse
import json
import random
import warnings
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

import int8
import weights
from export import list_files, quantise_layers
from fit import keep_freed_memory
from native import Attention, Edges, Gelu
from network import NEVER, SCHEMA, Network

BASE = "sentence-transformers/all-MiniLM-L6-v2"
# A tool's log odds against "none fits" are SCALE * (cosine - USUAL). encoder/tools.go adds much the same to the encoder's.
SCALE, USUAL = 14.0, 0.2
RATE, WARMUP_STEPS, REQUESTS_A_STEP = 6e-5, 30, 64
HELD_OUT_EVERY = 25
Menu = dict[str, Any]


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


def embed(network: Network, sentences: list[list[int]]) -> Tensor:
    """Does what Embedder does, for many sentences and through the CPU kernels."""
    lengths = torch.tensor([len(s) for s in sentences])
    owner = torch.arange(len(sentences)).repeat_interleave(lengths)
    to = torch.cat([own.repeat(len(own)) for own in torch.arange(len(owner)).split(lengths.tolist())])
    edges = Edges(F.pad(lengths[owner].cumsum(0), (1, 0)), to, torch.zeros(len(to)))
    positions = torch.cat([torch.arange(len(s)) for s in sentences])
    words = network.words(torch.tensor([i for s in sentences for i in s]))
    x = network.norm(words + network.positions(positions) + network.new_kinds.weight[SCHEMA])
    for layer in network.stack():
        x = layer.finish(x, Attention.apply(layer.qkv(x), edges, layer.heads), Gelu.apply)
    return F.normalize(torch.zeros(len(sentences), x.shape[1]).index_add(0, owner, x), dim=1)


def choices(network: Network, menus: list[Menu]) -> Iterator[tuple[Tensor, Tensor]]:
    """Yields each menu's logits, with "none fits" first, and its right choices."""
    sentences = [menu[part] for menu in menus for part in ("purposes", "requests")]
    embedded = embed(network, list(chain(*sentences))).split(list(map(len, sentences)))
    for menu, purposes, requests in zip(menus, embedded[::2], embedded[1::2], strict=True):
        none = NEVER if menu["of_values"] else 0.0
        yield F.pad(SCALE * (requests @ purposes.T - USUAL), (1, 0), value=none), torch.tensor(menu["wanted"]) + 1


def steps(menus: list[Menu]) -> Iterator[list[Menu]]:
    step: list[Menu] = []
    for menu in menus:
        step.append(menu)
        if sum(len(m["wanted"]) for m in step) >= REQUESTS_A_STEP:
            yield step
            step = []


@torch.no_grad()
def report(network: Network, menus: list[Menu]) -> None:
    """Prints the percentage of fitting requests whose tool, or value, ranks first."""
    for kind, of_values in (("tool", False), ("value", True)):
        scored = (pair for step in steps([m for m in menus if m["of_values"] == of_values]) for pair in choices(network, step))
        right = [ok for x, gold in scored for ok in (x[:, 1:].argmax(1) + 1 == gold)[gold > 0].tolist()]
        print(f"right {kind} on held-out menus: {100 * sum(right) / max(1, len(right)):.1f}% of {len(right)}", flush=True)


def train(network: Network, menus: list[Menu], epochs: int) -> None:
    dev = menus[::HELD_OUT_EVERY]
    menus = [menu for i, menu in enumerate(menus) if i % HELD_OUT_EVERY]
    refresh = int8.enable(network)
    optimiser = torch.optim.AdamW(network.layers.parameters(), betas=(0.9, 0.99), weight_decay=0.0, fused=True)
    plan = [step for _ in range(epochs) for step in steps(random.sample(menus, len(menus)))]
    report(network, dev)
    for i, step in enumerate(plan):
        loss = torch.stack([F.cross_entropy(x, gold, reduction="sum") for x, gold in choices(network, step)]).sum()
        (loss / REQUESTS_A_STEP).backward()
        optimiser.param_groups[0]["lr"] = RATE * min((i + 1) / WARMUP_STEPS, 1.0, 1.5 * (1 - i / len(plan)))
        optimiser.step()
        optimiser.zero_grad(set_to_none=False)
        refresh()
    report(network, dev)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("menus", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--epochs", type=int, default=2)
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    keep_freed_memory()
    random.seed(0)
    network, folder = weights.from_pretrained(BASE, noise=0), args.folder
    network.words = weights.from_folder(folder).words
    train(network, [json.loads(line) for line in args.menus.read_text().splitlines()], args.epochs)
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
