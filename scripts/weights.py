"""Where a network's starting weights come from."""

import json
from pathlib import Path

import numpy as np
import onnx
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file

from export import word_table
from network import SCHEMA, USER, Network, Shape

RENAMED = {
    "mix": "attention.output.dense",
    "mix_norm": "attention.output.LayerNorm",
    "up": "intermediate.dense",
    "down": "output.dense",
    "down_norm": "output.LayerNorm",
}


def from_pretrained(name: str, noise: float = 0.004) -> Network:
    """Starts from an uncased BERT on the Hugging Face hub."""
    config = json.loads(Path(hf_hub_download(name, "config.json")).read_text())
    bert = {k.removeprefix("bert."): v.float() for k, v in load_file(hf_hub_download(name, "model.safetensors")).items()}
    keys = ("vocab_size", "num_hidden_layers", "hidden_size", "num_attention_heads", "intermediate_size")
    network = Network(Shape(*(config[key] for key in keys)))
    state = network.state_dict()
    state["words.weight"] = bert["embeddings.word_embeddings.weight"]
    state["positions.weight"] = bert["embeddings.position_embeddings.weight"]
    kinds = bert["embeddings.token_type_embeddings.weight"][[int(kind == USER) for kind in range(SCHEMA + 1)]]
    state["new_kinds.weight"] = kinds + noise * torch.randn_like(kinds)
    for part in ("weight", "bias"):
        state[f"norm.{part}"] = bert[f"embeddings.LayerNorm.{part}"]
        for i in range(network.shape.layers):
            layer = f"encoder.layer.{i}"
            state[f"layers.{i}.qkv.{part}"] = torch.cat(
                [bert[f"{layer}.attention.self.{role}.{part}"] for role in ("query", "key", "value")]
            )
            for ours, theirs in RENAMED.items():
                state[f"layers.{i}.{ours}.{part}"] = bert[f"{layer}.{theirs}.{part}"]
    network.load_state_dict(state)
    return network


def from_folder(folder: Path, rest: Network | None = None) -> Network:
    """Starts from an exported model, turning its int8 weights back into floats.

    What it lacks comes from rest. Without that, outputs start afresh and features at zero.
    """
    network = Network(Shape(**json.loads((folder / "manifest.json").read_text())["shape"]))
    stored = {
        tensor.name.removeprefix("network."): torch.tensor(onnx.numpy_helper.to_array(tensor))
        for tensor in onnx.load(folder / "encoder.onnx").graph.initializer
    }
    table = np.fromfile(folder / "words.bin", word_table(network.shape.width))
    stored["words.weight"] = torch.tensor(table["row"] * table["scale"][:, None])
    state = (rest or network).state_dict()
    for name in state.keys() & stored.keys():
        weight = stored[name]
        if weight.dtype == torch.int8:
            weight = (weight * stored[name.removesuffix("weight") + "scale"]).T
        state[name] = state[name].clone() if rest else torch.zeros_like(state[name])
        state[name][tuple(map(slice, weight.shape))] = weight
    network.load_state_dict(state)
    return network
